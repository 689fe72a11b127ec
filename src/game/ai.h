/* ai.h: what an actor does when no player controls it. */
#pragma once
#include "game/sim.h"

/* The living actors from that slot on turn, set their wishes and attack. It stops at one that a player
 * controls, and returns that slot or the number of slots. */
int ai_advance(Sim *sim, int slot);

/* Makes the actor turn on `enemy`, seen or not. */
void ai_provoke(Sim *sim, Actor *actor, const Actor *enemy);
/* The same for one that has hurt it, unless it still holds a grudge against another. */
void ai_resent(Sim *sim, Actor *actor, const Actor *attacker);

/* Sends a pursuer that cannot get on some other way for a moment. That is all its sense of the way round. */
void ai_take_detour(Sim *sim, Actor *actor);

/* ai.h: what an actor does when no player controls it. */
#pragma once
#include "game/sim.h"

/* Turns the actor and sets its wish. Returns whether it attacks. */
bool ai_think(Sim *sim, Actor *actor, const ActorDef *def);

/* Makes the actor turn on `enemy`, seen or not. */
void ai_provoke(Sim *sim, Actor *actor, const Actor *enemy);
/* The same for one that has hurt it, unless it still holds a grudge against another. */
void ai_resent(Sim *sim, Actor *actor, const Actor *attacker);

/* Sends a pursuer that cannot get on some other way for a moment. That is all its sense of the way round. */
void ai_take_detour(Sim *sim, Actor *actor);

/* ai.h: what an actor does when no player controls it. */
#pragma once
#include "game/sim.h"

/* Turns the actor and sets its wish. Returns whether it attacks. */
bool ai_think(Sim *sim, Actor *actor, const ActorDef *def);

/* Makes the actor turn on `enemy`, seen or not. */
void ai_provoke(Sim *sim, Actor *actor, const Actor *enemy);

/* noise.h: the sound of a player's attack, which spreads through every opening, storey by storey, and stops
 * at the second line that muffles it. */
#pragma once
#include "game/sim.h"

void noise_make(Sim *sim, const Actor *maker);

/* The player whose noise has reached the actor, or NULL. */
Actor *noise_heard_by(const Sim *sim, const Actor *actor);

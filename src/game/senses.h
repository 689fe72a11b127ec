/* senses.h: what an AI can see. */
#pragma once
#include "game/sim.h"

/* The point of an actor that others look for. */
vec3s senses_head_of(const Sim *sim, const Actor *actor);

/* Within its sight radius, in any direction, and not hidden by the level. */
bool senses_sees(const Sim *sim, const Actor *viewer, const Actor *other);

/* The nearest enemy that it sees within its sight angle, or very close by; or NULL. */
Actor *senses_find_enemy(Sim *sim, const Actor *viewer, bool looks_all_round);

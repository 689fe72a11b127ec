/* aiming.h: finds enemies for shots that aim themselves. */
#pragma once
#include "game/nearest.h"
#include "game/sim.h"

/* The actor's enemies that can be seen from the ray's origin, within its range and within a cone about it;
 * nearest first. It uses none of the simulation's working space, so it may be called in the middle of a
 * strike. */
Nearest aiming_find(const Sim *sim, const Actor *actor, Ray ray, float cone, const Actor *spared);

/* For the shot of that number: the first of the marks, from that one on, that lies within a cone about its
 * direction; or NULL. */
const Actor *aiming_choose(const Sim *sim, const Nearest *marks, int shot, Ray ray, float cone);

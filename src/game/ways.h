/* ways.h: where an actor that finds its way heads next: straight for its target when it can, and otherwise
 * down a heat map, cutting the corners. */
#pragma once
#include "game/sim.h"

/* Its way to its target or, with none, on a search. Ask every tick. It lasts until the next call. */
const WayAhead *ways_follow(Sim *sim, const Actor *actor);

/* Looks again at the ways that were followed this tick. Only so many are looked at in a tick, in turn. */
void ways_advance(Sim *sim);

/* NULL unless the actor followed one in the last tick. */
const WayAhead *ways_peek(const World *world, const Actor *actor);

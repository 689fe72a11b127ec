/* hitscan.h: a shot through the world: the nearest wall, floor, ceiling, falling piece or actor stops it. */
#pragma once
#include "game/sim.h"
#include "level/trace.h"

typedef struct {
    LevelHit level; /* its ray tells of the actor, when there is one */
    Actor *actor;
} Shot;

/* It passes through the shooter, the shooter's projectiles, and the actors in the slots `passed`, which may
 * be NULL. It meets players where the shooter saw them. Only for use during a tick. */
Shot hitscan(Sim *sim, Ray ray, ActorId shooter, const IntArray *passed);

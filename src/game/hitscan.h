/* hitscan.h: a shot through the world: the nearest wall, floor, ceiling or actor stops it. */
#pragma once
#include "game/sim.h"
#include "level/trace.h"

typedef struct {
    LevelHit level; /* its ray tells of the actor, when there is one */
    Actor *actor;
} Shot;

/* It passes through the shooter and the shooter's projectiles. Only for use during a tick. */
Shot hitscan(Sim *sim, Ray ray, ActorId shooter);

/* heights.h: the heights and lights that actions name, from a sector and its neighbours as they stand now. */
#pragma once
#include "game/sim.h"

/* Where no neighbour has such a height, it is the plane's own. `near` is the trigger's side, or NONE. */
float heights_find(const Sim *sim, int sector, const MoveDef *move, Height height, int near);
float heights_find_light(const Sim *sim, int sector, const SetLightDef *light);

/* The sector round a pillar, and the one round that; NONE where there is none. */
int heights_ring_of(const Level *level, int pillar);

/* rising_walls.h: walls of voxels that a weapon raises. */
#pragma once
#include "game/strikes.h"

/* Whether the wielder can see the ground on which it would stand. */
bool rising_wall_has_ground(const Sim *sim, const Strike *strike);
void rising_wall_begin(Sim *sim, const Strike *strike);
void rising_walls_advance(Sim *sim);

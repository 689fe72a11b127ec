/* doom_units.h: Doom's lengths and speeds, as tiles and as tiles a second. */
#pragma once
#include "base/fields.h"

#define TILES_PER_UNIT (1.0f / DOOM_UNITS_PER_TILE)
#define UNIT_A_TIC (DOOM_TICS_PER_SECOND * TILES_PER_UNIT)

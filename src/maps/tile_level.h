/* tile_level.h: turns a grid of tiles into sectors and lines. Like tiles that touch make one sector, and each
 * straight stretch of border between two makes one line. It stops early once past the limit on lines. */
#pragma once
#include "maps/map.h"

void tile_level_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag);

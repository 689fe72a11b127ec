/* tile_things.h: finds room for the things of a tile map. */
#pragma once
#include "maps/source.h"

/* Moves a thing that is in a wall to the nearest open tile. False, after a warning, when it is off the map.
 */
bool tile_thing_settle(Thing *thing, const TileGrid *grid, const Defs *defs, Diagnostics *diag);

/* The centre of the open tile nearest to the middle of the map. False when none is open. */
bool tile_any_open_spot(const TileGrid *grid, const Defs *defs, vec3s *spot);

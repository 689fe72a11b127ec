/* tile_things.h: finds room for the things of a tile map. */
#pragma once
#include "level/level.h"
#include "maps/source.h"

typedef struct {
    const TileGrid *grid;
    const Defs *defs;
    const Level *level; /* built from the tiles, with its grid */
} TileSpace;

/* Moves a thing that is in a wall to the nearest open tile. False, after a warning, when there is no room for
 * it or it is off the map. */
bool tile_thing_settle(Thing *thing, TileSpace space, Diagnostics *diag);

/* The centre of the open tile nearest to the middle of the map. False when none is open. */
bool tile_any_open_spot(TileSpace space, vec3s *spot);

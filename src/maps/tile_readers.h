/* tile_readers.h: the ways in which a tile map may be written. Each fills in the source's grid. */
#pragma once
#include "maps/source.h"

bool tile_images_read(MapSource *source, const Defs *defs, Content *content);
/* Adds the glyphs' things too. */
bool tile_rows_read(MapSource *source, Diagnostics *diag);

/* False, after an error, past the limit. */
bool tile_grid_create(TileGrid *grid, Int2 size, int layer_count, Origin origin, Diagnostics *diag);

/* tile_readers.h: the ways in which a tile map may be written. Each fills in the source's grid. */
#pragma once
#include "maps/source.h"

bool tile_images_read(MapSource *source, const Defs *defs, Content *content);
/* Adds the glyphs' things too. */
bool tile_rows_read(MapSource *source, Diagnostics *diag);

/* False, after an error, past the limit. */
bool tile_grid_create(TileGrid *grid, Int2 size, int layer_count, Origin origin, Diagnostics *diag);

/* A line of glyphs, for maps and for rooms. */
typedef struct {
    const char *text;
    int width;
    Origin origin;
} TextRow;

typedef ARRAY(TextRow) TextRows;

/* Leaves out blank lines, and the space round the others. */
TextRows text_rows_split(TextBlock block, Arena *arena);
/* False after an error. */
bool text_row_is_as_wide(TextRow row, int width, Diagnostics *diag);

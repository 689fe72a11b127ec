/* columns.h: what each square of a tile map is from bottom to top, in the level's terms. */
#pragma once
#include "level/level.h"
#include "maps/source.h"

typedef struct {
    bool is_solid; /* all the way up, so that it belongs to no sector */
    bool is_walkable;
    Sector sector;
    int wall_texture, upper_texture; /* on its sides, as its neighbours see them */
    const TileDef *tile;             /* that it behaves as; NULL outside the map */
} Column;

typedef struct {
    ARRAY(Column) kinds;
    int *kind_at; /* per square, row by row */
} Columns;

/* Adds the columns' textures and slabs to the level. */
Columns columns_build(const MapSource *source, const Defs *defs, Level *level, Diagnostics *diag);
Column column_of_sector(const SectorDef *sector, const MapSource *source, Level *level, Diagnostics *diag);
/* NONE when the face shows nothing. */
int column_texture(const MapSource *source, Level *level, Diagnostics *diag, const TileDef *tile,
                   TileFace face);
void columns_free(Columns *columns);

/* tile_def.h: one kind of square in a tile map. */
#pragma once
#include "defs/common.h"

/* A face shows its own image, or else a cell of the map's sheet, or else nothing. */
typedef struct {
    Ref image;
    Int2 cell;
    bool has_cell;
} TileFace;

typedef struct {
    DefHeader header;
    bool is_solid, is_sky, is_open_air, is_walkable;
    Color color;
    bool has_color, has_ceiling_height, has_tile_height;
    float floor_height, ceiling_height, tile_height, light;
    TileFace floor, ceiling, wall, upper;
} TileDef;

extern const FieldTable TILE_TABLE;

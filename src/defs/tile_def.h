/* tile_def.h: one kind of square in a tile map. */
#pragma once
#include "defs/action_def.h"
#include "defs/material_def.h"

/* A face shows its own image, or else a cell of the map's sheet, or else nothing. */
typedef struct {
    Ref image;
    Int2 cell;
    bool has_cell;
} TileFace;

typedef struct {
    float damage, seconds;
    float exit_health; /* the map is won on falling to this */
} Hazard;

/* What a sector does by itself. */
typedef struct {
    Hazard hazard;
    Shimmer shimmer;
    bool is_secret;
    float grip;
    vec2s floor_scroll, ceiling_scroll, conveyor, wind;
} Ground;

typedef struct {
    DefHeader header;
    bool is_solid, is_sky, is_open_air, is_walkable;
    Color color;
    bool has_color, has_ceiling_height, has_tile_height;
    float floor_height, ceiling_height, tile_height, light;
    TileFace floor, ceiling, wall, upper;
    Ground ground;
    vec2s wall_scroll;
    const char *tag;
    bool is_separate;
    bool is_breakable, hangs;
    Ref material;
    int doom_sector;
    TriggerDefs triggers;
} TileDef;

typedef struct {
    Ref points;
    Origin origin;
} RingDef;

typedef struct {
    float bottom, top;
    Ref top_texture, bottom_texture, side_texture;
    Origin origin;
} SlabDef;

/* A polygon of a sector map. It has all that a tile has, and may start from one. */
typedef struct {
    TileDef tile;
    Ref base, points;
    ARRAY(RingDef) parts, holes;
    ARRAY(SlabDef) slabs;
    const XmlElement *element;
} SectorDef;

extern const FieldTable TILE_TABLE, SECTOR_TABLE;

/* map_def.h: a map as its XML describes it. */
#pragma once
#include "defs/common.h"

typedef struct {
    Ref actor;
    vec3s position, orientation, velocity;
    Origin origin;
} SpawnDef;

typedef struct {
    const char *symbol;
    Ref tile, actor;
    float yaw;
    Origin origin;
} GlyphDef;

typedef struct {
    Ref image;
} LayerDef;

typedef struct {
    Color ambient_color, sun_color;
    float ambient_intensity, sun_intensity, specular;
    vec3s sun_direction;
    bool sun_shines_indoors;
    Ref sky;
} Atmosphere;

typedef struct {
    DefHeader header;
    const char *title;
    Ref image, sheet, music;
    Int2 sheet_cell_count;
    float ceiling_height;
    bool has_ceiling_height;
    Atmosphere atmosphere;
    ARRAY(LayerDef) layers;
    ARRAY(GlyphDef) legend;
    TextBlock rows;
    ARRAY(SpawnDef) spawns;
} MapDef;

extern const FieldTable MAP_TABLE;

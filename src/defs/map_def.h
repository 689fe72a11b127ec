/* map_def.h: a map as its XML describes it. */
#pragma once
#include "defs/descent_def.h"
#include "defs/tile_def.h"
#include "defs/wave_def.h"

typedef struct {
    Ref actor;
    vec3s position, orientation, velocity;
    Range skills;
    const char *group;
    bool is_in_ambush;
    Origin origin;
} SpawnDef;

typedef struct {
    const char *symbol;
    Ref tile, actor;
    float yaw;
    const char *group;
    Origin origin;
} GlyphDef;

typedef struct {
    Ref image;
} LayerDef;

typedef enum { BLOCKS_NOTHING, BLOCKS_WALKERS, BLOCKS_MONSTERS, BLOCKS_BODIES } Blocking;

/* The values after the first are one more than Doom's two flags, as bits. */
typedef enum {
    ALIGN_WORLD,
    ALIGN_PEGGED,
    ALIGN_UPPER_UNPEGGED,
    ALIGN_LOWER_UNPEGGED,
    ALIGN_UNPEGGED
} Alignment;

typedef struct {
    Ref upper, middle, lower;
    vec2s offset;
} SideDef;

typedef struct {
    vec2s from, to, scroll;
    SideDef front, back;
    bool has_back;
    Alignment alignment;
    float opacity;
    Blocking blocks;
    bool muffles, is_one_way;
    const char *tag;
    TriggerDefs triggers;
    Origin origin;
} LineDef;

typedef struct {
    Color ambient_color, sun_color;
    float ambient_intensity, sun_intensity, specular;
    vec3s sun_direction;
    bool sun_shines_indoors;
    bool has_falloff, has_falloff_setting;
    Ref sky, sky_box;
    Color fog_color;
    float fog_density, bumpiness;
} Atmosphere;

typedef struct {
    vec3s position;
    float radius;
} ProbeDef;

typedef struct {
    vec3s position;
    float wait;
} WaypointDef;

typedef struct {
    const char *group;
    bool loops;
    ARRAY(WaypointDef) waypoints;
    Origin origin;
} RouteDef;

typedef struct {
    Int2 size;
    int layer_count;
    int *tiles; /* indices of TileDefs; NONE is open and undrawn */
} TileGrid;

typedef struct {
    DefHeader header;
    const char *title;
    TextBlock prologue, epilogue;
    Ref image, sheet, music;
    Int2 sheet_cell_count;
    float ceiling_height;
    bool has_ceiling_height;
    Atmosphere atmosphere;
    ARRAY(LayerDef) layers;
    ARRAY(GlyphDef) legend;
    TextBlock rows;
    TileGrid drawn; /* in place of its images, in a map that came with a save */
    ARRAY(SectorDef) sectors;
    ARRAY(LineDef) lines;
    ARRAY(VolumeDef) volumes;
    ARRAY(SpawnDef) spawns;
    ARRAY(ProbeDef) probes;
    ARRAY(RouteDef) routes;
    FloorDef floor;
    bool has_floor;
    SiegeDef siege;
    TriggerDefs triggers;
    Ref wad_map, next, secret_next;
    bool is_listed;
    bool is_carried; /* by a save; a tile that the game has since lost is then left open */
} MapDef;

extern const FieldTable MAP_TABLE;

static inline const char *map_title(const MapDef *map)
{
    return map->title ? map->title : map->header.name;
}

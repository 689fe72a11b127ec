/* source.h: a map in the form that people make it in. Every loader yields this, and map_compile reads it. */
#pragma once
#include "defs/defs.h"
#include "maps/chambers.h"
#include "maps/regions.h"
#include "maps/wad_map.h"

enum { MAP_LAYER_LIMIT = 16, MAP_THING_LIMIT = 100000 };

/* An actor that is there at the start. */
typedef struct {
    int actor;
    vec3s position, velocity;
    float yaw, pitch;
    Origin origin;
    unsigned skipped_skills; /* a bit for each, from the easiest */
    const char *group_name;
    int group; /* as a tag, once the map is compiled */
    bool is_in_ambush;
    bool is_for_arena; /* it is there at every skill, in the Arena */
} Thing;

typedef ARRAY(Thing) Things;

/* All zeros is an empty source. */
typedef struct {
    const MapDef *def;
    enum { SOURCE_TILES, SOURCE_SECTORS, SOURCE_WAD } form; /* says which of the next three it has */
    TileGrid grid;
    Outlines outlines;
    WadMap wad;
    Things things;
    Edges pieces; /* of the outlines and lines, each labelled with the line that it lies along */
    Regions regions;
    Chambers chambers;
} MapSource;

static inline int *tile_grid_at(const TileGrid *grid, Int2 tile, int layer)
{
    return &grid->tiles[(layer * grid->size.y + tile.y) * grid->size.x + tile.x];
}

static inline bool tile_grid_contains(const TileGrid *grid, Int2 tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < grid->size.x && tile.y < grid->size.y;
}

enum { TILE_SIDE_COUNT = 4 };

static inline Int2 tile_beside(Int2 tile, int side)
{
    static const Int2 steps[TILE_SIDE_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return (Int2){tile.x + steps[side].x, tile.y + steps[side].y};
}

/* The tile that a pixel of a map's image stands for, or NONE. */
int tile_of_color(const Defs *defs, Color color);

/* Reads the map's image, layers, rows, sectors or lumps. False, after an error, when it has no usable shape.
 * The source must be freed either way. */
bool map_source_load(MapSource *source, const MapDef *def, const Defs *defs, Content *content);
/* The same, with the seed for a map that is generated; otherwise that is 0. */
bool map_source_load_seeded(MapSource *source, const MapDef *def, const Defs *defs, Content *content,
                            uint64_t seed);
/* Gives a sector map's source another definition, which spares it the dearest part of loading. The two must
 * have the same corners and the same lines, of which the same ones muffle. */
void map_source_redefine(MapSource *source, const MapDef *def, Diagnostics *diag);
/* How many starts the Arena would have. */
int map_source_count_starts(const MapSource *source, const Defs *defs);
void map_source_free(MapSource *source);

/* level.h: the one level model: sectors bounded by lines, with solid slabs inside them, indexed by the tile
 * grid. Every kind of map compiles to this. A level never changes; what does is a sector's state, which the
 * world owns. */
#pragma once
#include "collide/shapes.h"
#include "content/picture.h"
#include "voxel/voxels.h"

enum { LEVEL_SIDE_LIMIT = 1024, LEVEL_LINE_LIMIT = 1000000 };

typedef struct {
    float floor, ceiling, light;
} SectorState;

/* A texture is an index into the level's `textures`. NONE is not drawn, and the sky shows there. */
typedef struct {
    SectorState start;
    int floor_texture, ceiling_texture;
    int first_slab, slab_count;
} Sector;

/* A solid that fills its sector between two heights. A sector's slabs are in order of their tops. */
typedef struct {
    float bottom, top;
    int top_texture, bottom_texture, side_texture;
} Slab;

enum { FRONT, BACK };

typedef enum {
    LINE_BLOCKS_WALKERS = 1 << 0, /* whatever the heights; fliers, shots and sight pass */
    LINE_BLOCKS_BODIES = 1 << 1,  /* fliers too */
    LINE_BLOCKS_MONSTERS = 1 << 2,
    LINE_BLOCKS_SOUND = 1 << 3,
    LINE_IS_KNOWN = 1 << 13,  /* it is on the automap from the start */
    LINE_IS_SECRET = 1 << 14, /* the automap shows it as a plain wall */
    LINE_IS_UNMAPPED = 1 << 15,
} LineFlag;

/* The front is on the right, looking from the start. Behind a one-sided line there is only solid: NONE. */
typedef struct {
    Segment segment;
    int sectors[2];
    unsigned flags;
} Line;

typedef enum { WALL_UPPER, WALL_MIDDLE, WALL_LOWER, WALL_PART_COUNT } WallPart;

/* The height at which a texture's top row lies. Usually a middle one hangs from the ceiling, an upper one
 * stands on the far ceiling and a lower one hangs from the far floor. The others are of the viewer's sector.
 */
typedef enum { PEG_USUAL, PEG_CEILING, PEG_FLOOR, PEG_WORLD } Peg;

/* With no offset, a texture starts at the wall's left end. Offsets are in tiles. The middle of a line with
 * two sides is see-through, and does not repeat upwards. */
typedef struct {
    int texture;
    vec2s offset;
    Peg peg;
} WallFace;

/* Kept apart from Line, which collision reads far more often. */
typedef struct {
    WallFace faces[2][WALL_PART_COUNT];
    float clearness; /* of a see-through middle: 0 to 1 */
} LineLook;

/* What moves and rays ask most often of a tile, in a byte, so that a whole map's stay in the cache. All but
 * the first count only in a level that has `edge_lines`. */
typedef enum {
    TILE_IS_NEAR_LINES = 1 << 0, /* unless so, neither it nor the eight round it have any */
    TILE_IS_SOLID = 1 << 1,
    TILE_ENDS_WEST = 1 << 2, /* another sector lies that way */
    TILE_ENDS_EAST = 1 << 3,
    TILE_ENDS_SOUTH = 1 << 4,
    TILE_ENDS_NORTH = 1 << 5,
} TileMark;

typedef struct {
    Int2 origin, size;
    int *first_line; /* per tile, row by row, and one more: where its run in `lines` starts */
    int *lines;
    int *sector;     /* per tile: the sector at one fixed point of it */
    uint8_t *marks;  /* per tile */
    int *edge_lines; /* see tile_edges.h */
} LevelGrid;

typedef struct {
    vec2s low, high;
} Bounds;

static inline Bounds segment_bounds(Segment segment)
{
    return (Bounds){glms_vec2_minv(segment.start, segment.end), glms_vec2_maxv(segment.start, segment.end)};
}

/* Whether the two come nearer than `reach` along both axes. It has no branch, which would be mispredicted
 * half the time. */
static inline bool bounds_are_within(Bounds a, Bounds b, float reach)
{
    return glm_max(glm_max(a.low.x - b.high.x, b.low.x - a.high.x),
                   glm_max(a.low.y - b.high.y, b.low.y - a.high.y)) < reach;
}

static inline bool segment_is_within(Segment segment, vec2s point, float reach)
{
    return bounds_are_within(segment_bounds(segment), (Bounds){point, point}, reach);
}

typedef struct {
    int *first_line; /* per sector, and one more: where its run in `lines` starts */
    int *lines;
    Bounds *bounds; /* per sector */
} Topology;

/* A box that is breakable at the start, or with no fabric is cut out of earlier ones. */
typedef struct {
    VoxelBox box;
    int fabric;
} Volume;

/* All zeros is an empty level. Fill the arrays, then call level_build_grid. */
typedef struct {
    ARRAY(Sector) sectors;
    ARRAY(Slab) slabs;
    ARRAY(Line) lines;
    ARRAY(LineLook) looks; /* one for each line */
    ARRAY(Volume) volumes;
    ARRAY(Fabric) fabrics;
    Pictures textures;
    LevelGrid grid;
    Topology topology;
} Level;

/* A level with its sectors and voxels as they stand now. */
typedef struct {
    const Level *level;
    const SectorState *sectors;
    const Voxels *voxels; /* NULL for none */
} Terrain;

/* Open space in a sector, from something to stand on up to the next solid. */
typedef struct {
    float floor, ceiling;
} Gap;

/* Adds a line with no textures, and returns its look for the caller to fill in. */
LineLook *level_add_line(Level *level, Line line);
void level_free(Level *level);
/* Frees only what level_build_grid made. */
void level_free_index(Level *level);

static inline const Slab *sector_slab(const Level *level, int sector, int index)
{
    return &level->slabs.items[level->sectors.items[sector].first_slab + index];
}

/* The gap above the highest floor or slab that is no higher than `z`; the lowest gap when there is none.
 * Where a slab is sunk into that floor, the ceiling is below the floor. */
static inline Gap terrain_gap(Terrain terrain, int sector, float z)
{
    Gap gap = {terrain.sectors[sector].floor, terrain.sectors[sector].ceiling};
    if (terrain.level->slabs.count == 0) return gap;
    for (int i = 0; i < terrain.level->sectors.items[sector].slab_count; i++) {
        const Slab *slab = sector_slab(terrain.level, sector, i);
        if (slab->top <= z)
            gap.floor = glm_max(gap.floor, slab->top);
        else if (slab->top > terrain.sectors[sector].floor)
            gap.ceiling = glm_min(gap.ceiling, slab->bottom);
    }
    return gap;
}

/* Whether the line has no opening at any height. */
static inline bool terrain_is_shut(Terrain terrain, const Line *line)
{
    if (line->sectors[BACK] == NONE) return true;
    SectorState front = terrain.sectors[line->sectors[FRONT]], back = terrain.sectors[line->sectors[BACK]];
    return glm_min(front.ceiling, back.ceiling) <= glm_max(front.floor, back.floor);
}

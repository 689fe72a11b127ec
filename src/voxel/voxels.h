/* voxels.h: a sparse set of voxels, 16 to a tile's edge, as plain data. Voxel x,y,z fills x to x + 1, and so
 * on.
 *
 * They are kept by the cube of a tile, a chunk. One that is all alike has no memory beyond its record. */
#pragma once
#include "base/fields.h"

enum { VOXELS_PER_TILE = 16, CHUNK_COLUMNS = VOXELS_PER_TILE * VOXELS_PER_TILE };
enum { GRAIN_SIDE = 4, CHUNK_GRAINS = 64 }; /* a grain is the least that can have a fabric of its own */
enum { FABRIC_LIMIT = 256, CHUNK_LIMIT = 1 << 18 };
#define VOXEL_SIZE (1.0f / VOXELS_PER_TILE)

typedef struct {
    int x, y, z;
} Int3;

/* `high` is just outside it. */
typedef struct {
    Int3 low, high;
} VoxelBox;

typedef enum { FABRIC_SIDE, FABRIC_TOP, FABRIC_INSIDE, FABRIC_TEXTURE_COUNT } FabricTexture;

/* What voxels are made of. Textures and the material are the owner's indices. */
typedef struct {
    int textures[FABRIC_TEXTURE_COUNT];
    int material;
    float hardness; /* divides the radius of a cut */
    bool hangs;     /* until it has fallen, whatever firm thing it touches holds it up */
} Fabric;

/* Columns run along x, then y, with a bit for each height. An empty voxel is rough where something has been
 * cut away, and a solid one where it is rubble. */
typedef struct {
    uint16_t solid[CHUNK_COLUMNS], rough[CHUNK_COLUMNS];
    uint8_t fabrics[CHUNK_GRAINS];
} Brick;

enum { BRICK_WHOLE = -1, BRICK_HOLLOWED = -2 };

typedef struct {
    Int3 place; /* in tiles */
    int brick;  /* an index, or one of the two above */
    int fabric; /* of all of it, when it has no brick */
    int stamp;  /* the count of edits when it, or a voxel next to it, last changed */
} Chunk;

/* All zeros is none. */
typedef struct {
    ARRAY(Chunk) chunks; /* only ever added to */
    ARRAY(Brick) bricks;
    IntArray spare_bricks;
    IntArray index;  /* a hash table of the chunks */
    VoxelBox bounds; /* of all that has ever been solid */
    int edits;
} Voxels;

extern const FieldTable VOXELS_TABLE;

/* The level round the voxels, which they stand on and cannot fill. */
typedef struct {
    uint32_t (*firm_from)(const void *level, Int3 voxel); /* a bit for each voxel from that one upwards */
    const void *level;
    const Fabric *fabrics;
} Bedrock;

void voxels_free(Voxels *voxels);
/* Whether data from outside can be used without reading out of range. */
bool voxels_are_sound(const Voxels *voxels, int fabric_count);
int voxels_count(const Voxels *voxels);
size_t voxels_memory(const Voxels *voxels);

/* Makes the box untouched solid or, with NONE for the fabric, untouched air. False past CHUNK_LIMIT. */
bool voxels_fill(Voxels *voxels, VoxelBox box, int fabric);
/* Adds one voxel of rubble. */
void voxels_add_rubble(Voxels *voxels, Int3 voxel, int fabric);

/* A chunk's own brick, to change. It lasts until the next is asked for, and is NULL past CHUNK_LIMIT. */
Brick *voxels_edit(Voxels *voxels, Int3 place);
/* Call after changing the voxels in the box. */
void voxels_finish_edit(Voxels *voxels, VoxelBox box);

/* Steps through the chunks that may hold something in a box, at a cost that follows the smaller of the two.
 */
typedef struct {
    const Voxels *voxels;
    VoxelBox places;
    bool is_by_list;
    Int3 place;
    int chunk; /* the present one */
} ChunkWalk;

ChunkWalk chunk_walk(const Voxels *voxels, VoxelBox box);
/* False after the last. */
bool chunk_walk_next(ChunkWalk *walk);

/* Whether any chunk that may hold something reaches into the box. */
bool voxels_are_near(const Voxels *voxels, VoxelBox box);
/* The least box round what is solid now. */
VoxelBox voxels_measure(const Voxels *voxels);

extern const Brick WHOLE_BRICK, HOLLOWED_BRICK, UNTOUCHED_AIR;

static inline unsigned voxel_hash(Int3 at)
{
    unsigned hash =
        (unsigned)at.x * 0x9E3779B1U + (unsigned)at.y * 0x85EBCA77U + (unsigned)at.z * 0xC2B2AE3DU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash ^ hash >> 13;
}

static inline bool int3_equals(Int3 a, Int3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline Int3 int3_add(Int3 a, Int3 b)
{
    return (Int3){a.x + b.x, a.y + b.y, a.z + b.z};
}

/* The chunk's index, or NONE. */
static inline int voxels_find(const Voxels *voxels, Int3 place)
{
    if (voxels->index.count == 0) return NONE;
    for (unsigned at = voxel_hash(place);; at++) {
        int chunk = voxels->index.items[at & (unsigned)(voxels->index.count - 1)];
        if (chunk == NONE || int3_equals(voxels->chunks.items[chunk].place, place)) return chunk;
    }
}

/* The chunk may be NONE. For fabrics, ask voxels_fabric. */
static inline const Brick *voxels_brick(const Voxels *voxels, int chunk)
{
    if (chunk == NONE) return &UNTOUCHED_AIR;
    int brick = voxels->chunks.items[chunk].brick;
    return brick >= 0 ? &voxels->bricks.items[brick] : brick == BRICK_WHOLE ? &WHOLE_BRICK : &HOLLOWED_BRICK;
}

static inline bool brick_is_void(const Brick *brick)
{
    return brick == &UNTOUCHED_AIR || brick == &HOLLOWED_BRICK;
}

static inline Int3 chunk_holding(Int3 voxel)
{
    return (Int3){voxel.x >> 4, voxel.y >> 4, voxel.z >> 4};
}

static inline Int3 chunk_corner(Int3 place)
{
    return (Int3){place.x * VOXELS_PER_TILE, place.y * VOXELS_PER_TILE, place.z * VOXELS_PER_TILE};
}

static inline int column_holding(Int3 voxel)
{
    return (voxel.y & 15) * VOXELS_PER_TILE + (voxel.x & 15);
}

static inline Int3 column_foot(Int3 place, int column)
{
    return int3_add(chunk_corner(place), (Int3){column % VOXELS_PER_TILE, column / VOXELS_PER_TILE, 0});
}

static inline int grain_holding(Int3 voxel)
{
    return (voxel.y & 12) * 4 + (voxel.x & 12) + (voxel.z & 12) / 4;
}

static inline int voxels_fabric(const Voxels *voxels, int chunk, Int3 voxel)
{
    const Chunk *record = &voxels->chunks.items[chunk];
    return record->brick < 0 ? record->fabric
                             : voxels->bricks.items[record->brick].fabrics[grain_holding(voxel)];
}

static inline bool voxels_has(const Voxels *voxels, Int3 voxel)
{
    return voxels_brick(voxels, voxels_find(voxels, chunk_holding(voxel)))->solid[column_holding(voxel)] >>
               (voxel.z & 15) &
           1;
}

static inline Int3 voxel_at(vec3s point)
{
    return (Int3){int_floor(point.x * VOXELS_PER_TILE), int_floor(point.y * VOXELS_PER_TILE),
                  int_floor(point.z * VOXELS_PER_TILE)};
}

static inline vec3s voxel_corner(Int3 voxel)
{
    return v3((float)voxel.x * VOXEL_SIZE, (float)voxel.y * VOXEL_SIZE, (float)voxel.z * VOXEL_SIZE);
}

static inline vec3s voxel_centre(Int3 voxel)
{
    return glms_vec3_adds(voxel_corner(voxel), VOXEL_SIZE / 2.0f);
}

static inline bool voxel_box_is_empty(VoxelBox box)
{
    return box.low.x >= box.high.x || box.low.y >= box.high.y || box.low.z >= box.high.z;
}

static inline int64_t voxel_box_volume(VoxelBox box)
{
    return voxel_box_is_empty(box)
               ? 0
               : (int64_t)(box.high.x - box.low.x) * (box.high.y - box.low.y) * (box.high.z - box.low.z);
}

static inline bool voxel_box_holds(VoxelBox box, Int3 at)
{
    return at.x >= box.low.x && at.x < box.high.x && at.y >= box.low.y && at.y < box.high.y &&
           at.z >= box.low.z && at.z < box.high.z;
}

static inline VoxelBox voxel_box_of(Int3 voxel)
{
    return (VoxelBox){voxel, int3_add(voxel, (Int3){1, 1, 1})};
}

static inline VoxelBox chunk_box(Int3 place)
{
    return (VoxelBox){chunk_corner(place), chunk_corner(int3_add(place, (Int3){1, 1, 1}))};
}

static inline VoxelBox voxel_box_grown(VoxelBox box, int by)
{
    return (VoxelBox){int3_add(box.low, (Int3){-by, -by, -by}), int3_add(box.high, (Int3){by, by, by})};
}

static inline VoxelBox voxel_box_common(VoxelBox a, VoxelBox b)
{
    return (VoxelBox){
        {int_max(a.low.x, b.low.x), int_max(a.low.y, b.low.y), int_max(a.low.z, b.low.z)},
        {int_min(a.high.x, b.high.x), int_min(a.high.y, b.high.y), int_min(a.high.z, b.high.z)}};
}

static inline VoxelBox voxel_box_round(VoxelBox a, VoxelBox b)
{
    if (voxel_box_is_empty(a) || voxel_box_is_empty(b)) return voxel_box_is_empty(a) ? b : a;
    return (VoxelBox){
        {int_min(a.low.x, b.low.x), int_min(a.low.y, b.low.y), int_min(a.low.z, b.low.z)},
        {int_max(a.high.x, b.high.x), int_max(a.high.y, b.high.y), int_max(a.high.z, b.high.z)}};
}

/* The places of the chunks that a box of voxels reaches into. */
static inline VoxelBox voxel_box_chunks(VoxelBox box)
{
    if (voxel_box_is_empty(box)) return (VoxelBox){0};
    return (VoxelBox){chunk_holding(box.low), chunk_holding(int3_add(box.high, (Int3){15, 15, 15}))};
}

/* The bits of a column that are in a box within one chunk. */
static inline unsigned voxel_box_bits(VoxelBox box)
{
    return ((1U << (box.high.z - box.low.z)) - 1) << (box.low.z & 15);
}

static inline Int3 voxel_box_next(VoxelBox box, Int3 at)
{
    if (at.x + 1 < box.high.x) return (Int3){at.x + 1, at.y, at.z};
    return at.y + 1 < box.high.y ? (Int3){box.low.x, at.y + 1, at.z} : (Int3){box.low.x, box.low.y, at.z + 1};
}

/* Each names a box that must be in a variable. The second visits only its lowest layer. */
#define voxel_box_each(at, box)                                                  \
    for (Int3 at = (box).low; !voxel_box_is_empty(box) && (at).z < (box).high.z; \
         (at) = voxel_box_next(box, at))
#define voxel_box_each_column(at, box)                                           \
    for (Int3 at = (box).low; !voxel_box_is_empty(box) && (at).z == (box).low.z; \
         (at) = voxel_box_next(box, at))

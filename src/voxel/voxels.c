#include "voxel/voxels.h"

#include <string.h>

enum { FURTHEST_CHUNK = 1 << 13, SMALLEST_INDEX = 16 };

#define FOUR(value) value, value, value, value
#define ALL_BITS                           \
    {                                      \
        FOUR(FOUR(FOUR(FOUR(UINT16_MAX)))) \
    }
const Brick WHOLE_BRICK = {.solid = ALL_BITS}, HOLLOWED_BRICK = {.rough = ALL_BITS}, UNTOUCHED_AIR = {0};

#define RECORD Chunk
static const Field CHUNK_FIELDS[] = {STATE(place), STATE(brick), STATE(fabric), STATE(stamp)};
static const FieldTable CHUNK_TABLE = {FIELD_TABLE(CHUNK_FIELDS)};
#undef RECORD

#define RECORD Brick
static const Field BRICK_FIELDS[] = {STATE(solid), STATE(rough), STATE(fabrics)};
static const FieldTable BRICK_TABLE = {FIELD_TABLE(BRICK_FIELDS)};
#undef RECORD

#define RECORD Voxels
static const Field VOXELS_FIELDS[] = {
    LIST("chunks", chunks, CHUNK_TABLE, NULL),
    LIST("bricks", bricks, BRICK_TABLE, NULL),
    LIST("spare_bricks", spare_bricks, INT_TABLE, NULL),
    LIST("index", index, INT_TABLE, NULL),
    STATE(bounds),
    STATE(edits),
};
const FieldTable VOXELS_TABLE = {FIELD_TABLE(VOXELS_FIELDS)};
#undef RECORD

void voxels_free(Voxels *voxels)
{
    array_free(&voxels->chunks);
    array_free(&voxels->bricks);
    array_free(&voxels->spare_bricks);
    array_free(&voxels->index);
    *voxels = (Voxels){0};
}

static bool is_within(Int3 at, int reach)
{
    return at.x >= -reach && at.x <= reach && at.y >= -reach && at.y <= reach && at.z >= -reach &&
           at.z <= reach;
}

static bool has_sound_index(const Voxels *voxels)
{
    int size = voxels->index.count, used = 0;
    array_each (const int, chunk, &voxels->index) {
        if (*chunk < NONE || *chunk >= voxels->chunks.count) return false;
        used += *chunk != NONE;
    }
    if ((size & (size - 1)) != 0 || used != voxels->chunks.count || 2 * used > size) return false;
    for (int i = 0; i < voxels->chunks.count; i++)
        if (voxels_find(voxels, voxels->chunks.items[i].place) != i) return false;
    return true;
}

bool voxels_are_sound(const Voxels *voxels, int fabric_count)
{
    bool is_sound = voxels->chunks.count <= CHUNK_LIMIT && voxels->edits >= 0 &&
                    voxels->edits < INT32_MAX / 2 &&
                    is_within(voxels->bounds.low, FURTHEST_CHUNK * VOXELS_PER_TILE) &&
                    is_within(voxels->bounds.high, (FURTHEST_CHUNK + 1) * VOXELS_PER_TILE);
    array_each (const Chunk, chunk, &voxels->chunks)
        is_sound &= is_within(chunk->place, FURTHEST_CHUNK) && chunk->brick >= BRICK_HOLLOWED &&
                    chunk->brick < voxels->bricks.count && chunk->fabric >= 0 && chunk->fabric < fabric_count;
    array_each (const Brick, brick, &voxels->bricks)
        for (int i = 0; i < CHUNK_GRAINS; i++) is_sound &= brick->fabrics[i] < fabric_count;
    array_each (const int, brick, &voxels->spare_bricks)
        is_sound &= *brick >= 0 && *brick < voxels->bricks.count;
    return is_sound && has_sound_index(voxels);
}

int voxels_count(const Voxels *voxels)
{
    int count = 0;
    for (int chunk = 0; chunk < voxels->chunks.count; chunk++)
        for (int i = 0; i < CHUNK_COLUMNS; i++)
            count += __builtin_popcount(voxels_brick(voxels, chunk)->solid[i]);
    return count;
}

size_t voxels_memory(const Voxels *voxels)
{
    return (size_t)voxels->chunks.capacity * sizeof(Chunk) + (size_t)voxels->bricks.capacity * sizeof(Brick) +
           (size_t)(voxels->spare_bricks.capacity + voxels->index.capacity) * sizeof(int);
}

static void enter_in_index(Voxels *voxels, int chunk)
{
    unsigned at = voxel_hash(voxels->chunks.items[chunk].place), last = (unsigned)voxels->index.count - 1;
    while (voxels->index.items[at & last] != NONE) at++;
    voxels->index.items[at & last] = chunk;
}

/* NONE past the limit. */
static int add_chunk(Voxels *voxels, Int3 place)
{
    if (voxels->chunks.count == CHUNK_LIMIT || !is_within(place, FURTHEST_CHUNK)) return NONE;
    if (2 * (voxels->chunks.count + 1) > voxels->index.count) {
        int size = int_max(2 * voxels->index.count, SMALLEST_INDEX);
        array_resize(&voxels->index, size);
        array_each (int, entry, &voxels->index) *entry = NONE;
        for (int i = 0; i < voxels->chunks.count; i++) enter_in_index(voxels, i);
    }
    array_push(&voxels->chunks, (Chunk){place, BRICK_HOLLOWED});
    enter_in_index(voxels, voxels->chunks.count - 1);
    return voxels->chunks.count - 1;
}

static void share_brick(Voxels *voxels, Chunk *chunk, int shared)
{
    if (chunk->brick >= 0) array_push(&voxels->spare_bricks, chunk->brick);
    chunk->brick = shared;
}

Brick *voxels_edit(Voxels *voxels, Int3 place)
{
    int index = voxels_find(voxels, place);
    const Brick *shared = voxels_brick(voxels, index);
    if (index == NONE) index = add_chunk(voxels, place);
    if (index == NONE) return NULL;
    Chunk *chunk = &voxels->chunks.items[index];
    if (chunk->brick >= 0) return &voxels->bricks.items[chunk->brick];

    if (voxels->spare_bricks.count > 0) {
        chunk->brick = voxels->spare_bricks.items[--voxels->spare_bricks.count];
    } else {
        chunk->brick = voxels->bricks.count;
        array_resize(&voxels->bricks, chunk->brick + 1);
    }
    Brick *brick = &voxels->bricks.items[chunk->brick];
    *brick = *shared;
    memset(brick->fabrics, chunk->fabric, sizeof brick->fabrics);
    return brick;
}

void voxels_finish_edit(Voxels *voxels, VoxelBox box)
{
    if (voxel_box_is_empty(box)) return;
    voxels->edits++;
    voxels->bounds = voxel_box_round(voxels->bounds, box);
    VoxelBox places = voxel_box_chunks(voxel_box_grown(box, 1));
    voxel_box_each (place, places) {
        int index = voxels_find(voxels, place);
        if (index == NONE) continue;
        Chunk *chunk = &voxels->chunks.items[index];
        chunk->stamp = voxels->edits;
        if (memcmp(voxels_brick(voxels, index), &HOLLOWED_BRICK, offsetof(Brick, fabrics)) == 0)
            share_brick(voxels, chunk, BRICK_HOLLOWED);
    }
}

static bool fill_whole_chunk(Voxels *voxels, Int3 place, int fabric)
{
    int index = voxels_find(voxels, place);
    if (index == NONE) index = add_chunk(voxels, place);
    if (index == NONE) return false;
    share_brick(voxels, &voxels->chunks.items[index], BRICK_WHOLE);
    voxels->chunks.items[index].fabric = fabric;
    return true;
}

static bool fill_in_chunk(Voxels *voxels, Int3 place, VoxelBox box, int fabric)
{
    VoxelBox whole = chunk_box(place), part = voxel_box_common(box, whole);
    if (fabric == NONE && voxels_find(voxels, place) == NONE) return true;
    if (fabric != NONE && int3_equals(part.low, whole.low) && int3_equals(part.high, whole.high))
        return fill_whole_chunk(voxels, place, fabric);

    Brick *brick = voxels_edit(voxels, place);
    if (!brick) return false;
    unsigned bits = voxel_box_bits(part);
    voxel_box_each_column (foot, part) {
        int column = column_holding(foot);
        brick->solid[column] =
            (uint16_t)(fabric == NONE ? brick->solid[column] & ~bits : brick->solid[column] | bits);
        brick->rough[column] &= (uint16_t)~bits;
        for (int z = foot.z & -GRAIN_SIDE; fabric != NONE && z < part.high.z; z += GRAIN_SIDE)
            brick->fabrics[grain_holding((Int3){foot.x, foot.y, z})] = (uint8_t)fabric;
    }
    return true;
}

bool voxels_fill(Voxels *voxels, VoxelBox box, int fabric)
{
    if (fabric == NONE) box = voxel_box_common(box, voxels->bounds);
    VoxelBox places = voxel_box_chunks(box);
    voxel_box_each (place, places)
        if (!fill_in_chunk(voxels, place, box, fabric)) return false;
    voxels_finish_edit(voxels, box);
    return true;
}

static bool is_grain_empty(const Brick *brick, Int3 voxel)
{
    const uint16_t *row = brick->solid + column_holding((Int3){voxel.x & -GRAIN_SIDE, voxel.y & -GRAIN_SIDE});
    unsigned any = 0;
    for (int y = 0; y < GRAIN_SIDE; y++, row += VOXELS_PER_TILE) any |= row[0] | row[1] | row[2] | row[3];
    return (any >> (voxel.z & 12) & 15) == 0;
}

void voxels_add_rubble(Voxels *voxels, Int3 voxel, int fabric)
{
    Brick *brick = voxels_edit(voxels, chunk_holding(voxel));
    if (!brick) return;
    uint8_t *present = &brick->fabrics[grain_holding(voxel)];
    if (*present != fabric && is_grain_empty(brick, voxel)) *present = (uint8_t)fabric;
    brick->solid[column_holding(voxel)] |= (uint16_t)(1U << (voxel.z & 15));
    brick->rough[column_holding(voxel)] |= (uint16_t)(1U << (voxel.z & 15));
}

ChunkWalk chunk_walk(const Voxels *voxels, VoxelBox box)
{
    VoxelBox places = voxel_box_chunks(voxel_box_common(box, voxels->bounds));
    return (ChunkWalk){voxels, places, voxel_box_volume(places) > voxels->chunks.count, places.low, NONE};
}

bool chunk_walk_next(ChunkWalk *walk)
{
    const Voxels *voxels = walk->voxels;
    while (walk->is_by_list && ++walk->chunk < voxels->chunks.count)
        if (voxel_box_holds(walk->places, voxels->chunks.items[walk->chunk].place) &&
            !brick_is_void(voxels_brick(voxels, walk->chunk)))
            return true;
    while (!walk->is_by_list && walk->place.z < walk->places.high.z) {
        walk->chunk = voxels_find(voxels, walk->place);
        walk->place = voxel_box_next(walk->places, walk->place);
        if (!brick_is_void(voxels_brick(voxels, walk->chunk))) return true;
    }
    return false;
}

bool voxels_are_near(const Voxels *voxels, VoxelBox box)
{
    ChunkWalk walk = chunk_walk(voxels, box);
    return chunk_walk_next(&walk);
}

VoxelBox voxels_measure(const Voxels *voxels)
{
    VoxelBox all = {0};
    for (int chunk = 0; chunk < voxels->chunks.count; chunk++) {
        const Brick *brick = voxels_brick(voxels, chunk);
        unsigned xs = 0, ys = 0, zs = 0;
        for (int i = 0; i < CHUNK_COLUMNS; i++) {
            xs |= (unsigned)(brick->solid[i] != 0) << i % VOXELS_PER_TILE;
            ys |= (unsigned)(brick->solid[i] != 0) << i / VOXELS_PER_TILE;
            zs |= brick->solid[i];
        }
        if (zs == 0) continue;
        Int3 corner = chunk_corner(voxels->chunks.items[chunk].place);
        Int3 low = {__builtin_ctz(xs), __builtin_ctz(ys), __builtin_ctz(zs)},
             high = {32 - __builtin_clz(xs), 32 - __builtin_clz(ys), 32 - __builtin_clz(zs)};
        all = voxel_box_round(all, (VoxelBox){int3_add(corner, low), int3_add(corner, high)});
    }
    return all;
}

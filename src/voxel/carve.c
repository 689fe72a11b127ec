#include "voxel/carve.h"

#include "voxel/columns.h"

enum { WIDEST_CUT = 4 * VOXELS_PER_TILE * 16 };

/* A cut's radius varies by this many sixteenths of itself, but no more than so many of a voxel. */
enum { RAGGED_SHARE = 5, MOST_RAGGED = 56 };

/* This far beyond a cut, in sixteenths of a voxel, whatever is thinner than three voxels crumbles too.
 * Otherwise a roof could stand on a thread. */
enum { SLIVER_REACH = 56 };

/* Chooses which of a column's solid bits to take. */
typedef unsigned Chooser(const void *shape, const Voxels *voxels, int chunk, Int3 foot, unsigned bits);

static Carved carve(Voxels *voxels, VoxelBox box, Chooser *choose, const void *shape)
{
    Carved carved = {0};
    for (ChunkWalk walk = chunk_walk(voxels, box); chunk_walk_next(&walk);) {
        int chunk = walk.chunk;
        Int3 place = voxels->chunks.items[chunk].place;
        VoxelBox part = voxel_box_common(box, chunk_box(place));
        voxel_box_each_column (at, part) {
            int column = column_holding(at);
            Int3 foot = column_foot(place, column);
            unsigned bits = voxels_brick(voxels, chunk)->solid[column] & voxel_box_bits(part);
            if (bits) bits = choose(shape, voxels, chunk, foot, bits);
            if (!bits) continue;

            Brick *brick = voxels_edit(voxels, place);
            brick->solid[column] &= (uint16_t)~bits;
            brick->rough[column] |= (uint16_t)bits;
            VoxelBox taken = {{foot.x, foot.y, foot.z + __builtin_ctz(bits)},
                              {foot.x + 1, foot.y + 1, foot.z + 32 - __builtin_clz(bits)}};
            carved = (Carved){carved.count + __builtin_popcount(bits),
                              brick->fabrics[grain_holding(taken.low)], voxel_box_round(carved.box, taken)};
        }
    }
    voxels_finish_edit(voxels, carved.box);
    return carved;
}

typedef struct {
    Cut cut;
    int radii[FABRIC_LIMIT];
    int margin; /* added to each */
} Ball;

static int squared(int value)
{
    return value * value;
}

static int raggedness(int radius)
{
    return int_min(radius * RAGGED_SHARE / 16, MOST_RAGGED);
}

/* From 0 to 15, and alike over lumps that are skewed, so that they do not show the grid. */
static int lumpiness(Int3 at)
{
    return (int)(voxel_hash((Int3){(2 * at.x + at.z) >> 3, (2 * at.y + at.x) >> 3, (2 * at.z + at.y) >> 3}) &
                 15);
}

static unsigned choose_in_ball(const void *shape, const Voxels *voxels, int chunk, Int3 foot, unsigned bits)
{
    const Ball *ball = shape;
    Int3 centre = ball->cut.centre;
    int across = squared(foot.x - centre.x) + squared(foot.y - centre.y);
    for (int z = 0; z < VOXELS_PER_TILE; z += GRAIN_SIDE) {
        unsigned grain = bits & 15U << z;
        if (!grain) continue;
        int radius = ball->radii[voxels_fabric(voxels, chunk, (Int3){foot.x, foot.y, z})];
        if (radius < 8 || across * 256 > squared(radius + ball->margin + raggedness(radius) / 2)) {
            bits &= ~grain;
            continue;
        }
        for (; grain; grain &= grain - 1) {
            Int3 at = {foot.x, foot.y, foot.z + __builtin_ctz(grain)};
            int up = int_max(abs(at.z - centre.z) - ball->cut.stretch, 0);
            if ((across + up * up) * 256 >
                squared(radius + ball->margin + raggedness(radius) * (lumpiness(at) - 7) / 16))
                bits &= ~(grain & -grain);
        }
    }
    return bits;
}

/* The bits of a column that are in some solid cube of three voxels a side. */
static unsigned stout_bits(const Voxels *voxels, Int3 foot)
{
    ColumnReader reader = column_reader(voxels, foot.z - 2);
    uint64_t threes[5][3], cores = 0;
    for (int y = 0; y < 5; y++) {
        uint64_t row[5];
        for (int x = 0; x < 5; x++) row[x] = column_read(&reader, foot.x + x - 2, foot.y + y - 2);
        for (int x = 0; x < 3; x++) threes[y][x] = row[x] & row[x + 1] & row[x + 2];
    }
    for (int i = 0; i < 9; i++) {
        uint64_t square = threes[i / 3][i % 3] & threes[i / 3 + 1][i % 3] & threes[i / 3 + 2][i % 3];
        cores |= square & square >> 1 & square >> 2;
    }
    return (unsigned)(cores | cores >> 1 | cores >> 2);
}

static unsigned choose_slivers(const void *shape, const Voxels *voxels, int chunk, Int3 foot, unsigned bits)
{
    bits = choose_in_ball(shape, voxels, chunk, foot, bits);
    return bits ? bits & ~stout_bits(voxels, foot) : 0;
}

static VoxelBox box_round(Cut cut, int radius)
{
    int reach = (radius + raggedness(radius) / 2) / 16;
    VoxelBox box = voxel_box_grown(voxel_box_of(cut.centre), reach);
    box.low.z = cut.centre.z - cut.stretch - (cut.spares_footing ? 0 : reach);
    box.high.z += cut.stretch;
    return box;
}

Carved carve_cut(Voxels *voxels, Cut cut, const Fabric *fabrics, int fabric_count)
{
    Ball ball = {cut};
    int widest = 0;
    for (int i = 0; i < FABRIC_LIMIT; i++) {
        int hardness = i < fabric_count ? int_max(int_round(fabrics[i].hardness * 16.0f), 1) : 16;
        ball.radii[i] = int_min(cut.radius * 16 / hardness, WIDEST_CUT);
        widest = int_max(widest, ball.radii[i]);
    }
    VoxelBox box = box_round(cut, widest);
    Carved hole = carve(voxels, box, choose_in_ball, &ball);
    if (hole.count == 0) return hole;

    VoxelBox rim = voxel_box_grown(hole.box, SLIVER_REACH / 16 + 1);
    if (cut.spares_footing) rim.low.z = int_max(rim.low.z, box.low.z);
    ball.margin = SLIVER_REACH;
    Carved slivers = carve(voxels, rim, choose_slivers, &ball);
    return (Carved){hole.count + slivers.count, hole.fabric, voxel_box_round(hole.box, slivers.box)};
}

typedef struct {
    Int3 through, normal;
    int width;
} Plane3;

static unsigned choose_on_plane(const void *shape, const Voxels *voxels, int chunk, Int3 foot, unsigned bits)
{
    (void)voxels, (void)chunk;
    const Plane3 *plane = shape;
    int side = (foot.x - plane->through.x) * plane->normal.x + (foot.y - plane->through.y) * plane->normal.y +
               (foot.z - plane->through.z) * plane->normal.z;
    unsigned on_plane = 0;
    for (int z = 0; z < VOXELS_PER_TILE; z++, side += plane->normal.z)
        on_plane |= (unsigned)(side >= 0 && side < plane->width) << z;
    return bits & on_plane;
}

/* No step from a voxel to its neighbour is longer than the width, so none leaps the crack. */
Carved carve_crack(Voxels *voxels, Int3 through, Int3 normal)
{
    Plane3 plane = {through, normal, int_max(abs(normal.x), int_max(abs(normal.y), abs(normal.z)))};
    return carve(voxels, voxels->bounds, choose_on_plane, &plane);
}

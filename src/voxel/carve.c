#include "voxel/carve.h"

enum { WIDEST_CUT = 4 * VOXELS_PER_TILE * 16 };

/* A cut's radius grows by up to this many sixteenths of itself, but no more than so many of a voxel. */
enum { RAGGED_SHARE = 5, MOST_RAGGED = 56 };

/* Chooses which of a column's solid bits to take. */
typedef unsigned Chooser(const void *shape, const Voxels *voxels, int chunk, Int3 foot, unsigned bits);

static Carved carve(Voxels *voxels, VoxelBox box, Chooser *choose, const void *shape)
{
    Carved carved = {0};
    VoxelBox places = voxel_box_chunks(voxel_box_common(box, voxels->bounds));
    voxel_box_each (place, places) {
        int chunk = voxels_find(voxels, place);
        if (brick_is_void(voxels_brick(voxels, chunk))) continue;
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
    const Fabric *fabrics;
} Ball;

static int radius_in(const Ball *ball, int fabric)
{
    int hardness = ball->fabrics ? int_max(int_round(ball->fabrics[fabric].hardness * 16.0f), 8) : 16;
    return int_min(ball->cut.radius * 16 / hardness, WIDEST_CUT);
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
    int across = (foot.x - centre.x) * (foot.x - centre.x) + (foot.y - centre.y) * (foot.y - centre.y);
    int fabric = NONE, radius = 0;
    for (unsigned left = bits; left; left &= left - 1) {
        Int3 at = {foot.x, foot.y, foot.z + __builtin_ctz(left)};
        if (fabric != voxels_fabric(voxels, chunk, at))
            radius = radius_in(ball, fabric = voxels_fabric(voxels, chunk, at));
        int up = int_max(abs(at.z - centre.z) - ball->cut.stretch, 0);
        int reach = radius + raggedness(radius) * (lumpiness(at) - 5) / 16;
        if (radius < 8 || (across + up * up) * 256 > reach * reach) bits &= ~(left & -left);
    }
    return bits;
}

Carved carve_cut(Voxels *voxels, Cut cut, const Fabric *fabrics)
{
    /* Nothing is softer than a half. */
    int widest = int_min(fabrics ? 2 * cut.radius : cut.radius, WIDEST_CUT),
        reach = (widest + raggedness(widest)) / 16;
    VoxelBox box = voxel_box_grown(voxel_box_of(cut.centre), reach);
    box.low.z = cut.centre.z - cut.stretch - (cut.spares_footing ? 0 : reach);
    box.high.z += cut.stretch;
    return carve(voxels, box, choose_in_ball, &(Ball){cut, fabrics});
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

#include "game/piece_mass.h"

#include "voxel/columns.h"

/* Sums over voxels, of their places from the corner of the bounds. */
typedef struct {
    int64_t count, first[3], second[3];
} Moments;

static void add_run(Moments *moments, Int3 foot, int64_t length)
{
    int64_t z_sum = length * foot.z + length * (length - 1) / 2;
    moments->count += length;
    moments->first[0] += length * foot.x;
    moments->first[1] += length * foot.y;
    moments->first[2] += z_sum;
    moments->second[0] += length * foot.x * foot.x;
    moments->second[1] += length * foot.y * foot.y;
    moments->second[2] +=
        length * foot.z * (foot.z + length - 1) + (length - 1) * length * (2 * length - 1) / 6;
}

static Moments moments_of(const Voxels *voxels)
{
    Moments moments = {0};
    Int3 low = voxels->bounds.low;
    for (int chunk = 0; chunk < voxels->chunks.count; chunk++)
        for (int column = 0; column < CHUNK_COLUMNS; column++)
            for (unsigned bits = voxels_brick(voxels, chunk)->solid[column]; bits;
                 bits &= bits + (bits & -bits)) {
                Int3 foot = column_foot(voxels->chunks.items[chunk].place, column);
                int first = __builtin_ctz(bits);
                add_run(&moments, (Int3){foot.x - low.x, foot.y - low.y, foot.z + first - low.z},
                        __builtin_ctz(~(bits >> first)));
            }
    return moments;
}

/* The voxel of a cell that is furthest from the pivot, unless the cell is empty. */
static bool outermost(const Piece *piece, const Brick *brick, VoxelBox cell, Int3 *found)
{
    float furthest = -1.0f;
    voxel_box_each_column (at, cell) {
        unsigned bits = brick->solid[column_holding(at)] & voxel_box_bits(cell);
        for (int end = 0; bits && end < 2; end++) {
            Int3 voxel = {at.x, at.y, (at.z & ~15) + (end ? bits_top(bits) - 1 : __builtin_ctz(bits))};
            float distance = glms_vec3_distance2(voxel_centre(voxel), piece->placing.pivot);
            if (distance > furthest) furthest = distance, *found = voxel;
        }
    }
    return furthest >= 0.0f;
}

/* Whether a cell's voxel is within a cell of the outside. */
static bool is_near_surface(const Voxels *voxels, Int3 at, int side)
{
    for (int i = 0; i < 6; i++) {
        int step = i % 2 ? side : -side;
        if (!voxels_has(voxels, int3_add(at, (Int3){i / 2 == 0 ? step : 0, i / 2 == 1 ? step : 0,
                                                    i / 2 == 2 ? step : 0})))
            return true;
    }
    return false;
}

static void place_probes(Piece *piece, int side)
{
    const Voxels *voxels = &piece->voxels;
    VoxelBox cells = {.high = {VOXELS_PER_TILE / side, VOXELS_PER_TILE / side, VOXELS_PER_TILE / side}};
    for (int chunk = 0; chunk < voxels->chunks.count; chunk++)
        voxel_box_each (cell, cells) {
            Int3 low = int3_add(chunk_corner(voxels->chunks.items[chunk].place),
                                (Int3){cell.x * side, cell.y * side, cell.z * side}),
                 voxel = low;
            VoxelBox box =
                voxel_box_common(voxels->bounds, (VoxelBox){low, int3_add(low, (Int3){side, side, side})});
            if (outermost(piece, voxels_brick(voxels, chunk), box, &voxel) &&
                is_near_surface(voxels, voxel, side / 2))
                array_push(&piece->probes, glms_vec3_sub(voxel_centre(voxel), piece->placing.pivot));
        }
    /* A vast piece makes do with an even share of them, until it cracks. */
    int stride = piece->probes.count / PROBE_LIMIT + 1, kept = 0;
    for (int i = 0; i < piece->probes.count; i += stride)
        piece->probes.items[kept++] = piece->probes.items[i];
    piece->probes.count = kept;
}

void piece_weigh(Piece *piece)
{
    Moments moments = moments_of(&piece->voxels);
    VoxelBox bounds = piece->voxels.bounds;
    vec3s mean, spread;
    for (int axis = 0; axis < 3; axis++) {
        double middle = (double)moments.first[axis] / (double)moments.count;
        mean.raw[axis] = (float)middle * VOXEL_SIZE;
        spread.raw[axis] =
            (float)((double)moments.second[axis] / (double)moments.count - middle * middle + 1.0 / 12.0) *
            VOXEL_SIZE * VOXEL_SIZE;
    }
    vec3s pivot = piece->placing.pivot = glms_vec3_add(voxel_centre(bounds.low), mean);
    piece->volume = (float)moments.count * VOXEL_SIZE * VOXEL_SIZE * VOXEL_SIZE;
    piece->inertia =
        glms_vec3_scale(v3(spread.y + spread.z, spread.z + spread.x, spread.x + spread.y), piece->volume);
    piece->reach = glms_vec3_norm(glms_vec3_maxv(glms_vec3_sub(voxel_corner(bounds.high), pivot),
                                                 glms_vec3_sub(pivot, voxel_corner(bounds.low))));
    place_probes(piece, piece->volume < 0.06f   ? 2
                        : piece->volume < 3.0f  ? 4
                        : piece->volume < 40.0f ? 8
                                                : 16);
}

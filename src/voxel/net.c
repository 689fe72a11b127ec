#include "voxel/net.h"

#include <string.h>

/* Free corners are welded in cells of this side, which leaves about a seventh of the triangles. Those on a
 * side of the chunk are welded only to each other. */
enum { WELD_SIDE = 3, WELD_CELLS = (VOXELS_PER_TILE - 1) / WELD_SIDE + 2 };
enum { JITTER = 40 };

typedef struct {
    int sum[3], count;
} Weld;

typedef struct {
    Weld cells[WELD_CELLS][WELD_CELLS][WELD_CELLS];
    uint32_t is_free[NET_CORNERS][NET_CORNERS];
} Welds;

static void read_stack(Net *net, const Voxels *voxels, Int3 place, Int2 side)
{
    const Brick *stack[3];
    for (int i = 0; i < 3; i++)
        stack[i] = voxels_brick(voxels, voxels_find(voxels, int3_add(place, (Int3){side.x, side.y, i - 1})));
    VoxelBox part =
        voxel_box_common(chunk_box((Int3){side.x, side.y}), voxel_box_grown(chunk_box((Int3){0}), 1));
    voxel_box_each_column (at, part) {
        int i = column_holding(at);
        net->solid[at.y + 1][at.x + 1] =
            stack[0]->solid[i] >> 15 | (uint32_t)stack[1]->solid[i] << 1 | (stack[2]->solid[i] & 1U) << 17;
        net->rough[at.y + 1][at.x + 1] =
            stack[0]->rough[i] >> 15 | (uint32_t)stack[1]->rough[i] << 1 | (stack[2]->rough[i] & 1U) << 17;
    }
}

/* The eight voxels round a corner, with x, y and z as the bits of each one's number. */
static unsigned cube_round(const uint32_t plane[NET_SPAN][NET_SPAN], Int3 corner)
{
    unsigned cube = 0;
    for (int i = 0; i < 4; i++) {
        unsigned pair = plane[corner.y + i / 2][corner.x + i % 2] >> corner.z;
        cube |= ((pair & 1) | (pair & 2) << 3) << i;
    }
    return cube;
}

static int count_bits(unsigned byte)
{
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[byte & 15] + counts[byte >> 4];
}

static Weld *weld_of(Welds *welds, Int3 corner)
{
    static const uint8_t cells[NET_CORNERS] = {
        0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, WELD_CELLS - 1};
    return &welds->cells[cells[corner.y]][cells[corner.x]][cells[corner.z]];
}

/* Draws the corner to the middle of the faces that meet at it, except along the axis of an untouched one. */
static void place_corner(Net *net, Welds *welds, Int3 corner)
{
    static const unsigned lower[3] = {0x55, 0x33, 0x0F}; /* the voxels on the low side of each axis */
    const Net *read = net;
    unsigned solid = cube_round(read->solid, corner), rough = cube_round(read->rough, corner), any_rough = 0;
    int pull[3] = {0}, face_count = 0, locks = 0;
    for (int axis = 0; axis < 3; axis++) {
        unsigned faces = (solid ^ solid >> (1 << axis)) & lower[axis],
                 are_rough = faces & (rough | rough >> (1 << axis));
        any_rough |= are_rough;
        locks |= (faces != are_rough) << axis;
        face_count += count_bits(faces);
        for (int other = 0; other < 3; other++)
            if (other != axis) pull[other] += count_bits(faces) - 2 * count_bits(faces & lower[other]);
    }
    if (!any_rough) return;

    int whole[3] = {corner.x, corner.y, corner.z};
    NetPoint *point = &net->points[corner.y][corner.x][corner.z];
    for (int axis = 0; axis < 3; axis++)
        point->at[axis] = (int16_t)(whole[axis] * NET_UNITS +
                                    (locks >> axis & 1 ? 0 : pull[axis] * NET_UNITS / 2 / face_count));
    net->moved[corner.y][corner.x] |= 1U << corner.z;
    if (locks) return;
    Weld *weld = weld_of(welds, corner);
    for (int axis = 0; axis < 3; axis++) weld->sum[axis] += point->at[axis] + NET_UNITS;
    weld->count++;
    welds->is_free[corner.y][corner.x] |= 1U << corner.z;
}

/* Leaves the mean in the sums, shaken by where it is in the world. */
static void finish_weld(const Net *net, Weld *weld)
{
    for (int axis = 0; axis < 3; axis++) weld->sum[axis] = weld->sum[axis] / weld->count - NET_UNITS;
    unsigned shake =
        voxel_hash((Int3){net->origin.x * NET_UNITS + weld->sum[0], net->origin.y * NET_UNITS + weld->sum[1],
                          net->origin.z * NET_UNITS + weld->sum[2]});
    for (int axis = 0; axis < 3; axis++)
        weld->sum[axis] += (int)(shake >> 8 * axis & 255) * JITTER / 256 - JITTER / 2;
    weld->count = 0;
}

static uint32_t corners_to_place(const Net *net, int x, int y)
{
    uint32_t any = 0, all = UINT32_MAX, rough = 0;
    for (int i = 0; i < 4; i++) {
        any |= net->solid[y + i / 2][x + i % 2];
        all &= net->solid[y + i / 2][x + i % 2];
        rough |= net->rough[y + i / 2][x + i % 2];
    }
    return (any | any >> 1) & ~(all & all >> 1) & (rough | rough >> 1) & ((1U << NET_CORNERS) - 1);
}

void net_weave(Net *net, const Voxels *voxels, Int3 place)
{
    net->origin = chunk_corner(place);
    net->is_rough = false;
    for (int i = 0; i < 9; i++) read_stack(net, voxels, place, (Int2){i % 3 - 1, i / 3 - 1});
    memset(net->moved, 0, sizeof net->moved);

    Welds welds = {0};
    for (int y = 0; y < NET_CORNERS; y++)
        for (int x = 0; x < NET_CORNERS; x++) {
            for (uint32_t left = corners_to_place(net, x, y); left; left &= left - 1)
                place_corner(net, &welds, (Int3){x, y, __builtin_ctz(left)});
            net->is_rough |= net->moved[y][x] != 0;
        }
    for (int y = 0; y < NET_CORNERS; y++)
        for (int x = 0; x < NET_CORNERS; x++)
            for (uint32_t left = welds.is_free[y][x]; left; left &= left - 1) {
                Weld *weld = weld_of(&welds, (Int3){x, y, __builtin_ctz(left)});
                if (weld->count > 0) finish_weld(net, weld);
                net->points[y][x][__builtin_ctz(left)] =
                    (NetPoint){{(int16_t)weld->sum[0], (int16_t)weld->sum[1], (int16_t)weld->sum[2]}};
            }
}

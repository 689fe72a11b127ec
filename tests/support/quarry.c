#include "support/quarry.h"

#include "voxel/columns.h"

static uint32_t firm_from(const void *level, Int3 voxel)
{
    (void)level;
    return (uint32_t)(bits_below(-voxel.z) | ~bits_below(QUARRY_CEILING - voxel.z));
}

static const Fabric FABRICS[] = {{.hardness = 1}, {.hardness = 2}, {.hardness = 1, .hangs = true}};
const Bedrock QUARRY = {firm_from, NULL, FABRICS};

static Int3 draw_place(Random *random, int reach, int z)
{
    int x = random_below(random, 2 * reach) - reach;
    return (Int3){x, random_below(random, 2 * reach) - reach, z};
}

Voxels quarry_build(Random *random)
{
    Voxels voxels = {0};
    for (int i = 0; i < 3; i++) {
        Int3 foot = draw_place(random, 14, 0);
        int width = 2 + random_below(random, 16), height = 12 + random_below(random, 16);
        voxels_fill(&voxels, (VoxelBox){foot, {foot.x + width, foot.y + width, height}},
                    i == 0 ? QUARRY_HARD : QUARRY_PLAIN);
        voxels_fill(&voxels,
                    (VoxelBox){{foot.x - 12, foot.y - 4, height}, {foot.x + 16, foot.y + 8, height + 3}},
                    QUARRY_PLAIN);
    }
    Int3 hook = draw_place(random, 14, 32);
    voxels_fill(&voxels, (VoxelBox){hook, {hook.x + 5, hook.y + 9, QUARRY_CEILING}}, QUARRY_HANGING);
    return voxels;
}

Cut quarry_draw_cut(const Voxels *voxels, Random *random)
{
    Int3 centre = {0};
    for (int tries = 0; tries < 200 && (tries == 0 || !voxels_has(voxels, centre)); tries++)
        centre = draw_place(random, 32, random_below(random, QUARRY_CEILING));
    return (Cut){centre, 16 + random_below(random, 130)};
}

typedef struct {
    const Voxels *voxels;
    VoxelBox box;
    bool *is_reached;
    ARRAY(Int3) stack;
} Fill;

static void reach(Fill *fill, Int3 at)
{
    VoxelBox box = fill->box;
    bool *is_reached = &fill->is_reached[((at.z - box.low.z) * (box.high.y - box.low.y) + at.y - box.low.y) *
                                             (box.high.x - box.low.x) +
                                         at.x - box.low.x];
    if (*is_reached) return;
    *is_reached = true;
    if (voxels_has(fill->voxels, at)) array_push(&fill->stack, at);
}

static bool hangs(const Voxels *voxels, Int3 at)
{
    int chunk = voxels_find(voxels, chunk_holding(at));
    return chunk != NONE && voxels_fabric(voxels, chunk, at) == QUARRY_HANGING &&
           !(voxels_brick(voxels, chunk)->rough[column_holding(at)] >> (at.z & 15) & 1);
}

int quarry_count_unsupported(const Voxels *voxels)
{
    VoxelBox box =
        voxel_box_grown(voxel_box_round(voxels->bounds, (VoxelBox){{0}, {1, 1, QUARRY_CEILING}}), 1);
    Fill fill = {voxels, box,
                 memory_new((size_t)(box.high.x - box.low.x) * (size_t)(box.high.y - box.low.y) *
                                (size_t)(box.high.z - box.low.z),
                            1)};
    voxel_box_each_column (at, box) {
        reach(&fill, (Int3){at.x, at.y, 0});
        if (hangs(voxels, (Int3){at.x, at.y, QUARRY_CEILING - 1}))
            reach(&fill, (Int3){at.x, at.y, QUARRY_CEILING - 1});
    }
    int supported = 0;
    for (; fill.stack.count > 0; supported++) {
        Int3 at = fill.stack.items[--fill.stack.count];
        for (int step = -1; step <= 1; step += 2) {
            reach(&fill, (Int3){at.x + step, at.y, at.z});
            reach(&fill, (Int3){at.x, at.y + step, at.z});
            reach(&fill, (Int3){at.x, at.y, at.z + step});
        }
    }
    free(fill.is_reached);
    array_free(&fill.stack);
    return voxels_count(voxels) - supported;
}

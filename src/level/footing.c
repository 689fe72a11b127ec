#include "level/footing.h"

#include "level/grid.h"
#include "level/outcrop.h"
#include "voxel/voxel_ray.h"

void level_fill_voxels(const Level *level, Voxels *voxels)
{
    array_each (const Volume, volume, &level->volumes) voxels_fill(voxels, volume->box, volume->fabric);
}

static uint32_t firm_from(const void *context, Int3 voxel)
{
    const Terrain *terrain = context;
    int index = level_sector_at(terrain->level, v3_xy(voxel_centre(voxel)));
    if (index == NONE) return UINT32_MAX;
    const Sector *sector = &terrain->level->sectors.items[index];
    uint64_t firm = bits_below(int_round(terrain->sectors[index].floor * VOXELS_PER_TILE) - voxel.z);
    if (sector->ceiling_texture != NONE)
        firm |= ~bits_below(int_round(terrain->sectors[index].ceiling * VOXELS_PER_TILE) - voxel.z);
    for (int i = 0; i < sector->slab_count; i++) {
        const Slab *slab = sector_slab(terrain->level, index, i);
        int top = int_round(slab->top * VOXELS_PER_TILE) - voxel.z;
        firm |= bits_below(top) &
                ~bits_below(int_min(int_round(slab->bottom * VOXELS_PER_TILE) - voxel.z, top - 1));
    }
    return (uint32_t)firm;
}

Bedrock terrain_bedrock(const Terrain *terrain)
{
    return (Bedrock){firm_from, terrain, terrain->level->fabrics.items};
}

Gap terrain_gap_at(Terrain terrain, int sector, vec3s point)
{
    Gap gap = terrain_gap(terrain, sector, point.z);
    if (!terrain.voxels) return gap;
    RayHit under = ray_voxels((Ray){point, v3(0, 0, -1), point.z - gap.floor}, terrain.voxels),
           over = ray_voxels((Ray){point, v3(0, 0, 1), gap.ceiling - point.z}, terrain.voxels);
    /* Rounded, since callers compare a floor with a height that they took from it. */
    if (under.hit)
        gap.floor = glm_min((float)int_round(under.point.z * VOXELS_PER_TILE) * VOXEL_SIZE, point.z);
    if (over.hit && over.distance > 0.0f) gap.ceiling = over.point.z;
    return gap;
}

float terrain_clear_height(Terrain terrain, Body body)
{
    if (!terrain.voxels) return body.base.z;
    int bottom = int_floor(body.base.z * VOXELS_PER_TILE + 0.01f);
    ColumnReader reader = column_reader(terrain.voxels, bottom);
    VoxelBox box = footprint_box(body, 0.0f);
    uint64_t solid = 0;
    voxel_box_each_column (at, box)
        if (footprint_covers(body, at.x, at.y)) solid |= column_read(&reader, at.x, at.y);

    int top = -int_floor(0.01f - (body.base.z + body.height) * VOXELS_PER_TILE);
    if (!(solid & bits_below(top - bottom))) return body.base.z;
    return (float)(bottom + bits_first_gap(solid, -int_floor(-body.height * VOXELS_PER_TILE))) * VOXEL_SIZE;
}

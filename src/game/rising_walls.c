#include "game/rising_walls.h"

#include "game/ruins.h"
#include "level/footing.h"
#include "level/grid.h"
#include "level/outcrop.h"

/* It starts underground, to fill any dip beside its middle. */
enum { LAYERS_PER_TICK = 2, FIRST_LAYER = -8 };

static bool find_ground(const Sim *sim, const Strike *strike, vec3s *ground)
{
    Terrain terrain = sim_terrain(sim);
    vec3s eye = actor_eye(strike->actor, actor_def(sim->defs, strike->actor));
    *ground = v3_along(eye, v2_with_z(strike->facing, 0), strike->weapon->wall.distance);
    int sector = level_sector_at(terrain.level, v3_xy(*ground));
    if (sector == NONE || !level_sees(terrain, eye, *ground)) return false;
    ground->z = terrain_gap_at(terrain, sector, *ground).floor;
    return true;
}

bool rising_wall_has_ground(const Sim *sim, const Strike *strike)
{
    vec3s ground;
    return find_ground(sim, strike, &ground);
}

void rising_wall_begin(Sim *sim, const Strike *strike)
{
    const WallDef *def = &strike->weapon->wall;
    RisingWall wall = {
        .size = v3(def->thickness, def->width, def->height), strike->facing, NONE, FIRST_LAYER};
    array_each (const Int2, pair, &sim->map->wall_fabrics)
        if (sim->defs->weapons.items[pair->x].wall.material.index == def->material.index)
            wall.fabric = pair->y;
    if (wall.fabric == NONE || sim->world.ruins.rising_walls.count == RISING_WALL_LIMIT ||
        !find_ground(sim, strike, &wall.base))
        return;
    array_push(&sim->world.ruins.rising_walls, wall);
    life_spawn_soon(sim, (Spawn){def->effect.index, wall.base});
}

/* It tapers upwards, and ends in uneven teeth. */
static bool is_in_wall(const RisingWall *wall, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, wall->base);
    float across = glms_vec2_dot(v3_xy(offset), wall->facing),
          along = glms_vec2_cross(v3_xy(offset), wall->facing);
    float tooth =
        (float)(voxel_hash((Int3){int_floor(along * 3.0f), voxel_at(wall->base).x, voxel_at(wall->base).y}) &
                7) /
        28.0f;
    float taper = 1.0f - 0.3f * glm_max(offset.z, 0.0f) / wall->size.z;
    return fabsf(across) < wall->size.x / 2.0f * taper && fabsf(along) < wall->size.y / 2.0f &&
           offset.z < wall->size.z + tooth;
}

/* Returns the box of what it added. */
static VoxelBox add_layer(Sim *sim, const RisingWall *wall)
{
    Terrain firm = {&sim->map->level, sim->world.sectors.items};
    Voxels *voxels = &sim->world.ruins.standing;
    Bedrock bedrock = terrain_bedrock(&firm);
    vec3s middle = v3_along(wall->base, v3(0, 0, VOXEL_SIZE), (float)wall->layer + 0.5f);
    vec3s lookout = v3_along(wall->base, v3(0, 0, VOXEL_SIZE), (float)int_max(wall->layer, -FIRST_LAYER));
    VoxelBox box = footprint_box((Body){middle}, glms_vec2_norm(v3_xy(wall->size)) / 2.0f), added = {0};
    voxel_box_each_column (voxel, box) {
        vec3s point = voxel_centre(voxel);
        if (!is_in_wall(wall, point) || voxels_has(voxels, voxel) || bedrock.firm_from(&firm, voxel) & 1 ||
            !level_sees(firm, lookout, point))
            continue;
        voxels_add_rubble(voxels, voxel, wall->fabric);
        added = voxel_box_round(added, voxel_box_of(voxel));
    }
    return added;
}

void rising_walls_advance(Sim *sim)
{
    Ruins *ruins = &sim->world.ruins;
    int kept = 0;
    array_each (RisingWall, wall, &ruins->rising_walls) {
        VoxelBox added = {0};
        for (int i = 0; i < LAYERS_PER_TICK; i++, wall->layer++)
            added = voxel_box_round(added, add_layer(sim, wall));
        if (!voxel_box_is_empty(added)) {
            voxels_finish_edit(&ruins->standing, added);
            array_push(&sim->reshaped, added);
            ruins_shake(sim, added, (ActorId){0});
        }
        if ((float)wall->layer * VOXEL_SIZE < wall->size.z + 0.25f) ruins->rising_walls.items[kept++] = *wall;
    }
    ruins->rising_walls.count = kept;
}

#include "game/ruins.h"

#include "game/burial.h"
#include "game/pieces.h"
#include "game/rising_walls.h"
#include "game/routes.h"
#include "level/footing.h"

/* A cut of this many voxels is a smash rather than a chip. */
enum { LEAST_SMASH = 700 };
static const float SWING_STEP_DEGREES = 18.0f;

void ruins_start(Sim *sim)
{
    level_fill_voxels(&sim->map->level, &sim->world.ruins.standing);
}

static int in_sixteenths_of_a_voxel(float length)
{
    return int_round(length * VOXELS_PER_TILE * 16.0f);
}

void ruins_carve(Sim *sim, vec3s centre, float radius, vec3s aim, ActorId blamed)
{
    if (radius <= 0.0f || sim->world.ruins.standing.chunks.count == 0 ||
        glms_vec3_max(glms_vec3_abs(centre)) > 2.0f * LEVEL_SIDE_LIMIT)
        return;
    array_push(&sim->carvings,
               (Carving){{voxel_at(centre), in_sixteenths_of_a_voxel(radius)}, centre, aim, blamed});
}

void ruins_carve_at(Sim *sim, LevelHit hit, float radius, ActorId blamed)
{
    if (hit.is_breakable)
        ruins_carve(sim, v3_along(hit.ray.point, hit.ray.normal, -radius / 3.0f), radius, hit.ray.normal,
                    blamed);
}

void ruins_carve_room(Sim *sim, Body body, bool is_forced, ActorId blamed)
{
    /* A ragged cut falls a little short in places. */
    float radius = body.radius * (body.shape == SHAPE_BOX ? 1.65f : 1.2f) + 1.5f * VOXEL_SIZE;
    int stretch = int_floor(body.height / 2.0f * VOXELS_PER_TILE) + 1;
    Int3 foot = voxel_at(v3_along(body.base, v3(0, 0, 1), 0.01f));
    Cut cut = {{foot.x, foot.y, foot.z + stretch},
               in_sixteenths_of_a_voxel(radius),
               stretch,
               .spares_footing = true};
    array_push(&sim->carvings, (Carving){cut, voxel_centre(cut.centre), v3(0, 0, 1), blamed, is_forced});
}

void ruins_emit(Sim *sim, int fabric, Cue cue, vec3s position, vec3s aim)
{
    int material = sim->map->level.fabrics.items[fabric].material;
    if (material != NONE)
        sim_emit(sim, (Event){cue, .position = position, &sim->defs->materials.items[material].cues, aim});
}

static void let_fall(Sim *sim, VoxelBox box, ActorId blamed, bool was_cut)
{
    Terrain terrain = sim_terrain(sim);
    Bedrock bedrock = terrain_bedrock(&terrain);
    Islands islands = {0};
    (was_cut ? islands_detach_after_cut : islands_detach)(&sim->island_search, &sim->world.ruins.standing,
                                                          box, &bedrock, SMALLEST_PIECE, &islands);
    array_each (Island, island, &islands) {
        array_push(&sim->reshaped, island->box);
        pieces_let_fall(sim, island, blamed);
    }
    array_free(&islands);
}

void ruins_shake(Sim *sim, VoxelBox box, ActorId blamed)
{
    let_fall(sim, voxel_box_grown(box, 1), blamed, false);
}

int ruins_count_unsupported(const Sim *sim)
{
    Terrain terrain = sim_terrain(sim);
    Bedrock bedrock = terrain_bedrock(&terrain);
    return islands_count_voxels(&sim->world.ruins.standing, &bedrock);
}

static void make_cuts(Sim *sim)
{
    Voxels *voxels = &sim->world.ruins.standing;
    for (int i = 0; i < sim->carvings.count; i++) {
        Carving carving = sim->carvings.items[i];
        Carved carved = carve_cut(voxels, carving.cut, sim->map->level.fabrics.items,
                                  carving.is_forced ? 0 : sim->map->level.fabrics.count);
        if (carved.count == 0) continue;
        ruins_emit(sim, carved.fabric, carved.count >= LEAST_SMASH ? CUE_DEATH : CUE_HIT, carving.point,
                   carving.aim);
        array_push(&sim->reshaped, carved.box);
        let_fall(sim, carved.box, carving.blamed, true);
    }
    sim->carvings.count = 0;
}

void ruins_smash_ahead(Sim *sim, const Actor *charger)
{
    Body way = actor_body(charger, actor_def(sim->defs, charger));
    way.radius = actor_attack(sim->defs, charger)->charge.carve_radius;
    way.base = v3_along(way.base, v2_with_z(v3_xy(charger->velocity), 0), TICK_SECONDS);
    if (way.radius == 0.0f || !sim_terrain(sim).voxels) return;
    ruins_carve_room(sim, way, false, world_id_of(&sim->world, charger));
    make_cuts(sim);
}

void ruins_carve_by_swing(Sim *sim, const Strike *strike)
{
    const StrikeDef *melee = &strike->weapon->melee;
    if (melee->carve_radius == 0.0f || !sim_terrain(sim).voxels) return;
    /* It sweeps downwards, and so finds the rim of a hole that it has made. */
    Ray ray = {actor_eye(strike->actor, actor_def(sim->defs, strike->actor)), .range = melee->range};
    LevelHit nearest = {0};
    for (int i = -1; i <= 2; i++) {
        ray.direction = trig_tilt(strike->facing, strike->pitch + (float)i * SWING_STEP_DEGREES);
        LevelHit hit = level_trace(sim_terrain(sim), ray);
        if (hit.is_breakable) nearest = hit, ray.range = hit.ray.distance;
    }
    ruins_carve_at(sim, nearest, melee->carve_radius, strike->blamed);
}

static void shake_what_stood_on_movers(Sim *sim)
{
    array_each (const Bounds, moved, &sim->stirred) {
        VoxelBox box = sim->world.ruins.standing.bounds;
        box = voxel_box_common(box, (VoxelBox){voxel_at(v2_with_z(moved->low, -INFINITY)),
                                               voxel_at(v2_with_z(moved->high, INFINITY))});
        if (!voxel_box_is_empty(box)) ruins_shake(sim, box, (ActorId){0});
    }
}

void ruins_advance(Sim *sim)
{
    World *world = &sim->world;
    if (world->ruins.standing.chunks.count + world->ruins.rising_walls.count == 0) return;
    pieces_advance(sim);
    rising_walls_advance(sim);
    shake_what_stood_on_movers(sim);
    make_cuts(sim);
    if (sim->reshaped.count == 0) return;

    burial_follow_changes(sim);
    /* Those are the cuts that dig actors out. */
    make_cuts(sim);
    array_each (Lure, lure, &world->lures) lure->is_stale |= lure->def != NONE;
    routes_note_change(world);
    sim->reshaped.count = 0;
}

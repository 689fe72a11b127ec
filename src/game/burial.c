#include "game/burial.h"

#include "game/ruins.h"
#include "level/footing.h"
#include "level/grid.h"
#include "level/move.h"
#include "level/outcrop.h"

/* So that a pickup can be seen and reached. */
static const float LEAST_RADIUS = 0.125f, LEAST_HEIGHT = 0.375f;

void burial_free(Sim *sim, Actor *actor)
{
    if (actor->sector == NONE) return;
    const ActorDef *def = actor_def(sim->defs, actor);
    Body body = actor_body(actor, def);
    if (def->is_pickup) body = (Body){body.base, LEAST_RADIUS, LEAST_HEIGHT};
    float z = terrain_clear_height(sim_terrain(sim), body);
    if (z == body.base.z) return;

    Body lifted = body;
    lifted.base.z = z;
    if (z + body.height > terrain_gap(sim_terrain(sim), actor->sector, body.base.z + GRID_MARGIN).ceiling ||
        terrain_clear_height(sim_terrain(sim), lifted) != z ||
        !level_has_room(sim_terrain(sim), lifted, 0.0f)) {
        ruins_carve_room(sim, body, true, (ActorId){0});
        return;
    }
    actor->position.z = z;
    actor->velocity.z = glm_max(actor->velocity.z, 0.0f);
    actor_set(actor, ACTOR_GROUNDED, true);
}

static bool is_by_a_change(const Sim *sim, Body body)
{
    VoxelBox own = footprint_box(body, VOXEL_SIZE);
    array_each (const VoxelBox, box, &sim->reshaped)
        if (own.low.x < box->high.x && own.high.x > box->low.x && own.low.y < box->high.y &&
            own.high.y > box->low.y)
            return true;
    return false;
}

void burial_follow_changes(Sim *sim)
{
    array_each (Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS) || actor_is(actor, ACTOR_FIRED) || actor->sector == NONE) continue;
        const ActorDef *def = actor_def(sim->defs, actor);
        if (!is_by_a_change(sim, actor_body(actor, def))) continue;
        if (!def->physics.is_simulated && !def->physics.hangs && actor_is(actor, ACTOR_GROUNDED))
            actor->position.z =
                glm_min(actor->position.z, terrain_gap_at(sim_terrain(sim), actor->sector,
                                                          v3_along(actor->position, v3(0, 0, 1), GRID_MARGIN))
                                               .floor);
        if (actor_is(actor, ACTOR_ALIVE) &&
            (def->is_pickup || (def->physics.is_simulated && def->collision.with_world)))
            burial_free(sim, actor);
    }
}

#include "game/hitscan.h"

#include "game/physics.h"
#include "game/pieces.h"

/* Actors are gathered a stretch at a time, so that a near hit spares looking at the rest. */
static const float STRETCH = 4.0f;

Shot hitscan(Sim *sim, Ray ray, ActorId shooter, const IntArray *passed)
{
    Shot shot = {level_trace(sim_terrain(sim), ray), NULL};
    pieces_stop_ray(sim, ray, &shot.level);
    ray.range = shot.level.ray.hit ? shot.level.ray.distance : glm_min(ray.range, 2.0f * LEVEL_SIDE_LIMIT);

    vec2s origin = v3_xy(ray.origin), heading = v3_xy(ray.direction);
    for (int i = 0; (float)i * STRETCH < ray.range; i++) {
        float from = (float)i * STRETCH, to = glm_min(from + STRETCH, ray.range);
        Segment stretch = {v2_along(origin, heading, from), v2_along(origin, heading, to)};
        crowd_near_path(&sim->crowd, &sim->world, stretch, 0.0f, &sim->runs, &sim->slots);
        array_each (const int, slot, &sim->slots) {
            Actor *actor = &sim->world.actors.items[*slot];
            RayHit hit = ray_body(ray, actor_body(actor, actor_def(sim->defs, actor)));
            if (!hit.hit || !actor_def(sim->defs, actor)->collision.stops_rays ||
                physics_is_own(&sim->world, shooter, actor) || (passed && int_array_has(passed, *slot)))
                continue;
            shot = (Shot){{hit, NONE, false}, actor};
            ray.range = hit.distance;
        }
    }
    return shot;
}

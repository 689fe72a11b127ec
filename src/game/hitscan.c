#include "game/hitscan.h"

#include "game/hindsight.h"
#include "game/physics.h"
#include "game/pieces.h"

/* Actors are gathered a stretch at a time, so that a near hit spares looking at the rest. */
static const float STRETCH = 4.0f;

typedef struct {
    Ray ray; /* as far as the nearest hit so far */
    ActorId shooter;
    const IntArray *passed;
    Shot shot;
} Probe;

static void try_body(const Sim *sim, Probe *probe, Actor *actor, Body body)
{
    RayHit hit = ray_body(probe->ray, body);
    if (!hit.hit || !actor_def(sim->defs, actor)->collision.stops_rays ||
        physics_is_own(&sim->world, probe->shooter, actor) ||
        (probe->passed && int_array_has(probe->passed, (int)(actor - sim->world.actors.items))))
        return;
    probe->shot = (Shot){{hit, NONE, false}, actor};
    probe->ray.range = hit.distance;
}

/* A frame shows a moment between two ticks, so either counts. */
static void try_players_as_seen(const Sim *sim, Probe *probe, int lag)
{
    for (int i = 0; i < sim->world.players.count; i++) {
        Actor *actor = world_has_player(&sim->world, i) ? world_player_actor(&sim->world, i) : NULL;
        for (int ago = lag; actor && actor_is(actor, ACTOR_ALIVE) && ago <= lag + 1; ago++)
            try_body(sim, probe, actor, hindsight_body(sim, actor, ago));
    }
}

Shot hitscan(Sim *sim, Ray ray, ActorId shooter, const IntArray *passed)
{
    Shot shot = {level_trace(sim_terrain(sim), ray), NULL};
    pieces_stop_ray(sim, ray, &shot.level);
    ray.range = shot.level.ray.hit ? shot.level.ray.distance : glm_min(ray.range, 2.0f * LEVEL_SIDE_LIMIT);
    Probe probe = {ray, shooter, passed, shot};
    int lag = hindsight_lag(&sim->world, shooter);
    if (lag > 0) try_players_as_seen(sim, &probe, lag);

    vec2s origin = v3_xy(ray.origin), heading = v3_xy(ray.direction);
    for (int i = 0; (float)i * STRETCH < probe.ray.range; i++) {
        float from = (float)i * STRETCH, to = glm_min(from + STRETCH, probe.ray.range);
        Segment stretch = {v2_along(origin, heading, from), v2_along(origin, heading, to)};
        crowd_near_path(&sim->crowd, &sim->world, stretch, 0.0f, &sim->runs, &sim->slots);
        array_each (const int, slot, &sim->slots) {
            Actor *actor = &sim->world.actors.items[*slot];
            if (lag == 0 || !actor->player)
                try_body(sim, &probe, actor, actor_body(actor, actor_def(sim->defs, actor)));
        }
    }
    return probe.shot;
}

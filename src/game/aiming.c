#include "game/aiming.h"

#include "game/sides.h"

static void keep_if_near(Marks *marks, float *distances, const Actor *actor, float distance)
{
    int at = marks->count;
    if (at == MARK_LIMIT && distance >= distances[--at]) return;
    marks->count = at + 1;
    for (; at > 0 && distances[at - 1] > distance; at--) {
        marks->actors[at] = marks->actors[at - 1];
        distances[at] = distances[at - 1];
    }
    marks->actors[at] = actor;
    distances[at] = distance;
}

static bool is_in_cone(const Sim *sim, Ray ray, float cone, const Actor *other)
{
    vec3s way = glms_vec3_normalize(glms_vec3_sub(actor_chest(sim->defs, other), ray.origin));
    return glms_vec3_dot(way, ray.direction) >= trig_heading(glm_min(cone, 360.0f) / 2.0f).x - 1e-4f;
}

Marks aiming_find(const Sim *sim, const Actor *actor, Ray ray, float cone, const Actor *spared)
{
    Marks near = {0}, seen = {0};
    float distances[MARK_LIMIT];
    array_each (const Actor, other, &sim->world.actors) {
        if (!actor_is(other, ACTOR_ALIVE) || actor_is(other, ACTOR_FIRED) || other == spared) continue;
        if (!actor_def(sim->defs, other)->is_shootable || !sides_are_enemies(sim, actor, other)) continue;
        float distance = glms_vec3_distance(actor_chest(sim->defs, other), ray.origin);
        if (distance <= ray.range && is_in_cone(sim, ray, cone, other))
            keep_if_near(&near, distances, other, distance);
    }
    for (int i = 0; i < near.count; i++)
        if (level_sees(sim_terrain(sim), ray.origin, actor_chest(sim->defs, near.actors[i])))
            seen.actors[seen.count++] = near.actors[i];
    return seen;
}

const Actor *aiming_choose(const Sim *sim, const Marks *marks, int shot, Ray ray, float cone)
{
    for (int i = 0; i < marks->count; i++) {
        const Actor *mark = marks->actors[(shot + i) % marks->count];
        if (is_in_cone(sim, ray, cone, mark)) return mark;
    }
    return NULL;
}

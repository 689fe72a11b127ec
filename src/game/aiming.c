#include "game/aiming.h"

#include "game/sides.h"

static bool is_in_cone(const Sim *sim, Ray ray, float cone, const Actor *other)
{
    vec3s way = glms_vec3_normalize(glms_vec3_sub(actor_chest(sim->defs, other), ray.origin));
    return glms_vec3_dot(way, ray.direction) >= trig_heading(glm_min(cone, 360.0f) / 2.0f).x - 1e-4f;
}

Nearest aiming_find(const Sim *sim, const Actor *actor, Ray ray, float cone, const Actor *spared)
{
    Nearest near = {0}, seen = {0};
    array_each (Actor, other, &sim->world.actors) {
        if (!actor_is(other, ACTOR_ALIVE) || actor_is(other, ACTOR_FIRED) || other == spared) continue;
        if (!actor_def(sim->defs, other)->is_shootable || !sides_are_enemies(sim, actor, other)) continue;
        float distance = glms_vec3_distance(actor_chest(sim->defs, other), ray.origin);
        if (distance <= ray.range && is_in_cone(sim, ray, cone, other))
            nearest_consider(&near, other, distance);
    }
    for (int i = 0; i < near.count; i++)
        if (level_sees(sim_terrain(sim), ray.origin, actor_chest(sim->defs, near.actors[i])))
            nearest_consider(&seen, near.actors[i], near.distances[i]);
    return seen;
}

const Actor *aiming_choose(const Sim *sim, const Nearest *marks, int shot, Ray ray, float cone)
{
    for (int i = 0; i < marks->count; i++) {
        const Actor *mark = marks->actors[(shot + i) % marks->count];
        if (is_in_cone(sim, ray, cone, mark)) return mark;
    }
    return NULL;
}

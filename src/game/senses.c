#include "game/senses.h"

#include "game/nearest.h"
#include "level/trace.h"

vec3s senses_head_of(const Sim *sim, const Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    vec3s head = actor_eye(actor, def);
    head.z = glm_max(
        head.z, glm_min(actor->position.z + actor_body(actor, def).height / 2.0f, actor->ceiling - 0.02f));
    return head;
}

bool senses_sees(const Sim *sim, const Actor *viewer, const Actor *other)
{
    const ActorDef *def = actor_def(sim->defs, viewer);
    return glms_vec2_distance(v3_xy(viewer->position), v3_xy(other->position)) <= def->ai.sight_radius &&
           level_sees(sim_terrain(sim), actor_eye(viewer, def), senses_head_of(sim, other));
}

static void list_factions(Sim *sim)
{
    array_each (IntArray, faction, &sim->factions) faction->count = 0;
    for (int slot = 0; slot < sim->world.actors.count; slot++) {
        const Actor *actor = &sim->world.actors.items[slot];
        if (!actor_is(actor, ACTOR_ALIVE) || actor_is(actor, ACTOR_FIRED)) continue;
        int faction = actor_def(sim->defs, actor)->faction;
        while (sim->factions.count <= faction) array_push(&sim->factions, (IntArray){0});
        array_push(&sim->factions.items[faction], slot);
    }
    sim->has_factions = true;
}

Actor *senses_find_enemy(Sim *sim, const Actor *viewer, bool looks_all_round)
{
    if (!sim->has_factions) list_factions(sim);
    const ActorDef *def = actor_def(sim->defs, viewer);
    float widest_cosine = (looks_all_round ? -1.0f : trig_heading(def->ai.sight_angle / 2.0f).x) - 1e-6f;

    Nearest nearest = {0};
    for (int faction = 0; faction < sim->factions.count; faction++) {
        if (!factions_are_enemies(def->faction, faction)) continue;
        array_each (const int, slot, &sim->factions.items[faction]) {
            Actor *other = &sim->world.actors.items[*slot];
            vec2s offset = glms_vec2_sub(v3_xy(other->position), v3_xy(viewer->position));
            float distance = glms_vec2_norm(offset);
            if (distance <= def->ai.sight_radius &&
                (glms_vec2_dot(offset, viewer->facing) >= widest_cosine * distance ||
                 distance < def->ai.sense_radius) &&
                actor_is(other, ACTOR_ALIVE))
                nearest_consider(&nearest, other, distance);
        }
    }
    for (int i = 0; i < nearest.count; i++)
        if (senses_sees(sim, viewer, nearest.actors[i])) return nearest.actors[i];
    return NULL;
}

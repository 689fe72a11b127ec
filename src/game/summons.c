/* Strikes that bring actors into play: summoning them, and raising the dead. */
#include "game/life.h"
#include "game/strikes.h"
#include "game/teleport.h"
#include "level/grid.h"
#include "level/move.h"
#include "level/trace.h"

static int choose_kind(Random *random, const SummonsDef *summons)
{
    float total = 0.0f;
    array_each (const SummonChoice, choice, &summons->choices) total += choice->weight;
    float roll = random_between(random, 0.0f, total);
    array_each (const SummonChoice, choice, &summons->choices) {
        roll -= choice->weight;
        if (roll < 0.0f) return choice->actor.index;
    }
    return array_last(&summons->choices)->actor.index;
}

/* Those about to appear count too. */
static int count_living(const Sim *sim, int kind)
{
    int count = 0;
    array_each (const Spawn, spawn, &sim->spawns) count += spawn->def == kind;
    array_each (const Actor, actor, &sim->world.actors)
        count += actor->def == kind && actor_is(actor, ACTOR_ALIVE);
    return count;
}

/* What ignores walls needs only a floor to stand on. */
static bool find_room(const Sim *sim, const Strike *strike, const ActorDef *def, vec2s heading, Body *body)
{
    float distance = strike->weapon->summons.distance;
    Terrain terrain = sim_terrain(sim);
    vec3s from = glms_vec3_add(strike->actor->position, v3(0, 0, 0.1f));
    *body = (Body){v3_along(from, v2_with_z(heading, 0), distance), def->collision.radius,
                   def->collision.height, def->collision.shape};
    if (distance == 0.0f) return true;
    if (def->collision.with_world)
        return level_sees(terrain, from, body->base) &&
               level_has_room(terrain, *body, def->physics.step_height);

    from.z = body->base.z = actor_eye(strike->actor, actor_def(sim->defs, strike->actor)).z;
    int sector = level_sector_at(terrain.level, v3_xy(body->base));
    if (sector == NONE || !level_sees(terrain, from, body->base)) return false;
    body->base.z = terrain_gap(terrain, sector, from.z).floor;
    return true;
}

bool strike_can_summon(const Sim *sim, const Strike *strike)
{
    Body body;
    array_each (const SummonChoice, choice, &strike->weapon->summons.choices)
        if (choice->actor.index != NONE &&
            find_room(sim, strike, &sim->defs->actors.items[choice->actor.index], strike->facing, &body))
            return true;
    return false;
}

static void summon(Sim *sim, const Strike *strike, vec2s heading)
{
    const SummonsDef *summons = &strike->weapon->summons;
    int kind = choose_kind(&sim->world.random, summons);
    if (kind == NONE || (summons->limit > 0 && count_living(sim, kind) >= summons->limit)) return;

    const ActorDef *def = &sim->defs->actors.items[kind];
    Body body;
    if (!find_room(sim, strike, def, heading, &body)) return;
    if (summons->crushes) teleport_clear_space(sim, body, NULL, true);
    life_spawn_soon(sim,
                    (Spawn){kind, body.base, .yaw = trig_yaw_of(heading), .target = strike->actor->target});
    life_spawn_soon(sim, (Spawn){summons->effect.index, body.base});
}

void strike_with_summons(Sim *sim, const Strike *strike)
{
    int count = strike->weapon->summons.count;
    for (int i = 0; i < count; i++)
        summon(sim, strike, trig_rotate(strike->facing, trig_heading(360.0f * (float)i / (float)count)));
}

void summons_breed(Sim *sim, Actor *actor, const ActorDef *def)
{
    if (sim->world.tick < actor->brood_tick || def->brood_seconds <= 0.0f) return;
    bool is_first_time = actor->brood_tick == 0;
    actor->brood_tick = sim->world.tick + int_max(ticks_in(def->brood_seconds), 1);
    float distance = def->collision.radius + sim->defs->actors.items[def->brood.index].collision.radius;
    WeaponDef weapon = {.summons = {def->brood_count, .distance = distance, .effect.index = NONE,
                                    .choices = {&(SummonChoice){def->brood, 1.0f}, 1}}};
    Strike strike = strike_by(sim, actor, &weapon);
    if (!is_first_time) strike_with_summons(sim, &strike);
}

Actor *strike_find_corpse(Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    Actor *nearest = NULL;
    float least = weapon->raise_range;
    array_each (Actor, corpse, &sim->world.actors) {
        if (!actor_is(corpse, ACTOR_EXISTS) || actor_is(corpse, ACTOR_ALIVE) || corpse->player) continue;
        const ActorDef *def = actor_def(sim->defs, corpse);
        float distance = glms_vec3_distance(corpse->position, actor->position) - def->collision.radius;
        if (def->rise_time == 0.0f || distance >= least ||
            sim->world.tick - corpse->pose_tick < ticks_in(def->rise_time))
            continue;
        Body body = actor_body(corpse, def);
        if (!level_has_room(sim_terrain(sim), body, def->physics.step_height) ||
            !teleport_clear_space(sim, body, actor, false) ||
            !level_sees(sim_terrain(sim), actor_eye(actor, actor_def(sim->defs, actor)),
                        actor_eye(corpse, def)))
            continue;
        nearest = corpse;
        least = distance;
    }
    return nearest;
}

void strike_to_raise(Sim *sim, const Strike *strike)
{
    Actor *corpse = strike_find_corpse(sim, strike->actor, strike->weapon);
    if (corpse) life_raise(sim, corpse);
}

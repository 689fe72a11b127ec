#include "game/strikes.h"

#include "game/afflictions.h"
#include "game/hindsight.h"
#include "game/life.h"
#include "game/rising_walls.h"
#include "game/ruins.h"
#include "game/sides.h"
#include "level/trace.h"

/* A blast throws nothing more than this many times as fast as it does the usual mass. */
static const float MOST_LIGHTNESS = 2.0f;

Strike strike_by(const Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    return (Strike){weapon,        actor,        world_id_of(&sim->world, actor),
                    actor->facing, actor->pitch, .boost = weapon->damage_scale * actor->boost};
}

Blow strike_blow(Sim *sim, const Strike *strike, const StrikeDef *kind, vec3s direction)
{
    return (Blow){random_in(&sim->world.random, kind->damage) * strike->boost,
                  glms_vec3_scale(direction, kind->impulse), strike->blamed,
                  strike->weapon->knocks_back ? direction : v3(0, 0, 0)};
}

void strike_hurt(Sim *sim, const Strike *strike, Actor *victim, Blow blow)
{
    blow.link = strike->link;
    life_hurt(sim, victim, blow);
    afflict(sim, victim, strike->weapon->inflicts.index, strike->blamed);
}

/* The point of the body's axis that is nearest in height. */
static vec3s level_with(Body body, vec3s from)
{
    return v2_with_z(v3_xy(body.base), glm_clamp(from.z, body.base.z, body.base.z + body.height));
}

static int lag_of(const Sim *sim, const Strike *strike)
{
    return hindsight_lag(&sim->world, world_id_of(&sim->world, strike->actor));
}

/* Sets the sim's slots to those who may be in range. A player may have been, when the striker saw them. */
static void gather_victims(Sim *sim, const Strike *strike, vec2s centre, float range)
{
    crowd_near_path(&sim->crowd, &sim->world, (Segment){centre, centre}, range, &sim->runs, &sim->slots);
    if (lag_of(sim, strike) == 0) return;
    array_each (const Player, player, &sim->world.players) {
        const Actor *actor = world_actor(&sim->world, player->actor);
        int slot = (int)player->actor.slot;
        if (actor && actor_is(actor, ACTOR_ALIVE) && !int_array_has(&sim->slots, slot))
            array_push(&sim->slots, slot);
    }
}

/* Where the striker saw the victim, or that many ticks before. */
static Body body_as_seen(const Sim *sim, const Strike *strike, const Actor *victim, int earlier)
{
    int lag = victim->player && victim != strike->actor ? lag_of(sim, strike) : 0;
    return lag > 0 ? hindsight_body(sim, victim, lag + earlier)
                   : actor_body(victim, actor_def(sim->defs, victim));
}

static bool is_within_swing(const Sim *sim, const Strike *strike, Body body)
{
    const Actor *actor = strike->actor;
    const StrikeDef *melee = &strike->weapon->melee;
    vec2s offset = glms_vec2_sub(v3_xy(body.base), v3_xy(actor->position));
    float range = melee->range + (strike->weapon->reaches_edge ? body.radius : 0.0f);
    if (glms_vec2_norm(offset) > range ||
        fabsf(trig_wrap(trig_yaw_of(offset) - trig_yaw_of(strike->facing))) > melee->angle / 2.0f)
        return false;
    vec3s eye = actor_eye(actor, actor_def(sim->defs, actor)), nearest = level_with(body, eye);
    return fabsf(nearest.z - eye.z) <= range && level_sees(sim_terrain(sim), eye, nearest);
}

/* A frame shows a moment between two ticks, so for another player either counts. */
static bool is_struck(const Sim *sim, const Strike *strike, const Actor *other)
{
    const Actor *actor = strike->actor;
    bool is_target = actor_id_equals(actor->target, world_id_of(&sim->world, other));
    if (other == actor || (!is_target && !sides_are_enemies(sim, actor, other))) return false;
    return is_within_swing(sim, strike, body_as_seen(sim, strike, other, 0)) ||
           (other->player && is_within_swing(sim, strike, body_as_seen(sim, strike, other, 1)));
}

static void swing(Sim *sim, const Strike *strike)
{
    const WeaponDef *weapon = strike->weapon;
    vec2s centre = v3_xy(strike->actor->position);
    ruins_carve_by_swing(sim, strike);
    gather_victims(sim, strike, centre, weapon->melee.range);
    array_each (const int, slot, &sim->slots) {
        Actor *victim = &sim->world.actors.items[*slot];
        if (!is_struck(sim, strike, victim)) continue;
        vec2s away = glms_vec2_normalize(glms_vec2_sub(v3_xy(victim->position), centre));
        for (int i = 0; i < weapon->melee.count; i++)
            strike_hurt(sim, strike, victim, strike_blow(sim, strike, &weapon->melee, v2_with_z(away, 0)));
        life_emit(sim, victim, &weapon->cues, CUE_HIT);
    }
}

static vec3s middle_of(const Sim *sim, const Actor *actor)
{
    Body body = actor_body(actor, actor_def(sim->defs, actor));
    return v2_with_z(v3_xy(body.base),
                     glm_min(body.base.z + glm_max(body.height / 2.0f, 0.01f), actor->ceiling - 0.01f));
}

static bool is_exposed(const Sim *sim, vec3s centre, const Actor *victim, Body body)
{
    vec3s head = v2_with_z(v3_xy(body.base), glm_min(body.base.z + body.height, victim->ceiling) - 0.02f);
    return level_sees(sim_terrain(sim), centre, middle_of(sim, victim)) ||
           level_sees(sim_terrain(sim), centre, head);
}

static void lift(Actor *victim, const ActorDef *def, float speed)
{
    if (speed == 0.0f || !def->physics.is_simulated || !def->collision.with_world) return;
    victim->velocity.z =
        glm_max(victim->velocity.z, 0.0f) + speed * glm_min(USUAL_MASS / def->mass, MOST_LIGHTNESS);
    actor_set(victim, ACTOR_GROUNDED, false);
}

/* Its damage falls evenly to nothing, by the distance to the victim's edge. */
static void burst(Sim *sim, const Strike *strike, vec3s centre)
{
    const BlastDef *blast = &strike->weapon->blast;
    float damage = random_in(&sim->world.random, blast->damage) * strike->boost;
    const Actor *blamed = world_actor(&sim->world, strike->blamed);
    ruins_carve(sim, centre, blast->carve_radius, v3(0, 0, 1), strike->blamed);
    gather_victims(sim, strike, v3_xy(centre), blast->range);
    array_each (const int, slot, &sim->slots) {
        Actor *victim = &sim->world.actors.items[*slot];
        const ActorDef *def = actor_def(sim->defs, victim);
        Body body = body_as_seen(sim, strike, victim, 0);
        vec3s offset = glms_vec3_sub(level_with(body, centre), centre);
        float share = 1.0f - glms_vec2_norm(v2(glm_max(glms_vec2_norm(v3_xy(offset)) - body.radius, 0.0f),
                                               blast->ignores_height ? 0.0f : offset.z)) /
                                 blast->range;
        bool is_spared = blast->spares_friends && blamed && sides_are_friends(sim, blamed, victim);
        if (share <= 0.0f || is_spared || def->is_blast_proof || actor_is(victim, ACTOR_FIRED) ||
            !is_exposed(sim, centre, victim, body))
            continue;
        vec3s away = glms_vec3_normalize(offset);
        float harm = victim == blamed ? blast->self_damage : 1.0f;
        strike_hurt(sim, strike, victim,
                    (Blow){damage * share * harm, glms_vec3_scale(away, blast->impulse * share),
                           strike->blamed, away});
        if (!blast->is_at_target) lift(victim, def, blast->lift * share);
    }
}

static void blast_target(Sim *sim, const Strike *strike, Actor *target)
{
    const float short_of_target = 0.375f;
    const ActorDef *def = actor_def(sim->defs, target);
    vec3s centre = middle_of(sim, target),
          eye = actor_eye(strike->actor, actor_def(sim->defs, strike->actor));
    if (!is_exposed(sim, eye, target, actor_body(target, def))) return;
    lift(target, def, strike->weapon->blast.lift);
    life_emit(sim, target, &strike->weapon->cues, CUE_HIT);
    burst(sim, strike, v3_along(centre, glms_vec3_normalize(glms_vec3_sub(eye, centre)), short_of_target));
}

static void charge(const Sim *sim, const Strike *strike)
{
    Actor *actor = strike->actor;
    const ChargeDef *charge = &strike->weapon->charge;
    bool flies = actor_def(sim->defs, actor)->physics.is_flying;
    actor->velocity = glms_vec3_scale(actor_aim(actor, flies ? strike->pitch : 0.0f), charge->speed);
    actor->velocity.z += charge->lift;
    if (charge->lift > 0.0f) actor_set(actor, ACTOR_GROUNDED, false);
    actor_set(actor, ACTOR_CHARGING, true);
}

static void push_back(const Strike *strike)
{
    Actor *actor = strike->actor;
    vec3s push = glms_vec3_scale(actor_aim(actor, strike->pitch), -strike->weapon->push);
    if (actor_is(actor, ACTOR_GROUNDED)) push.z = 0.0f;
    actor->velocity = glms_vec3_add(actor->velocity, push);
}

void strike_land(Sim *sim, const Strike *strike)
{
    const WeaponDef *weapon = strike->weapon;
    Actor *target = world_actor(&sim->world, strike->actor->target);
    life_emit(sim, strike->actor, &weapon->cues, CUE_FIRE);
    if (sim->is_rehearsal) {
        push_back(strike);
        return;
    }
    if (weapon->rays.count > 0) strike_with_rays(sim, strike);
    if (weapon->projectiles.count > 0) strike_with_projectiles(sim, strike);
    if (weapon->melee.count > 0) swing(sim, strike);
    if (weapon->blast.range > 0.0f && !weapon->blast.is_at_target)
        burst(sim, strike, middle_of(sim, strike->actor));
    if (weapon->blast.range > 0.0f && weapon->blast.is_at_target && target) blast_target(sim, strike, target);
    if (weapon->push != 0.0f) push_back(strike);
    if (weapon->charge.speed > 0.0f && actor_is(strike->actor, ACTOR_ALIVE) && !strike->is_spell)
        charge(sim, strike);
    if (weapon->summons.choices.count > 0) strike_with_summons(sim, strike);
    if (weapon->has_wall) rising_wall_begin(sim, strike);
    if (weapon->raise_range > 0.0f) strike_to_raise(sim, strike);
    life_spawn_soon(sim, (Spawn){weapon->effect.index, strike->actor->position});
    if (!weapon->is_fatal || !actor_is(strike->actor, ACTOR_ALIVE)) return;
    strike->actor->target = world_id_of(&sim->world, strike->actor); /* it is its own killer */
    life_end(sim, strike->actor);
}

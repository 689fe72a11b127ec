#include "game/tactics.h"

#include "game/hitscan.h"
#include "game/inventory.h"
#include "game/senses.h"
#include "game/strikes.h"
#include "game/weapon.h"
#include "level/footing.h"

static const float WELL_ALIGNED = 0.985f; /* the cosine of 10 degrees */
static const float POINT_BLANK = 1.5f, WALL_REACH = 0.4f;

static void aim(const Sim *sim, Actor *actor, const Actor *target)
{
    actor->pitch = trig_pitch_of(
        glms_vec3_sub(actor_chest(sim->defs, target), actor_eye(actor, actor_def(sim->defs, actor))));
}

vec2s tactics_lead(const Actor *actor, const Actor *target, const WeaponDef *weapon)
{
    vec2s offset = glms_vec2_sub(v3_xy(target->position), v3_xy(actor->position)), meeting = offset;
    /* Each round comes nearer to where the two paths meet. */
    for (int i = 0; i < 3; i++)
        meeting = v2_along(offset, v3_xy(target->velocity),
                           weapon->use.leading * glms_vec2_norm(meeting) /
                               glm_max(weapon->projectiles.speed, 0.1f));
    return glms_vec2_norm2(meeting) > 0.0f ? glms_vec2_normalize(meeting) : actor->facing;
}

/* It makes up its mind only now and then, and is the less keen the further away its target is. */
static bool feels_like_shooting(Sim *sim, Actor *actor, const WeaponDef *weapon, float distance)
{
    const AiDef *ai = &actor_def(sim->defs, actor)->ai;
    if (actor_is(actor, ACTOR_VENGEFUL)) return true;
    if (sim->world.tick < actor->decision_tick) return false;
    if (ai->decision_time.high > 0.0f)
        actor->decision_tick = sim->world.tick + ticks_in(random_in(&sim->world.random, ai->decision_time));

    const UseDef *use = &weapon->use;
    if (use->least_chance >= 1.0f) return true;
    float chance = glm_max(1.0f - (distance - use->sure_range) / use->doubt_range, use->least_chance);
    return random_between(&sim->world.random, 0.0f, 1.0f) < chance;
}

static bool sees_target(const Sim *sim, Actor *actor, const Actor *target, bool must_look)
{
    if (!must_look && !actor_is(actor, ACTOR_SEES_TARGET) && !is_turn_to_look(sim, actor, IDLE_LOOK_TICKS))
        return false;
    actor_set(actor, ACTOR_SEES_TARGET, senses_sees(sim, actor, target));
    return actor_is(actor, ACTOR_SEES_TARGET);
}

static bool is_friend_in_the_way(Sim *sim, const Actor *actor, const Actor *target)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    vec3s eye = actor_eye(actor, def), offset = glms_vec3_sub(actor_chest(sim->defs, target), eye);
    const Actor *met = hitscan(sim, (Ray){eye, glms_vec3_normalize(offset), glms_vec3_norm(offset)},
                               world_id_of(&sim->world, actor), NULL)
                           .actor;
    return met && met != target && actor_def(sim->defs, met)->faction == def->faction;
}

void tactics_follow_through(Sim *sim, Actor *actor, const Actor *target)
{
    aim(sim, actor, target);
    const WeaponDef *weapon = actor_attack(sim->defs, actor);
    bool is_about_to_strike = sim->world.tick - actor->attack_tick == ticks_in(weapon->wind_up_time);
    if (is_about_to_strike && weapon->use.spares_friends && is_friend_in_the_way(sim, actor, target))
        weapon_cancel(actor);
}

static bool suits_its_state(const Sim *sim, const Actor *actor, const UseDef *use)
{
    float health = glm_min(actor->health / actor_def(sim->defs, actor)->health, 1.0f);
    return health >= use->health.low && health <= use->health.high &&
           (use->cooldown == 0.0f || sim->world.tick >= actor->special_tick);
}

/* One that is going round something may turn to its target during the wind-up, but not to charge at it. */
static bool is_lined_up(const Actor *actor, const ActorDef *def, const WeaponDef *weapon, Approach approach)
{
    float alignment = glms_vec2_dot(approach.heading, actor->facing);
    if (approach.is_obstructed && weapon->charge.speed > 0.0f && approach.distance > POINT_BLANK)
        return false;
    if (approach.is_on_detour || alignment >= WELL_ALIGNED) return true;
    return approach.is_obstructed &&
           alignment >= trig_heading(glm_min(weapon->wind_up_time * def->physics.turn_speed, 180.0f)).x;
}

static bool would_use(Sim *sim, Actor *actor, const Actor *target, const WeaponDef *weapon, Approach approach)
{
    float distance = approach.distance;
    if (weapon->raise_range > 0.0f)
        return is_turn_to_look(sim, actor, IDLE_LOOK_TICKS) && strike_find_corpse(sim, actor, weapon);
    const ActorDef *def = actor_def(sim->defs, actor);
    float reach =
        weapon->use.reach + (weapon->reaches_edge ? actor_def(sim->defs, target)->collision.radius : 0.0f);
    if (distance > reach || distance < weapon->use.least_range ||
        !is_lined_up(actor, def, weapon, approach) || !suits_its_state(sim, actor, &weapon->use))
        return false;

    Strike strike = strike_by(sim, actor, weapon);
    if (!strike_has_goal(sim, &strike)) return false;
    bool is_melee = weapon->melee.count > 0 && weapon->use.reach <= weapon->melee.range;
    if (!is_melee && !feels_like_shooting(sim, actor, weapon, distance)) return false;
    actor_set(actor, ACTOR_VENGEFUL, false);
    if (weapon->use.needs_sight &&
        !sees_target(sim, actor, target, !is_melee && def->ai.decision_time.high > 0.0f))
        return false;
    return !weapon->use.spares_friends || !is_friend_in_the_way(sim, actor, target);
}

/* The weapon that last set the shared timer leaves the next turn to another, for as long again as its
 * cooldown. */
static bool gives_up_its_turn(Sim *sim, Actor *actor, int place)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (place != actor->special_slot || actor->special_tick == 0 ||
        sim->world.tick - ticks_in(inventory_weapon(sim->defs, def, place)->use.cooldown) >=
            actor->special_tick)
        return false;
    for (int other = 0; other < def->inventory.count; other++) {
        const WeaponDef *rival = inventory_weapon(sim->defs, def, other);
        Strike strike = strike_by(sim, actor, rival);
        if (other != place && rival->use.cooldown > 0.0f && suits_its_state(sim, actor, &rival->use) &&
            strike_has_goal(sim, &strike))
            return true;
    }
    return false;
}

bool tactics_attacks(Sim *sim, Actor *actor, const Actor *target, Approach approach)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!weapon_is_ready(actor)) return false;
    for (int place = 0; place < def->inventory.count; place++) {
        const WeaponDef *weapon = inventory_weapon(sim->defs, def, place);
        bool is_special = weapon->use.cooldown > 0.0f;
        if ((is_special && gives_up_its_turn(sim, actor, place)) ||
            !would_use(sim, actor, target, weapon, approach))
            continue;
        actor->weapon_slot = place;
        actor->decision_tick += ticks_in(weapon->hold_time);
        actor->detour_tick = 0;
        if (is_special) {
            actor->special_tick = sim->world.tick + ticks_in(weapon->use.cooldown);
            actor->special_slot = place;
        }
        aim(sim, actor, target);
        return true;
    }
    return false;
}

bool tactics_breaches(const Sim *sim, Actor *actor, vec2s point)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    vec2s offset = glms_vec2_sub(point, v3_xy(actor->position));
    bool is_facing = glms_vec2_dot(glms_vec2_normalize(offset), actor->facing) >= WELL_ALIGNED ||
                     glms_vec2_norm(offset) < def->collision.radius;
    Body ahead = actor_body(actor, def);
    ahead.base = v3_along(ahead.base, v2_with_z(actor->facing, 0), WALL_REACH);
    if (def->breaching_weapon == NONE || !weapon_is_ready(actor) || !is_facing ||
        terrain_clear_height(sim_terrain(sim), ahead) == ahead.base.z)
        return false;
    actor->weapon_slot = def->breaching_weapon;
    actor->pitch = 0.0f;
    return true;
}

#include "game/weapon.h"

#include "game/hitscan.h"
#include "game/life.h"

static const float MUZZLE_DROP = 0.06f, MARK_STANDOFF = 0.05f;

/* A direction up to half of `cone` off the actor's aim, evenly over that disc. */
static vec3s scatter(Sim *sim, const Actor *actor, float cone)
{
    vec3s forward = actor_aim(actor, actor->pitch);
    if (cone == 0.0f) return forward;
    vec2s off = trig_heading(cone / 2.0f * sqrtf(random_between(&sim->world.random, 0.0f, 1.0f)));
    vec2s roll = trig_heading(random_between(&sim->world.random, 0.0f, 360.0f));
    vec3s left = v2_with_z(v2_left(actor->facing), 0.0f), up = actor_aim(actor, actor->pitch - 90.0f);
    return v3_along(v3_along(glms_vec3_scale(forward, off.x), left, off.y * roll.x), up, off.y * roll.y);
}

static void strike_actor(Sim *sim, const Actor *attacker, Actor *victim, const StrikeDef *strike,
                         vec3s direction)
{
    life_hurt(sim, victim,
              (Blow){random_in(&sim->world.random, strike->damage),
                     glms_vec3_scale(direction, strike->impulse), world_id_of(&sim->world, attacker)});
}

static void fire_ray(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    Ray ray = {actor_eye(actor, actor_def(sim->defs, actor)), scatter(sim, actor, weapon->rays.angle),
               weapon->rays.range};
    Shot shot = hitscan(sim, ray, world_id_of(&sim->world, actor));
    if (!shot.level.ray.hit || shot.level.is_sky) return;

    bool bleeds = shot.actor && actor_def(sim->defs, shot.actor)->is_shootable;
    life_spawn_soon(sim,
                    (Spawn){.def = bleeds ? sim->defs->blood_splatter : sim->defs->bullet_hit,
                            .position = v3_along(shot.level.ray.point, shot.level.ray.normal, MARK_STANDOFF),
                            .yaw = actor_yaw(actor) + 180.0f});
    if (!bleeds) return;
    strike_actor(sim, actor, shot.actor, &weapon->rays, ray.direction);
    life_emit(sim, shot.actor, &weapon->sounds, CUE_HIT);
}

/* It starts inside the shooter and is swept out, so that it cannot appear beyond a wall. */
static void launch(Sim *sim, const Actor *actor, const LaunchDef *projectiles)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    const CollisionDef *shell = &sim->defs->actors.items[projectiles->actor.index].collision;
    vec3s direction = scatter(sim, actor, projectiles->cone), muzzle = actor_eye(actor, def);
    muzzle.z = glm_max(muzzle.z - MUZZLE_DROP - shell->height / 2.0f, actor->position.z + 0.01f);
    life_spawn_soon(sim,
                    (Spawn){projectiles->actor.index, muzzle, glms_vec3_scale(direction, projectiles->speed),
                            trig_yaw_of(v3_xy(direction)), trig_pitch_of(direction),
                            world_id_of(&sim->world, actor), .lead = def->collision.radius + shell->radius});
}

static bool is_within_swing(const Sim *sim, const Actor *actor, const Actor *other, const StrikeDef *melee)
{
    const ActorDef *def = actor_def(sim->defs, actor), *other_def = actor_def(sim->defs, other);
    vec2s offset = glms_vec2_sub(v3_xy(other->position), v3_xy(actor->position));
    if (!factions_are_enemies(def->faction, other_def->faction) &&
        !actor_id_equals(actor->target, world_id_of(&sim->world, other)))
        return false;
    if (glms_vec2_norm(offset) > melee->range ||
        fabsf(trig_wrap(trig_yaw_of(offset) - actor_yaw(actor))) > melee->angle / 2.0f)
        return false;

    vec3s eye = actor_eye(actor, def), nearest = other->position;
    nearest.z = glm_clamp(eye.z, nearest.z, nearest.z + actor_body(other, other_def).height);
    return fabsf(nearest.z - eye.z) <= melee->range && level_sees(sim_terrain(sim), eye, nearest);
}

static void swing(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    vec2s centre = v3_xy(actor->position);
    crowd_near_path(&sim->crowd, &sim->world, (Segment){centre, centre}, weapon->melee.range, &sim->runs,
                    &sim->slots);
    array_each (const int, slot, &sim->slots) {
        Actor *victim = &sim->world.actors.items[*slot];
        if (!is_within_swing(sim, actor, victim, &weapon->melee)) continue;
        vec2s away = glms_vec2_normalize(glms_vec2_sub(v3_xy(victim->position), centre));
        for (int i = 0; i < weapon->melee.count; i++)
            strike_actor(sim, actor, victim, &weapon->melee, v2_with_z(away, 0));
        life_emit(sim, victim, &weapon->sounds, CUE_HIT);
    }
}

static void strike(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    life_emit(sim, actor, &weapon->sounds, CUE_FIRE);
    for (int i = 0; i < weapon->rays.count; i++) fire_ray(sim, actor, weapon);
    for (int i = 0; i < weapon->projectiles.count; i++) launch(sim, actor, &weapon->projectiles);
    if (weapon->melee.count > 0) swing(sim, actor, weapon);
}

static void begin_attack(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    /* What is left of a tick carries over, so a held trigger keeps the exact rate. In 64ths, the sums are
     * exact. */
    actor->cooldown += (float)int_round(weapon->refire_time * TICK_RATE * 64.0f) / 64.0f;
    actor->attack_tick = sim->world.tick;
    actor_set(actor, ACTOR_WINDING_UP, true);
    life_pose(sim, actor, POSE_ATTACK);
    life_emit(sim, actor, &weapon->sounds, CUE_WIND_UP);
}

void weapon_operate(Sim *sim, Actor *actor, bool attacks)
{
    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    if (!weapon) return;
    if (attacks && weapon_is_ready(actor)) begin_attack(sim, actor, weapon);
    actor->cooldown = actor->cooldown > 0.0f ? actor->cooldown - 1.0f : 0.0f;

    if (!actor_is(actor, ACTOR_WINDING_UP) ||
        sim->world.tick - actor->attack_tick < ticks_in(weapon->wind_up_time))
        return;
    actor_set(actor, ACTOR_WINDING_UP, false);
    strike(sim, actor, weapon);
}

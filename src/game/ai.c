#include "game/ai.h"

#include "game/life.h"
#include "game/senses.h"
#include "game/weapon.h"

/* Rays are the dear part of thinking, so each actor looks only this often, and a crowd takes turns. */
enum { IDLE_LOOK_TICKS = 16, CHASE_LOOK_TICKS = 32 };

/* Cosines of 10 and of 45 degrees. */
static const float WELL_ALIGNED = 0.985f, ROUGHLY_ALIGNED = 0.707f;
static const float ARRIVED = 0.25f;

static bool is_turn_to_look(const Sim *sim, const Actor *actor, unsigned period)
{
    return ((unsigned)sim->world.tick + (unsigned)(actor - sim->world.actors.items)) % period == 0;
}

void ai_provoke(Sim *sim, Actor *actor, const Actor *enemy)
{
    if (!actor_is(enemy, ACTOR_ALIVE)) return;
    if (actor->target.generation == 0) life_emit(sim, actor, &actor_def(sim->defs, actor)->sounds, CUE_ALERT);
    actor->target = world_id_of(&sim->world, enemy);
    actor->goal = v3_xy(enemy->position);
    actor->seen_tick = sim->world.tick;
    actor_set(actor, ACTOR_SEES_TARGET, true);
}

/* The target, or NULL when it is dead or has been given up. */
static const Actor *track_target(Sim *sim, Actor *actor, const AiDef *ai)
{
    const Actor *target = world_actor(&sim->world, actor->target);
    if (!target || !actor_is(target, ACTOR_ALIVE)) return NULL;
    if (ai->behavior == BEHAVIOR_CHASE && is_turn_to_look(sim, actor, CHASE_LOOK_TICKS))
        actor_set(actor, ACTOR_SEES_TARGET, senses_sees(sim, actor, target));

    if (ai->behavior == BEHAVIOR_PURSUE || actor_is(actor, ACTOR_SEES_TARGET)) {
        actor->goal = v3_xy(target->position);
        actor->seen_tick = sim->world.tick;
        return target;
    }
    return sim->world.tick - actor->seen_tick > ticks_in(ai->give_up_time) ? NULL : target;
}

static void turn_towards(Actor *actor, vec2s heading, float turn_speed)
{
    /* Over so small an angle, the chord is as long as the arc. */
    float most = turn_speed * TICK_SECONDS, chord = most * (GLM_PIf / 180.0f);
    if (glms_vec2_distance2(heading, actor->facing) <= chord * chord)
        actor->facing = heading;
    else
        actor->facing = trig_rotate(actor->facing,
                                    trig_heading(copysignf(most, glms_vec2_cross(actor->facing, heading))));
}

static void advance(Sim *sim, const Actor *actor, const Actor *target, float distance, float alignment)
{
    const PhysicsDef *physics = &actor_def(sim->defs, actor)->physics;
    /* At full speed it would circle a goal that lies inside its turning circle, so there it turns first. */
    if (alignment < ROUGHLY_ALIGNED &&
        distance * physics->turn_speed < physics->run_speed * (360.0f / GLM_PIf))
        return;

    vec3s direction = v2_with_z(actor->facing, 0.0f);
    if (physics->is_flying) {
        direction.z = glm_clamp((target->position.z - actor->position.z) / distance, -1.0f, 1.0f);
        direction = glms_vec3_normalize(direction);
    }
    sim_forces(sim, actor)->wish = glms_vec3_scale(direction, physics->run_speed);
}

static void aim_at(const Sim *sim, Actor *actor, const Actor *target)
{
    Body body = actor_body(target, actor_def(sim->defs, target));
    vec3s chest = v2_with_z(v3_xy(body.base), glm_min(body.base.z + body.height * 0.7f, target->ceiling));
    actor->pitch = trig_pitch_of(glms_vec3_sub(chest, actor_eye(actor, actor_def(sim->defs, actor))));
}

static bool decides_to_attack(Sim *sim, Actor *actor, const Actor *target, const WeaponDef *weapon,
                              float alignment)
{
    if (alignment < WELL_ALIGNED || !weapon_is_ready(actor)) return false;
    if (!actor_is(actor, ACTOR_SEES_TARGET) && !is_turn_to_look(sim, actor, IDLE_LOOK_TICKS)) return false;
    actor_set(actor, ACTOR_SEES_TARGET, senses_sees(sim, actor, target));
    if (weapon->melee.count <= 0 || weapon->reach > weapon->melee.range) aim_at(sim, actor, target);
    return actor_is(actor, ACTOR_SEES_TARGET);
}

bool ai_think(Sim *sim, Actor *actor, const ActorDef *def)
{
    const Actor *target = track_target(sim, actor, &def->ai);
    if (!target) {
        actor->target = (ActorId){0};
        target = is_turn_to_look(sim, actor, IDLE_LOOK_TICKS) ? senses_find_enemy(sim, actor) : NULL;
        if (!target) return false;
        ai_provoke(sim, actor, target);
    }

    vec2s offset = glms_vec2_sub(actor->goal, v3_xy(actor->position));
    float distance = glms_vec2_norm(offset);
    bool knows_where = actor->seen_tick == sim->world.tick;
    if (!knows_where && distance < ARRIVED) return false;
    vec2s heading = distance > 1e-6f ? glms_vec2_scale(offset, 1.0f / distance) : actor->facing;
    turn_towards(actor, heading, def->physics.turn_speed);
    float alignment = glms_vec2_dot(heading, actor->facing);
    if (actor_is(actor, ACTOR_WINDING_UP)) {
        aim_at(sim, actor, target);
        return false;
    }

    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    float touching = def->collision.radius + actor_def(sim->defs, target)->collision.radius + 0.02f;
    float near_enough =
        glm_max(touching, weapon && weapon->melee.count > 0 ? weapon->melee.range * 0.8f : 0.0f);
    if (!knows_where || distance > near_enough) advance(sim, actor, target, distance, alignment);
    return knows_where && weapon && distance <= weapon->reach &&
           decides_to_attack(sim, actor, target, weapon, alignment);
}

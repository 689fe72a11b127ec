#include "game/ai.h"

#include "game/life.h"
#include "game/noise.h"
#include "game/senses.h"
#include "game/strikes.h"
#include "game/tactics.h"

/* Cosines of 10 and of 45 degrees. */
static const float WELL_ALIGNED = 0.985f, ROUGHLY_ALIGNED = 0.707f;
static const float ARRIVED = 0.25f, CIRCLING_BAND = 1.3f;
static const Range DETOUR_SECONDS = {0.3f, 1.5f}, DETOUR_DEGREES = {45.0f, 135.0f};
static const float SECONDS_BETWEEN_CRIES = 10.0f;

void ai_provoke(Sim *sim, Actor *actor, const Actor *enemy)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!actor_is(enemy, ACTOR_ALIVE)) return;
    if (actor->target.generation == 0) {
        life_emit(sim, actor, &def->cues, CUE_ALERT);
        actor->decision_tick = sim->world.tick + ticks_in(def->ai.reaction_time);
    }
    actor->target = world_id_of(&sim->world, enemy);
    actor->goal = v3_xy(enemy->position);
    actor->seen_tick = sim->world.tick;
    actor_set(actor, ACTOR_SEES_TARGET, true);
}

void ai_resent(Sim *sim, Actor *actor, const Actor *attacker)
{
    const Actor *target = world_actor(&sim->world, actor->target);
    bool holds_grudge =
        target && target != attacker && actor_is(target, ACTOR_ALIVE) && sim->world.tick < actor->grudge_tick;
    if (holds_grudge || !actor_def(sim->defs, attacker)->provokes) return;
    ai_provoke(sim, actor, attacker);
    actor->grudge_tick = sim->world.tick + ticks_in(actor_def(sim->defs, actor)->ai.grudge_time);
}

void ai_take_detour(Sim *sim, Actor *actor)
{
    Random *random = &sim->world.random;
    float degrees = random_in(random, DETOUR_DEGREES);
    actor->facing = glms_vec2_normalize(
        trig_rotate(actor->facing, trig_heading(random_below(random, 2) ? degrees : -degrees)));
    actor->detour_tick = sim->world.tick + ticks_in(random_in(random, DETOUR_SECONDS));
}

/* One in ambush is not drawn out by a noise, but then watches all round. */
static const Actor *notice_enemy(Sim *sim, const Actor *actor, bool looks_all_round)
{
    const Actor *heard = noise_heard_by(sim, actor);
    if (heard && (!actor_is(actor, ACTOR_IN_AMBUSH) || senses_sees(sim, actor, heard))) return heard;
    return senses_find_enemy(sim, actor, looks_all_round);
}

/* The target, or NULL when it is dead or has been given up. */
static const Actor *track_target(Sim *sim, Actor *actor, const AiDef *ai)
{
    const Actor *target = world_actor(&sim->world, actor->target);
    if (!target || !actor_is(target, ACTOR_ALIVE)) return NULL;
    if ((ai->behavior == BEHAVIOR_CHASE || ai->kept_distance > 0.0f) &&
        is_turn_to_look(sim, actor, CHASE_LOOK_TICKS))
        actor_set(actor, ACTOR_SEES_TARGET, senses_sees(sim, actor, target));

    if (ai->behavior == BEHAVIOR_PURSUE || actor_is(actor, ACTOR_SEES_TARGET)) {
        actor->goal = v3_xy(target->position);
        actor->seen_tick = sim->world.tick;
        return target;
    }
    return sim->world.tick - actor->seen_tick > ticks_in(ai->give_up_time) ? NULL : target;
}

static const Actor *find_target(Sim *sim, Actor *actor, const AiDef *ai)
{
    bool has_just_lost_one = actor->target.generation != 0 && ai->behavior == BEHAVIOR_PURSUE;
    const Actor *enemy = has_just_lost_one || is_turn_to_look(sim, actor, IDLE_LOOK_TICKS)
                             ? notice_enemy(sim, actor, has_just_lost_one)
                             : NULL;
    if (!enemy || !has_just_lost_one) actor->target = (ActorId){0};
    if (enemy) ai_provoke(sim, actor, enemy);
    return enemy;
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

static void advance(Sim *sim, const Actor *actor, const ActorDef *def, const Actor *target, float distance)
{
    const PhysicsDef *physics = &def->physics;
    vec3s direction = v2_with_z(actor->facing, 0.0f);
    if (physics->is_flying) {
        direction.z = glm_clamp((target->position.z + def->ai.altitude - actor->position.z) /
                                    glm_min(distance, def->ai.altitude > 0.0f ? 2.0f : INFINITY),
                                -1.0f, 1.0f);
        direction = glms_vec3_normalize(direction);
    }
    sim_forces(sim, actor)->wish =
        glms_vec3_scale(direction, physics->run_speed * sim_skill(sim)->enemy_speed);
}

/* Too near, it backs away. Otherwise it sidles, and changes its mind every few seconds. */
static void keep_distance(Sim *sim, const Actor *actor, const ActorDef *def, const Actor *target,
                          float distance)
{
    const int turn_ticks = 3 * TICK_RATE;
    int slot = (int)(actor - sim->world.actors.items);
    float side = (sim->world.tick + slot * 67) / turn_ticks % 2 ? 0.5f : -0.5f;
    vec3s wish = v2_with_z(v2_along(glms_vec2_scale(v2_left(actor->facing), side), actor->facing,
                                    distance < def->ai.kept_distance ? -0.75f : 0.0f),
                           0.0f);
    if (def->physics.is_flying)
        wish.z = glm_clamp(target->position.z + def->ai.altitude - actor->position.z, -0.5f, 0.5f);
    sim_forces(sim, actor)->wish =
        glms_vec3_scale(wish, def->physics.run_speed * sim_skill(sim)->enemy_speed);
}

static void cry_now_and_then(Sim *sim, const Actor *actor, const ActorDef *def)
{
    /* A hash, so that sounds never draw on the world's random numbers. */
    unsigned period = (unsigned)ticks_in(SECONDS_BETWEEN_CRIES) / CHASE_LOOK_TICKS;
    if (is_turn_to_look(sim, actor, CHASE_LOOK_TICKS) &&
        ((unsigned)sim->world.tick * 2654435761u >> 16) % period == 0)
        life_emit(sim, actor, &def->cues, CUE_ROAM);
}

bool ai_think(Sim *sim, Actor *actor, const ActorDef *def)
{
    const Actor *target = track_target(sim, actor, &def->ai);
    if (!target) target = find_target(sim, actor, &def->ai);
    if (!target || actor_is(actor, ACTOR_CHARGING)) return false;

    int now = sim->world.tick;
    vec2s offset = glms_vec2_sub(actor->goal, v3_xy(actor->position));
    float distance = glms_vec2_norm(offset);
    bool knows_where = actor->seen_tick == now, is_on_detour = now < actor->detour_tick;
    if (!knows_where && distance < ARRIVED) return false;
    vec2s heading = distance > 1e-6f ? glms_vec2_scale(offset, 1.0f / distance) : actor->facing;
    if (!is_on_detour) turn_towards(actor, heading, def->physics.turn_speed);
    if (actor_is(actor, ACTOR_ATTACKING)) tactics_aim(sim, actor, target);
    if (actor_is(actor, ACTOR_ATTACKING) || now < actor->rest_tick) return false;

    /* At full speed it would circle a goal that lies inside its turning circle, so there it turns first. */
    float alignment = glms_vec2_dot(heading, actor->facing),
          target_radius = actor_def(sim->defs, target)->collision.radius;
    bool must_turn = alignment < ROUGHLY_ALIGNED &&
                     distance * def->physics.turn_speed < def->physics.run_speed * (360.0f / GLM_PIf);
    bool is_near_enough = knows_where && distance <= glm_max(def->collision.radius + target_radius + 0.02f,
                                                             def->shortest_reach * 0.8f);
    if (distance < def->ai.kept_distance * CIRCLING_BAND && actor_is(actor, ACTOR_SEES_TARGET) &&
        !is_on_detour)
        keep_distance(sim, actor, def, target, distance);
    else if (is_on_detour || (!must_turn && !is_near_enough))
        advance(sim, actor, def, target, distance);
    if (def->brood.index != NONE) summons_breed(sim, actor, def);
    cry_now_and_then(sim, actor, def);
    return knows_where && distance <= def->longest_reach + target_radius &&
           tactics_attacks(sim, actor, target, distance, is_on_detour || alignment >= WELL_ALIGNED);
}

#include "game/ai.h"

#include "game/life.h"
#include "game/noise.h"
#include "game/routes.h"
#include "game/senses.h"
#include "game/steering.h"
#include "game/strikes.h"
#include "game/tactics.h"
#include "game/ways.h"
#include "game/weapon.h"

enum { BATCH = 64 };

static const float ROUGHLY_ALIGNED = 0.707f; /* the cosine of 45 degrees */
static const float ARRIVED = 0.25f, CIRCLING_BAND = 1.3f;
static const Range DETOUR_SECONDS = {0.3f, 1.5f}, DETOUR_DEGREES = {45.0f, 135.0f};
static const float SECONDS_BETWEEN_CRIES = 10.0f;

/* The way to a point. Its heading means nothing at no distance. */
typedef struct {
    vec2s offset, heading;
    float distance;
} Bearing;

static inline Bearing bearing_of(vec2s offset)
{
    float distance = glms_vec2_norm(offset);
    return (Bearing){offset, glms_vec2_scale(offset, 1.0f / distance), distance};
}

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

    if (ai->behavior != BEHAVIOR_CHASE || actor_is(actor, ACTOR_SEES_TARGET)) {
        actor->goal = v3_xy(target->position);
        actor->seen_tick = sim->world.tick;
        return target;
    }
    return sim->world.tick - actor->seen_tick > ticks_in(ai->give_up_time) ? NULL : target;
}

OUT_OF_LINE static const Actor *find_target(Sim *sim, Actor *actor, const AiDef *ai)
{
    bool has_just_lost_one = actor->target.generation != 0 && ai->behavior != BEHAVIOR_CHASE;
    const Actor *enemy = has_just_lost_one || is_turn_to_look(sim, actor, IDLE_LOOK_TICKS)
                             ? notice_enemy(sim, actor, has_just_lost_one)
                             : NULL;
    if (!enemy || !has_just_lost_one) actor->target = (ActorId){0};
    if (enemy) ai_provoke(sim, actor, enemy);
    return enemy;
}

static void cry_now_and_then(Sim *sim, const Actor *actor, const ActorDef *def)
{
    /* A hash, so that sounds never draw on the world's random numbers. */
    unsigned period = (unsigned)ticks_in(SECONDS_BETWEEN_CRIES) / CHASE_LOOK_TICKS;
    if (is_turn_to_look(sim, actor, CHASE_LOOK_TICKS) &&
        ((unsigned)sim->world.tick * 2654435761u >> 16) % period == 0)
        life_emit(sim, actor, &def->cues, CUE_ROAM);
}

/* With no target, it walks its route or searches the map, if it is one that does. Returns whether it attacks
 * a wall in its way. */
OUT_OF_LINE static bool roam(Sim *sim, Actor *actor, const ActorDef *def)
{
    March *march = routes_march_of(&sim->world, actor);
    const vec3s *point = NULL;
    if (march) {
        const NavPoint *next = routes_follow(sim, march, actor);
        if (next || march->ends_at_wall) point = next ? &next->position : &march->beyond;
    } else if (def->ai.behavior == BEHAVIOR_PATROL && !actor_is(actor, ACTOR_IN_AMBUSH)) {
        const WayAhead *way = ways_follow(sim, actor);
        if (way->kind == AHEAD_ROUND) point = &way->point;
    }
    if (!point || sim->world.tick < actor->rest_tick) return false;
    if (sim->world.tick < actor->detour_tick)
        steer_ahead(sim, actor, def, point->z, 1.0f, def->physics.walk_speed);
    else
        steer_to(sim, actor, def, *point, def->physics.walk_speed);
    return march && point == &march->beyond && tactics_breaches(sim, actor, v3_xy(*point));
}

static bool is_near_enough(const Sim *sim, const ActorDef *def, const Actor *target, float distance)
{
    return distance <= glm_max(def->collision.radius + actor_def(sim->defs, target)->collision.radius + 0.02f,
                               def->shortest_reach * 0.8f);
}

static bool keeps_distance(const Actor *actor, const ActorDef *def, float distance)
{
    return distance < def->ai.kept_distance * CIRCLING_BAND && actor_is(actor, ACTOR_SEES_TARGET);
}

/* For one that knows no way but the straight one. */
static inline void run_at(Sim *sim, Actor *actor, const ActorDef *def, const Actor *target,
                          const Approach *approach)
{
    float distance = approach->distance;
    steer_turn(actor, approach->heading, def->physics.turn_speed);
    /* At full speed it would circle a goal that lies inside its turning circle, so there it turns first. */
    bool must_turn = glms_vec2_dot(approach->heading, actor->facing) < ROUGHLY_ALIGNED &&
                     distance * def->physics.turn_speed < def->physics.run_speed * (360.0f / GLM_PIf);
    if (keeps_distance(actor, def, distance))
        steer_keep_distance(sim, actor, def, target->position.z, distance);
    else if (!must_turn &&
             !(actor->seen_tick == sim->world.tick && is_near_enough(sim, def, target, distance)))
        steer_ahead(sim, actor, def, target->position.z, distance, def->physics.run_speed);
    else if (def->physics.is_flying && def->ai.altitude > 0.0f)
        steer_hover(sim, actor, def, target->position.z);
}

OUT_OF_LINE static void hunt(Sim *sim, Actor *actor, const ActorDef *def, const Actor *target,
                             const WayAhead *way, Approach *approach)
{
    approach->is_obstructed = way->kind != AHEAD_STRAIGHT;
    if (keeps_distance(actor, def, approach->distance) ||
        (way->kind == AHEAD_STRAIGHT && is_near_enough(sim, def, target, approach->distance)))
        run_at(sim, actor, def, target, approach);
    else if (way->kind == AHEAD_SHUT)
        steer_turn(actor, approach->heading, def->physics.turn_speed);
    else
        steer_to(sim, actor, def, way->kind >= AHEAD_ROUND ? way->point : target->position,
                 def->physics.run_speed);
}

/* Turns the actor and sets its wish. Returns whether it attacks. */
static bool think(Sim *sim, Actor *actor, const ActorDef *def, const Bearing *of_target)
{
    const Actor *target = track_target(sim, actor, &def->ai);
    if (!target) target = find_target(sim, actor, &def->ai);
    if (actor_is(actor, ACTOR_CHARGING)) return false;
    if (!target) return roam(sim, actor, def);

    int now = sim->world.tick;
    vec2s offset = glms_vec2_sub(actor->goal, v3_xy(actor->position));
    bool goal_is_target = offset.x == of_target->offset.x && offset.y == of_target->offset.y;
    Bearing bearing = goal_is_target ? *of_target : bearing_of(offset);
    float distance = bearing.distance;
    bool knows_where = actor->seen_tick == now;
    if (!knows_where && distance < ARRIVED) return false;
    Approach approach = {distance > 1e-6f ? bearing.heading : actor->facing, distance,
                         .is_on_detour = now < actor->detour_tick};
    if (def->brood.index != NONE) summons_breed(sim, actor, def);
    const WayAhead *way = ai_finds_ways(&def->ai) ? ways_follow(sim, actor) : NULL;
    bool is_breaching = way && way->kind == AHEAD_BREACH;
    if (actor_is(actor, ACTOR_ATTACKING) || now < actor->rest_tick) {
        if (is_breaching && actor->weapon_slot == def->breaching_weapon) return false;
        if (!approach.is_on_detour) steer_turn(actor, approach.heading, def->physics.turn_speed);
        if (actor_is(actor, ACTOR_ATTACKING)) tactics_follow_through(sim, actor, target);
        return false;
    }

    if (approach.is_on_detour)
        steer_ahead(sim, actor, def, target->position.z, distance, def->physics.run_speed);
    else if (way)
        hunt(sim, actor, def, target, way, &approach);
    else
        run_at(sim, actor, def, target, &approach);
    cry_now_and_then(sim, actor, def);
    if (is_breaching && tactics_breaches(sim, actor, v3_xy(way->point))) return true;
    return knows_where && distance <= def->longest_reach + actor_def(sim->defs, target)->collision.radius &&
           tactics_attacks(sim, actor, target, approach);
}

/* Most goals turn out to be where the target is. All thinking waits on that bearing, and in a loop of their
 * own the processor overlaps several. Returns how many slots it has done: a batch, or those before a player.
 */
static int take_bearings(const World *world, int first, Bearing bearings[BATCH])
{
    const Actor *actors = world->actors.items;
    int count = int_min(world->actors.count - first, BATCH);
    for (int i = 0; i < count; i++) {
        const Actor *actor = &actors[first + i];
        if (actor->player) return i;
        const Actor *target =
            actor->target.slot < (uint32_t)world->actors.count ? &actors[actor->target.slot] : actor;
        bearings[i] = bearing_of(glms_vec2_sub(v3_xy(target->position), v3_xy(actor->position)));
    }
    return count;
}

HOT_LOOP int ai_advance(Sim *sim, int slot)
{
    Actor *actors = sim->world.actors.items;
    const ActorDef *defs = sim->defs->actors.items;
    Bearing bearings[BATCH];
    for (int count; (count = take_bearings(&sim->world, slot, bearings)) > 0; slot += count) {
        for (int i = 0; i < count; i++) {
            Actor *actor = &actors[slot + i];
            world_prefetch_after(&sim->world, actor, offsetof(Actor, decision_tick));
            if (!actor_is(actor, ACTOR_ALIVE)) continue;
            const ActorDef *def = &defs[actor->def];
            bool attacks = def->ai.is_enabled && think(sim, actor, def, &bearings[i]);
            if (attacks || weapon_is_busy(actor)) weapon_operate(sim, actor, attacks);
        }
    }
    return slot;
}

#include "game/physics.h"

#include "collide/sweep.h"
#include "game/burial.h"
#include "game/contact.h"
#include "game/flows.h"
#include "game/hooks.h"
#include "game/jostle.h"
#include "game/life.h"
#include "game/pickups.h"
#include "game/ruins.h"
#include "game/sides.h"
#include "level/footing.h"
#include "level/grid.h"

enum { BATCH = 64 };

static const float FULL_STOP_OVERLAP = 0.06f;
/* It keeps a long wait from decaying into subnormal numbers, which are slow. */
static const float LEAST_PACE = 0x1p-20f;
static const float LONGEST_SHOVE = 0.4f; /* in radii; pushing apart can hold back a step of up to 0.5 */
static const float PILE_EASE = 0.75f;
static const float SLOWEST_SPEED = 1e-3f, FASTEST_SPEED = 1e6f;
static const float LANDING_SPEED = 2.0f, FOOTSTEP_LENGTH = 2.0f;
static const float FURTHEST_PLACE = 4.0f * LEVEL_SIDE_LIMIT;

bool physics_is_own(const World *world, ActorId owner, const Actor *actor)
{
    const Actor *shooter = actor->player ? world_actor(world, owner) : NULL;
    return actor_id_equals(owner, world_id_of(world, actor)) ||
           (shooter && sides_are_allied(world, shooter, actor)) ||
           (actor_is(actor, ACTOR_FIRED) && actor_id_equals(owner, actor->owner));
}

static bool falls(const Actor *actor, const ActorDef *def)
{
    bool flies = def->physics.is_flying && (actor_is(actor, ACTOR_ALIVE) || !def->ai.is_enabled);
    return def->collision.with_world &&
           (actor_is(actor, ACTOR_FIRED) ? def->physics.arcs && actor_is(actor, ACTOR_ALIVE) : !flies);
}

/* Updates the velocity and returns the displacement. Averaging the old and new velocity makes the distance
 * that an impulse slides, and the height of a jump, come out as the formulas say. */
static inline vec3s accelerate(const Sim *sim, Actor *actor, const ActorDef *def, vec3s wish, float grip)
{
    bool is_falling = falls(actor, def) && !actor_is(actor, ACTOR_GROUNDED);
    const PhysicsDef *physics = &def->physics;
    bool is_walking = physics->walking_drag > 0.0f &&
                      glms_vec3_norm2(actor->velocity) <= 1.1f * physics->run_speed * physics->run_speed;
    float drag = (is_walking ? physics->walking_drag : physics->drag) *
                 (is_falling ? def->physics.air_control : grip) * TICK_SECONDS;
    if (actor_is(actor, ACTOR_CHARGING)) drag = 0.0f;
    float kept = glm_max((2.0f - drag) / (2.0f + drag), 0.0f);

    vec3s before = actor->velocity;
    vec3s after = v3_along(wish, glms_vec3_sub(before, wish), kept);
    if (falls(actor, def))
        after.z = before.z - (is_falling ? sim->defs->config.gravity * TICK_SECONDS : 0.0f);

    float speed_squared = glms_vec3_norm2(after);
    if (speed_squared < SLOWEST_SPEED * SLOWEST_SPEED && drag > 0.0f && glms_vec3_norm2(wish) == 0.0f)
        after = v3(0, 0, 0);
    if (speed_squared > FASTEST_SPEED * FASTEST_SPEED)
        after = glms_vec3_scale(after, FASTEST_SPEED / sqrtf(speed_squared));
    actor->velocity = after;
    return glms_vec3_scale(glms_vec3_add(before, after), TICK_SECONDS / 2.0f);
}

/* How much of its step those ahead of it leave room for. */
static float room_ahead(const Forces *forces)
{
    float full_stop = FULL_STOP_OVERLAP * glms_vec3_norm(forces->wish) + 1e-9f;
    return LEAST_PACE + positive_part(1.0f - LEAST_PACE - forces->blocked / full_stop);
}

/* A shorter step than this is not swept against other jostling actors. */
static float longest_unswept_step(const ActorDef *def)
{
    return glm_min(def->collision.radius, JOSTLE_LONGEST_STEP);
}

/* The many pushes of a pile add up to a step that must be swept, and its neighbours would then hold it fast.
 */
static vec2s eased(vec2s push, const ActorDef *def)
{
    float longest = longest_unswept_step(def);
    return glms_vec2_norm2(push) < longest * longest ? push : glms_vec2_scale_as(push, PILE_EASE * longest);
}

static vec3s give_way(Actor *actor, const ActorDef *def, const Forces *forces, float room, vec3s displacement)
{
    if (actor_is(actor, ACTOR_CHARGING)) return displacement;
    actor->pace = (actor->pace + (actor->player ? 1.0f : room)) / 2.0f;

    /* A thrown actor has no wish to give up, and would pass through whoever it is shoving. */
    vec2s step = glms_vec2_scale(v3_xy(displacement), actor->pace);
    float longest = LONGEST_SHOVE * def->collision.radius;
    if (glms_vec2_norm2(step) > longest * longest && !actor->player &&
        glms_vec2_dot(step, forces->push) < 0.0f)
        step = glms_vec2_scale_as(step, longest);
    return v2_with_z(glms_vec2_add(actor->player ? forces->push : eased(forces->push, def), step),
                     displacement.z);
}

static bool is_obstacle(const Sim *sim, const Actor *actor, const Actor *other, bool only_hard)
{
    const ActorDef *def = actor_def(sim->defs, other);
    if (other == actor || !def->collision.with_actors || sides_are_allied(&sim->world, actor, other))
        return false;
    if (actor_is(actor, ACTOR_FIRED))
        return def->collision.stops_projectiles && !physics_is_own(&sim->world, actor->owner, other);
    return !actor_is(other, ACTOR_FIRED) && (!only_hard || other->player || !def->physics.is_simulated);
}

/* In a short step, a jostling actor is pushed by others of its sort and need not be swept against them. */
static bool meets_only_hard_bodies(const Actor *actor, const ActorDef *def, float length)
{
    return !actor->player && !actor_is(actor, ACTOR_FIRED) && !contact_strikes(actor, def) &&
           length < longest_unswept_step(def);
}

/* Leaves the obstacles' slots in sim->slots. */
static void gather_obstacles(Sim *sim, const Actor *actor, const ActorDef *def, Motion *motion, float length)
{
    if (!actor_is(actor, ACTOR_ALIVE) || !def->collision.with_actors) return;
    bool only_hard = meets_only_hard_bodies(actor, def, length);
    if (only_hard && !sim_forces(sim, actor)->is_near_hard_body) return;

    /* Sliding may turn the path any way, but never makes it longer. */
    vec2s centre = v3_xy(actor->position);
    crowd_near_path(&sim->crowd, &sim->world, (Segment){centre, centre}, def->collision.radius + length,
                    &sim->runs, &sim->slots);
    sim->obstacles.count = 0;
    array_each (const int, slot, &sim->slots) {
        const Actor *other = &sim->world.actors.items[*slot];
        if (!is_obstacle(sim, actor, other, only_hard)) continue;
        sim->slots.items[sim->obstacles.count] = *slot;
        array_push(&sim->obstacles, actor_body(other, actor_def(sim->defs, other)));
    }
    motion->obstacles = sim->obstacles.items;
    motion->obstacle_count = sim->obstacles.count;
}

/* A sweep lets a body leave what it overlaps, but a projectile that was walked into must burst. */
static bool starts_in_contact(Motion *motion)
{
    for (int i = 0; i < motion->obstacle_count; i++) {
        Body other = motion->obstacles[i];
        if (!body_heights_overlap(motion->body, other) || overlap_body(motion->body, other).depth <= 0.0f)
            continue;
        motion->touched = true;
        motion->obstacle = i;
        return true;
    }
    return false;
}

static inline void note_travel(Sim *sim, Actor *actor, const ActorDef *def, float moved, bool is_on_foot)
{
    float travelled = actor->travelled + moved;
    if (is_on_foot && (int)(travelled / FOOTSTEP_LENGTH) != (int)(actor->travelled / FOOTSTEP_LENGTH))
        life_emit(sim, actor, &def->cues, CUE_STEP);
    sim->crowd.drift = glm_max(sim->crowd.drift, moved);
    actor->travelled = travelled < 65536.0f ? travelled : 0.0f;
}

static void adopt_motion(Sim *sim, Actor *actor, const ActorDef *def, const Motion *motion)
{
    bool stands = motion->is_grounded && actor_is(actor, ACTOR_ALIVE),
         lands = actor->velocity.z < -LANDING_SPEED;
    if (stands && lands) life_emit(sim, actor, &def->cues, CUE_LAND);
    if (actor->player && motion->is_grounded && lands && !sim->is_rehearsal)
        hooks_run(sim, actor, (Happening){HOOK_LAND, .link = LINK_SPELL});
    note_travel(sim, actor, def, glms_vec2_distance(v3_xy(motion->body.base), v3_xy(actor->position)),
                stands && !lands);
    actor->position = motion->body.base;
    actor->velocity = motion->velocity;
    actor->sector = motion->sector;
    actor->ceiling = motion->gap.ceiling;
    actor_set(actor, ACTOR_GROUNDED, motion->is_grounded);
}

static unsigned lines_that_block(const Actor *actor, const ActorDef *def)
{
    if (actor_is(actor, ACTOR_FIRED)) return 0;
    return LINE_BLOCKS_BODIES | (falls(actor, def) ? LINE_BLOCKS_WALKERS : 0) |
           (actor->player || def->is_doll ? 0 : LINE_BLOCKS_MONSTERS);
}

/* A monster minds a ledge only while it is in charge of its own legs. */
static float furthest_drop(const Actor *actor, const ActorDef *def)
{
    bool is_thrown =
        glms_vec2_norm2(v3_xy(actor->velocity)) > 2.0f * def->physics.run_speed * def->physics.run_speed;
    bool is_on_foot =
        !def->physics.is_flying && actor_is(actor, ACTOR_GROUNDED) && actor_is(actor, ACTOR_ALIVE);
    return is_on_foot && !actor->player && !is_thrown ? def->physics.furthest_drop : 0.0f;
}

/* Most of a crowd takes a short step on an open floor, where there is nothing for a move to find. */
static bool stroll(Sim *sim, Actor *actor, const ActorDef *def, const Forces *forces, vec3s displacement)
{
    float length = glms_vec2_norm(v3_xy(displacement));
    if (!actor_is(actor, ACTOR_GROUNDED) || !falls(actor, def) || displacement.z != 0.0f ||
        actor->velocity.z != 0.0f || !meets_only_hard_bodies(actor, def, length) || forces->is_near_hard_body)
        return false;
    Terrain terrain = sim_terrain(sim);
    if (actor->sector == NONE || !level_is_open(terrain, actor_body(actor, def), displacement)) return false;
    Gap gap = terrain_gap(terrain, actor->sector, actor->position.z);
    if (gap.floor != actor->position.z || gap.ceiling - gap.floor < def->collision.height) return false;
    note_travel(sim, actor, def, length, actor_is(actor, ACTOR_ALIVE));
    actor->position.x += displacement.x;
    actor->position.y += displacement.y;
    actor->ceiling = gap.ceiling;
    return true;
}

OUT_OF_LINE static void move(Sim *sim, Actor *actor, const ActorDef *def, vec3s displacement)
{
    bool bursts = def->collision.is_fatal && actor_is(actor, ACTOR_ALIVE);
    Motion motion = {.body = actor_body(actor, def),
                     .velocity = actor->velocity,
                     .is_grounded = falls(actor, def) && actor_is(actor, ACTOR_GROUNDED),
                     .step_height = actor_is(actor, ACTOR_FIRED) || def->collision.is_fatal
                                        ? 0.0f
                                        : def->physics.step_height,
                     .furthest_drop = furthest_drop(actor, def),
                     .blocked_by = lines_that_block(actor, def),
                     .stops_at_contact = bursts,
                     .ignores_level = !def->collision.with_world,
                     .sector = actor->sector,
                     .gap = {actor->position.z, actor->ceiling},
                     .line = NONE};
    if (actor_is(actor, ACTOR_CHARGING) && !sim->is_rehearsal) ruins_smash_ahead(sim, actor);
    gather_obstacles(sim, actor, def, &motion, glms_vec2_norm(v3_xy(displacement)));
    if (!bursts || !starts_in_contact(&motion)) level_move(sim_terrain(sim), &motion, displacement);
    adopt_motion(sim, actor, def, &motion);
    if (sim->is_rehearsal) return;
    if (motion.is_buried && actor_is(actor, ACTOR_ALIVE) && !bursts) burial_free(sim, actor);

    if (motion.ignores_level && glms_vec3_max(glms_vec3_abs(actor->position)) > FURTHEST_PLACE)
        life_end(sim, actor);
    if (!motion.is_in_the_open || contact_strikes(actor, def))
        contact_follow_up(
            sim, actor, &motion,
            motion.obstacle != NONE ? &sim->world.actors.items[sim->slots.items[motion.obstacle]] : NULL,
            displacement);
}

static bool is_stirred(const Sim *sim, const Actor *actor, const ActorDef *def)
{
    vec2s low = glms_vec2_subs(v3_xy(actor->position), def->collision.radius),
          high = glms_vec2_adds(v3_xy(actor->position), def->collision.radius);
    array_each (const Bounds, bounds, &sim->stirred)
        if (low.x <= bounds->high.x && high.x >= bounds->low.x && low.y <= bounds->high.y &&
            high.y >= bounds->low.y)
            return true;
    return false;
}

/* What has no physics still stays on its floor, under its ceiling, or with the target that it clings to. */
OUT_OF_LINE static void hold_in_place(const Sim *sim, Actor *actor, const ActorDef *def)
{
    const Actor *target = def->physics.clings ? world_actor(&sim->world, actor->target) : NULL;
    if (target) {
        actor->position = v3_along(target->position, v2_with_z(target->facing, 0),
                                   actor_def(sim->defs, target)->collision.radius * 1.5f);
        actor->sector = target->sector;
    }
    if (actor->sector == NONE || !is_stirred(sim, actor, def)) return;
    Gap gap =
        terrain_gap_at(sim_terrain(sim), actor->sector, v3_along(actor->position, v3(0, 0, 1), GRID_MARGIN));
    if (def->physics.hangs) actor->position.z = gap.ceiling - def->collision.height;
    if (!def->physics.hangs && (actor_is(actor, ACTOR_GROUNDED) || actor->position.z < gap.floor))
        actor->position.z = gap.floor;
    actor->ceiling = gap.ceiling;
}

OUT_OF_LINE static void home_in(const Sim *sim, Actor *actor, const ActorDef *def)
{
    const Actor *target = world_actor(&sim->world, actor->target);
    if (!target || !actor_is(target, ACTOR_ALIVE) || !actor_is(actor, ACTOR_ALIVE)) return;
    vec3s chest = actor_chest(sim->defs, target);
    vec3s heading = glms_vec3_normalize(actor->velocity),
          turn = glms_vec3_sub(glms_vec3_normalize(glms_vec3_sub(chest, actor->position)), heading);
    float most = def->physics.homing_speed * TICK_SECONDS * (GLM_PIf / 180.0f);
    turn = v3_along(turn, heading, -glms_vec3_dot(turn, heading));
    heading =
        glms_vec3_normalize(v3_along(heading, turn, glm_min(most / (glms_vec3_norm(turn) + 1e-9f), 1.0f)));
    actor->velocity = glms_vec3_scale(heading, glms_vec3_norm(actor->velocity));
    actor->facing = glms_vec2_normalize(v3_xy(heading));
}

static vec3s propel(Sim *sim, Actor *actor, const ActorDef *def, vec3s wish)
{
    if (def->physics.homing_speed > 0.0f) home_in(sim, actor, def);
    float grip = 1.0f;
    if (sim->map->machinery.has_flows && falls(actor, def)) {
        Flow flow = flows_at(sim, actor, def);
        actor->velocity = v3_along(actor->velocity, v2_with_z(flow.force, 0), TICK_SECONDS);
        wish = v3_along(v2_with_z(flow.carry, 0), wish, flow.pace);
        grip = flow.grip;
    }
    return accelerate(sim, actor, def, wish, grip);
}

/* Whoever stands on another actor must notice when that one leaves. */
static bool must_move(const Sim *sim, const Actor *actor, const ActorDef *def, vec3s displacement)
{
    if (glms_vec3_norm2(displacement) > 1e-12f) return true;
    bool is_on_floor =
        actor->sector != NONE && actor->position.z <= sim->world.sectors.items[actor->sector].floor;
    return actor->player || (actor_is(actor, ACTOR_ALIVE) && def->collision.is_fatal) ||
           (falls(actor, def) && !is_on_floor) || actor->spawn_tick == sim->world.tick ||
           is_stirred(sim, actor, def);
}

/* Changes its velocity, and returns how far it would go. */
static vec3s drive(Sim *sim, Actor *actor, const ActorDef *def, const Forces *forces, float room)
{
    bool is_alive = actor_is(actor, ACTOR_ALIVE);
    vec3s displacement = propel(sim, actor, def, is_alive ? forces->wish : v3(0, 0, 0));
    if (is_alive) displacement = give_way(actor, def, forces, room, displacement);
    return forces->lead > 0.0f ? v3_along(displacement, glms_vec3_normalize(actor->velocity), forces->lead)
                               : displacement;
}

HOT_LOOP static void drive_batch(Sim *sim, Actor *actors, int count, vec3s *restrict displacements)
{
    const ActorDef *defs = sim->defs->actors.items;
    const Forces *forces = sim_forces(sim, actors);
    float rooms[BATCH];
    for (int i = 0; i < count; i++) rooms[i] = room_ahead(&forces[i]);
    for (int i = 0; i < count; i++) {
        Actor *actor = &actors[i];
        world_prefetch_after(&sim->world, actor, offsetof(Actor, target));
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        const ActorDef *def = &defs[actor->def];
        actor->previous = actor->position;
        actor_set(actor, ACTOR_TELEPORTED, false);
        displacements[i] =
            def->physics.is_simulated ? drive(sim, actor, def, &forces[i], rooms[i]) : v3(0, 0, 0);
    }
}

HOT_LOOP static void move_batch(Sim *sim, Actor *actors, int count, const vec3s *displacements)
{
    const ActorDef *defs = sim->defs->actors.items;
    const Forces *forces = sim_forces(sim, actors);
    for (int i = 0; i < count; i++) {
        Actor *actor = &actors[i];
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        const ActorDef *def = &defs[actor->def];
        if (!def->physics.is_simulated)
            hold_in_place(sim, actor, def);
        else if (must_move(sim, actor, def, displacements[i]) &&
                 !stroll(sim, actor, def, &forces[i], displacements[i]))
            move(sim, actor, def, displacements[i]);
        if (forces[i].lead > 0.0f) actor->previous = actor->position;
        if (def->is_doll && !sim->is_rehearsal && actor_is(actor, ACTOR_EXISTS) &&
            world_has_player(&sim->world, 0))
            pickups_collect(sim, actor, sim->world.players.items);
        if (life_may_age(actor) && !sim->is_rehearsal) life_age(sim, actor);
    }
}

/* Each half of a move waits on a long chain of arithmetic. In batches, the processor overlaps several. */
void physics_advance(Sim *sim, Actor *actors, int count)
{
    for (int first = 0; first < count; first += BATCH) {
        vec3s displacements[BATCH];
        drive_batch(sim, actors + first, int_min(count - first, BATCH), displacements);
        move_batch(sim, actors + first, int_min(count - first, BATCH), displacements);
    }
}

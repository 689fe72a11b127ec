/* Strikes that travel: rays and projectiles. */
#include "game/aiming.h"
#include "game/guns.h"
#include "game/hitscan.h"
#include "game/life.h"
#include "game/ruins.h"
#include "game/sides.h"
#include "game/strikes.h"
#include "game/triggers.h"

static const float MUZZLE_DROP = 0.06f, MARK_STANDOFF = 0.05f, STEEPEST_SEEKING_SLOPE = 0.625f;
static const float AIMING_RANGE = 24.0f, HOMING_CONE = 70.0f;

/* The rays of one strike that have hit and have yet to hurt, as one blow for each victim. */
typedef struct {
    Actor *victims[32];
    Blow blows[32];
    int count;
} Volley;

/* Up to half of `full` either way, and most often near the middle. */
static float peaked(Random *random, float full)
{
    float first = random_between(random, 0.0f, full / 2.0f);
    return first - random_between(random, 0.0f, full / 2.0f);
}

static vec3s scatter(Sim *sim, const Strike *strike, float cone, int index, int count)
{
    const WeaponDef *weapon = strike->weapon;
    Random *random = &sim->world.random;
    vec3s forward = trig_tilt(strike->facing, strike->pitch);
    if (cone == 0.0f || strike->is_exact) return forward;
    if (weapon->spread == SPREAD_SHAPE_FAN)
        return trig_tilt(
            trig_rotate(strike->facing, trig_heading(cone * (((float)index + 0.5f) / (float)count - 0.5f))),
            strike->pitch);

    vec3s left = v2_with_z(v2_left(strike->facing), 0.0f),
          up = trig_tilt(strike->facing, strike->pitch - 90.0f);
    if (weapon->spread == SPREAD_SHAPE_FLAT) {
        vec2s aside = trig_heading(peaked(random, cone));
        vec2s above = trig_heading(peaked(random, weapon->vertical_cone));
        return v3_along(glms_vec3_scale(v3_along(glms_vec3_scale(forward, aside.x), left, aside.y), above.x),
                        up, above.y);
    }
    vec2s off = trig_heading(cone / 2.0f * sqrtf(random_between(random, 0.0f, 1.0f)));
    vec2s roll = trig_heading(random_between(random, 0.0f, 360.0f));
    return v3_along(v3_along(glms_vec3_scale(forward, off.x), left, off.y * roll.x), up, off.y * roll.y);
}

/* Those that a shot of the strike might come within `cone` of. */
static Nearest find_marks(const Sim *sim, const Strike *strike, float spread, float cone)
{
    if (cone == 0.0f) return (Nearest){0};
    Ray aim = {actor_eye(strike->actor, actor_def(sim->defs, strike->actor)),
               trig_tilt(strike->facing, strike->pitch), AIMING_RANGE};
    return aiming_find(sim, strike->actor, aim, spread + cone, NULL);
}

static vec3s turn_to_a_mark(const Sim *sim, const Strike *strike, const Nearest *marks, int index, Ray ray)
{
    const Actor *mark = strike->weapon->aim_cone > 0.0f
                            ? aiming_choose(sim, marks, index, ray, strike->weapon->aim_cone)
                            : NULL;
    return mark ? glms_vec3_normalize(glms_vec3_sub(actor_chest(sim->defs, mark), ray.origin))
                : ray.direction;
}

/* Tilts the ray to the nearest thing that it could hit, seen from above. False when there is none. */
static bool seek(Sim *sim, const Strike *strike, Ray *ray)
{
    Ray flat = {ray->origin, glms_vec3_normalize(v2_with_z(v3_xy(ray->direction), 0.0f)), ray->range};
    crowd_near_path(&sim->crowd, &sim->world,
                    (Segment){v3_xy(flat.origin), v3_xy(v3_along(flat.origin, flat.direction, flat.range))},
                    0.0f, &sim->runs, &sim->slots);
    bool has_found = false;
    array_each (const int, slot, &sim->slots) {
        const Actor *other = &sim->world.actors.items[*slot];
        Body body = actor_body(other, actor_def(sim->defs, other));
        RayHit hit = ray_disc(flat, v3_xy(body.base), body.radius);
        if (!hit.hit || other == strike->actor || !actor_def(sim->defs, other)->is_shootable ||
            actor_is(other, ACTOR_FIRED))
            continue;
        hit.point.z =
            glm_clamp(hit.point.z, body.base.z + body.height * 0.25f, body.base.z + body.height * 0.75f);
        if (fabsf(hit.point.z - flat.origin.z) > STEEPEST_SEEKING_SLOPE * hit.distance ||
            !level_sees(sim_terrain(sim), flat.origin, hit.point))
            continue;
        if (hit.distance > 0.0f) ray->direction = glms_vec3_normalize(glms_vec3_sub(hit.point, flat.origin));
        flat.range = hit.distance;
        has_found = true;
    }
    return has_found;
}

static void land_volley(Sim *sim, const Strike *strike, Volley *volley)
{
    for (int i = 0; i < volley->count; i++) {
        strike_hurt(sim, strike, volley->victims[i], volley->blows[i]);
        life_emit(sim, volley->victims[i], &strike->weapon->cues, CUE_HIT);
    }
    volley->count = 0;
}

static int place_in_volley(const Volley *volley, const Actor *victim)
{
    for (int i = 0; i < volley->count; i++)
        if (volley->victims[i] == victim) return i;
    return NONE;
}

static void add_to_volley(Volley *volley, Actor *victim, Blow blow)
{
    int place = place_in_volley(volley, victim);
    if (place != NONE) {
        volley->blows[place].damage += blow.damage;
        volley->blows[place].impulse = glms_vec3_add(volley->blows[place].impulse, blow.impulse);
        return;
    }
    volley->victims[volley->count] = victim;
    volley->blows[volley->count++] = blow;
}

/* Returns the actor that it hit, or NULL. */
static Actor *fire_ray(Sim *sim, const Strike *strike, Ray ray, Volley *volley)
{
    const WeaponDef *weapon = strike->weapon;
    Shot shot = hitscan(sim, ray, world_id_of(&sim->world, strike->actor), &sim->passed);
    float length = shot.level.ray.hit ? shot.level.ray.distance + MARK_STANDOFF / 8.0f
                                      : glm_min(ray.range, 2.0f * LEVEL_SIDE_LIMIT);
    vec3s end = v3_along(ray.origin, ray.direction, length);
    triggers_cross(sim, strike->actor, (Segment){v3_xy(ray.origin), v3_xy(end)}, ON_SHOOT);
    Event event = {CUE_RAY, world_id_of(&sim->world, strike->actor), ray.origin, &weapon->cues, ray.direction,
                   end};
    sim_emit(sim, event);
    if (weapon->mods.count > 0) guns_emit(sim, strike->actor, event);
    if (!shot.level.ray.hit || shot.level.is_sky) return NULL;
    ruins_carve_at(sim, shot.level, weapon->rays.carve_radius, strike->blamed);

    const ActorDef *victim = shot.actor ? actor_def(sim->defs, shot.actor) : NULL;
    int mark =
        victim && victim->is_shootable && victim->bleeds ? sim->defs->blood_splatter : sim->defs->bullet_hit;
    /* A spray of blood for every pellet would blind the shooter. */
    if (place_in_volley(volley, shot.actor) == NONE)
        life_spawn_soon(
            sim, (Spawn){.def = weapon->ray_mark.name ? weapon->ray_mark.index : mark,
                         .position = v3_along(shot.level.ray.point, shot.level.ray.normal, MARK_STANDOFF),
                         .yaw = trig_yaw_of(v3_xy(ray.direction)) + 180.0f,
                         .pitch = -trig_pitch_of(ray.direction)});
    if (!victim || !victim->is_shootable) return NULL;
    add_to_volley(volley, shot.actor, strike_blow(sim, strike, &weapon->rays, ray.direction));
    if (!weapon->rays_land_together || volley->count == COUNT_OF(volley->victims))
        land_volley(sim, strike, volley);
    return shot.actor;
}

/* Aims the ray from its victim at the nearest enemy in sight that it has not met. False when there is none.
 */
static bool jump_on(Sim *sim, const Strike *strike, const Actor *victim, Ray *ray)
{
    *ray = (Ray){actor_chest(sim->defs, victim), .range = strike->weapon->ray_jump_range};
    crowd_near_path(&sim->crowd, &sim->world, (Segment){v3_xy(ray->origin), v3_xy(ray->origin)}, ray->range,
                    &sim->runs, &sim->slots);
    array_each (const int, slot, &sim->slots) {
        const Actor *other = &sim->world.actors.items[*slot];
        vec3s offset = glms_vec3_sub(actor_chest(sim->defs, other), ray->origin);
        if (glms_vec3_norm(offset) >= ray->range || int_array_has(&sim->passed, *slot) ||
            !sides_are_enemies(sim, strike->actor, other) ||
            !level_sees(sim_terrain(sim), ray->origin, actor_chest(sim->defs, other)))
            continue;
        ray->direction = glms_vec3_normalize(offset);
        ray->range = glms_vec3_norm(offset);
    }
    return glms_vec3_norm2(ray->direction) > 0.0f;
}

static void follow_ray(Sim *sim, const Strike *strike, Ray ray, Volley *volley)
{
    const WeaponDef *weapon = strike->weapon;
    sim->passed.count = 0;
    for (const Actor *victim; (victim = fire_ray(sim, strike, ray, volley)) &&
                              sim->passed.count < weapon->ray_pierce + weapon->ray_jumps;) {
        array_push(&sim->passed, (int)(victim - sim->world.actors.items));
        if (sim->passed.count > weapon->ray_pierce && !jump_on(sim, strike, victim, &ray)) return;
    }
}

void strike_with_rays(Sim *sim, const Strike *strike)
{
    const StrikeDef *rays = &strike->weapon->rays;
    Volley volley = {0};
    Nearest marks = find_marks(sim, strike, rays->angle, strike->weapon->aim_cone);
    for (int i = 0; i < rays->count; i++) {
        Ray ray = {actor_eye(strike->actor, actor_def(sim->defs, strike->actor)),
                   scatter(sim, strike, rays->angle, i, rays->count), rays->range};
        ray.direction = turn_to_a_mark(sim, strike, &marks, i, ray);
        if (!strike->weapon->rays_seek || seek(sim, strike, &ray)) follow_ray(sim, strike, ray, &volley);
    }
    land_volley(sim, strike, &volley);
}

/* Each thing of the kind takes its turn. */
static const Thing *next_goal(const Sim *sim, const Strike *strike)
{
    int kind = strike->weapon->projectiles.goal.index, count = 0;
    array_each (const Thing, thing, &sim->map->things) count += thing->actor == kind;
    int turn = count > 0 ? strike->actor->goal_turn % count : 0;
    array_each (const Thing, thing, &sim->map->things)
        if (thing->actor == kind && turn-- == 0) return thing;
    return NULL;
}

bool strike_has_goal(const Sim *sim, const Strike *strike)
{
    return !strike->weapon->projectiles.goal.name || next_goal(sim, strike);
}

static void send_to_goal(Spawn *spawn, const Thing *goal, float speed)
{
    vec3s offset = glms_vec3_sub(goal->position, spawn->position);
    spawn->life_ticks = int_max(ticks_in(glms_vec3_norm(offset) / glm_max(speed, 1e-3f)), 1);
    spawn->velocity = glms_vec3_scale(offset, (float)TICK_RATE / (float)spawn->life_ticks);
    spawn->lead = 0.0f;
}

/* Each starts inside the shooter and is swept out, so that it cannot appear beyond a wall. */
void strike_with_projectiles(Sim *sim, const Strike *strike)
{
    const LaunchDef *launch = &strike->weapon->projectiles;
    const Actor *actor = strike->actor;
    const ActorDef *def = actor_def(sim->defs, actor), *shell = &sim->defs->actors.items[launch->actor.index];
    const Thing *goal = launch->goal.name ? next_goal(sim, strike) : NULL;
    if (launch->goal.name && !goal) return;
    if (goal) strike->actor->goal_turn++;

    vec3s muzzle = actor_eye(actor, def);
    muzzle.z = glm_max(muzzle.z - MUZZLE_DROP - shell->collision.height / 2.0f, actor->position.z + 0.01f);
    /* A player has no target, so what homes takes one of those ahead. */
    bool needs_target = actor->player && shell->physics.homing_speed > 0.0f;
    Nearest marks =
        find_marks(sim, strike, launch->cone, strike->weapon->aim_cone + (needs_target ? HOMING_CONE : 0.0f));
    for (int i = 0; i < launch->count; i++) {
        vec3s direction = turn_to_a_mark(
            sim, strike, &marks, i,
            (Ray){actor_eye(actor, def), scatter(sim, strike, launch->cone, i, launch->count)});
        ActorId target = needs_target && marks.count > 0
                             ? world_id_of(&sim->world, marks.actors[i % marks.count])
                             : actor->target;
        bool homes = shell->physics.homing_speed == 0.0f ||
                     random_between(&sim->world.random, 0.0f, 1.0f) < shell->physics.homing_chance;
        Spawn spawn = {launch->actor.index,
                       muzzle,
                       v3_along(v3(0, 0, launch->lift), direction, launch->speed),
                       trig_yaw_of(v3_xy(direction)),
                       trig_pitch_of(direction),
                       strike->blamed.generation ? strike->blamed : world_id_of(&sim->world, actor),
                       .lead = def->collision.radius + shell->collision.radius,
                       .target = homes ? target : (ActorId){0},
                       .boost = strike->boost,
                       .link = strike->link};
        if (goal) send_to_goal(&spawn, goal, launch->speed);
        life_spawn_soon(sim, spawn);
    }
}

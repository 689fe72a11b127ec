#include "game/contact.h"

#include "game/afflictions.h"
#include "game/ai.h"
#include "game/life.h"
#include "game/ruins.h"
#include "game/triggers.h"
#include "game/weapon.h"
#include "level/topology.h"

/* A pursuer or charger that makes less than this of its way is stuck. */
static const float LEAST_PROGRESS = 0.5f;

static bool is_of_shooters_kind(const Sim *sim, const Actor *projectile, const Actor *victim)
{
    const Actor *shooter = world_actor(&sim->world, projectile->owner);
    int kind = actor_def(sim->defs, victim)->kind;
    return shooter && kind != NO_KIND && kind == actor_def(sim->defs, shooter)->kind;
}

static void strike_victim(Sim *sim, Actor *actor, const ActorDef *def, Actor *victim, vec3s heading)
{
    bool is_fired = actor_is(actor, ACTOR_FIRED);
    const ChargeDef *charge =
        actor_is(actor, ACTOR_CHARGING) ? &actor_attack(sim->defs, actor)->charge : NULL;
    if (is_fired && is_of_shooters_kind(sim, actor, victim)) return;
    ActorId blamed = is_fired ? actor->owner : world_id_of(&sim->world, actor);
    float damage =
        random_in(&sim->world.random, charge ? charge->damage : def->collision.damage) * actor->boost;
    life_hurt(sim, victim,
              (Blow){damage, glms_vec3_scale(heading, charge ? charge->impulse : def->collision.impulse),
                     blamed, heading, .link = actor->link});
    afflict(sim, victim, def->inflicts.index, blamed);
    afflict_with_slowness(sim, victim, glm_max(def->slow_factor, 0.0f), def->slow_seconds);
    if (actor_def(sim->defs, victim)->collision.is_fatal) life_end(sim, victim);
}

static bool has_met_the_sky(const Sim *sim, const Motion *motion)
{
    const Level *level = &sim->map->level;
    int sector = motion->sector;
    if (sector == NONE || level->sectors.items[sector].ceiling_texture != NONE) return false;
    if (motion->line != NONE) sector = line_other_sector(&level->lines.items[motion->line], sector);
    return sector != NONE && level->sectors.items[sector].ceiling_texture == NONE &&
           motion->body.base.z + motion->body.height >= sim->world.sectors.items[sector].ceiling - 1e-3f;
}

/* A charge skims along a floor or ceiling, unless that has taken most of its speed. */
static bool has_charge_ended(const Sim *sim, const Actor *actor, const Motion *motion, const Actor *victim)
{
    return victim || motion->line != NONE ||
           glms_vec3_norm(actor->velocity) < LEAST_PROGRESS * actor_attack(sim->defs, actor)->charge.speed;
}

static void bounce(Sim *sim, Actor *actor, const ActorDef *def, const Motion *motion, vec3s displacement)
{
    vec3s velocity = glms_vec3_scale(displacement, TICK_RATE);
    if (actor->spawn_tick == sim->world.tick)
        velocity = glms_vec3_scale_as(
            velocity, glm_max(glms_vec3_norm(velocity) - sim_forces(sim, actor)->lead * TICK_RATE, 0.0f));
    vec3s normal = motion->line != NONE || motion->met_voxels ? v2_with_z(motion->normal, 0.0f) : v3(0, 0, 1);
    actor->velocity = glms_vec3_scale(v3_along(velocity, normal, -2.0f * glms_vec3_dot(velocity, normal)),
                                      def->physics.bounciness);
    actor_set(actor, ACTOR_GROUNDED, false);
    actor->strikes++;
    if (glms_vec3_norm2(actor->velocity) > 1.0f) life_emit(sim, actor, &def->cues, CUE_BOUNCE);
}

/* The hole is at its nose. */
static void burst(Sim *sim, Actor *actor, const ActorDef *def, const Actor *victim, vec3s heading)
{
    vec3s middle = v3_along(actor->position, v3(0, 0, 0.5f), def->collision.height);
    if (!victim)
        ruins_carve(sim, v3_along(middle, heading, def->collision.radius + VOXEL_SIZE / 2.0f),
                    def->collision.carve_radius, glms_vec3_negate(heading), actor->owner);
    life_end(sim, actor);
}

static void end_flight(Sim *sim, Actor *actor, const ActorDef *def, const Motion *motion, Actor *victim,
                       vec3s displacement)
{
    if (victim) strike_victim(sim, actor, def, victim, glms_vec3_normalize(displacement));
    if (actor_is(actor, ACTOR_CHARGING) && has_charge_ended(sim, actor, motion, victim)) {
        weapon_cancel(actor);
        actor->velocity = v3(0, 0, 0);
    }
    if (!def->collision.is_fatal) return;
    if (!victim && actor_is(actor, ACTOR_FIRED) && !actor->player && has_met_the_sky(sim, motion))
        life_remove(sim, actor);
    else if (!victim && actor->strikes < def->physics.bounces)
        bounce(sim, actor, def, motion, displacement);
    else
        burst(sim, actor, def, victim, glms_vec3_normalize(displacement));
}

/* Returns whether the line has an opening that the flier could pass at another height. */
static bool float_to_opening(const Sim *sim, Actor *actor, const ActorDef *def, const Line *line)
{
    if (line->sectors[BACK] == NONE || line->flags & (LINE_BLOCKS_BODIES | LINE_BLOCKS_MONSTERS))
        return false;
    Gap gap =
        terrain_gap(sim_terrain(sim),
                    line_other_sector(line, actor->sector) != NONE ? line_other_sector(line, actor->sector)
                                                                   : actor->sector,
                    actor->position.z);
    if (gap.ceiling - gap.floor < def->collision.height) return false;
    actor->velocity.z = gap.floor > actor->position.z ? def->physics.run_speed : -def->physics.run_speed;
    return true;
}

static void find_another_way(Sim *sim, Actor *actor, const ActorDef *def, const Motion *motion,
                             const Actor *victim)
{
    vec3s wish = sim_forces(sim, actor)->wish;
    bool is_blocked = motion->line != NONE || motion->met_voxels ||
                      (victim && victim != world_actor(&sim->world, actor->target));
    if (!is_blocked || (wish.x == 0.0f && wish.y == 0.0f)) return;
    if (def->physics.is_flying && motion->line != NONE &&
        float_to_opening(sim, actor, def, &sim->map->level.lines.items[motion->line]))
        return;

    /* Sliding along what it met, it keeps only the part of its wish that runs that way. */
    float kept = glms_vec2_cross(actor->facing, motion->normal);
    bool is_lost =
        def->ai.behavior == BEHAVIOR_PURSUE || (ai_finds_ways(&def->ai) && victim && motion->line == NONE);
    if (is_lost && fabsf(kept) < LEAST_PROGRESS && glms_vec2_dot(actor->facing, motion->normal) < 0.0f)
        ai_take_detour(sim, actor);
}

void contact_follow_up(Sim *sim, Actor *actor, const Motion *motion, Actor *victim, vec3s displacement)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (actor->player || def->is_doll || (def->ai.is_enabled && actor_is(actor, ACTOR_ALIVE))) {
        if (!motion->is_in_the_open)
            triggers_cross(sim, actor, (Segment){v3_xy(actor->previous), v3_xy(actor->position)}, ON_CROSS);
        if (motion->line != NONE) triggers_bump(sim, actor, motion->line);
    }
    if (!motion->touched || !actor_is(actor, ACTOR_ALIVE)) return;
    if (def->ai.is_enabled && !actor->player) find_another_way(sim, actor, def, motion, victim);
    if (contact_strikes(actor, def)) end_flight(sim, actor, def, motion, victim, displacement);
}

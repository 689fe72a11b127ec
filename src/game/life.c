#include "game/life.h"

#include "game/contest.h"
#include "game/descent.h"
#include "game/strikes.h"
#include "game/triggers.h"
#include "game/weapon.h"
#include "level/footing.h"
#include "level/grid.h"

/* A shot passes its boost on to those that it fires, and each may multiply it. */
static const float GREATEST_BOOST = 1e6f;

Spawn spawn_of_thing(const Thing *thing)
{
    return (Spawn){thing->actor,
                   thing->position,
                   thing->velocity,
                   trig_wrap(thing->yaw),
                   .pitch = glm_clamp(trig_wrap(thing->pitch), -STEEPEST_PITCH, STEEPEST_PITCH),
                   .flags = thing->is_in_ambush ? ACTOR_IN_AMBUSH : 0};
}

static Actor *take_slot(World *world)
{
    if (world->free_slots.count > 0)
        return &world->actors.items[world->free_slots.items[--world->free_slots.count]];
    if (world->actors.count >= ACTOR_LIMIT) return NULL;
    array_push(&world->actors, (Actor){.generation = 1});
    return array_last(&world->actors);
}

void life_settle(const Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    actor->sector = level_sector_at(&sim->map->level, v3_xy(actor->position));
    if (actor->sector == NONE) return;
    Gap gap = terrain_gap_at(sim_terrain(sim), actor->sector, actor->position);
    if (def->physics.hangs) actor->position.z = INFINITY;
    if (def->collision.with_world || def->physics.hangs) {
        actor->ceiling = gap.ceiling;
        actor->position.z = glm_min(actor->position.z, gap.ceiling - def->collision.height);
    }
    actor->position.z = glm_max(actor->position.z, gap.floor);
    actor_set(actor, ACTOR_GROUNDED, actor->position.z == gap.floor && actor->velocity.z <= 0.0f);
}

Actor *life_spawn(Sim *sim, Spawn spawn)
{
    World *world = &sim->world;
    Actor *actor = take_slot(world);
    if (!actor) return NULL;
    const ActorDef *def = &sim->defs->actors.items[spawn.def];
    *actor = (Actor){.generation = actor->generation,
                     .flags = (uint16_t)(ACTOR_EXISTS | ACTOR_ALIVE | spawn.flags),
                     .def = spawn.def,
                     .position = spawn.position,
                     .velocity = def->physics.is_simulated ? spawn.velocity : v3(0, 0, 0),
                     .facing = trig_heading(spawn.yaw),
                     .pitch = spawn.pitch,
                     .stance = 1.0f,
                     .ceiling = INFINITY,
                     .pace = 1.0f,
                     .target = spawn.target,
                     .attack_tick = LONG_AGO,
                     .strike_tick = LONG_AGO,
                     .hurt_tick = LONG_AGO,
                     .thing = NONE,
                     .health = def->health,
                     .spawn_tick = world->tick,
                     .pose_tick = world->tick,
                     .owner = spawn.owner,
                     .boost = spawn.boost > 0.0f ? glm_min(spawn.boost, GREATEST_BOOST) : 1.0f,
                     .link = spawn.link};
    int life_ticks = spawn.life_ticks > 0 || def->lifetime == 0.0f ? spawn.life_ticks
                                                                   : int_max(ticks_in(def->lifetime), 1);
    if (life_ticks > 0) actor->end_tick = world->tick + life_ticks;
    if (def->ai.is_enabled && spawn.target.generation != 0)
        actor->flags |= ACTOR_SEES_TARGET | ACTOR_VENGEFUL;
    actor_set(actor, ACTOR_FIRED, spawn.owner.generation != 0);
    life_settle(sim, actor);
    actor->previous = actor->position;

    array_resize(&sim->forces, world->actors.count);
    *sim_forces(sim, actor) = (Forces){.lead = spawn.lead};
    if (actor_starts_dead(def)) life_end(sim, actor);
    return actor;
}

void life_spawn_soon(Sim *sim, Spawn spawn)
{
    if (spawn.def != NONE && sim->spawns.count < ACTOR_LIMIT) array_push(&sim->spawns, spawn);
}

void life_spawn_waiting(Sim *sim)
{
    for (int i = 0; i < sim->spawns.count; i++) life_spawn(sim, sim->spawns.items[i]);
    sim->spawns.count = 0;
}

void life_pose(Sim *sim, Actor *actor, Pose pose)
{
    const VisualsDef *visuals = &actor_def(sim->defs, actor)->visuals;
    if (!visuals->poses[pose] && (pose == POSE_MELEE || pose == POSE_CAST)) pose = POSE_ATTACK;
    if (!visuals->poses[pose] && pose != POSE_DEATH && pose != POSE_GIB && pose != POSE_RISE) return;
    actor->pose = (uint8_t)pose;
    actor->pose_tick = sim->world.tick;
}

void life_emit(Sim *sim, const Actor *source, const Cues *cues, Cue cue)
{
    if (cues_has_any(cues))
        sim_emit(sim, (Event){cue, world_id_of(&sim->world, source), source->position, cues,
                              actor_aim(source, source->pitch)});
}

static void throw_gibs(Sim *sim, const Actor *actor, const ActorDef *def)
{
    Random *random = &sim->world.random;
    vec3s middle = glms_vec3_add(actor->position, v3(0, 0, def->collision.height / 2.0f));
    array_each (const GibDef, gib, &def->gibs)
        for (int i = 0; i < gib->count; i++) {
            float yaw = random_between(random, 0.0f, 360.0f), pitch = random_between(random, -80.0f, -25.0f),
                  speed = random_in(random, gib->speed);
            life_spawn_soon(sim, (Spawn){gib->actor.index, speed > 0.0f ? middle : actor->position,
                                         glms_vec3_scale(trig_direction(yaw, pitch), speed)});
        }
}

void life_end(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!actor_is(actor, ACTOR_ALIVE)) return;
    weapon_cancel(actor);
    actor_set(actor, ACTOR_ALIVE, false);
    bool is_gibbed =
        actor->health < -def->health * def->overkill && (def->visuals.poses[POSE_GIB] || def->gibs.count > 0);
    if (is_gibbed) throw_gibs(sim, actor, def);
    actor->health = glm_min(actor->health, 0.0f);
    if (!def->physics.corpse_slides) actor->velocity = v3(0, 0, 0);
    if (actor->player) sim->world.players.items[actor->player - 1].deaths++;
    if (actor->player && sim_mode(sim)->has_arena) contest_note_death(sim, actor);
    sim->world.tally.monsters.found += actor_is(actor, ACTOR_COUNTED);
    life_pose(sim, actor, is_gibbed ? POSE_GIB : POSE_DEATH);
    life_emit(sim, actor, &def->cues, is_gibbed ? CUE_GIB : CUE_DEATH);
    life_spawn_soon(sim, (Spawn){def->drop.index, actor->position, .flags = ACTOR_DROPPED});
    triggers_note_death(sim, actor);
    descent_note_death(sim, actor);
}

void life_raise(Sim *sim, Actor *corpse)
{
    const ActorDef *def = actor_def(sim->defs, corpse);
    actor_set(corpse, ACTOR_ALIVE, true);
    actor_set(corpse, ACTOR_SPENT, false);
    corpse->health = def->health;
    corpse->target = (ActorId){0};
    corpse->rest_tick = sim->world.tick + ticks_in(def->rise_time);
    sim->world.tally.monsters.found -= actor_is(corpse, ACTOR_COUNTED);
    life_pose(sim, corpse, POSE_RISE);
}

void life_remove(Sim *sim, Actor *actor)
{
    *actor = (Actor){.generation = actor->generation + 1};
    array_push(&sim->world.free_slots, (int)(actor - sim->world.actors.items));
}

static void fire_death_weapon(Sim *sim, Actor *actor, const DeathDef *death)
{
    Strike strike = strike_by(sim, actor, &sim->defs->weapons.items[death->weapon.index]);
    strike.blamed = actor_is(actor, ACTOR_FIRED) ? actor->owner : actor->target;
    strike.link = actor->link;
    if (death->is_from_owner) strike.actor = world_actor(&sim->world, actor->owner);
    if (strike.actor) strike_land(sim, &strike);
}

void life_age(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    int now = sim->world.tick + 1;
    if (actor_is(actor, ACTOR_ALIVE)) {
        if (actor->end_tick != 0 && now >= actor->end_tick) life_end(sim, actor);
        return;
    }
    if (def->death.weapon.index != NONE && !actor_is(actor, ACTOR_SPENT)) {
        if (now - actor->pose_tick <= ticks_in(def->death.delay)) return;
        actor_set(actor, ACTOR_SPENT, true);
        fire_death_weapon(sim, actor, &def->death);
    }
    bool has_had_its_time =
        def->corpse_lifetime >= 0.0f && now - actor->pose_tick >= ticks_in(def->corpse_lifetime);
    if (!actor->player && (has_had_its_time || actor_has_burst(actor, def))) life_remove(sim, actor);
}

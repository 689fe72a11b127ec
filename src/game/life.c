#include "game/life.h"

#include "game/ai.h"
#include "game/weapon.h"
#include "level/grid.h"

Spawn spawn_of_thing(const Thing *thing)
{
    return (Spawn){thing->actor, thing->position, thing->velocity, trig_wrap(thing->yaw),
                   .pitch = glm_clamp(trig_wrap(thing->pitch), -STEEPEST_PITCH, STEEPEST_PITCH)};
}

static Actor *take_slot(World *world)
{
    if (world->free_slots.count > 0)
        return &world->actors.items[world->free_slots.items[--world->free_slots.count]];
    if (world->actors.count >= ACTOR_LIMIT) return NULL;
    array_push(&world->actors, (Actor){.generation = 1});
    return array_last(&world->actors);
}

static void fit_between_floor_and_ceiling(const Sim *sim, Actor *actor, const ActorDef *def)
{
    actor->sector = level_sector_at(&sim->map->level, v3_xy(actor->position));
    if (actor->sector == NONE) return;
    Gap gap = terrain_gap(sim_terrain(sim), actor->sector, actor->position.z);
    if (def->collision.with_world) {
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
                     .flags = ACTOR_EXISTS | ACTOR_ALIVE,
                     .def = spawn.def,
                     .position = spawn.position,
                     .velocity = def->physics.is_simulated ? spawn.velocity : v3(0, 0, 0),
                     .facing = trig_heading(spawn.yaw),
                     .pitch = spawn.pitch,
                     .stance = 1.0f,
                     .ceiling = INFINITY,
                     .pace = 1.0f,
                     .attack_tick = LONG_AGO,
                     .health = def->health,
                     .spawn_tick = world->tick,
                     .pose_tick = world->tick,
                     .owner = spawn.owner};
    actor_set(actor, ACTOR_FIRED, spawn.owner.generation != 0);
    fit_between_floor_and_ceiling(sim, actor, def);
    actor->previous = actor->position;

    array_resize(&sim->forces, world->actors.count);
    *sim_forces(sim, actor) = (Forces){.lead = spawn.lead};
    if (def->dies_on_spawn || def->health <= 0.0f) life_end(sim, actor);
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
    if (pose != POSE_DEATH && !actor_def(sim->defs, actor)->visuals.poses[pose]) return;
    actor->pose = (uint8_t)pose;
    actor->pose_tick = sim->world.tick;
}

void life_emit(Sim *sim, const Actor *source, const SoundDefs *sounds, Cue cue)
{
    if (sounds->count > 0)
        array_push(&sim->events, (Event){cue, world_id_of(&sim->world, source), source->position, sounds});
}

static void credit_attacker(Sim *sim, const Actor *attacker, const Actor *victim)
{
    if (!attacker || !attacker->player || actor_is(victim, ACTOR_FIRED)) return;
    Player *player = &sim->world.players.items[attacker->player - 1];
    player->hit_tick = sim->world.tick;
    if (victim->health <= 0.0f)
        player->kills += factions_are_enemies(actor_def(sim->defs, attacker)->faction,
                                              actor_def(sim->defs, victim)->faction);
}

void life_hurt(Sim *sim, Actor *victim, Blow blow)
{
    const ActorDef *def = actor_def(sim->defs, victim);
    if (!actor_is(victim, ACTOR_ALIVE) || !def->is_shootable) return;
    /* Nothing would bring back a walker that passes through floors. */
    if (!def->physics.is_flying && (actor_is(victim, ACTOR_GROUNDED) || !def->collision.with_world))
        blow.impulse.z = 0.0f;
    if (def->physics.is_simulated) victim->velocity = glms_vec3_add(victim->velocity, blow.impulse);
    if (blow.damage <= 0.0f || (victim->player && sim->world.rules.is_god_mode)) return;

    const Actor *attacker = world_actor(&sim->world, blow.attacker);
    victim->health -= blow.damage;
    if (victim->player) sim->world.players.items[victim->player - 1].hurt_tick = sim->world.tick;
    credit_attacker(sim, attacker, victim);
    if (victim->health <= 0.0f) {
        life_end(sim, victim);
        return;
    }
    /* A wind-up stays in view, since it is the player's only warning. */
    if (!actor_is(victim, ACTOR_WINDING_UP)) life_pose(sim, victim, POSE_HURT);
    life_emit(sim, victim, &def->sounds, CUE_HURT);
    if (attacker && attacker != victim && def->ai.is_enabled && !victim->player)
        ai_provoke(sim, victim, attacker);
}

void life_end(Sim *sim, Actor *actor)
{
    if (!actor_is(actor, ACTOR_ALIVE)) return;
    weapon_cancel_wind_up(actor);
    actor_set(actor, ACTOR_ALIVE, false);
    actor->health = glm_min(actor->health, 0.0f);
    actor->velocity = v3(0, 0, 0);
    if (actor->player) sim->world.players.items[actor->player - 1].deaths++;
    life_pose(sim, actor, POSE_DEATH);
    life_emit(sim, actor, &actor_def(sim->defs, actor)->sounds, CUE_DEATH);
}

void life_remove(Sim *sim, Actor *actor)
{
    *actor = (Actor){.generation = actor->generation + 1};
    array_push(&sim->world.free_slots, (int)(actor - sim->world.actors.items));
}

void life_age(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    int now = sim->world.tick + 1;
    if (actor_is(actor, ACTOR_ALIVE)) {
        if (def->lifetime > 0.0f && now - actor->spawn_tick >= ticks_in(def->lifetime)) life_end(sim, actor);
    } else if (!actor->player && def->corpse_lifetime >= 0.0f &&
               now - actor->pose_tick >= ticks_in(def->corpse_lifetime)) {
        life_remove(sim, actor);
    }
}

#include "game/afflictions.h"

#include "game/life.h"
#include "game/weapon.h"

enum { PULSE_TICKS = TICK_RATE / 4 };

static bool is_active(const Sim *sim, const Affliction *affliction)
{
    return sim->world.tick <= affliction->end_tick;
}

/* An affliction is remembered for this long after it ends, to turn away another dose. */
static int respite_ticks(const Sim *sim, const Affliction *affliction)
{
    return affliction->status == NONE ? 0 : ticks_in(sim->defs->statuses.items[affliction->status].respite);
}

static Affliction *find_earlier(const Sim *sim, const Actor *victim, Affliction dose)
{
    if (!actor_is(victim, ACTOR_AFFLICTED)) return NULL;
    array_each (Affliction, earlier, &sim->world.afflictions)
        if (earlier->status == dose.status && earlier->stuns == dose.stuns &&
            actor_id_equals(earlier->victim, dose.victim))
            return earlier;
    return NULL;
}

static void add(Sim *sim, Actor *victim, Affliction dose, float seconds)
{
    dose.victim = world_id_of(&sim->world, victim);
    Affliction *earlier = find_earlier(sim, victim, dose);
    if (earlier && respite_ticks(sim, earlier) > 0) return;
    dose.start_tick = earlier ? earlier->start_tick : sim->world.tick;
    dose.end_tick = sim->world.tick + ticks_in(seconds);
    if (earlier)
        *earlier = dose;
    else
        array_push(&sim->world.afflictions, dose);
    actor_set(victim, ACTOR_AFFLICTED, true);
    if (!dose.stuns) return;

    weapon_cancel(victim);
    victim->rest_tick = int_max(victim->rest_tick, dose.end_tick);
    life_pose(sim, victim, POSE_HURT);
}

static bool can_suffer(const Sim *sim, const Actor *victim)
{
    return actor_is(victim, ACTOR_ALIVE) && !actor_is(victim, ACTOR_FIRED) &&
           actor_def(sim->defs, victim)->is_shootable;
}

void afflict(Sim *sim, Actor *victim, int status, ActorId blamed)
{
    if (status == NONE || !can_suffer(sim, victim)) return;
    const StatusDef *def = &sim->defs->statuses.items[status];
    float seconds = def->seconds * actor_def(sim->defs, victim)->status_time;
    if (ticks_in(seconds) == 0) return;
    add(sim, victim,
        (Affliction){.blamed = blamed, .status = status, .speed = def->speed, .stuns = def->stuns}, seconds);
}

void afflict_with_slowness(Sim *sim, Actor *victim, float speed, float seconds)
{
    if (seconds > 0.0f && can_suffer(sim, victim))
        add(sim, victim, (Affliction){.status = NONE, .speed = speed}, seconds);
}

void afflict_with_stun(Sim *sim, Actor *victim, float seconds)
{
    add(sim, victim, (Affliction){.status = NONE, .speed = 1.0f, .stuns = true}, seconds);
}

bool afflictions_stun(const Sim *sim, const Actor *actor)
{
    if (!actor_is(actor, ACTOR_AFFLICTED) || sim->world.tick >= actor->rest_tick) return false;
    array_each (const Affliction, affliction, &sim->world.afflictions)
        if (affliction->stuns && is_active(sim, affliction) &&
            world_actor(&sim->world, affliction->victim) == actor)
            return true;
    return false;
}

bool afflictions_has(const Sim *sim, const Actor *actor, int status)
{
    Affliction dose = {world_id_of(&sim->world, actor), .status = status,
                       .stuns = sim->defs->statuses.items[status].stuns};
    const Affliction *affliction = find_earlier(sim, actor, dose);
    return affliction && is_active(sim, affliction);
}

static void act(Sim *sim, Affliction affliction, Actor *victim)
{
    Forces *forces = sim_forces(sim, victim);
    forces->wish = glms_vec3_scale(forces->wish, affliction.speed);
    int age = sim->world.tick - affliction.start_tick;
    if (affliction.status == NONE || age == 0 || age % PULSE_TICKS != 0) return;
    const StatusDef *def = &sim->defs->statuses.items[affliction.status];
    life_emit(sim, victim, &def->cues, CUE_PULSE);
    life_hurt(sim, victim,
              (Blow){def->damage_per_second * PULSE_TICKS * TICK_SECONDS, .attacker = affliction.blamed,
                     .is_lingering = true});
}

void afflictions_advance(Sim *sim)
{
    World *world = &sim->world;
    array_each (const Affliction, affliction, &world->afflictions)
        if (world_actor(world, affliction->victim))
            actor_set(world_actor(world, affliction->victim), ACTOR_AFFLICTED, false);

    int kept = 0;
    array_each (const Affliction, affliction, &world->afflictions) {
        Actor *victim = world_actor(world, affliction->victim);
        if (!victim || !actor_is(victim, ACTOR_ALIVE) ||
            world->tick > affliction->end_tick + respite_ticks(sim, affliction))
            continue;
        actor_set(victim, ACTOR_AFFLICTED, true);
        if (is_active(sim, affliction)) act(sim, *affliction, victim);
        world->afflictions.items[kept++] = *affliction;
    }
    world->afflictions.count = kept;
}

Color afflictions_tint(const Sim *sim, const Actor *actor)
{
    const World *world = &sim->world;
    for (int i = world->afflictions.count - 1; actor_is(actor, ACTOR_AFFLICTED) && i >= 0; i--) {
        const Affliction *affliction = &world->afflictions.items[i];
        if (affliction->status != NONE && is_active(sim, affliction) &&
            world_actor(world, affliction->victim) == actor)
            return sim->defs->statuses.items[affliction->status].tint;
    }
    return (Color){255, 255, 255, 255};
}

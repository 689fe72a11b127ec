#include "game/lockdown.h"

#include "game/life.h"
#include "game/triggers.h"
#include "maps/floor.h"

enum { TICKS_BETWEEN_ARRIVALS = TICK_RATE / 4, TICKS_BEFORE_A_WAVE = TICK_RATE / 2 };

static const float SAFE_DISTANCE = 4.0f, WALL_THICKNESS = 1.0f, WALL_SLACK = 0.02f;
static const float OPTIONAL_BUDGET = 1.2f;

int lockdown_wave_count(const Sim *sim, const Chamber *arena)
{
    return arena->role == ROOM_LAIR ? 1 : sim->map->def->floor.waves + !arena->is_required;
}

bool lockdown_is_cleared(const Sim *sim, const Chamber *arena)
{
    return sim->world.cleared_chambers.items[arena - sim->map->chambers.items];
}

bool lockdown_awaits(const Sim *sim, const Chamber *arena, const Actor *actor)
{
    if (!actor_is(actor, ACTOR_ALIVE) || actor->player) return false;
    const ActorDef *def = actor_def(sim->defs, actor);
    return def->is_monster && chamber_holds(arena, v3_xy(actor->position), 0.0f) &&
           factions_are_enemies(def->faction,
                                sim->defs->actors.items[sim_mode(sim)->player_actor.index].faction);
}

int lockdown_enemies_left(const Sim *sim, const Chamber *arena)
{
    int count = sim->world.newcomers.count;
    array_each (const Actor, actor, &sim->world.actors) count += lockdown_awaits(sim, arena, actor);
    return count;
}

void lockdown_toughen(const Sim *sim, Actor *foe)
{
    const FloorDef *floor = &sim->map->def->floor;
    /* The phases of a boss go by the health of its definition. */
    if (foe->def != floor->boss.index) foe->health *= floor->toughness;
    foe->boost = floor->ferocity;
}

void lockdown_note_death(Sim *sim)
{
    sim->world.lockdown.progress_tick = sim->world.tick;
}

static Actor *nearest_player(const Sim *sim, vec2s point)
{
    Actor *nearest = NULL;
    for (int i = 0; i < sim->world.players.count; i++) {
        Actor *actor = world_has_player(&sim->world, i) ? world_player_actor(&sim->world, i) : NULL;
        if (actor && actor_is(actor, ACTOR_ALIVE) &&
            (!nearest || glms_vec2_distance2(v3_xy(actor->position), point) <
                             glms_vec2_distance2(v3_xy(nearest->position), point)))
            nearest = actor;
    }
    return nearest;
}

/* One of the marks, as a rule away from the players and from where others are about to come. */
static vec2s choose_spot(Sim *sim, const Chamber *arena)
{
    vec2s chosen = arena->heart;
    float total = 0.0f;
    for (const vec2s *spot = arena->spots; spot < arena->spots + arena->spot_count; spot++) {
        const Actor *player = nearest_player(sim, *spot);
        float weight =
            player && glms_vec2_distance(v3_xy(player->position), *spot) < SAFE_DISTANCE ? 1e-4f : 1.0f;
        array_each (const Newcomer, newcomer, &sim->world.newcomers)
            if (newcomer->is_foretold && glms_vec2_eqv(newcomer->place, *spot)) weight *= 0.01f;
        if (random_prefers(&sim->world.random, weight, &total)) chosen = *spot;
    }
    return chosen;
}

static void send_wave(Sim *sim, const Chamber *arena)
{
    const FloorDef *floor = &sim->map->def->floor;
    Random random = {arena->seed << 8 ^ (uint64_t)++sim->world.lockdown.wave};
    IntArray kinds = {0};
    if (arena->role == ROOM_LAIR)
        array_push(&kinds, floor->boss.index);
    else
        floor_draw_foes(floor, floor->wave_budget * (arena->is_required ? 1.0f : OPTIONAL_BUDGET), &random,
                        &kinds);
    for (int i = 0; i < kinds.count; i++)
        array_push(&sim->world.newcomers,
                   (Newcomer){kinds.items[i], .due_tick = sim->world.tick + TICKS_BEFORE_A_WAVE +
                                                          i * TICKS_BETWEEN_ARRIVALS});
    array_free(&kinds);
}

static void foretell(Sim *sim, const Chamber *arena, Newcomer *newcomer)
{
    const DescentDef *rules = &sim_mode(sim)->descent;
    newcomer->place = arena->role == ROOM_LAIR ? arena->heart : choose_spot(sim, arena);
    newcomer->is_foretold = true;
    newcomer->due_tick = sim->world.tick + ticks_in(rules->warning_time);
    life_spawn_soon(sim, (Spawn){rules->omen.index, v2_with_z(newcomer->place, FAR_BELOW)});
}

static void arrive(Sim *sim, Newcomer newcomer)
{
    const Actor *player = nearest_player(sim, newcomer.place);
    Spawn spawn = {newcomer.def, v2_with_z(newcomer.place, FAR_BELOW)};
    life_spawn_soon(sim, (Spawn){sim_mode(sim)->descent.arrival.index, spawn.position});
    if (player) {
        spawn.yaw = trig_yaw_of(glms_vec2_sub(v3_xy(player->position), newcomer.place));
        spawn.target = world_id_of(&sim->world, player);
    }
    Actor *foe = life_spawn(sim, spawn);
    if (!foe) return;
    lockdown_toughen(sim, foe);
    foe->decision_tick = sim->world.tick + ticks_in(actor_def(sim->defs, foe)->ai.reaction_time);
    actor_set(foe, ACTOR_COUNTED, true);
    sim->world.tally.monsters.total++;
    sim->world.lockdown.progress_tick = sim->world.tick;
}

static void advance_newcomers(Sim *sim, const Chamber *arena)
{
    int kept = 0;
    array_each (Newcomer, newcomer, &sim->world.newcomers) {
        bool is_due = sim->world.tick >= newcomer->due_tick;
        if (is_due && newcomer->is_foretold) {
            arrive(sim, *newcomer);
            continue;
        }
        if (is_due) foretell(sim, arena, newcomer);
        sim->world.newcomers.items[kept++] = *newcomer;
    }
    sim->world.newcomers.count = kept;
}

static void move_at_once(Sim *sim, Actor *actor, vec2s place)
{
    actor->position = v2_with_z(place, FAR_BELOW);
    actor->velocity = v3(0, 0, 0);
    life_settle(sim, actor);
    life_spawn_soon(sim, (Spawn){sim_mode(sim)->descent.arrival.index, actor->position});
}

/* A gate takes a moment to fall. Nobody gets out meanwhile, or stays under it. */
static void hold_players(Sim *sim, const Chamber *arena)
{
    for (int i = 0; i < sim->world.players.count; i++) {
        if (!world_has_player(&sim->world, i)) continue;
        Actor *actor = world_player_actor(&sim->world, i);
        vec2s at = v3_xy(actor->position);
        float radius = actor_def(sim->defs, actor)->collision.radius;
        if (!chamber_holds(arena, at, -WALL_THICKNESS))
            move_at_once(sim, actor, sim->world.lockdown.entry);
        else
            actor->position =
                v2_with_z(glms_vec2_minv(glms_vec2_maxv(at, glms_vec2_adds(arena->inside.low, radius)),
                                         glms_vec2_subs(arena->inside.high, radius)),
                          actor->position.z);
    }
}

/* One that was thrown somewhere out of sight would otherwise keep the gates shut for ever. */
static void recall_stragglers(Sim *sim, const Chamber *arena)
{
    sim->world.lockdown.progress_tick = sim->world.tick;
    int since = sim->world.tick - ticks_in(sim_mode(sim)->descent.patience);
    array_each (Actor, actor, &sim->world.actors)
        if (lockdown_awaits(sim, arena, actor) && actor->hurt_tick < since)
            move_at_once(sim, actor, choose_spot(sim, arena));
}

static void lock_if_entered(Sim *sim, const Actor *actor)
{
    float margin = actor_def(sim->defs, actor)->collision.radius - WALL_SLACK;
    array_each (const Chamber, arena, &sim->map->chambers) {
        if (!chamber_locks(arena) || lockdown_is_cleared(sim, arena) ||
            !chamber_holds(arena, v3_xy(actor->position), margin))
            continue;
        sim->world.lockdown = (Lockdown){(int)(arena - sim->map->chambers.items) + 1,
                                         .entry = v3_xy(actor->position), .progress_tick = sim->world.tick};
        if (sim->world.rules.has_no_monsters)
            sim->world.lockdown.wave = lockdown_wave_count(sim, arena);
        else
            triggers_raise(sim, ON_LOCK);
    }
}

const Chamber *lockdown_advance(Sim *sim)
{
    World *world = &sim->world;
    for (int i = 0; i < world->players.count && !lockdown_arena(sim); i++)
        if (world_has_player(world, i) && actor_is(world_player_actor(world, i), ACTOR_ALIVE))
            lock_if_entered(sim, world_player_actor(world, i));
    const Chamber *arena = lockdown_arena(sim);
    if (!arena) return NULL;

    const DescentDef *rules = &sim_mode(sim)->descent;
    hold_players(sim, arena);
    advance_newcomers(sim, arena);
    if (world->tick - world->lockdown.progress_tick > ticks_in(rules->patience))
        recall_stragglers(sim, arena);
    int left = lockdown_enemies_left(sim, arena);
    if (world->lockdown.wave < lockdown_wave_count(sim, arena)) {
        if (world->lockdown.wave == 0 || (left <= rules->stragglers && world->newcomers.count == 0))
            send_wave(sim, arena);
        return NULL;
    }
    if (left > 0) return NULL;
    world->cleared_chambers.items[world->lockdown.chamber - 1] = 1;
    world->lockdown.chamber = world->lockdown.wave = 0;
    triggers_raise(sim, ON_CLEAR);
    return arena;
}

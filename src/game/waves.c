#include "game/waves.h"

#include "game/life.h"
#include "game/routes.h"
#include "game/upgrades.h"
#include "game/walkers.h"
#include "level/grid.h"
#include "level/move.h"

enum { MOST_GATES = 32, SPOT_DRAWS = 40, MOST_PER_TICK = 8, WAVE_POINTS = 100, KILL_POINTS = 10 };

/* The rest is cut to the first once everyone has chosen, and to the second when a wave has outlasted its
 * time. */
static const float SHORTEST_REST = 3.0f, HURRIED_REST = 6.0f;
static const float LEAST_DISTANCE = 5.0f, GATE_SPREAD = 0.3f;

static const SiegeDef *rules_of(const Sim *sim)
{
    return &sim->map->def->siege;
}

static int present_number(const Sim *sim)
{
    return sim->world.siege.wave + sim->world.siege.is_resting;
}

const WaveDef *waves_present(const Sim *sim)
{
    const SiegeDef *rules = rules_of(sim);
    return &rules->waves.items[int_clamp(present_number(sim), 1, rules->waves.count) - 1];
}

int waves_count_enemies(const Sim *sim)
{
    int count = sim->world.siege.waiting.count;
    array_each (const Actor, actor, &sim->world.actors) count += waves_have_sent(actor);
    return count;
}

static int count_gates(const Sim *sim)
{
    int count = 0;
    array_each (const Thing, thing, &sim->map->things) count += thing->actor == rules_of(sim)->gate.index;
    return int_min(count, MOST_GATES);
}

const Thing *waves_open_gate(const Sim *sim, int index)
{
    uint32_t gates = sim->world.siege.gates;
    array_each (const Thing, thing, &sim->map->things) {
        if (thing->actor != rules_of(sim)->gate.index) continue;
        if (gates & 1 && index-- == 0) return thing;
        gates >>= 1;
    }
    return NULL;
}

/* The gates are drawn as the rest begins, so that players can get ready. */
static void begin_rest(Sim *sim, float seconds)
{
    Siege *siege = &sim->world.siege;
    siege->is_resting = true;
    siege->due_tick = sim->world.tick + ticks_in(seconds);
    siege->gates = 0;
    int count = count_gates(sim);
    for (int wanted = int_min(waves_present(sim)->gates, count); count > 0; count--)
        if (random_below(&sim->world.random, count) < wanted) siege->gates |= 1U << (count - 1), wanted--;
}

void waves_start(Sim *sim)
{
    const SiegeDef *rules = rules_of(sim);
    array_each (const Actor, actor, &sim->world.actors)
        if (actor->def == rules->ward.index && actor_is(actor, ACTOR_ALIVE))
            sim->world.siege.ward = world_id_of(&sim->world, actor);
    array_each (const WaveDef, wave, &rules->waves)
        array_each (const WaveMember, member, &wave->members) {
            if (member->actor.index == NONE) continue;
            walker_prepare(sim, member->actor.index);
            if (waves_ward(sim)) walker_of(sim, member->actor.index, true);
        }
    sim->world.siege.wave = rules->first - 1;
    begin_rest(sim, rules->rest);
    /* One who starts late, with nothing, is owed what the earlier waves would have given. */
    for (int i = 1; i < rules->first; i++) upgrades_earn(sim);
}

static void begin_wave(Sim *sim)
{
    Siege *siege = &sim->world.siege;
    const WaveDef *wave = waves_present(sim);
    int repeats = int_max(present_number(sim) - rules_of(sim)->waves.count, 0);
    siege->wave++;
    siege->is_resting = false;
    siege->due_tick = sim->world.tick + ticks_in(wave->seconds);
    siege->entry_tick = sim->world.tick;
    array_each (const WaveMember, member, &wave->members) {
        int count = int_round((float)member->count * (1.0f + rules_of(sim)->growth * (float)repeats));
        for (int i = 0; member->actor.index != NONE && i < count && siege->waiting.count < ACTOR_LIMIT; i++)
            array_push(&siege->waiting, member->actor.index);
    }
}

static const Actor *any_player(Sim *sim)
{
    const World *world = &sim->world;
    int first = random_below(&sim->world.random, int_max(world->players.count, 1));
    for (int i = 0; i < world->players.count; i++)
        if (world_has_player(world, (first + i) % world->players.count))
            return world_player_actor(world, (first + i) % world->players.count);
    return NULL;
}

static bool draw_open_spot(Sim *sim, const ActorDef *def, const Actor *player, vec3s *spot)
{
    const Level *level = &sim->map->level;
    for (int i = 0; i < SPOT_DRAWS; i++) {
        int tile = random_below(&sim->world.random, level->grid.size.x * level->grid.size.y);
        Int2 square = {level->grid.origin.x + tile % level->grid.size.x,
                       level->grid.origin.y + tile / level->grid.size.x};
        vec2s point = v2((float)square.x + 0.5f, (float)square.y + 0.5f);
        int sector = level_sector_at(level, point);
        if (sector == NONE) continue;
        *spot = v2_with_z(point, sim->world.sectors.items[sector].floor);
        /* In a small map, the last draws take any room. */
        bool is_far =
            !player || i > SPOT_DRAWS / 2 || glms_vec3_distance(*spot, player->position) >= LEAST_DISTANCE;
        if (is_far && level_has_room(sim_terrain(sim),
                                     (Body){*spot, def->collision.radius, def->collision.height}, 0.0f))
            return true;
    }
    return false;
}

/* False when it has found no place to come in, and must wait. */
static bool send_in(Sim *sim, int kind)
{
    World *world = &sim->world;
    const ActorDef *def = &sim->defs->actors.items[kind];
    const Actor *player = any_player(sim);
    int gate_count = __builtin_popcount(world->siege.gates);
    const Thing *gate =
        gate_count > 0 ? waves_open_gate(sim, random_below(&world->random, gate_count)) : NULL;
    Spawn spawn = gate ? spawn_of_thing(gate) : (Spawn){0};
    if (!gate && !draw_open_spot(sim, def, player, &spawn.position)) return false;
    spawn.def = kind;
    for (int i = 0; gate && i < 2; i++)
        spawn.position.raw[i] += random_between(&world->random, -GATE_SPREAD, GATE_SPREAD);
    if (player && !waves_ward(sim)) spawn.target = world_id_of(world, player);

    Actor *actor = life_spawn(sim, spawn);
    if (!actor) return false;
    actor_set(actor, ACTOR_COUNTED, def->is_monster && actor_is(actor, ACTOR_ALIVE));
    world->tally.monsters.total += actor_is(actor, ACTOR_COUNTED);
    if (def->ai.is_enabled && waves_ward(sim)) routes_enlist_against_ward(sim, actor);
    life_spawn_soon(sim, (Spawn){rules_of(sim)->effect.index, actor->position});
    return true;
}

static void send_waiting(Sim *sim)
{
    Siege *siege = &sim->world.siege;
    for (int i = 0; i < MOST_PER_TICK && siege->waiting.count > 0 && sim->world.tick >= siege->entry_tick;
         i++) {
        int *kind = &siege->waiting.items[random_below(&sim->world.random, siege->waiting.count)];
        if (!sim->world.rules.has_no_monsters && !send_in(sim, *kind)) return;
        *kind = siege->waiting.items[--siege->waiting.count];
        siege->entry_tick = sim->world.tick + ticks_in(waves_present(sim)->interval);
    }
}

static void end_wave_if_due(Sim *sim)
{
    World *world = &sim->world;
    const SiegeDef *rules = rules_of(sim);
    bool is_beaten = waves_count_enemies(sim) == 0,
         is_last = rules->last > 0 && world->siege.wave >= rules->last;
    if (!is_beaten && (is_last || waves_present(sim)->seconds == 0.0f || world->tick < world->siege.due_tick))
        return;
    if (is_last) {
        world_win(world, EXIT_NORMAL);
        return;
    }
    upgrades_earn(sim);
    begin_rest(sim, glm_clamp(rules->rest, 1.0f, is_beaten ? INFINITY : HURRIED_REST));
}

void waves_advance(Sim *sim)
{
    World *world = &sim->world;
    Siege *siege = &world->siege;
    if (world->outcome != OUTCOME_PLAYING) return;
    const Actor *ward = waves_ward(sim);
    if (siege->ward.generation != 0 && (!ward || !actor_is(ward, ACTOR_ALIVE))) {
        world->outcome = OUTCOME_LOST;
        return;
    }
    if (siege->is_resting && siege->wave >= rules_of(sim)->first && rules_of(sim)->offers > 0 &&
        !upgrades_are_awaited(sim))
        siege->due_tick = int_min(siege->due_tick, world->tick + ticks_in(SHORTEST_REST));
    if (siege->is_resting && world->tick >= siege->due_tick) begin_wave(sim);
    send_waiting(sim);
    if (!siege->is_resting) end_wave_if_due(sim);
    siege->score = WAVE_POINTS * (siege->wave - rules_of(sim)->first +
                                  (siege->is_resting || world->outcome == OUTCOME_WON));
    array_each (const Player, player, &world->players)
        siege->score += KILL_POINTS * int_clamp(player->kills, 0, ACTOR_LIMIT);
}

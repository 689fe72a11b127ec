#include "game/sim.h"

#include "game/afflictions.h"
#include "game/ai.h"
#include "game/company.h"
#include "game/contest.h"
#include "game/descent.h"
#include "game/flows.h"
#include "game/hindsight.h"
#include "game/jostle.h"
#include "game/life.h"
#include "game/lures.h"
#include "game/movers.h"
#include "game/physics.h"
#include "game/player.h"
#include "game/routes.h"
#include "game/ruins.h"
#include "game/triggers.h"
#include "game/waves.h"
#include "game/ways.h"
#include "game/weapon.h"

#include <string.h>

static void set_sectors(Sim *sim)
{
    World *world = &sim->world;
    for (int i = 0; i < sim->map->level.sectors.count; i++) {
        const Sector *sector = &sim->map->level.sectors.items[i];
        const SectorRules *rules = &sim->map->machinery.sectors.items[i];
        array_push(&world->sectors, sector->start);
        array_push(&world->plays, (SectorPlay){{sector->floor_texture, sector->ceiling_texture},
                                               rules->hazard,
                                               rules->shimmer,
                                               .moved_tick = LONG_AGO,
                                               .is_secret = rules->is_secret});
        world->tally.secrets.total += rules->is_secret;
    }
    for (int i = 0; i < sim->map->machinery.scrollers.count; i++) array_push(&world->scrolls, (Scroll){0});
}

void sim_place_thing(Sim *sim, int index)
{
    World *world = &sim->world;
    const Thing *thing = &sim->map->things.items[index];
    const ActorDef *def = &sim->defs->actors.items[thing->actor];
    bool is_arena = sim_mode(sim)->has_arena;
    if ((thing->skipped_skills >> (world->rules.skill - 1) & 1 && !(is_arena && thing->is_for_arena)) ||
        ((world->rules.has_no_monsters || is_arena) && def->ai.is_enabled))
        return;
    Actor *actor = life_spawn(sim, spawn_of_thing(thing));
    if (!actor) return;
    actor->thing = index;
    actor_set(actor, ACTOR_COUNTED, def->is_monster && actor_is(actor, ACTOR_ALIVE));
    world->tally.monsters.total += actor_is(actor, ACTOR_COUNTED);
    world->tally.treasures.total += def->is_pickup && def->pickup.is_treasure;
    if (!def->ai.is_enabled) return;
    walker_prepare(sim, thing->actor);
    routes_enlist(sim, actor);
}

void sim_start(Sim *sim, const Defs *defs, const Map *map, Rules rules, uint64_t seed,
               const Seat seats[PLAYER_LIMIT])
{
    if (rules.skill == 0) rules.skill = USUAL_SKILL;
    *sim = (Sim){.world = {.rules = rules, .random = {seed}}, .defs = defs, .map = map};
    sim->guns = memory_new(PLAYER_LIMIT, sizeof(WeaponDef));
    set_sectors(sim);
    ruins_start(sim);
    triggers_start_map(sim);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        if (seats[i].is_taken) player_join(sim, i, seats[i]);
    for (int i = 0; i < map->things.count; i++) sim_place_thing(sim, i);
    if (waves_are_on(sim)) waves_start(sim);
    descent_start(sim);
}

void sim_admit(Sim *sim, const Command *commands)
{
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        Order order = commands[i].order;
        if (world_has_player(&sim->world, i)) {
            if (order == ORDER_LEAVE) player_leave(sim, i);
        } else if (order == ORDER_JOIN || order == ORDER_JOIN_AS_BOT) {
            player_join(sim, i, (Seat){true, order == ORDER_JOIN_AS_BOT, commands[i].choice});
        }
    }
}

static void clear_working_space(Sim *sim)
{
    sim->events.count = sim->stirred.count = 0;
    sim->has_factions = false;
    array_resize(&sim->forces, sim->world.actors.count);
    memset(sim->forces.items, 0, (size_t)sim->forces.count * sizeof(Forces));
    crowd_build(&sim->crowd, &sim->world, sim->defs);
}

/* Everyone decides and attacks before anyone moves, so shots meet actors where the player saw them. */
static void decide_and_attack(Sim *sim, const Command *commands)
{
    for (int slot = ai_advance(sim, 0); slot < sim->world.actors.count; slot = ai_advance(sim, slot + 1)) {
        Actor *actor = &sim->world.actors.items[slot];
        if (!actor_is(actor, ACTOR_ALIVE)) continue;
        Command command = commands[actor->player - 1];
        bool attacks = !command.order && player_obey(sim, actor, command);
        if (attacks || weapon_is_busy(actor)) weapon_operate(sim, actor, attacks);
    }
}

/* A search for a path is dear enough to take the place of a heat map's slice, but never twice running. */
static void find_ways(Sim *sim)
{
    bool has_searched = sim->world.tick % 2 == 0 && routes_advance(sim);
    lures_advance(sim, !has_searched);
    ways_advance(sim);
}

void sim_tick(Sim *sim, const Command *commands)
{
    clear_working_space(sim);
    hindsight_note(&sim->world, commands);
    decide_and_attack(sim, commands);
    afflictions_advance(sim);
    life_spawn_waiting(sim);

    movers_advance(sim);
    flows_advance(sim);
    find_ways(sim);
    jostle_crowd(sim);
    physics_advance(sim, sim->world.actors.items, sim->world.actors.count);
    ruins_advance(sim);

    for (int i = 0; i < sim->world.players.count; i++)
        if (world_has_player(&sim->world, i)) player_end_tick(sim, i, commands[i]);
    if (company_is_present(sim)) company_share_keys(sim);
    if (sim_mode(sim)->has_arena) contest_advance(sim);
    descent_advance(sim);
    if (waves_are_on(sim)) waves_advance(sim);
    triggers_run(sim);
    life_spawn_waiting(sim);
    sim->world.tick++;
}

void sim_free(Sim *sim)
{
    world_free(&sim->world);
    free(sim->guns);
    sim->guns = NULL;
    crowd_free(&sim->crowd);
    nav_graphs_free(&sim->graphs);
    array_free(&sim->kind_graphs);
    array_each (NavMemo, memo, &sim->memos) memo_free(memo);
    array_free(&sim->memos);
    nav_search_free(&sim->search);
    array_free(&sim->path);
    array_each (IntArray, faction, &sim->factions) array_free(faction);
    array_free(&sim->factions);
    array_free(&sim->events);
    array_free(&sim->spawns);
    array_free(&sim->forces);
    array_free(&sim->obstacles);
    array_free(&sim->runs);
    array_free(&sim->slots);
    array_free(&sim->passed);
    array_free(&sim->sectors);
    array_free(&sim->crossings);
    array_free(&sim->stirred);
    array_free(&sim->carvings);
    array_free(&sim->reshaped);
    island_search_free(&sim->island_search);
}

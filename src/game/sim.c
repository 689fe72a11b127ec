#include "game/sim.h"

#include "game/ai.h"
#include "game/jostle.h"
#include "game/life.h"
#include "game/physics.h"
#include "game/player.h"
#include "game/weapon.h"

#include <string.h>

void sim_start(Sim *sim, const Defs *defs, const Map *map, Rules rules, uint64_t seed, int player_count)
{
    *sim = (Sim){.world = {.rules = rules, .random = {seed}}, .defs = defs, .map = map};
    array_each (const Sector, sector, &map->level.sectors) array_push(&sim->world.sectors, sector->start);
    for (int i = 0; i < player_count; i++) player_join(sim);
    array_each (const Thing, thing, &map->things)
        if (!rules.has_no_monsters || !defs->actors.items[thing->actor].ai.is_enabled)
            life_spawn(sim, spawn_of_thing(thing));
}

static void clear_working_space(Sim *sim)
{
    sim->events.count = 0;
    sim->has_factions = false;
    array_resize(&sim->forces, sim->world.actors.count);
    memset(sim->forces.items, 0, (size_t)sim->forces.count * sizeof(Forces));
    crowd_build(&sim->crowd, &sim->world, sim->defs);
}

/* Everyone decides and attacks before anyone moves, so shots meet actors where the player saw them. */
static void decide_and_attack(Sim *sim, const Command *commands)
{
    array_each (Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_ALIVE)) continue;
        const ActorDef *def = actor_def(sim->defs, actor);
        bool attacks = false;
        if (actor->player)
            attacks = player_obey(sim, actor, commands[actor->player - 1]);
        else if (def->ai.is_enabled)
            attacks = ai_think(sim, actor, def);
        if (attacks || weapon_is_busy(actor)) weapon_operate(sim, actor, attacks);
    }
}

void sim_tick(Sim *sim, const Command *commands)
{
    clear_working_space(sim);
    decide_and_attack(sim, commands);
    life_spawn_waiting(sim);

    jostle_crowd(sim);
    array_each (Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        physics_advance(sim, actor);
        life_age(sim, actor);
    }

    for (int i = 0; i < sim->world.players.count; i++) player_end_tick(sim, i, commands[i]);
    life_spawn_waiting(sim);
    sim->world.tick++;
}

void sim_free(Sim *sim)
{
    world_free(&sim->world);
    crowd_free(&sim->crowd);
    array_each (IntArray, faction, &sim->factions) array_free(faction);
    array_free(&sim->factions);
    array_free(&sim->events);
    array_free(&sim->spawns);
    array_free(&sim->forces);
    array_free(&sim->pairs);
    array_free(&sim->obstacles);
    array_free(&sim->runs);
    array_free(&sim->slots);
}

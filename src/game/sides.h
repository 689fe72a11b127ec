/* sides.h: who is against whom. Between players it goes by their sides, and otherwise by factions. Allied
 * players pass through each other, and so do their shots. */
#pragma once
#include "game/sim.h"

/* False unless they are two different players. */
static inline bool sides_are_allied(const World *world, const Actor *a, const Actor *b)
{
    return a->player && b->player && a != b &&
           world->players.items[a->player - 1].side == world->players.items[b->player - 1].side;
}

static inline bool sides_are_enemies(const Sim *sim, const Actor *a, const Actor *b)
{
    if (a->player && b->player) return a != b && !sides_are_allied(&sim->world, a, b);
    return factions_are_enemies(actor_def(sim->defs, a)->faction, actor_def(sim->defs, b)->faction);
}

/* An actor is its own friend. A neutral one is neither friend nor enemy of the others. */
static inline bool sides_are_friends(const Sim *sim, const Actor *a, const Actor *b)
{
    if (a->player && b->player) return !sides_are_enemies(sim, a, b);
    return actor_def(sim->defs, a)->faction == actor_def(sim->defs, b)->faction;
}

/* Where players may appear. */
static inline const Things *sides_starts(const Sim *sim)
{
    const Map *map = sim->map;
    return sim_mode(sim)->has_arena && map->arena_starts.count > 0 ? &map->arena_starts : &map->starts;
}

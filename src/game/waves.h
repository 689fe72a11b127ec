/* waves.h: a map's waves: when they come and from where, and what wins or loses them. */
#pragma once
#include "game/sim.h"

/* Call it once the map's things are placed. */
void waves_start(Sim *sim);
void waves_advance(Sim *sim);

static inline bool waves_are_on(const Sim *sim)
{
    return sim->map->def->siege.waves.count > 0 && !sim_mode(sim)->has_arena;
}

/* NULL when the map has none, or it is gone. */
static inline Actor *waves_ward(const Sim *sim)
{
    return world_actor(&sim->world, sim->world.siege.ward);
}

/* Whether it is a living enemy that came with one. */
static inline bool waves_have_sent(const Actor *actor)
{
    return actor_is(actor, ACTOR_ALIVE) && actor_is(actor, ACTOR_COUNTED) && actor->thing == NONE;
}

/* Those alive, and those still to come. */
int waves_count_enemies(const Sim *sim);
/* The wave that is being fought, or else the one to come. */
const WaveDef *waves_present(const Sim *sim);
/* NULL past the last of those that the present wave comes from. */
const Thing *waves_open_gate(const Sim *sim, int index);

/* descent.h: the rules of a mode with a <Descent>, on a generated floor: what rooms hold, what enemies drop,
 * and what arenas pay. The first three calls do nothing in any other game. */
#pragma once
#include "game/sim.h"

static inline bool descent_is_on(const Sim *sim)
{
    return sim_mode(sim)->has_descent && sim->map->chambers.count > 0;
}

/* Once the map's things are placed. */
void descent_start(Sim *sim);
/* At the end of each tick. */
void descent_advance(Sim *sim);
void descent_note_death(Sim *sim, const Actor *actor);
/* The fallen stay down until the next floor. The run is lost with the last who is no bot. */
void descent_note_fallen(Sim *sim, const Player *fallen);

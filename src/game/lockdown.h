/* lockdown.h: an arena of a generated floor locks when a player enters, sends its waves, and opens when they
 * are dead. The map's `lock` and `clear` triggers work the gates. One is locked at a time, with all players
 * in it. */
#pragma once
#include "game/sim.h"

/* Returns the arena that has just been cleared, or NULL. For the end of a tick. */
const Chamber *lockdown_advance(Sim *sim);
void lockdown_note_death(Sim *sim);

/* NULL while none is locked. */
static inline const Chamber *lockdown_arena(const Sim *sim)
{
    int chamber = sim->world.lockdown.chamber;
    return chamber > 0 ? &sim->map->chambers.items[chamber - 1] : NULL;
}

int lockdown_wave_count(const Sim *sim, const Chamber *arena);
/* Whether the actor is one of those that keep the arena locked. */
bool lockdown_awaits(const Sim *sim, const Chamber *arena, const Actor *actor);
/* Those, and those of the wave that have yet to arrive. */
int lockdown_enemies_left(const Sim *sim, const Chamber *arena);
bool lockdown_is_cleared(const Sim *sim, const Chamber *arena);

/* Gives one of the floor's foes the floor's toughness and ferocity. */
void lockdown_toughen(const Sim *sim, Actor *foe);

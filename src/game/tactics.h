/* tactics.h: whether an AI attacks now, and with which of its weapons. */
#pragma once
#include "game/sim.h"

/* Puts the chosen weapon in its hand. `is_aligned` says that it faces the target well enough. */
bool tactics_attacks(Sim *sim, Actor *actor, const Actor *target, float distance, bool is_aligned);
void tactics_aim(const Sim *sim, Actor *actor, const Actor *target);

/* Rays are the dear part of thinking, so each actor looks only every so many ticks, and a crowd takes turns.
 */
enum { IDLE_LOOK_TICKS = 16, CHASE_LOOK_TICKS = 32 };

static inline bool is_turn_to_look(const Sim *sim, const Actor *actor, unsigned period)
{
    return ((unsigned)sim->world.tick + (unsigned)(actor - sim->world.actors.items)) % period == 0;
}

/* The heading on which the weapon's projectile would meet a target that keeps its course. */
vec2s tactics_lead(const Actor *actor, const Actor *target, const WeaponDef *weapon);

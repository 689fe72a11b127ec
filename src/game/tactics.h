/* tactics.h: whether an AI attacks now, and with which of its weapons. */
#pragma once
#include "game/sim.h"

/* How an actor stands to its target. */
typedef struct {
    vec2s heading;
    float distance;
    bool is_on_detour;
    bool is_obstructed; /* it knows that it cannot walk straight there */
} Approach;

/* Puts the chosen weapon in its hand. */
bool tactics_attacks(Sim *sim, Actor *actor, const Actor *target, Approach approach);
/* The same for a breakable wall that keeps it from the point. */
bool tactics_breaches(const Sim *sim, Actor *actor, vec2s point);
/* One tick of an attack that has begun: it keeps its aim, and holds fire if a friend has stepped in. */
void tactics_follow_through(Sim *sim, Actor *actor, const Actor *target);

/* Rays are the dear part of thinking, so each actor looks only every so many ticks, and a crowd takes turns.
 */
enum { IDLE_LOOK_TICKS = 16, CHASE_LOOK_TICKS = 32 };

static inline bool is_turn_to_look(const Sim *sim, const Actor *actor, unsigned period)
{
    return ((unsigned)sim->world.tick + (unsigned)(actor - sim->world.actors.items)) % period == 0;
}

/* The heading on which the weapon's projectile would meet a target that keeps its course. */
vec2s tactics_lead(const Actor *actor, const Actor *target, const WeaponDef *weapon);

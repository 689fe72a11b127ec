/* weapon.h: attacking with the weapon in hand: its timing, and its rays, projectiles and blows. */
#pragma once
#include "game/sim.h"

/* One tick of the weapon. An actor that neither attacks nor is busy may skip it. */
void weapon_operate(Sim *sim, Actor *actor, bool attacks);

static inline bool weapon_is_busy(const Actor *actor)
{
    return actor->cooldown != 0.0f || actor_is(actor, ACTOR_WINDING_UP);
}

static inline bool weapon_is_ready(const Actor *actor)
{
    return actor->cooldown <= 0.0f && !actor_is(actor, ACTOR_WINDING_UP);
}

/* The attack is forgotten too, so that no strike is drawn for it. */
static inline void weapon_cancel_wind_up(Actor *actor)
{
    if (actor_is(actor, ACTOR_WINDING_UP)) actor->attack_tick = LONG_AGO;
    actor_set(actor, ACTOR_WINDING_UP, false);
}

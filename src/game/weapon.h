/* weapon.h: the timing of attacks with the weapon in hand: wind-up, bursts, refire and ammunition. */
#pragma once
#include "game/sim.h"

/* One tick of the weapon. An actor that neither attacks nor is busy may skip it. */
void weapon_operate(Sim *sim, Actor *actor, bool attacks);

static inline bool weapon_is_busy(const Actor *actor)
{
    return actor->cooldown != 0.0f || actor_is(actor, ACTOR_ATTACKING | ACTOR_CHARGING);
}

static inline bool weapon_is_ready(const Actor *actor)
{
    return actor->cooldown <= 0.0f && !actor_is(actor, ACTOR_ATTACKING | ACTOR_CHARGING);
}

/* Drops the strikes that are still to come. */
static inline void weapon_cancel(Actor *actor)
{
    actor_set(actor, ACTOR_ATTACKING | ACTOR_CHARGING | ACTOR_ALT_FIRING, false);
    actor->attack_tick = LONG_AGO;
}

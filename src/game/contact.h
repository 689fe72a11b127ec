/* contact.h: what comes of an actor's move: the things that it ran into, and the lines that it crossed. */
#pragma once
#include "game/sim.h"
#include "level/move.h"

/* `victim` is the actor that it touched, or NULL; `displacement` is how far it tried to go. */
void contact_follow_up(Sim *sim, Actor *actor, const Motion *motion, Actor *victim, vec3s displacement);

static inline bool contact_strikes(const Actor *actor, const ActorDef *def)
{
    return def->collision.is_fatal || def->collision.damage.high > 0.0f || def->collision.impulse != 0.0f ||
           actor_is(actor, ACTOR_CHARGING);
}

/* physics.h: turns the forces on an actor into movement, and acts on what it runs into. */
#pragma once
#include "game/sim.h"

/* The two halves of an actor's tick. The first changes its velocity, and returns how far it would go. */
vec3s physics_drive(Sim *sim, Actor *actor);
void physics_move(Sim *sim, Actor *actor, vec3s displacement);

static inline void physics_advance(Sim *sim, Actor *actor)
{
    physics_move(sim, actor, physics_drive(sim, actor));
}

/* Whether a shot or projectile of `owner` passes through the actor: its owner, an allied player, or another
 * of its projectiles.
 */
bool physics_is_own(const World *world, ActorId owner, const Actor *actor);

/* physics.h: turns the forces on an actor into movement, and acts on what it runs into. */
#pragma once
#include "game/sim.h"

/* A tick of moving and ageing, for a run of the world's slots. */
void physics_advance(Sim *sim, Actor *actors, int count);

/* Whether a shot or projectile of `owner` passes through the actor: its owner, an allied player, or another
 * of its projectiles.
 */
bool physics_is_own(const World *world, ActorId owner, const Actor *actor);

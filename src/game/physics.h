/* physics.h: turns the forces on an actor into movement, and acts on what it runs into. */
#pragma once
#include "game/sim.h"

void physics_advance(Sim *sim, Actor *actor);

/* Whether a shot or projectile of `owner` passes through the actor: its owner, an allied player, or another
 * of its projectiles.
 */
bool physics_is_own(const World *world, ActorId owner, const Actor *actor);

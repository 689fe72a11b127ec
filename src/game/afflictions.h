/* afflictions.h: statuses that wear off: burning, slowed, stunned. */
#pragma once
#include "game/sim.h"

/* Does nothing when the status is NONE. */
void afflict(Sim *sim, Actor *victim, int status, ActorId blamed);
void afflict_with_slowness(Sim *sim, Actor *victim, float speed, float seconds);
void afflict_with_stun(Sim *sim, Actor *victim, float seconds);

/* Whether the actor is stunned now. */
bool afflictions_stun(const Sim *sim, const Actor *actor);

bool afflictions_has(const Sim *sim, const Actor *actor, int status);

/* Call once everyone has decided where to go. */
void afflictions_advance(Sim *sim);

/* The tint of the actor's latest status; white with none. */
Color afflictions_tint(const Sim *sim, const Actor *actor);

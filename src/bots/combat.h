/* combat.h: whom a bot fights, with what, and whether it stops to do so. */
#pragma once
#include "bots/mind.h"

/* Reviews the fight, after a look round. */
void combat_review(Memory *memory, const Self *self);
/* Aims at the foe, and fires or casts. False when it has none in sight. */
bool combat_attack(const Memory *memory, const Self *self, Intent *intent);

/* With no foe in sight, it faces the nearest enemy that it has heard or lost, and reloads when there is none.
 */
void combat_keep_watch(const Memory *memory, const Self *self, Intent *intent);

/* Makes it stop for the actor, enemy or not, while that is in sight. */
void combat_insist(Memory *memory, const Self *self, const Actor *victim);

bool combat_can_reach(const Self *self, const Actor *victim, float distance);
/* The place in its inventory of a loaded weapon whose shots set off switches, or NONE. */
int combat_ray_weapon(const Self *self);

/* combat.h: whom a bot shoots at, and with what. */
#pragma once
#include "bots/mind.h"

/* Aims and fires at the nearest enemy in sight, or at whatever stands in its way. True in the latter case. */
bool combat_defend(Memory *memory, const Self *self, Intent *intent);
/* False when the victim is out of sight or reach. */
bool combat_attack(const Self *self, const Actor *victim, Intent *intent);

vec3s combat_aim_point(const Self *self, const Actor *victim);
bool combat_can_reach(const Self *self, const Actor *victim, float distance);
/* The place in its inventory of a loaded weapon whose shots set off switches, or NONE. */
int combat_ray_weapon(const Self *self);

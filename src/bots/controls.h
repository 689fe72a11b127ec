/* controls.h: turns what a bot wants into what a player could press. */
#pragma once
#include "bots/mind.h"

Command controls_command(const Self *self, Intent intent);

/* In some games a body is fastest going forwards and sideways at once. */
float controls_top_speed(const PhysicsDef *physics);
vec2s controls_fastest_facing(const PhysicsDef *physics, vec2s way);

/* What a tick of steering for `wanted`, facing the fastest way, would do. The grip is 1 on the ground. */
vec2s controls_next_velocity(const PhysicsDef *physics, vec2s wanted, vec2s velocity, float grip);

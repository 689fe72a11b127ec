/* controls.h: turns what a bot wants into what a player could press. */
#pragma once
#include "bots/mind.h"

Command controls_command(const Self *self, Intent intent);

/* Drag is slow to bring a body to the velocity that it asks for, so it asks for more, up to its top speed. */
vec2s controls_wish(const PhysicsDef *physics, vec2s wanted, vec2s velocity);

/* In some games a body is fastest going forwards and sideways at once. */
float controls_top_speed(const PhysicsDef *physics);
vec2s controls_fastest_facing(const PhysicsDef *physics, vec2s way);

static inline float controls_drag(const PhysicsDef *physics)
{
    return glm_max(physics->walking_drag > 0.0f ? physics->walking_drag : physics->drag, 0.1f);
}

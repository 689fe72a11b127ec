/* trig.h: trigonometry in degrees that gives the same bits everywhere, which libm does not promise.
 * Yaw 0 is +X and 90 is +Y; positive pitch looks down. Errors are under 1e-6, and 0.001 of a degree. */
#pragma once
#include "base/vec.h"

/* The cosine and the sine. Exact at multiples of 90. */
vec2s trig_heading(float yaw);
vec3s trig_direction(float yaw, float pitch);

/* The same, from a heading that is already a unit vector. */
static inline vec3s trig_tilt(vec2s heading, float pitch)
{
    vec2s tilt = trig_heading(pitch);
    return v2_with_z(glms_vec2_scale(heading, tilt.x), -tilt.y);
}

/* In -180 to 180; 0 for the zero vector. */
float trig_yaw_of(vec2s direction);
float trig_pitch_of(vec3s direction);

/* The same angle in -180 to 180. */
static inline float trig_wrap(float degrees)
{
    return glm_clamp(degrees - 360.0f * (float)int_round(degrees * (1.0f / 360.0f)), -180.0f, 180.0f);
}

/* Turns `v` anticlockwise by the angle of the unit vector `heading`. */
static inline vec2s trig_rotate(vec2s v, vec2s heading)
{
    return v2(v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x);
}

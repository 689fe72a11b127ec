/* vec.h: the few small helpers that cglm lacks. All round the same way on every compiler. */
#pragma once
#include <cglm/struct/vec2.h> /* all of cglm takes twice as long to compile and lint */
#include <cglm/struct/vec3.h>

typedef struct {
    int x, y;
} Int2;

static inline vec2s v2(float x, float y)
{
    return (vec2s){{x, y}};
}

static inline vec3s v3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static inline vec2s v3_xy(vec3s v)
{
    return v2(v.x, v.y);
}

static inline vec3s v2_with_z(vec2s v, float z)
{
    return v3(v.x, v.y, z);
}

/* A quarter turn anticlockwise. */
static inline vec2s v2_left(vec2s v)
{
    return v2(-v.y, v.x);
}

static inline vec2s v2_along(vec2s from, vec2s direction, float distance)
{
    return v2(from.x + direction.x * distance, from.y + direction.y * distance);
}

static inline vec3s v3_along(vec3s from, vec3s direction, float distance)
{
    return v2_with_z(v2_along(v3_xy(from), v3_xy(direction), distance), from.z + direction.z * distance);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

/* Rounds down. Safe for any float: huge values saturate, and NaN gives the lowest. */
static inline int int_floor(float value)
{
    float bounded = glm_clamp(value, -1e9f, 1e9f);
    int truncated = (int)bounded;
    return truncated - ((float)truncated > bounded);
}

static inline int int_round(float value)
{
    return int_floor(value + 0.5f);
}

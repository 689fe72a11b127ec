/* span.h: the stretch of a straight path that lies inside a convex shape, narrowed one constraint at a time.
 * Rays and sweeps are both built from it. Touching a face is not being inside. */
#pragma once
#include "base/vec.h"

#include <stdbool.h>

typedef struct {
    float enter, leave; /* in multiples of the path's direction */
    vec3s normal;       /* of the face entered last */
} Span;

static inline Span span_everywhere(void)
{
    return (Span){-INFINITY, INFINITY, {{0, 0, 0}}};
}

static inline void span_narrow(Span *span, float enter, float leave, vec3s normal)
{
    if (enter > span->enter) span->enter = enter, span->normal = normal;
    span->leave = glm_min(span->leave, leave);
}

/* Keeps the part between `low` and `high`, measured along the unit `axis`. */
static inline void span_between(Span *span, float start, float speed, float low, float high, vec3s axis)
{
    if (speed > 0.0f)
        span_narrow(span, (low - start) / speed, (high - start) / speed, glms_vec3_negate(axis));
    else if (speed < 0.0f)
        span_narrow(span, (high - start) / speed, (low - start) / speed, axis);
    else if (start <= low || start >= high)
        span->leave = -INFINITY;
}

/* Keeps the part within `radius` of a centre; `offset` leads from that centre to the path's start. */
static inline void span_in_circle(Span *span, vec2s offset, vec2s direction, float radius)
{
    float speed_squared = glms_vec2_norm2(direction);
    if (speed_squared < 1e-20f) {
        if (glms_vec2_norm2(offset) >= radius * radius) span->leave = -INFINITY;
        return;
    }
    /* Working from the closest approach keeps a small, far circle from being lost to rounding. */
    float closest = -glms_vec2_dot(offset, direction) / speed_squared;
    vec2s miss = v2_along(offset, direction, closest);
    float room = radius * radius - glms_vec2_norm2(miss);
    if (room <= 0.0f) {
        span->leave = -INFINITY;
        return;
    }
    float half = sqrtf(room / speed_squared);
    vec2s normal = glms_vec2_normalize(v2_along(miss, direction, -half));
    span_narrow(span, closest - half, closest + half, v2_with_z(normal, 0.0f));
}

/* Whether some of the span lies between the path's start and `limit`. */
static inline bool span_is_reached(Span span, float limit)
{
    return span.enter < span.leave && span.leave > 0.0f && span.enter <= limit;
}

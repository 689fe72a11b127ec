/* shapes.h: the shapes that collide. */
#pragma once
#include "base/vec.h"

#include <stdbool.h>

typedef enum { SHAPE_CYLINDER, SHAPE_BOX } Shape;

/* Upright, standing on `base`. A box is square, never turns, and reaches `radius` along each axis. */
typedef struct {
    vec3s base;
    float radius, height;
    Shape shape;
} Body;

typedef struct {
    vec2s start, end;
} Segment;

/* Bodies that only touch, one on top of the other, do not overlap. */
static inline bool body_heights_overlap(Body a, Body b)
{
    return a.base.z < b.base.z + b.height && b.base.z < a.base.z + a.height;
}

/* Positive when the point is to the left of the segment, looking from its start. */
static inline float segment_side(Segment segment, vec2s point)
{
    return glms_vec2_cross(glms_vec2_sub(segment.end, segment.start), glms_vec2_sub(point, segment.start));
}

/* Whether a ray from the point towards +X crosses it. An odd number of a polygon's edges do, from inside. */
static inline bool segment_is_east_of(Segment segment, vec2s point)
{
    bool rises = segment.end.y > point.y;
    return rises != (segment.start.y > point.y) && (segment_side(segment, point) > 0.0f) == rises;
}

static inline vec2s segment_middle(Segment segment)
{
    return v2_along(segment.start, glms_vec2_sub(segment.end, segment.start), 0.5f);
}

static inline vec2s segment_nearest(Segment segment, vec2s point)
{
    vec2s along = glms_vec2_sub(segment.end, segment.start);
    float reach = glms_vec2_dot(glms_vec2_sub(point, segment.start), along), full = glms_vec2_norm2(along);
    if (reach <= 0.0f) return segment.start;
    return reach >= full ? segment.end : v2_along(segment.start, along, reach / full);
}

/* bounds.h: upright rectangles on the map, and an index that finds which of many lie near a place. */
#pragma once
#include "level/level.h"

/* Fill `list`, and then build it. All zeros is empty. */
typedef struct {
    ARRAY(Bounds) list;
    vec2s origin;
    float cells_per_tile;
    int side;
    IntArray starts, members; /* those of a cell run from its start to the next cell's */
} BoundsIndex;

void bounds_index_build(BoundsIndex *index);
void bounds_index_free(BoundsIndex *index);
/* The places in the list of those that meet the bounds, in order. Free the array. */
IntArray bounds_index_find(const BoundsIndex *index, Bounds bounds);

static inline Bounds bounds_between(vec2s a, vec2s b)
{
    return (Bounds){glms_vec2_minv(a, b), glms_vec2_maxv(a, b)};
}

static inline Bounds bounds_grown(Bounds bounds, float margin)
{
    return (Bounds){glms_vec2_subs(bounds.low, margin), glms_vec2_adds(bounds.high, margin)};
}

static inline Bounds bounds_around(vec2s point, float reach)
{
    return bounds_grown((Bounds){point, point}, reach);
}

static inline Bounds bounds_joined(Bounds a, Bounds b)
{
    return (Bounds){glms_vec2_minv(a.low, b.low), glms_vec2_maxv(a.high, b.high)};
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline bool bounds_hold(Bounds outer, Bounds inner)
{
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
           outer.high.y >= inner.high.y;
}

/* Joined to any bounds, it gives those. */
#define NO_BOUNDS ((Bounds){{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}})

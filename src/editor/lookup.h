/* lookup.h: what is where in a sketch. */
#pragma once
#include "editor/sketch.h"

/* What is being worked on: a storey's floor, and the next one's. The ground's floor is below all others, and
 * in a sector map stands for each sector's own, however high. */
typedef Range Storey;
#define EVERY_STOREY ((Storey){-INFINITY, INFINITY})

/* 0 is the ground; NONE is every one. */
Storey lookup_storey(const Sketch *sketch, int index);
int lookup_layer(const Sketch *sketch, Storey storey);
bool figure_is_on(const Sketch *sketch, const Figure *figure, Storey storey);

bool figure_contains(const Figure *figure, vec2s point);
/* Whether the point is on one of its edges. */
bool figure_touches(const Figure *figure, vec2s point);
/* Whether the segment lies along its edges. */
bool figure_is_along(const Figure *figure, Segment segment);

/* The one on top there, solid or not; or NULL. */
const Figure *lookup_sector(const Sketch *sketch, vec2s point);
/* The last Line that passes within `reach`, or NULL. */
const Figure *lookup_line(const Sketch *sketch, vec2s point, float reach);
/* Whether an edge that passes through the point has different sectors on its two sides there. */
bool lookup_is_border(const Sketch *sketch, Segment edge, vec2s point);
/* The cell must be on the map. */
CellKind lookup_cell(const Sketch *sketch, Int2 cell, Storey storey);
/* The tile or sector there, or NULL. */
const TileDef *lookup_tile(const Sketch *sketch, vec2s point, Storey storey);
/* That of the highest floor or slab there that is no higher than `z`, or else of the lowest. */
float lookup_floor(const Sketch *sketch, vec2s point, float z);
float lookup_ceiling(const Sketch *sketch, const TileDef *tile);
/* Of an actor's mark in the plan; `actor` may be NONE. */
float lookup_radius(const Sketch *sketch, int actor);
/* Of all that the map holds. */
Bounds lookup_bounds(const Sketch *sketch);

static inline Int2 cell_at(vec2s point)
{
    return (Int2){int_floor(point.x), int_floor(point.y)};
}

static inline vec2s cell_centre(Int2 cell)
{
    return v2((float)cell.x + 0.5f, (float)cell.y + 0.5f);
}

static inline bool is_same_place(vec2s a, vec2s b)
{
    return glms_vec2_distance2(a, b) < SAME_PLACE * SAME_PLACE;
}

static inline float segment_distance(Segment segment, vec2s point)
{
    return glms_vec2_distance(segment_nearest(segment, point), point);
}

/* That far to the left of its middle. */
static inline vec2s segment_beside(Segment segment, float distance)
{
    return v2_along(segment_middle(segment),
                    glms_vec2_normalize(v2_left(glms_vec2_sub(segment.end, segment.start))), distance);
}

static inline Bounds bounds_between(vec2s a, vec2s b)
{
    return (Bounds){glms_vec2_minv(a, b), glms_vec2_maxv(a, b)};
}

static inline Bounds area_bounds(TileRect area)
{
    return (Bounds){v2((float)area.low.x, (float)area.low.y),
                    v2((float)area.high.x + 1, (float)area.high.y + 1)};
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

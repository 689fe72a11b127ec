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

/* Those of the kind whose bounds meet these, in the order of writing. Free the array. */
Figures lookup_near(const Sketch *sketch, FigureKind kind, Bounds bounds);
/* The Lines that lie along the sector's edges. Free the array. */
Figures lookup_lines_along(const Sketch *sketch, const Figure *sector);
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

static inline Bounds area_bounds(TileRect area)
{
    return (Bounds){v2((float)area.low.x, (float)area.low.y),
                    v2((float)area.high.x + 1, (float)area.high.y + 1)};
}

/* polygon.h: a convex polygon that can be cut down. */
#pragma once
#include "base/vec.h"

#include <stdbool.h>

typedef struct {
    vec3s position;
    vec2s uv;
} FaceCorner;

enum { POLYGON_CORNER_LIMIT = 32, POLYGON_CUT_LIMIT = 4 };

/* Each cut can add a corner. */
typedef struct {
    FaceCorner corners[POLYGON_CORNER_LIMIT + POLYGON_CUT_LIMIT];
    int count;
} Polygon;

/* The corners for which the two dot products and the offset sum to less than 0 are outside it. */
typedef struct {
    vec3s by_position;
    vec2s by_uv;
    float offset;
} Boundary;

/* Keeps what is inside all four. */
void polygon_cut(Polygon *polygon, const Boundary boundaries[POLYGON_CUT_LIMIT]);

/* A polygon is drawn as triangles from its first corner. These give how many vertices that takes, and which
 * corner each is. */
static inline int fan_length(int corner_count)
{
    return 3 * (corner_count - 2);
}

static inline int fan_corner(int vertex)
{
    return vertex % 3 == 0 ? 0 : vertex / 3 + vertex % 3;
}

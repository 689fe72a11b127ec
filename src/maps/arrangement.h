/* arrangement.h: cuts edges that cross or overlap into pieces that meet only at their ends. */
#pragma once
#include "level/level.h"

/* Points are rounded to this, so that corners which should meet do so exactly. */
#define ARRANGEMENT_GRAIN (1.0f / 1024.0f)

typedef struct {
    Segment segment;
    int label; /* NONE for a plain one */
} Edge;

typedef ARRAY(Edge) Edges;

/* Where several edges lie along one piece, it keeps the direction and the label of that with the highest
 * label. It gives up once there are more pieces than `limit`. The caller frees the result. */
Edges arrangement_of(const Edges *edges, int limit);

/* A level with a line for each edge and no sectors, which serves to find those near a place. */
Level arrangement_index(const Edges *edges);

static inline int arrangement_compare_points(vec2s a, vec2s b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* grid_walk.h: the unit tiles that a ray passes over, nearest first. Tile x,y covers x to x + 1, y to y + 1.
 * Each step crosses one edge, so a ray through a corner visits a tile beside it and cannot slip between two.
 */
#pragma once
#include "base/vec.h"

typedef struct {
    Int2 tile;
    float enter, leave; /* the distances along the ray between which it is over the tile */
    Int2 step;
    vec2s origin, inverse, next_edge;
} GridWalk;

/* Computed afresh for each edge, so that no error builds up along a long ray. */
static inline float grid_walk_edge(int tile, int step, float origin, float inverse)
{
    return step == 0 ? INFINITY : ((float)(tile + (step > 0)) - origin) * inverse;
}

/* Distances are in multiples of `direction`. A ray that goes nowhere leaves its tile at infinity. */
static inline GridWalk grid_walk_start(vec2s origin, vec2s direction)
{
    const float still = 1e-20f;
    GridWalk walk = {.tile = {int_floor(origin.x), int_floor(origin.y)}, .origin = origin};
    walk.step = (Int2){(direction.x > still) - (direction.x < -still),
                       (direction.y > still) - (direction.y < -still)};
    walk.inverse = v2(walk.step.x ? 1.0f / direction.x : 0.0f, walk.step.y ? 1.0f / direction.y : 0.0f);
    walk.next_edge = v2(grid_walk_edge(walk.tile.x, walk.step.x, origin.x, walk.inverse.x),
                        grid_walk_edge(walk.tile.y, walk.step.y, origin.y, walk.inverse.y));
    walk.leave = glm_min(walk.next_edge.x, walk.next_edge.y);
    return walk;
}

static inline void grid_walk_next(GridWalk *walk)
{
    walk->enter = walk->leave;
    if (walk->next_edge.x <= walk->next_edge.y) {
        walk->tile.x += walk->step.x;
        walk->next_edge.x = grid_walk_edge(walk->tile.x, walk->step.x, walk->origin.x, walk->inverse.x);
    } else {
        walk->tile.y += walk->step.y;
        walk->next_edge.y = grid_walk_edge(walk->tile.y, walk->step.y, walk->origin.y, walk->inverse.y);
    }
    walk->leave = glm_min(walk->next_edge.x, walk->next_edge.y);
}

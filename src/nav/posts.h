/* posts.h: the things of a map that are as good as walls. */
#pragma once
#include "level/grid.h"
#include "nav/graph.h"

void posts_find(NavGraph *graph, const Defs *defs);

/* Indices of posts. Across several tiles, one may appear more than once. */
typedef struct {
    const int *first, *end;
} PostRun;

static inline PostRun posts_in_row(const NavGraph *graph, TileRect tiles, int y)
{
    const int *row = graph->first_posts.items + (ptrdiff_t)y * graph->map->level.grid.size.x;
    return (PostRun){graph->post_lists.items + row[tiles.low.x],
                     graph->post_lists.items + row[tiles.high.x + 1]};
}

/* memo.h: remembers the steps that one kind of walker has tried, so that searches which cover the same ground
 * again and again judge each link once. It changes no result: it sees for itself which heights, voxels and
 * triggers are no longer as they were, and forgets the steps near them. */
#pragma once
#include "nav/walk.h"

/* In place of a step's node. */
enum { MEMO_UNKNOWN = -2 };

/* All zeros remembers nothing. */
typedef struct NavMemo {
    int *first_steps; /* per node: where its run in `steps` starts, counted from 1; 0 for none */
    ARRAY(NavStep) steps;
    float reach; /* from a node's cell, of all that its steps depend on */

    /* What the steps were judged against. */
    ARRAY(SectorState) sectors;
    Bytes spent_triggers;
    VoxelBox voxel_bounds;
    int voxel_edits;
} NavMemo;

/* Lends it to the walker until the terrain next changes. The graph, and the walker's own measures, must be
 * the same each time. */
void memo_lend(NavMemo *memo, const NavGraph *graph, NavWalker *walker);
void memo_free(NavMemo *memo);

/* Makes room for the node's steps, and returns where they start. */
int memo_add_node(NavMemo *memo, const NavGraph *graph, int node);

/* As nav_step, from the walker's memo if it has one. */
static inline NavStep memo_step(const NavGraph *graph, const NavWalker *walker, int node, int link)
{
    NavMemo *memo = walker->memo;
    if (!memo) return nav_step(graph, walker, node, link);
    int first = memo->first_steps[node] ? memo->first_steps[node] : memo_add_node(memo, graph, node);
    NavStep *step = &memo->steps.items[first - 1 + link - graph->nodes.items[node].first_link];
    if (step->node == MEMO_UNKNOWN) *step = nav_step(graph, walker, node, link);
    return *step;
}

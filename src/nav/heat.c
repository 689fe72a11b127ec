/* Dijkstra's search, backwards from the goals, since a drop or a teleport works one way only. */
#include "nav/heat.h"

#include "nav/memo.h"
#include "nav/places.h"

typedef struct {
    HeatMap *heat;
    const NavGraph *graph;
    const NavWalker *walker;
    float range;
    int budget;
} Spreading;

static void begin_over(HeatMap *heat, NodeRun nodes)
{
    heat->frontier.count = 0;
    heat->is_cut_short = false;
    heat->draft.first_node = nodes.first;
    array_resize(&heat->draft.cells, nodes.end - nodes.first);
    array_each (HeatCell, cell, &heat->draft.cells) *cell = (HeatCell){INFINITY, NONE};
}

void heat_begin(HeatMap *heat, const NavGraph *graph)
{
    begin_over(heat, (NodeRun){0, graph->nodes.count});
}

/* Without teleports no way costs less than its length, so the rows in range are enough. */
void heat_begin_at(HeatMap *heat, const NavGraph *graph, int goal, float range)
{
    if (goal == NONE) {
        begin_over(heat, (NodeRun){0, int_min(graph->nodes.count, 1)});
        return;
    }
    vec2s centre = graph->nodes.items[goal].position;
    NavCells cells = nav_cells_near(graph, (Bounds){centre, centre},
                                    graph->teleports.count > 0 ? INFINITY : range + PLACES_FURTHEST_SHIFT);
    begin_over(heat, (NodeRun){nav_nodes_in_row(graph, cells, cells.low.y).first,
                               nav_nodes_in_row(graph, cells, cells.high.y).end});
    heat_add_goal(heat, goal, 0.0f);
}

void heat_offer(HeatMap *heat, int node, HeatCell cell)
{
    HeatCell *known = heat_cell(&heat->draft, node);
    if (!known || cell.cost >= known->cost) return;
    *known = cell;
    frontier_push(&heat->frontier, (NavVisit){cell.cost, node});
}

void heat_add_idle_goal(HeatMap *heat, int node)
{
    HeatCell *cell = heat_cell(&heat->draft, node);
    if (cell) *cell = (HeatCell){0.0f, NONE};
}

void heat_add_goal(HeatMap *heat, int node, float cost)
{
    heat_offer(heat, node, (HeatCell){cost, NONE});
}

/* From each storey of the place whose link leads to the visited node. */
static inline void spread_back(Spreading *spreading, NavVisit visit, int place, int link)
{
    const NavGraph *graph = spreading->graph;
    HeatMap *heat = spreading->heat;
    int node = place;
    do {
        const HeatCell *known = heat_cell(&heat->draft, node);
        float least = known ? known->cost : INFINITY;
        if (least <= visit.cost) continue;
        NavStep step = memo_step(graph, spreading->walker, node, link);
        spreading->budget -= step.is_rough;
        float cost = visit.cost + step.cost;
        if (step.node != visit.node || cost >= least) continue;
        if (cost <= spreading->range)
            heat_offer(heat, node, (HeatCell){cost, link});
        else
            heat->is_cut_short = true;
    } while (++node < graph->nodes.count && graph->nodes.items[node].storey > 0);
}

static int first_teleport_to(const NavGraph *graph, int node)
{
    int low = 0;
    for (int high = graph->teleports.count; low < high;) {
        int middle = (low + high) / 2;
        if (graph->teleports.items[middle].landing < node)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void spread_from(Spreading *spreading, NavVisit visit)
{
    const NavGraph *graph = spreading->graph;
    const NavNode *node = &graph->nodes.items[visit.node];
    for (int link = node->first_link; link < node->end_link; link++)
        spread_back(spreading, visit, graph->links.items[link].to, graph->links.items[link].twin);
    for (int i = first_teleport_to(graph, visit.node);
         i < graph->teleports.count && graph->teleports.items[i].landing == visit.node; i++)
        spread_back(spreading, visit, graph->teleports.items[i].from, graph->teleports.items[i].link);
}

bool heat_spread(HeatMap *heat, const NavGraph *graph, const NavWalker *walker, float range, int budget)
{
    if (!heat_is_spreading(heat)) return true;
    Spreading spreading = {heat, graph, walker, range, budget};
    for (; spreading.budget > 0 && heat->frontier.count > 0; spreading.budget--) {
        NavVisit visit = frontier_pop(&heat->frontier);
        if (visit.cost == heat_cell(&heat->draft, visit.node)->cost) spread_from(&spreading, visit);
    }
    if (heat->frontier.count > 0) return false;
    HeatSheet old = heat->finished;
    heat->finished = heat->draft;
    heat->draft = old;
    heat->draft.cells.count = 0;
    return true;
}

void heat_free(HeatMap *heat)
{
    array_free(&heat->finished.cells);
    array_free(&heat->draft.cells);
    array_free(&heat->frontier);
}

/* Dijkstra's search, backwards from the goals, since a drop or a teleport works one way only. */
#include "nav/heat.h"

#include "nav/memo.h"

typedef struct {
    HeatMap *heat;
    const NavGraph *graph;
    const NavWalker *walker;
    float range;
    int budget;
} Spreading;

void heat_begin(HeatMap *heat, const NavGraph *graph)
{
    heat->frontier.count = 0;
    heat->is_cut_short = false;
    array_resize(&heat->draft, graph->nodes.count);
    array_each (HeatCell, cell, &heat->draft) *cell = (HeatCell){INFINITY, NONE};
}

void heat_offer(HeatMap *heat, int node, HeatCell cell)
{
    if (cell.cost >= heat->draft.items[node].cost) return;
    heat->draft.items[node] = cell;
    frontier_push(&heat->frontier, (NavVisit){cell.cost, node});
}

void heat_add_goal(HeatMap *heat, int node, float cost)
{
    if (node != NONE) heat_offer(heat, node, (HeatCell){cost, NONE});
}

/* From each storey of the place whose link leads to the visited node. */
static inline void spread_back(Spreading *spreading, NavVisit visit, int place, int link)
{
    const NavGraph *graph = spreading->graph;
    HeatMap *heat = spreading->heat;
    int node = place;
    do {
        if (heat->draft.items[node].cost <= visit.cost) continue;
        NavStep step = memo_step(graph, spreading->walker, node, link);
        spreading->budget -= step.is_rough;
        float cost = visit.cost + step.cost;
        if (step.node != visit.node || cost >= heat->draft.items[node].cost) continue;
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
        if (visit.cost == heat->draft.items[visit.node].cost) spread_from(&spreading, visit);
    }
    if (heat->frontier.count > 0) return false;
    HeatCells old = heat->cells;
    heat->cells = heat->draft;
    heat->draft = (HeatCells){old.items, 0, old.capacity};
    return true;
}

void heat_free(HeatMap *heat)
{
    array_free(&heat->cells);
    array_free(&heat->draft);
    array_free(&heat->frontier);
}

#include "nav/path.h"

#include "nav/memo.h"

typedef struct {
    vec2s goal;
    float by_teleport; /* no way that takes a teleport costs less */
} Estimate;

static Estimate estimate_to(const NavGraph *graph, int goal)
{
    Estimate estimate = {graph->nodes.items[goal].position, INFINITY};
    array_each (const NavTeleport, teleport, &graph->teleports)
        estimate.by_teleport =
            glm_min(estimate.by_teleport,
                    glms_vec2_distance(graph->nodes.items[teleport->landing].position, estimate.goal));
    return estimate;
}

static float least_cost_from(Estimate estimate, const NavNode *node)
{
    return glm_min(glms_vec2_distance(node->position, estimate.goal), estimate.by_teleport);
}

/* Costs as much as the last search did, however large the graph. */
static void forget(NavSearch *search, const NavGraph *graph)
{
    array_each (const int, node, &search->reached) search->trails.items[*node].cost = INFINITY;
    while (search->trails.count < graph->nodes.count) array_push(&search->trails, (NavTrail){INFINITY});
    search->reached.count = search->frontier.count = 0;
}

static void reach(NavSearch *search, int node, NavTrail trail, float still_to_go)
{
    search->trails.items[node] = trail;
    array_push(&search->reached, node);
    frontier_push(&search->frontier, (NavVisit){trail.cost + still_to_go, node});
}

static void trace_back(const NavSearch *search, const NavGraph *graph, const NavWalker *walker, int goal,
                       NavPath *path)
{
    for (int node = goal; node != NONE; node = search->trails.items[node].from) {
        NavTrail trail = search->trails.items[node];
        NavStep step = trail.from != NONE ? nav_step(graph, walker, trail.from, trail.link) : (NavStep){node};
        array_push(path, (NavPoint){nav_node_position(graph, walker, node), .breaches = step.breaches});
        if (step.teleports)
            array_push(path,
                       (NavPoint){nav_node_position(graph, walker, graph->links.items[trail.link].to), true});
    }
    for (int low = 0, high = path->count - 1; low < high; low++, high--) {
        NavPoint point = path->items[low];
        path->items[low] = path->items[high];
        path->items[high] = point;
    }
}

float nav_find_path(NavSearch *search, const NavGraph *graph, const NavWalker *walker, int start, int goal,
                    int budget, NavPath *path)
{
    path->count = 0;
    if (start == NONE || goal == NONE) return INFINITY;
    const NavNode *nodes = graph->nodes.items;
    Estimate estimate = estimate_to(graph, goal);
    forget(search, graph);
    reach(search, start, (NavTrail){0.0f, NONE, NONE}, least_cost_from(estimate, &nodes[start]));

    for (; budget > 0 && search->frontier.count > 0; budget--) {
        NavVisit visit = frontier_pop(&search->frontier);
        float cost = search->trails.items[visit.node].cost;
        if (visit.node == goal) {
            trace_back(search, graph, walker, goal, path);
            return cost;
        }
        if (visit.cost > cost + least_cost_from(estimate, &nodes[visit.node])) continue;
        for (int link = nodes[visit.node].first_link; link < nodes[visit.node].end_link; link++) {
            NavStep step = memo_step(graph, walker, visit.node, link);
            if (step.node != NONE && cost + step.cost < search->trails.items[step.node].cost)
                reach(search, step.node, (NavTrail){cost + step.cost, visit.node, link},
                      least_cost_from(estimate, &nodes[step.node]));
        }
    }
    return INFINITY;
}

void nav_search_free(NavSearch *search)
{
    array_free(&search->trails);
    array_free(&search->reached);
    array_free(&search->frontier);
}

#include "bots/detours.h"

#include <string.h>

static const float VISITS_PER_TILE = 40.0f, LONGEST_RETURN = 25.0f;

/* Returns how many legs the way has, or 0. */
static int find_way(Detours *detours, const Self *self, const NavWalker *walker, int end, float longest)
{
    int start = nav_node_at(self->graph, &self->walker, self->actor->position);
    if (nav_find_path(&detours->search, self->graph, walker, start, end, int_round(VISITS_PER_TILE * longest),
                      &detours->path) > longest)
        return 0;
    array_each (const NavPoint, point, &detours->path)
        if (point->teleports) return 0;
    return detours->path.count;
}

/* Replaces the legs before `kept` with those of the way just found. */
static void splice(const Detours *detours, const Self *self, int end, int count, int kept, Route *route)
{
    int rest = route->legs.count - kept;
    array_reserve(&route->legs, count + rest);
    memmove(route->legs.items + count, route->legs.items + kept, (size_t)rest * sizeof(Leg));
    route->legs.count = count + rest;
    for (int node = end; node != NONE; node = detours->search.trails.items[node].from)
        route->legs.items[--count] = (Leg){node, detours->search.trails.items[node].link};
    route->leg = 0;
    route->progress_tick = self->now;
}

bool detours_lay(Detours *detours, const Self *self, vec3s end, float longest, Route *route)
{
    NavWalker walker = self->walker;
    walker.furthest_drop = walker.step_height;
    int node = nav_node_at(self->graph, &walker, end),
        count = find_way(detours, self, &walker, node, longest);
    if (count > 0) splice(detours, self, node, count, route->legs.count, route);
    return count > 0;
}

bool detours_rejoin(Detours *detours, const Self *self, Route *route)
{
    int nearest = NONE;
    float least = INFINITY;
    for (int i = int_min(route->leg, route->legs.count - 1); i < route->legs.count; i++) {
        Leg leg = route->legs.items[i];
        float distance = glms_vec2_norm(self_way_to(self, self->graph->nodes.items[leg.node].position));
        if (distance < least) least = distance, nearest = i;
        /* What lies past a shut way may be near, but is not to be reached from here. */
        if (i + 1 < route->legs.count &&
            (route->legs.items[i + 1].link == BY_LEAP ||
             nav_step(self->graph, &self->walker, leg.node, route->legs.items[i + 1].link).node == NONE))
            break;
    }
    int node = route->legs.items[nearest].node;
    int count = find_way(detours, self, &self->walker, node, glm_min(3.0f * least + 4.0f, LONGEST_RETURN));
    if (count > 0) splice(detours, self, node, count, nearest + 1, route);
    return count > 0;
}

void detours_free(Detours *detours)
{
    nav_search_free(&detours->search);
    array_free(&detours->path);
}

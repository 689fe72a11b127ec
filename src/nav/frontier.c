#include "nav/frontier.h"

#define RECORD NavVisit
static const Field VISIT_FIELDS[] = {STATE(cost), STATE(node)};
const FieldTable NAV_VISIT_TABLE = {FIELD_TABLE(VISIT_FIELDS)};
#undef RECORD

/* Without branches, which could not be predicted. */
static bool is_before(NavVisit a, NavVisit b)
{
    return (a.cost < b.cost) | ((a.cost == b.cost) & (a.node < b.node));
}

void frontier_push(NavFrontier *frontier, NavVisit visit)
{
    int at = frontier->count;
    array_push(frontier, visit);
    for (; at > 0 && is_before(visit, frontier->items[(at - 1) / 2]); at = (at - 1) / 2)
        frontier->items[at] = frontier->items[(at - 1) / 2];
    frontier->items[at] = visit;
}

NavVisit frontier_pop(NavFrontier *frontier)
{
    NavVisit *heap = frontier->items, first = heap[0], last = heap[--frontier->count];
    int at = 0;
    for (int child = 1; child < frontier->count; at = child, child = 2 * child + 1) {
        child += child + 1 < frontier->count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

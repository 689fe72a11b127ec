#include "nav/gates.h"

#include "level/topology.h"
#include "maps/landing.h"

static const float LANDING_REACH = 0.75f;

static bool opens_sector(const Machinery *machinery, const Trigger *trigger, int sector)
{
    const ActionDef *action = trigger->action;
    bool is_target = trigger->tag != NO_TAG ? trigger->tag == machinery->sectors.items[sector].tag
                                            : trigger->sector == NONE || trigger->sector == sector;
    return is_target && (trigger->on == ON_USE || trigger->on == ON_BUMP) && action->has_move &&
           action->move.plane == PLANE_CEILING && action->move.to == HEIGHT_LOWEST_CEILING;
}

static void add_doors_behind(NavGraph *graph, int line, int side)
{
    const Machinery *machinery = &graph->map->machinery;
    const int *sectors = graph->map->level.lines.items[line].sectors;
    if (sectors[FRONT] == NONE || sectors[BACK] == NONE) return;
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        if (!(link.sides >> side & 1) ||
            !opens_sector(machinery, &machinery->triggers.items[link.trigger], sectors[!side]))
            continue;
        int *first = &graph->first_doors.items[sectors[!side]];
        array_push(&graph->doors, (NavDoor){link.trigger, sectors[side], *first});
        *first = graph->doors.count - 1;
    }
}

void gates_find_doors(NavGraph *graph)
{
    const Level *level = &graph->map->level;
    for (int i = 0; i < level->sectors.count; i++) array_push(&graph->first_doors, NONE);
    for (int line = 0; line < level->lines.count; line++)
        for (int side = FRONT; side <= BACK; side++) add_doors_behind(graph, line, side);
}

/* Where a line has several, the one that takes players. */
static int teleport_of(const Machinery *machinery, LineCrossing crossing)
{
    int found = NONE;
    for (int i = machinery->lines.items[crossing.line].first_link; i != NONE;
         i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        const Trigger *trigger = &machinery->triggers.items[link.trigger];
        if (trigger->on == ON_CROSS && trigger->action->has_teleport && link.sides >> crossing.side & 1 &&
            (found == NONE || trigger->by != BY_MONSTERS))
            found = link.trigger;
    }
    return found;
}

int gates_teleport_on(const Map *map, Segment path, LineCrossing *crossing)
{
    LineCrossings crossings = {0};
    level_crossings(&map->level, path, &crossings);
    int trigger = NONE;
    for (int i = 0; i < crossings.count && trigger == NONE; i++) {
        *crossing = crossings.items[i];
        trigger = teleport_of(&map->machinery, *crossing);
    }
    array_free(&crossings);
    return trigger;
}

/* The nearest in the same sector, or else the nearest. */
static int node_at_landing(const NavGraph *graph, Landing landing, IntArray *near)
{
    const Level *level = &graph->map->level;
    int sector = level_sector_at(level, landing.position);
    nav_places_near(graph, landing.position, LANDING_REACH, near);
    array_each (const int, node, near)
        if (graph->nodes.items[*node].sector == sector)
            return *node + sector_storey_at(level, sector, landing.floor_near + GRID_MARGIN);
    return near->count > 0 && sector != NONE ? near->items[0] : NONE;
}

static void add_teleport(NavGraph *graph, int from, int link, IntArray *near)
{
    const NavNode *start = &graph->nodes.items[from];
    Segment path = {start->position, graph->nodes.items[graph->links.items[link].to].position};
    LineCrossing crossing;
    int index = gates_teleport_on(graph->map, path, &crossing);
    if (index == NONE) return;
    const Trigger *trigger = &graph->map->machinery.triggers.items[index];
    Traveller traveller = {v2_with_z(path.end, graph->map->level.sectors.items[start->sector].start.floor),
                           v2(1, 0), crossing.line, crossing.side};
    Landing landing;
    if (!landing_find(graph->map, &trigger->action->teleport, trigger->tag, traveller, &landing)) return;
    int node = node_at_landing(graph, landing, near);
    if (node != NONE) array_push(&graph->teleports, (NavTeleport){index, from, link, node});
}

static int compare_landings(const void *a, const void *b)
{
    const NavTeleport *first = a, *second = b;
    return first->landing != second->landing ? first->landing - second->landing : first->link - second->link;
}

void gates_find_teleports(NavGraph *graph)
{
    IntArray near = {0};
    for (int from = 0; from < graph->nodes.count; from++) {
        const NavNode *node = &graph->nodes.items[from];
        for (int link = node->first_link; node->storey == 0 && link < node->end_link; link++) {
            int passage = graph->links.items[link].passage;
            if (passage != NONE && graph->passages.items[passage].touches_teleport)
                add_teleport(graph, from, link, &near);
        }
    }
    array_free(&near);
    array_sort(&graph->teleports, compare_landings);
    for (int i = 0; i < graph->teleports.count; i++) {
        NavTeleport teleport = graph->teleports.items[i];
        NavLink link = graph->links.items[teleport.link];
        graph->passages.items[link.passage].teleports[teleport.from > link.to] = i;
    }
}

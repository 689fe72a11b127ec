/* gates.h: the triggers that change where a walker can go: doors that it opens itself, and teleports. */
#pragma once
#include "nav/graph.h"

/* Each needs the graph's links. */
void gates_find_doors(NavGraph *graph);
void gates_find_teleports(NavGraph *graph);

/* The trigger of the first teleport on a short path, or NONE. Sets `crossing` to where it is met. */
int gates_teleport_on(const Map *map, Segment path, LineCrossing *crossing);

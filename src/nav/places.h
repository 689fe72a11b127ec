/* places.h: chooses where a graph's nodes lie. */
#pragma once
#include "nav/graph.h"

/* No node is further than this from the cell that lists it. */
#define PLACES_FURTHEST_SHIFT 0.75f

/* Fills `nodes`, without their links, and `first_nodes`. */
void places_find(NavGraph *graph);

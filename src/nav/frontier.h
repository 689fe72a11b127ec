/* frontier.h: the nodes that a search has yet to visit, cheapest first; equals go by index. */
#pragma once
#include "base/fields.h"

typedef struct {
    float cost;
    int node;
} NavVisit;

extern const FieldTable NAV_VISIT_TABLE;

/* A binary heap. All zeros is an empty one. */
typedef ARRAY(NavVisit) NavFrontier;

void frontier_push(NavFrontier *frontier, NavVisit visit);
/* It must not be empty. */
NavVisit frontier_pop(NavFrontier *frontier);

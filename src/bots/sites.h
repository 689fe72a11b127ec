/* sites.h: the lines of a map that a player can set off, and the nodes from which to do it. */
#pragma once
#include "bots/mind.h"

typedef struct {
    int trigger, line, side;
    Deed deed;
} Site;

typedef struct {
    int site;
    vec2s aim; /* just past the line */
    int next;  /* at the same place, or NONE */
} Stand;

/* A pure function of the graph and the player's reach. */
typedef struct {
    ARRAY(Site) sites;
    ARRAY(Stand) stands;
    IntArray first_stands; /* per node; only the lowest storey has any */
    uint64_t keys;         /* the items that some lock asks for */
} Sites;

void sites_find(Sites *sites, const NavGraph *graph, const Defs *defs, float use_range);
void sites_free(Sites *sites);

/* NULL for a task that is not at a site. */
static inline const Site *sites_of_task(const Sites *sites, int task)
{
    return task < sites->sites.count ? &sites->sites.items[task] : NULL;
}

static inline Firing site_firing(const Site *site)
{
    return (Firing){site->trigger, site->line, site->side};
}

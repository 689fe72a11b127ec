/* heat.h: a heat map: from every node, the cost of reaching the nearest of some goals, and the link to take.
 *
 * A crowd shares one. It is plain data, so it can live in the world, and it spreads a bounded amount at a
 * time, while the last finished map stays readable. To follow a moving goal or a door, begin again. */
#pragma once
#include "nav/frontier.h"
#include "nav/walk.h"

typedef struct {
    float cost; /* INFINITY where no goal can be reached */
    int link;   /* NONE there, and at a goal */
} HeatCell;

/* For a run of nodes, so that a small map in a large level is small. */
typedef struct {
    ARRAY(HeatCell) cells;
    int first_node;
} HeatSheet;

/* All zeros is a map that reaches nowhere. */
typedef struct {
    HeatSheet finished, draft;
    NavFrontier frontier;
    bool is_cut_short; /* the latest draft has met the end of its range */
} HeatMap;

/* Starts a draft, in place of any that is unfinished. Add its goals next. */
void heat_begin(HeatMap *heat, const NavGraph *graph);
/* The same for one goal, which may be NONE, and a draft that will not be spread further than `range`. */
void heat_begin_at(HeatMap *heat, const NavGraph *graph, int goal, float range);
/* A goal with a higher cost draws walkers from less far. */
void heat_add_goal(HeatMap *heat, int node, float cost);
/* The same for a node from which a way is known. */
void heat_offer(HeatMap *heat, int node, HeatCell cell);
/* A goal of no cost that spreads nothing, for where nearly every node is one. Its neighbours must be offered
 * their ways to it. */
void heat_add_idle_goal(HeatMap *heat, int node);
/* Visits up to `budget` nodes, fewer among voxels, and none that costs more than `range`. True once the draft
 * has become the map.
 */
bool heat_spread(HeatMap *heat, const NavGraph *graph, const NavWalker *walker, float range, int budget);
void heat_free(HeatMap *heat);

static inline bool heat_is_spreading(const HeatMap *heat)
{
    return heat->draft.cells.count > 0;
}

/* NULL for a node that the sheet does not cover, and for NONE. */
static inline HeatCell *heat_cell(const HeatSheet *sheet, int node)
{
    unsigned index = (unsigned)node - (unsigned)sheet->first_node;
    return index < (unsigned)sheet->cells.count ? &sheet->cells.items[index] : NULL;
}

/* The node may be NONE. Walk towards the link's `to`; nav_step says where that leads. */
static inline HeatCell heat_at(const HeatMap *heat, int node)
{
    const HeatCell *cell = heat_cell(&heat->finished, node);
    return cell ? *cell : (HeatCell){INFINITY, NONE};
}

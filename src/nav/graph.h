/* graph.h: where a body of one width might walk in a map, whatever heights its sectors come to have.
 *
 * Nodes lie about half a tile apart, eased off the walls, with more in narrow gaps. A link keeps the sectors
 * that the footprint passes over, and walk.h judges it against their present heights. So a graph never
 * changes. It is a pure function of the map and the width, and a node's index may be kept in the world. */
#pragma once
#include "level/trace.h"
#include "maps/map.h"

#define NAV_CELLS_PER_TILE 2

/* The storeys of one place are consecutive nodes, from the lowest, and share their links. */
typedef struct {
    vec2s position;
    int sector, storey;
    int first_link, end_link;
} NavNode;

typedef struct {
    int to;      /* the lowest storey there */
    int passage; /* NONE when the footprint touches nothing on the way */
    int twin;    /* the link that leads back */
} NavLink;

/* A solid thing that never moves or dies, such as a pillar. Its body's height above the floor is not set. */
typedef struct {
    Body body;
    int sector;
    bool hangs;
    unsigned skipped_skills;
} NavPost;

/* A sector that a footprint is over, or a post that it overlaps, between two fractions of its way. */
typedef struct {
    int sector, post; /* one is NONE */
    int beside;       /* the sector across the line by which it is touched */
    float enter, leave;
} NavTread;

/* What twin links share. It runs from the node with the lower index. */
typedef struct {
    int first_tread, tread_count;
    unsigned line_flags; /* of the lines touched */
    bool touches_teleport;
    int teleports[2]; /* going and coming back, or NONE */
} NavPassage;

typedef struct {
    int trigger;
    int from, link; /* the lowest storey of the place before the line, and the link over it */
    int landing;    /* a node */
} NavTeleport;

/* A ceiling that rises for one who presses it or walks into it. */
typedef struct {
    int trigger;
    int from; /* the sector that it opens from */
    int next; /* of the same door, or NONE */
} NavDoor;

typedef struct {
    const Map *map;
    Body footprint; /* only its radius and shape count */
    ARRAY(NavNode) nodes;
    ARRAY(NavLink) links;
    ARRAY(NavPassage) passages;
    ARRAY(NavTread) treads;
    IntArray first_nodes; /* per cell, row by row, and one more */

    ARRAY(NavPost) posts;
    IntArray first_posts, post_lists; /* per tile and one more; the posts that reach into each tile */

    ARRAY(NavTeleport) teleports; /* in order of landing */
    ARRAY(NavDoor) doors;
    IntArray first_doors; /* per sector */
} NavGraph;

/* The map must outlive the graph. */
void nav_build(NavGraph *graph, const Map *map, const Defs *defs, float radius, Shape shape);
void nav_free(NavGraph *graph);

/* The graphs of one map. All zeros is none yet. */
typedef ARRAY(NavGraph *) NavGraphs;

/* Builds it when first asked. Radii are rounded up to a sixteenth of a tile, so that like bodies share. */
const NavGraph *nav_graph_for(NavGraphs *graphs, const Map *map, const Defs *defs, float radius, Shape shape);
void nav_graphs_free(NavGraphs *graphs);

/* Sets `nodes` to the lowest storey of each place within `reach`, nearest first. */
void nav_places_near(const NavGraph *graph, vec2s point, float reach, IntArray *nodes);

static inline int nav_storey_count(const NavGraph *graph, int node)
{
    return graph->map->level.sectors.items[graph->nodes.items[node].sector].slab_count + 1;
}

static inline Int2 nav_cell_count(const NavGraph *graph)
{
    Int2 tiles = graph->map->level.grid.size;
    return (Int2){tiles.x * NAV_CELLS_PER_TILE, tiles.y * NAV_CELLS_PER_TILE};
}

/* The nearest, for a point beyond the grid. */
static inline Int2 nav_cell_at(const NavGraph *graph, vec2s point)
{
    Int2 origin = graph->map->level.grid.origin, count = nav_cell_count(graph);
    return (Int2){int_clamp(int_floor((point.x - (float)origin.x) * NAV_CELLS_PER_TILE), 0, count.x - 1),
                  int_clamp(int_floor((point.y - (float)origin.y) * NAV_CELLS_PER_TILE), 0, count.y - 1)};
}

/* Both corners are included. */
typedef struct {
    Int2 low, high;
} NavCells;

typedef struct {
    int first, end;
} NodeRun;

static inline NavCells nav_cells_near(const NavGraph *graph, Bounds bounds, float reach)
{
    return (NavCells){nav_cell_at(graph, glms_vec2_subs(bounds.low, reach)),
                      nav_cell_at(graph, glms_vec2_adds(bounds.high, reach))};
}

static inline NodeRun nav_nodes_in_row(const NavGraph *graph, NavCells cells, int y)
{
    const int *row = graph->first_nodes.items + (ptrdiff_t)y * nav_cell_count(graph).x;
    return (NodeRun){row[cells.low.x], row[cells.high.x + 1]};
}

/* walk.h: judges a way against the heights that sectors have now, and the voxels, by the rules of level_move.
 */
#pragma once
#include "nav/graph.h"

/* Who walks, and when. Its width is the graph's. */
typedef struct {
    Terrain terrain;
    float height;
    float step_height;   /* INFINITY for one that flies */
    float furthest_drop; /* as in a Motion: 0 for no limit */
    unsigned blocked_by; /* LineFlags */
    float hazard_cost;   /* added to each tile of a floor that hurts */
    float breach_cost;   /* added to each tile through voxels; 0 when they bar it */
    bool guesses_rubble; /* for one that can break through where it has guessed wrong */

    bool is_player;                /* says whose triggers it sets off */
    bool opens_doors;              /* so a shut one is no bar, if it may open it */
    uint64_t items;                /* a bit for each that it holds, for locks */
    const uint8_t *spent_triggers; /* per trigger; NULL for none */
    const float *lifted_floors;    /* per sector, how high its floor will carry a rider; NULL for no higher */
    bool rides_up; /* it steps off such a floor at the top, where there are storeys to choose from */
    int skill;     /* says which posts are there; 0 for all */

    struct NavMemo *memo; /* for searches; NULL for none. See memo.h */
} NavWalker;

typedef struct {
    int node;   /* where it ends up, or NONE when it cannot go */
    float cost; /* in tiles: the length, or more where it is awkward or hurts */
    bool teleports;
    bool is_rough; /* it was judged against voxels, which takes longer */
    bool breaches; /* they must be broken first */
} NavStep;

/* Takes one of the node's links. */
NavStep nav_step(const NavGraph *graph, const NavWalker *walker, int node, int link);

typedef struct {
    bool arrives;
    float z;         /* at which it then stands */
    bool is_awkward; /* it passes a brink, a drop or a teleport's line */
    bool hurts;
} NavWalk;

/* A straight way of any length. It does not arrive if a teleport would take it elsewhere. */
NavWalk nav_walk_straight(const NavGraph *graph, const NavWalker *walker, vec3s from, vec2s to);

/* The nearest node that one who stands there could walk straight to, on the same storey. Failing that, as for
 * a point too near a wall for this width, the nearest in sight. NONE when there is none within a tile or so.
 */
int nav_node_at(const NavGraph *graph, const NavWalker *walker, vec3s position);

/* Where the walker would stand. */
vec3s nav_node_position(const NavGraph *graph, const NavWalker *walker, int node);

bool nav_may_set_off(const NavGraph *graph, const NavWalker *walker, int trigger);

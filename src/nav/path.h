/* path.h: the cheapest way between two nodes, by A*, and its smoothing. */
#pragma once
#include "nav/frontier.h"
#include "nav/walk.h"

typedef struct {
    vec3s position;
    bool teleports; /* on the way here, the walker is sent to the next point */
    bool breaches;  /* on the way here, a wall must be broken */
} NavPoint;

typedef ARRAY(NavPoint) NavPath;

/* How a search came to a node. */
typedef struct {
    float cost;
    int from, link;
} NavTrail;

/* Working space, to keep between searches. All zeros is ready. */
typedef struct {
    ARRAY(NavTrail) trails; /* per node */
    IntArray reached;
    NavFrontier frontier;
} NavSearch;

/* Sets the path, from start to goal, and returns its cost. Returns INFINITY, with the path empty, when either
 * node is NONE or no way is found in `budget` visits. */
float nav_find_path(NavSearch *search, const NavGraph *graph, const NavWalker *walker, int start, int goal,
                    int budget, NavPath *path);
void nav_search_free(NavSearch *search);

/* Drops the points that the walker can go straight past, without cutting across a hazard or a brink. */
void nav_straighten(const NavGraph *graph, const NavWalker *walker, NavPath *path);
/* Sets `curve` to points a quarter of a tile or so apart on a Catmull-Rom spline through the path. Where the
 * walker could not follow the spline, it is drawn tighter, if need be to a straight line. */
void nav_smooth(const NavGraph *graph, const NavWalker *walker, const NavPath *path, NavPath *curve);

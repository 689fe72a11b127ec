/* layout.h: levels for tests, from rows of tiles, from polygons, or at random. */
#pragma once
#include "base/random.h"
#include "level/level.h"

/* A convex piece of the level as it was asked for, which the references read instead of its lines. */
typedef struct {
    vec2s corners[4]; /* anticlockwise */
    int corner_count;
    bool is_solid;
    Gap gap;
    Slab slab; /* all zeros for none */
} LayoutCell;

/* All zeros is an empty layout. Polygons are given in its own frame, which may be turned and shifted. */
typedef struct {
    double radians;
    vec2s shift;
    Level level;
    ARRAY(SectorState) states;
    ARRAY(LayoutCell) cells; /* of tiles and mazes only */
} Layout;

/* Empty, turned any way, and as often as not about 1000 tiles from the origin. */
Layout layout_anywhere(Random *random);
vec2s layout_to_world(const Layout *layout, vec2s point);
vec2s layout_from_world(const Layout *layout, vec2s point);
vec2s layout_turn(const Layout *layout, vec2s direction);

int layout_add_sector(Layout *layout, float floor, float ceiling);
/* To the newest sector. */
void layout_add_slab(Layout *layout, float bottom, float top);
/* The corners run anticlockwise. Either sector may be NONE. */
void layout_add_polygon(Layout *layout, const vec2s *corners, int count, int inside, int outside);
void layout_add_rectangle(Layout *layout, vec2s low, vec2s high, int inside, int outside);
Terrain layout_finish(Layout *layout);

/* Rows are parted by '|', and the first is y = 0. The ceiling is at 2, and beyond the rows is solid.
 *   #  solid    .  floor at 0    1 to 9  floor at that many eighths    ~  closed to walkers
 *   v  ceiling at 1/2    n  ceiling at 1    s  sky    S  sky at 1    D  ceiling on the floor */
Terrain layout_tiles(Layout *layout, const char *rows);

/* A walled jumble of solids, steps and ceilings: of tiles, or of triangles, with slabs, anywhere. */
Terrain layout_tile_maze(Layout *layout, Random *random);
Terrain layout_slanted_maze(Layout *layout, Random *random);
/* In one of the cells that are not solid, between its floor and its ceiling; perhaps in a slab. */
vec3s layout_draw_place(const Layout *layout, Random *random);

void layout_free(Layout *layout);

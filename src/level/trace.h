/* trace.h: the one trace: a ray against a level's walls, floors, ceilings, slabs and voxels. */
#pragma once
#include "collide/ray.h"
#include "level/level.h"

typedef struct {
    RayHit ray;  /* a ray that starts in something solid hits at distance 0 */
    int line;    /* the wall that was hit, or NONE */
    bool is_sky; /* it left through the sky, and so leaves no mark */
    bool is_breakable;
} LevelHit;

LevelHit level_trace(Terrain terrain, Ray ray);
bool level_sees(Terrain terrain, vec3s from, vec3s to);

typedef struct {
    int line;
    int side; /* from which it is crossed */
} LineCrossing;

typedef ARRAY(LineCrossing) LineCrossings;

/* Sets `crossings` to the lines that a path crosses, seen from above, in order. */
void level_crossings(const Level *level, Segment path, LineCrossings *crossings);
/* The same, as far as the first that has no opening at any height. Returns how far along the path that is. */
float level_crossings_until_shut(Terrain terrain, Segment path, LineCrossings *crossings);

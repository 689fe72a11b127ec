/* outlines.h: the polygons of a sector map, and which of them is on top at a point. A later sector covers an
 * earlier one, which is how sectors lie inside others, and why overlapping ones still make a sound level. */
#pragma once
#include "defs/map_def.h"
#include "level/level.h"

typedef struct {
    int first, count; /* of its corners; a sector's outline comes first, and then its holes */
    int sector;
} Ring;

/* All zeros has no sectors. */
typedef struct {
    ARRAY(vec2s) corners;
    ARRAY(Ring) rings;
    IntArray first_rings; /* per sector, and one more */
    Bounds bounds;
    IntArray *buckets; /* the sectors that reach into each square of a coarse grid */
} Outlines;

/* False, after errors, when any points are wrong. Free them either way. */
bool outlines_read(Outlines *outlines, const MapDef *def, Diagnostics *diag);
void outlines_free(Outlines *outlines);

/* An index of the definition's sectors, or NONE. */
int outlines_top_at(const Outlines *outlines, vec2s point);

/* outlines.h: the polygons of a sector map, and which of them is on top at a point. A later sector covers an
 * earlier one, which is how sectors lie inside others, and why overlapping ones still make a sound level. */
#pragma once
#include "defs/map_def.h"
#include "level/level.h"

typedef struct {
    int first, count; /* of its corners; a sector's outline comes first, then its parts and its holes */
    int sector;
    bool is_hole;
    Bounds bounds;
} Ring;

typedef ARRAY(vec2s) Corners;

/* All zeros has no sectors. */
typedef struct {
    Corners corners;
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

/* Appends the corners of a `points` attribute. False, after an error, when they are wrong or too few. */
bool corners_read(Corners *corners, Ref points, Origin element, Diagnostics *diag);
Bounds corners_bounds(const vec2s *corners, int count);
/* By the even-odd rule. */
bool corners_enclose(const vec2s *corners, int count, vec2s point);

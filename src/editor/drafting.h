/* drafting.h: the edits that draw a sector map. Like all edits, each adds to the document's open step, needs
 * the sketch to be up to date, and leaves it so. */
#pragma once
#include "editor/tracing.h"

/* What a new sector is made of: a tile, or else the look of another sector, or else that of its surroundings.
 */
typedef struct {
    const char *tile;
    const Node *model;
} Brush;

/* Whether the map could reach that far and stay within the limits. */
bool drafting_has_room(const Sketch *sketch, Bounds bounds);

/* Makes the point a corner of every sector's edge and every Line that passes through it. */
void drafting_split(Sketch *sketch, vec2s point);
/* Splits it, and all that it meets, where they cross. No Line is added where there is an edge already. */
void drafting_draw(Sketch *sketch, Segment segment);
/* The Line along a sector's edge, which is added if there is none. Its front faces the open side. */
Node *drafting_line_along(Sketch *sketch, Segment edge);

/* The closed shape that Lines and the borders of sectors make round the point. It is empty if there is none.
 */
Polygons drafting_shape_at(const Sketch *sketch, vec2s point);
/* Each returns the sector, or NULL. Plain Lines along its edges are no longer needed, and go. A shape that is
 * already a whole sector is only given the brush. */
Node *drafting_fill(Sketch *sketch, vec2s point, Brush brush);
Node *drafting_add_sector(Sketch *sketch, const vec2s *corners, int count, Brush brush);
void drafting_apply_brush(Sketch *sketch, Node *sector, Brush brush);

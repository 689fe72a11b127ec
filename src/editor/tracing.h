/* tracing.h: turns the edges round an area into polygons, and writes polygons into a document. */
#pragma once
#include "editor/lookup.h"

typedef ARRAY(Segment) Segments;
typedef ARRAY(Corners) Polygons;

/* Each edge has the area on its left, and they meet only at their ends. Gives simple polygons, the largest
 * first: anticlockwise round the area's parts, and clockwise round its holes. It sorts the edges. */
Polygons tracing_polygons(Segments *edges);
void tracing_free(Polygons *polygons);
/* Positive when they go anticlockwise. */
double tracing_area(const vec2s *corners, int count);

/* Drops the noise that arithmetic leaves in a coordinate, so that it is short to write. */
vec2s tracing_tidy(vec2s point);
/* Sets the `points` of a sector, a part or a hole. */
void tracing_write(Document *document, Node *node, const vec2s *corners, int count);
/* Gives a new sector its outline, parts and holes. */
void tracing_write_all(Document *document, Node *sector, const Polygons *polygons);

/* selection.h: what the next edit is to be done to. */
#pragma once
#include "editor/tracing.h"

/* All zeros is nothing. */
typedef struct {
    ARRAY(Node *) nodes;
    Corners corners; /* of sectors and Lines: all that meet there */
    Segments edges;  /* of sectors, where there is no Line */
    TileRect area;   /* of cells */
    bool has_area;
} Selection;

void selection_clear(Selection *selection);
void selection_free(Selection *selection);
void selection_copy(Selection *copy, const Selection *selection);
/* The area counts as one. */
int selection_count(const Selection *selection);

void selection_set(Selection *selection, Node *node);
/* Whether it has all that `part` has. */
bool selection_includes(const Selection *selection, const Selection *part);
/* Adds the items of `part` that it lacks. With `toggles`, it also drops those that it has. */
void selection_merge(Selection *selection, const Selection *part, bool toggles);
/* Drops what is no longer in the document. */
void selection_prune(Selection *selection, const Sketch *sketch);
Bounds selection_bounds(const Selection *selection, const Sketch *sketch);

/* Each replaces the selection. The first takes the one thing at the point: a spot, or else a corner, a box's
 * edge, a Line, a sector's edge, a sector or a cell. */
void selection_pick(Selection *selection, const Sketch *sketch, vec2s point, float reach, Storey storey);
/* All that lies wholly inside; if there is nothing else, corners. */
void selection_enclose(Selection *selection, const Sketch *sketch, Bounds bounds, Storey storey);
/* Every element with the text in the value of an attribute. "name=text" looks in that attribute alone. */
void selection_find(Selection *selection, const Sketch *sketch, const char *text);

/* Ignores case. */
bool text_contains(const char *text, const char *part);

/* edits.h: the edits to attributes, things and tiles. Like all edits, each adds to the document's open step,
 * needs the sketch to be up to date, and leaves it so. */
#pragma once
#include "editor/lookup.h"

/* Sets an attribute or, given NULL, removes it. Things on a sector's floor stay on it. Returns NULL, or else
 * why the value is refused, which lasts until the sketch is next updated. */
const char *edit_set(Sketch *sketch, Node *node, const char *name, const char *value);
/* The same for those of the nodes that are like the first. */
const char *edit_set_all(Sketch *sketch, Node *const *nodes, int count, const char *name, const char *value);
/* Changes every attribute with that whole value, in the node and under it. Returns how many. */
int edit_replace(Sketch *sketch, Node *top, const char *old, const char *value);
/* Of a sector's floorHeight or ceilingHeight, or a slab's top or bottom. Neither passes the other. Nodes that
 * have no such attribute are left alone. */
void edit_raise(Sketch *sketch, Node *const *nodes, int count, const char *name, float distance);

/* The cells and the kind of a map depend on some attributes and elements, which are therefore not for the
 * user. */
bool edit_may_change(const Field *field);
bool edit_may_remove(const Node *node);

/* Adds an element of the parent's table, and puts it at the point if it has a place. */
Node *edit_add(Sketch *sketch, Node *parent, const char *name, vec2s point, Storey storey);
Node *edit_add_actor(Sketch *sketch, const char *actor, vec2s point, float yaw, Storey storey);
/* The element must be one whose figure is a box. It reaches from the floor to the ceiling. */
Node *edit_add_box(Sketch *sketch, const char *name, Bounds bounds, Storey storey);

/* Makes a sector, a Line or a spawn's death do the action to a sector or a spot, and gives each any tag or
 * group that this needs. With the source as its own target, it needs none. Returns the trigger, or NULL. */
Node *edit_link(Sketch *sketch, Node *source, Node *target, const char *action);

/* The value of a cell of that tile, for which a glyph is added if need be. False when an image has no colour
 * for it. */
bool edit_cell_for(Sketch *sketch, const char *tile, uint32_t *value);
/* Takes away the actors of the cells' glyphs. */
void edit_vacate(Sketch *sketch, TileRect area);
/* The same for one cell, and returns a SpawnInfo in its place, or NULL. */
Node *edit_loosen(Sketch *sketch, Int2 cell);
/* As cells_crop. Things stay on their cells. */
bool edit_crop(Sketch *sketch, TileRect area);

/* Things that are to stay on the floor through an edit. All zeros is none. */
typedef ARRAY(Node *) Standers;

/* Before the edit: notes the spot if it stands on a floor. */
void standers_consider(Standers *standers, const Sketch *sketch, const Figure *spot);
/* After it. It frees the list, and updates the sketch. */
void standers_settle(Standers *standers, Sketch *sketch);

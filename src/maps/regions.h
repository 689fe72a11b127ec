/* regions.h: the areas into which an arrangement's pieces part the plane, and the sector that fills each.
 *
 * A side is twice a piece's index, plus FRONT or BACK. All the sides round an area get the same sector, so
 * no sliver, however thin, can leave a sector unclosed. */
#pragma once
#include "maps/arrangement.h"
#include "maps/outlines.h"

/* Each array has an entry for every side. */
typedef struct {
    int *parents; /* a forest, with a tree for each region */
    int *tops;    /* an index of the definition's sectors, or NONE */
} Regions;

/* With no outlines, the tops mean nothing. */
Regions regions_find(const Edges *pieces, const Outlines *outlines);
void regions_free(Regions *regions);

/* The one side that stands for all those of its region. */
int regions_root(const Regions *regions, int side);
void regions_join(const Regions *regions, int side, int other);

/* The first side met on going east from a hair north of the point, or NONE. `index` is the pieces'
 * arrangement_index. */
int regions_side_east_of(const Level *index, vec2s point);

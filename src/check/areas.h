/* areas.h: the connected pieces of a level's sectors. A sector may lie in several places, or be parted by a
 * line of its own. One that is not closed counts as a single area. */
#pragma once
#include "level/level.h"
#include "maps/tag_index.h"

typedef struct {
    int sector;
    int first_storey; /* all the storeys of all areas are numbered in turn */
} Area;

typedef struct {
    const Level *level;
    ARRAY(Area) list;
    int storey_count;
    IntArray of_sides;  /* for twice a line's index plus FRONT or BACK; NONE in a wall */
    TagIndex lines;     /* by area */
    TagIndex by_sector; /* areas */
} Areas;

Areas areas_find(const Level *level);
void areas_free(Areas *areas);

/* NONE in a wall. */
int areas_at(const Areas *areas, vec2s point);

static inline int areas_beside(const Areas *areas, int line, int side)
{
    return areas->of_sides.items[2 * line + side];
}

static inline int areas_storeys(const Areas *areas, int area)
{
    return areas->level->sectors.items[areas->list.items[area].sector].slab_count + 1;
}

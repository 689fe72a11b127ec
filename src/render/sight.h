/* sight.h: the parts of a level that a view may show, nearest first. A quadtree of blocks is walked outwards
 * from the eye, and each solid wall that is met hides all that lies behind it. */
#pragma once
#include "render/blocks.h"
#include "render/horizon.h"

/* A piece of floor and ceiling, or one side of a piece of wall. */
typedef struct {
    bool is_wall;
    int index; /* in the blocks' nodes or walls */
    int side;
} Sighting;

/* A number that no other sighting has. */
static inline int sighting_key(Sighting sighting)
{
    return sighting.index * 3 + (sighting.is_wall ? 1 + sighting.side : 0);
}

typedef struct {
    Blocks blocks;
    ARRAY(Sighting) seen;
    unsigned *last_seen, frame; /* per block */
    Horizon horizon;
    View view;
} Sight;

void sight_create(Sight *sight, const Level *level);
void sight_free(Sight *sight);

void sight_look(Sight *sight, Terrain terrain, const View *view);
/* Whether the last look showed anything that may be within `reach` of the point. */
bool sight_reaches(const Sight *sight, vec2s point, float reach);

/* Whether the line hides everything behind it, at any height. */
bool sight_is_blocked_by(Terrain terrain, const Line *line);

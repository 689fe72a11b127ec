/* crowd.h: the living actors with a body, sorted by tile, so that neighbours are found without a search. It
 * is rebuilt each tick, at a cost that follows the number of actors and not the size of the map: the tile
 * grid is wrapped round a table about as large as the crowd. */
#pragma once
#include "game/world.h"

typedef enum {
    MEMBER_BLOCKS = 1 << 0,  /* it and others that block keep apart */
    MEMBER_MOVES = 1 << 1,   /* it can be pushed */
    MEMBER_JOSTLES = 1 << 2, /* it moves and is no player: such actors press on each other softly */
    MEMBER_IS_BOX = 1 << 3,
} MemberFlag;

/* An actor as it stood when the crowd was built. */
typedef struct {
    vec2s centre;
    float radius, bottom, top;
    int slot;
    uint16_t flags;
    int cell;
} Member;

typedef struct {
    int first, end;
} MemberRun;

typedef ARRAY(MemberRun) MemberRuns;

/* So many blank members follow the last, so that a run can be read in blocks. */
enum { CROWD_BLOCK = 4 };

/* All zeros is an empty crowd. */
typedef struct {
    ARRAY(Member) members, unsorted;
    IntArray first_member; /* per cell, and one more */
    int row_cells, cell_count;
    float widest; /* the greatest radius */
    float drift;  /* the furthest that any has moved since; whoever moves one keeps this up */
} Crowd;

void crowd_build(Crowd *crowd, const World *world, const Defs *defs);
void crowd_free(Crowd *crowd);

/* Sets `runs` to members that include each one whose centre was in the rectangle. None comes twice. */
void crowd_runs(const Crowd *crowd, vec2s low, vec2s high, MemberRuns *runs);

/* Sets `slots` to the living actors whose bodies may now come within `reach` of the path, seen from above. */
void crowd_near_path(const Crowd *crowd, const World *world, Segment path, float reach, MemberRuns *scratch,
                     IntArray *slots);

/* The members of `count` cells in a row. That takes two runs where it passes the end of the table. */
static inline void crowd_row(const Crowd *crowd, int first_cell, int count, MemberRun runs[2])
{
    int first = first_cell & (crowd->cell_count - 1), end = first + count;
    runs[0] = (MemberRun){crowd->first_member.items[first],
                          crowd->first_member.items[int_min(end, crowd->cell_count)]};
    runs[1] = (MemberRun){0, crowd->first_member.items[int_max(end - crowd->cell_count, 0)]};
}

/* crowd.h: the living actors with a body, sorted by tile, so that neighbours are found without a search. It
 * is rebuilt each tick, at a cost that follows the number of actors and not the size of the map: the tile
 * grid is wrapped round a table about as large as the crowd. */
#pragma once
#include "game/world.h"

typedef enum {
    MEMBER_BLOCKS = 1 << 0,  /* it and others that block keep apart */
    MEMBER_MOVES = 1 << 1,   /* it can be pushed */
    MEMBER_JOSTLES = 1 << 2, /* it moves and is no player: such actors press on each other softly */
    MEMBER_IS_ROUND = 1 << 3,
    MEMBER_IS_SMALL = 1 << 4,   /* two such can only overlap from the same or neighbouring tiles */
    MEMBER_IS_MISSILE = 1 << 5, /* a projectile that collides with actors */
} MemberFlag;

/* An actor as it stood when the crowd was built. */
typedef struct {
    vec2s centre;
    float radius, bottom, top;
    int slot;
    unsigned flags;
    int cell;
} Member;

typedef struct {
    int first, end;
} MemberRun;

typedef ARRAY(MemberRun) MemberRuns;

/* So many blanks follow the last circle, so that a run can be read in blocks. */
enum { CROWD_BLOCK = 8 };

/* A cell holds at most so many of each sort of solid body, those in the lowest slots, and every player.
 * Without a limit, a pile on one spot would cost the square of its number. */
enum { CROWD_PILE_LIMIT = 128 };

/* All zeros is an empty crowd. */
typedef struct {
    ARRAY(Member) members, unsorted;
    ARRAY(float) xs, ys, bounds; /* the circle round each member, in a form that loops can vectorise */
    IntArray order;              /* each member's place in `unsorted` */
    IntArray first_member;       /* per cell, and one more */
    IntArray left_out;           /* the slots of those over the limit */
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
    const int *firsts = crowd->first_member.items;
    if (end <= crowd->cell_count) {
        runs[0] = (MemberRun){firsts[first], firsts[end]};
        runs[1] = (MemberRun){0};
    } else {
        runs[0] = (MemberRun){firsts[first], firsts[crowd->cell_count]};
        runs[1] = (MemberRun){0, firsts[end - crowd->cell_count]};
    }
}

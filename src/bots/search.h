/* search.h: finds what must be done, and in what order, to get anywhere in a map.
 *
 * It is Dijkstra's search over nodes and tasks together. On reaching a task it supposes the task done, and
 * tries again the ways that were shut. It never supposes that anything shuts, so it may be too hopeful. */
#pragma once
#include "bots/tasks.h"
#include "nav/frontier.h"

/* A link to take, or else a task to do, from a node. */
typedef struct {
    int node, link;
    int task;
    vec2s aim;
    bool rides_up;
} Attempt;

typedef ARRAY(Attempt) Attempts;

typedef struct {
    int from, to;
    float risk; /* as a cost */
} Leap;

/* In a list for each sector: the attempts that it stands in the way of, or the tasks that would move it. */
typedef struct {
    int item, next;
} Entry;

/* All zeros is ready. It goes on over several ticks, so that no tick takes long. */
typedef struct {
    /* What carries over. Each has a row in plan_state.c. */
    Tasks tasks;
    ARRAY(Trail) trails; /* per node */
    NavFrontier frontier;
    Reaches reaches;
    Attempts failures, locked;
    IntArray retries; /* of the failures, before it goes any further */
    ARRAY(Entry) entries;
    IntArray first_failures, first_openers; /* per sector */
    IntArray visited;
    IntArray take_offs; /* per node */
    ARRAY(Leap) leaps;
    int leap_turn; /* how far the looking for leaps has come: through `visited`, then through all nodes */

    /* For one tick. */
    const Self *self;
    const Memory *memory;
    const Sites *sites;
    Forecast *forecast;
    NavWalker walker;
    int effort; /* that is left, in links tried */
    IntArray sectors, places;
    LineCrossings crossings;
} Search;

/* In place of a task, once the tick's effort is spent. */
enum { SEARCH_PAUSED = -2 };

/* Comes first in each tick in which the search is used. */
void search_take_up(Search *search, const Self *self, const Memory *memory, const Sites *sites,
                    Forecast *forecast);
/* Begins from the node, which may be NONE. */
void search_start(Search *search, int start);
/* The index of the next cheapest task, or NONE when there are no more. */
int search_next_task(Search *search);
/* Forgets all that it found, and keeps its room. */
void search_clear(Search *search);
void search_free(Search *search);

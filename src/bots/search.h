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

typedef struct {
    int from, to;
    float risk; /* as a cost */
} Leap;

/* In a list for each sector: the attempts that it stands in the way of, or the tasks that would move it. */
typedef struct {
    int item, next;
} Entry;

/* Working space. All zeros is ready. */
typedef struct {
    const Self *self;
    const Memory *memory;
    const Sites *sites;
    Forecast *forecast;
    NavWalker walker;

    Tasks tasks;
    ARRAY(Trail) trails; /* per node */
    NavFrontier frontier;
    Reaches reaches;
    ARRAY(Attempt) failures, locked;
    ARRAY(Entry) entries;
    IntArray first_failures, first_openers; /* per sector */
    IntArray sectors;
    LineCrossings crossings;

    IntArray visited, places;
    IntArray take_offs; /* per node */
    ARRAY(Leap) leaps;
} Search;

void search_begin(Search *search, const Self *self, const Memory *memory, const Sites *sites,
                  Forecast *forecast);
/* Begins again from another node, which may be NONE. */
void search_restart(Search *search, int start);
/* The index of the next cheapest task, or NONE when there are no more. */
int search_next_task(Search *search);
void search_free(Search *search);

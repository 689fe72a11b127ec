/* tasks.h: all that a bot might do next, and what would come of each. */
#pragma once
#include "bots/forecast.h"
#include "bots/sites.h"

/* How a search came to a node or a task, and what has to be done first to go that way. */
typedef struct {
    float cost;
    int from, link;
    int first;   /* the task to do next, or NONE when the way is open */
    int lasting; /* the first on the way whose work stays done, or NONE */
    int latest;  /* the one that opened the last link, or NONE */
} Trail;

typedef struct {
    Errand errand;
    int trigger;    /* or NONE */
    uint64_t items; /* the keys that it brings */

    /* Set by a search. */
    Trail trail;
    bool is_reached, opens_a_way;
    Promise promise;
    int first_reach, end_reach;
} Task;

/* The first are the sites, in order. One that is spent has no deed. */
typedef ARRAY(Task) Tasks;

void tasks_list(Tasks *tasks, const Sites *sites, const Memory *memory, const Self *self);
/* The index, and the number, of the visit to the place that it wishes for. */
static inline int tasks_visit(const Sites *sites)
{
    return sites->sites.count + 1;
}

/* The index of the task with that number, or NONE. */
int tasks_find(const Tasks *tasks, int number);

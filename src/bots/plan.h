/* plan.h: chooses a bot's next errand, and its route there. */
#pragma once
#include "bots/search.h"

typedef enum { PLAN_IDLE, PLAN_FINDING_GOAL, PLAN_LOOKING_BEYOND, PLAN_FINDING_PLACE } PlanPhase;

/* A plan in the making. All zeros is none. */
typedef struct {
    PlanPhase phase;
    int tick; /* in which it was last worked on */
    Search search;
    int exit;        /* the index of the first task found that ends the map, or NONE */
    Errand errand;   /* that waits while it looks beyond the goal */
    IntArray chores; /* the numbers of the tasks that it might leave behind */
} Plan;

extern const FieldTable PLAN_TABLE;

/* Whether it was left unfinished in the last tick, and is still wanted. */
bool plan_is_under_way(const Plan *plan, const Memory *memory, int now);
/* Does a tick's work, on that plan or else a new one. The search has been taken up. True once it is finished;
 * with nothing to be done, the errand is then left without a deed. */
bool plan_next_errand(Plan *plan, Memory *memory);
/* Whether a plan that came from a file, and keeps to its table's ranges, is safe to go on with. */
bool plan_is_sound(const Plan *plan, const NavGraph *graph, int site_count);
void plan_free(Plan *plan);

/* Each ends the errand. */
void plan_note_done(Memory *memory, int now);
void plan_note_setback(Memory *memory, const NavGraph *graph);

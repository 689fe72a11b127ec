/* A plan in the making, as a save holds it. */
#include "bots/plan.h"

#define OR_NONE WITHIN(NONE, 1e9f)

static const FieldTable NUMBER_TABLE = PLAIN_TABLE(int, NOT_NEGATIVE),
                        OPTION_TABLE = PLAIN_TABLE(int, OR_NONE);

#define RECORD Trail
static const Field TRAIL_FIELDS[] = {STATE(cost),
                                     STATE_WITH(from, OR_NONE),
                                     STATE(link),
                                     STATE_WITH(first, OR_NONE),
                                     STATE_WITH(lasting, OR_NONE),
                                     STATE(latest)};
static const FieldTable TRAIL_TABLE = {FIELD_TABLE(TRAIL_FIELDS)};
#undef RECORD

#define RECORD Task
static const Field TASK_FIELDS[] = {CHILD("errand", errand, ERRAND_TABLE, NULL),
                                    STATE_WITH(trigger, OR_NONE),
                                    STATE(items),
                                    CHILD("trail", trail, TRAIL_TABLE, NULL),
                                    STATE(is_reached),
                                    STATE(opens_a_way),
                                    STATE(promise.exits),
                                    STATE(promise.lasts),
                                    STATE(promise.seconds),
                                    STATE_WITH(first_reach, NOT_NEGATIVE),
                                    STATE(end_reach)};
static const FieldTable TASK_TABLE = {FIELD_TABLE(TASK_FIELDS)};
#undef RECORD

#define RECORD Reach
static const Field REACH_FIELDS[] = {STATE(sector), STATE(lowest_floor), STATE(highest_floor),
                                     STATE(ceiling)};
static const FieldTable REACH_TABLE = {FIELD_TABLE(REACH_FIELDS)};
#undef RECORD

#define RECORD Attempt
static const Field ATTEMPT_FIELDS[] = {STATE(node), STATE(link), STATE(task), STATE(aim), STATE(rides_up)};
static const FieldTable ATTEMPT_TABLE = {FIELD_TABLE(ATTEMPT_FIELDS)};
#undef RECORD

#define RECORD Entry
static const Field ENTRY_FIELDS[] = {STATE(item), STATE_WITH(next, OR_NONE)};
static const FieldTable ENTRY_TABLE = {FIELD_TABLE(ENTRY_FIELDS)};
#undef RECORD

#define RECORD Leap
static const Field LEAP_FIELDS[] = {STATE(from), STATE(to), STATE(risk)};
static const FieldTable LEAP_TABLE = {FIELD_TABLE(LEAP_FIELDS)};
#undef RECORD

#define RECORD Plan
static const Field PLAN_FIELDS[] = {
    STATE_WITH(phase, WITHIN(0, PLAN_FINDING_PLACE)),
    STATE(tick),
    STATE_WITH(exit, OR_NONE),
    CHILD("errand", errand, ERRAND_TABLE, NULL),
    LIST("chores", chores, NUMBER_TABLE, NULL),
    LIST("tasks", search.tasks, TASK_TABLE, NULL),
    LIST("trails", search.trails, TRAIL_TABLE, NULL),
    LIST("frontier", search.frontier, NAV_VISIT_TABLE, NULL),
    LIST("reaches", search.reaches, REACH_TABLE, NULL),
    LIST("failures", search.failures, ATTEMPT_TABLE, NULL),
    LIST("locked", search.locked, ATTEMPT_TABLE, NULL),
    LIST("retries", search.retries, NUMBER_TABLE, NULL),
    LIST("entries", search.entries, ENTRY_TABLE, NULL),
    LIST("first_failures", search.first_failures, OPTION_TABLE, NULL),
    LIST("first_openers", search.first_openers, OPTION_TABLE, NULL),
    LIST("visited", search.visited, NUMBER_TABLE, NULL),
    LIST("take_offs", search.take_offs, OPTION_TABLE, NULL),
    LIST("leaps", search.leaps, LEAP_TABLE, NULL),
    STATE_WITH(search.leap_turn, NOT_NEGATIVE),
};
const FieldTable PLAN_TABLE = {FIELD_TABLE(PLAN_FIELDS)};
#undef RECORD

static bool are_below(const IntArray *numbers, int end)
{
    array_each (const int, number, numbers)
        if (*number >= end) return false;
    return true;
}

static bool are_attempts_sound(const Attempts *attempts, const Search *search, const NavGraph *graph)
{
    array_each (const Attempt, attempt, attempts) {
        bool is_sound =
            attempt->task == NONE
                ? attempt->link >= 0 && leg_follows(graph, (Leg){.link = attempt->link}, attempt->node)
                : attempt->link == NONE && index_fits(attempt->node, graph->nodes.count) &&
                      index_fits(attempt->task, search->tasks.count);
        if (!is_sound) return false;
    }
    return true;
}

/* Each entry leads to an earlier one, and is in one list. */
static bool are_lists_sound(const Search *search, const IntArray *firsts, int sector_count, int item_count)
{
    int left = search->entries.count;
    array_each (const int, first, firsts)
        for (int i = *first, end = search->entries.count; i != NONE;
             end = i, i = search->entries.items[i].next)
            if (i >= end || left-- == 0 || !index_fits(search->entries.items[i].item, item_count))
                return false;
    return firsts->count == sector_count;
}

static bool are_tasks_sound(const Search *search, const NavGraph *graph, int site_count)
{
    int count = search->tasks.count;
    array_each (const Task, task, &search->tasks)
        if (!errand_is_sound(task->errand, site_count) ||
            (task - search->tasks.items < site_count) != (task->errand.task < site_count) ||
            task->trigger >= graph->map->machinery.triggers.count ||
            task->end_reach > search->reaches.count || !index_fits(task->trail.from, graph->nodes.count) ||
            task->trail.first >= count || task->trail.lasting >= count)
            return false;
    array_each (const Trail, trail, &search->trails)
        if (trail->first >= count || trail->lasting >= count ||
            (trail->from != NONE && !leg_follows(graph, (Leg){.link = trail->link}, trail->from)))
            return false;
    return count >= site_count + 2 && search->trails.count == graph->nodes.count;
}

bool plan_is_sound(const Plan *plan, const NavGraph *graph, int site_count)
{
    if (plan->phase == PLAN_IDLE) return true;
    const Search *search = &plan->search;
    int nodes = graph->nodes.count, sectors = graph->map->level.sectors.count;
    bool is_sound = plan->exit < search->tasks.count && errand_is_sound(plan->errand, site_count);
    array_each (const NavVisit, visit, &search->frontier)
        is_sound &= index_fits(visit->node, nodes + search->tasks.count);
    array_each (const Reach, reach, &search->reaches) is_sound &= index_fits(reach->sector, sectors);
    array_each (const Leap, leap, &search->leaps)
        is_sound &= index_fits(leap->from, nodes) && index_fits(leap->to, nodes);
    return is_sound && are_below(&search->visited, nodes) && are_below(&search->take_offs, nodes) &&
           are_below(&search->retries, search->failures.count) &&
           are_tasks_sound(search, graph, site_count) &&
           are_attempts_sound(&search->failures, search, graph) &&
           are_attempts_sound(&search->locked, search, graph) &&
           are_lists_sound(search, &search->first_failures, sectors, search->failures.count) &&
           are_lists_sound(search, &search->first_openers, sectors, search->tasks.count);
}

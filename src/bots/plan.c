#include "bots/plan.h"

/* After this many repeats, its plan is taken to be one that cannot work. */
enum { MOST_REPEATS = 10 };
enum { HURRY_TICKS = 6 * TICK_RATE };

static const float NOVELTY_COST = 1000.0f;

/* In tries. What lasts is likelier to matter, and what seems to open nothing may be a trap. */
static float unpromising(const Task *task)
{
    if (task->items || task->promise.exits) return 0.0f;
    if (task->promise.lasts) return task->opens_a_way ? 0.1f : 0.4f;
    return task->opens_a_way ? 0.7f : 1.7f;
}

/* The least tried of the tasks that change anything. */
static int choose_novelty(const Memory *memory, const Tasks *tasks)
{
    int best = NONE;
    float least = INFINITY;
    for (int i = 0; i < tasks->count; i++) {
        const Task *task = &tasks->items[i];
        if (!task->is_reached || task->trail.lasting != NONE ||
            (task->first_reach == task->end_reach && !task->items && !task->promise.exits))
            continue;
        float tries = (float)count_of(&memory->tries, task->errand.task) + unpromising(task);
        float cost = task->trail.cost + NOVELTY_COST * tries;
        if (cost < least) least = cost, best = i;
    }
    return best;
}

/* It keeps to a goal while it can, since two that are about as good could take turns for ever. */
static int choose_goal(Plan *plan, Memory *memory)
{
    Search *search = &plan->search;
    bool is_lost = memory->repeats >= MOST_REPEATS;
    int kept = memory->has_goal && !is_lost ? tasks_find(&search->tasks, memory->goal) : NONE;
    for (int task = search_next_task(search); task != NONE; task = search_next_task(search)) {
        if (task == kept || task == SEARCH_PAUSED) return task;
        if (plan->exit == NONE && search->tasks.items[task].promise.exits) plan->exit = task;
        if (plan->exit != NONE && kept == NONE && !is_lost) break;
    }
    memory->is_goal_in_doubt = plan->exit != NONE && !is_lost;
    if (memory->is_goal_in_doubt) return plan->exit;
    memory->repeats = memory->recent.count = 0;
    int novelty = choose_novelty(memory, &search->tasks);
    if (novelty != NONE) count_up(&memory->tries, search->tasks.items[novelty].errand.task);
    return novelty;
}

static void lay_route(Memory *memory, const Search *search, int end)
{
    const Trail *trails = search->trails.items;
    int count = 1;
    for (int node = end; trails[node].from != NONE && count < search->trails.count; node = trails[node].from)
        count++;
    array_resize(&memory->route.legs, count);
    for (int node = end; count-- > 0; node = trails[node].from)
        memory->route.legs.items[count] = (Leg){node, count > 0 ? trails[node].link : NONE};
    memory->route.leg = 0;
}

/* A goal past a drop may leave something undone for good. So it searches again, from there. */
static void look_beyond(Plan *plan, const Memory *memory, int goal)
{
    Search *search = &plan->search;
    array_each (const Task, task, &search->tasks)
        if (task->opens_a_way && task->promise.lasts && task->trail.lasting == NONE &&
            count_of(&memory->tries, task->errand.task) + count_of(&memory->dead_ends, task->errand.task) ==
                0)
            array_push(&plan->chores, task->errand.task);
    search_start(search, search->tasks.items[goal].trail.from);
    plan->phase = PLAN_LOOKING_BEYOND;
    plan->exit = NONE;
}

/* With no exit beyond the goal, what would be left undone becomes the goal. */
static bool finish_looking(const Plan *plan, Memory *memory, bool has_found_exit)
{
    memory->is_goal_in_doubt = false;
    if (has_found_exit) return true;
    /* The first time, it thinks again in any case, since there may be a way that does without this goal. */
    bool thinks_again = count_of(&memory->dead_ends, memory->goal) == 0;
    count_up(&memory->dead_ends, memory->goal);
    memory->has_goal = !thinks_again;
    array_each (const int, chore, &plan->chores) {
        int task = tasks_find(&plan->search.tasks, *chore);
        if (task == NONE || plan->search.tasks.items[task].is_reached) continue;
        memory->goal = *chore;
        memory->has_goal = memory->is_goal_in_doubt = thinks_again = true;
    }
    return !thinks_again;
}

static bool go_on_looking(Plan *plan, Memory *memory)
{
    int task;
    do task = search_next_task(&plan->search);
    while (task >= 0 && !plan->search.tasks.items[task].promise.exits);
    if (task == SEARCH_PAUSED) return false;
    if (finish_looking(plan, memory, task != NONE)) memory->errand = plan->errand;
    return true;
}

static int find_place(Search *search, Memory *memory)
{
    int task;
    do task = search_next_task(search);
    while (task >= 0 && task != tasks_visit(search->sites));
    memory->is_goal_in_doubt = false;
    memory->has_wish = task != NONE;
    return task;
}

static bool go_on_finding(Plan *plan, Memory *memory)
{
    Search *search = &plan->search;
    int goal = plan->phase == PLAN_FINDING_PLACE ? find_place(search, memory) : choose_goal(plan, memory);
    if (goal == SEARCH_PAUSED) return false;
    memory->has_goal = goal != NONE;
    if (goal == NONE) return true;

    const Task *tasks = search->tasks.items;
    if (tasks[goal].trail.lasting != NONE) goal = tasks[goal].trail.lasting;
    const Task *next = &tasks[tasks[goal].trail.first != NONE ? tasks[goal].trail.first : goal];
    memory->goal = tasks[goal].errand.task;
    plan->errand = next->errand;
    lay_route(memory, search, next->trail.from);
    if (memory->is_goal_in_doubt && !tasks[goal].promise.exits) {
        look_beyond(plan, memory, goal);
        return go_on_looking(plan, memory);
    }
    memory->errand = plan->errand;
    return true;
}

bool plan_is_under_way(const Plan *plan, const Memory *memory, int now)
{
    return plan->phase != PLAN_IDLE && plan->tick == now - 1 &&
           (plan->phase == PLAN_FINDING_PLACE) == memory->has_wish;
}

bool plan_next_errand(Plan *plan, Memory *memory)
{
    const Self *self = plan->search.self;
    if (!plan_is_under_way(plan, memory, self->now)) {
        plan->phase = memory->has_wish ? PLAN_FINDING_PLACE : PLAN_FINDING_GOAL;
        plan->exit = NONE;
        plan->chores.count = 0;
        search_start(&plan->search, nav_node_at(self->graph, &self->walker, self->actor->position));
    }
    plan->tick = self->now;
    if (!(plan->phase == PLAN_LOOKING_BEYOND ? go_on_looking : go_on_finding)(plan, memory)) return false;
    plan->phase = PLAN_IDLE;
    search_clear(&plan->search);
    return true;
}

void plan_free(Plan *plan)
{
    search_free(&plan->search);
    array_free(&plan->chores);
    *plan = (Plan){0};
}

void plan_note_done(Memory *memory, int now)
{
    int task = memory->errand.task;
    if (count_of(&memory->tries, task) == 0) memory->repeats = memory->recent.count = 0;
    bool is_repeat = int_array_has(&memory->recent, task);
    memory->repeats += is_repeat;
    /* Perhaps it came too late, through stopping on the way. */
    if (is_repeat && !memory->has_wish) memory->fight.truce_tick = now + HURRY_TICKS;
    if (!is_repeat) array_push(&memory->recent, task);
    count_up(&memory->tries, task);
    memory->has_wish &= memory->errand.deed != DEED_VISIT;
    if (task == memory->goal) memory->has_goal = false;
    memory->errand.deed = DEED_NONE;
}

void plan_note_setback(Memory *memory, const NavGraph *graph)
{
    int node = leg_heading(
        graph, memory->route.legs.items[int_min(memory->route.leg, memory->route.legs.count - 1)]);
    count_up(&memory->setbacks, node);
    memory->repeats += count_of(&memory->setbacks, node) > 1;
    memory->errand.deed = DEED_NONE;
}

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
static int choose_goal(Memory *memory, Search *search)
{
    bool is_lost = memory->repeats >= MOST_REPEATS;
    int kept = memory->has_goal && !is_lost ? tasks_find(&search->tasks, memory->goal) : NONE, exit = NONE;
    for (int task = search_next_task(search); task != NONE; task = search_next_task(search)) {
        if (task == kept) return task;
        if (exit == NONE && search->tasks.items[task].promise.exits) exit = task;
        if (exit != NONE && kept == NONE && !is_lost) break;
    }
    memory->is_goal_in_doubt = exit != NONE && !is_lost;
    if (memory->is_goal_in_doubt) return exit;
    memory->repeats = memory->recent.count = 0;
    int novelty = choose_novelty(memory, &search->tasks);
    if (novelty != NONE) count_up(&memory->tries, search->tasks.items[novelty].errand.task);
    return novelty;
}

static void lay_route(Memory *memory, const Search *search, int end)
{
    int count = 0;
    for (int node = end; node != NONE; node = search->trails.items[node].from) count++;
    array_resize(&memory->route.legs, count);
    for (int node = end; node != NONE; node = search->trails.items[node].from)
        memory->route.legs.items[--count] = (Leg){node, search->trails.items[node].link};
    memory->route.leg = 0;
}

static bool finds_exit(Search *search)
{
    for (int task = search_next_task(search); task != NONE; task = search_next_task(search))
        if (search->tasks.items[task].promise.exits) return true;
    return false;
}

/* A goal past a drop may leave something undone for good. If so, that becomes the goal. */
static void look_before_leaving(Memory *memory, Search *search, int goal)
{
    IntArray chores = {0};
    for (int i = 0; i < search->tasks.count; i++) {
        const Task *task = &search->tasks.items[i];
        if (task->opens_a_way && task->promise.lasts && task->trail.lasting == NONE &&
            count_of(&memory->tries, task->errand.task) + count_of(&memory->dead_ends, task->errand.task) ==
                0)
            array_push(&chores, i);
    }
    search_restart(search, search->tasks.items[goal].trail.from);
    memory->is_goal_in_doubt = false;
    if (!finds_exit(search)) {
        /* The first time, it thinks again in any case, since there may be a way that does without this goal.
         */
        bool thinks_again = count_of(&memory->dead_ends, memory->goal) == 0;
        count_up(&memory->dead_ends, memory->goal);
        memory->has_goal = !thinks_again;
        array_each (const int, chore, &chores) {
            if (search->tasks.items[*chore].is_reached) continue;
            memory->goal = search->tasks.items[*chore].errand.task;
            memory->has_goal = memory->is_goal_in_doubt = thinks_again = true;
        }
        if (thinks_again) memory->errand.deed = DEED_NONE;
    }
    array_free(&chores);
}

static int choose_visit(Memory *memory, Search *search)
{
    int task;
    do task = search_next_task(search);
    while (task != NONE && task != tasks_visit(search->sites));
    memory->is_goal_in_doubt = false;
    return task;
}

void plan_next_errand(Memory *memory, Search *search)
{
    int goal = memory->has_wish ? choose_visit(memory, search) : choose_goal(memory, search);
    const Task *tasks = search->tasks.items;
    memory->has_goal = goal != NONE;
    memory->has_wish &= goal != NONE;
    if (goal == NONE) return;
    if (tasks[goal].trail.lasting != NONE) goal = tasks[goal].trail.lasting;
    const Task *next = &tasks[tasks[goal].trail.first != NONE ? tasks[goal].trail.first : goal];
    memory->goal = tasks[goal].errand.task;
    memory->errand = next->errand;
    lay_route(memory, search, next->trail.from);
    if (memory->is_goal_in_doubt && !tasks[goal].promise.exits) look_before_leaving(memory, search, goal);
}

void plan_note_done(Memory *memory, int now)
{
    int task = memory->errand.task;
    if (count_of(&memory->tries, task) == 0) memory->repeats = memory->recent.count = 0;
    bool is_repeat = false;
    array_each (const int, done, &memory->recent) is_repeat |= *done == task;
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

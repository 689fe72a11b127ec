#include "bots/search.h"

#include "bots/deeds.h"
#include "bots/leaps.h"

/* Costs are in tiles. */
static const float TASK_COST = 2.0f, RETRY_COST = 4.0f, SETBACK_COST = 3.0f, TOO_LATE_COST = 200.0f,
                   LEAP_COST = 20.0f, DEAD_END_COST = 2000.0f;
static const float FETCHING_RANGE = 1.25f, KILLING_RANGE = 24.0f;

/* A shot from afar is tried from one node in this many. */
enum { SNIPING_SPACING = 5 };
enum {
    EFFORT_PER_TICK = 6000,
    EFFORT_OF_RUBBLE = 4,
    EFFORT_OF_A_DEED = 6,
    EFFORT_OF_A_KILL = 16,
    EFFORT_OF_A_TRIGGER = 30
};

static const Trail OPEN_TRAIL = {0.0f, NONE, NONE, NONE, NONE, NONE};

/* Where an attempt leads, if it works. */
typedef struct {
    int node;
    float cost;
    Errand errand;
} Result;

static int node_count(const Search *search)
{
    return search->self->graph->nodes.count;
}

static vec2s position_of(const Search *search, int node)
{
    return search->self->graph->nodes.items[node].position;
}

static float still_to_go(const Search *search, int node)
{
    return search->memory->has_wish
               ? glms_vec2_distance(position_of(search, node), v3_xy(search->memory->wish))
               : 0.0f;
}

static float squared(int count)
{
    return (float)count * (float)count;
}

static void enlist(Search *search, int *first, int item)
{
    array_push(&search->entries, (Entry){item, *first});
    *first = search->entries.count - 1;
}

static bool works(Search *search, Attempt attempt, Result *result)
{
    const Self *self = search->self;
    if (attempt.task == NONE) {
        NavWalker walker = search->walker;
        walker.rides_up = attempt.rides_up;
        NavStep step = nav_step(self->graph, &walker, attempt.node, attempt.link);
        search->effort -= step.is_rough ? EFFORT_OF_RUBBLE : 1;
        *result = (Result){step.node, step.cost};
        return step.node != NONE;
    }
    *result = (Result){attempt.node, TASK_COST, search->tasks.items[attempt.task].errand};
    search->effort -= result->errand.deed == DEED_KILL ? EFFORT_OF_A_KILL : EFFORT_OF_A_DEED;
    result->cost +=
        RETRY_COST *
            squared(search->memory->has_wish ? 0 : count_of(&search->memory->tries, result->errand.task)) +
        glms_vec2_distance(position_of(search, attempt.node), attempt.aim);
    if (count_of(&search->memory->dead_ends, result->errand.task) > 0) result->cost += DEAD_END_COST;
    result->errand.aim = v2_with_z(attempt.aim, result->errand.aim.z);
    const Site *site = sites_of_task(search->sites, attempt.task);
    return deeds_can_do(self, &search->walker, site,
                        nav_node_position(self->graph, &search->walker, attempt.node), &result->errand);
}

/* The trail, for one who must also do the task. */
static Trail after_task(const Search *search, Trail trail, int index, vec2s place)
{
    const Task *task = &search->tasks.items[index];
    if (trail.latest == index) return trail;
    float distance = glms_vec2_distance(position_of(search, task->trail.from), place);
    bool is_in_time =
        task->promise.lasts || distance < task->promise.seconds * search->self->def->physics.run_speed;
    trail.cost = glm_max(trail.cost, task->trail.cost) + distance + (is_in_time ? 0.0f : TOO_LATE_COST);
    if (trail.first == NONE) trail.first = task->trail.first != NONE ? task->trail.first : index;
    if (trail.lasting == NONE) trail.lasting = task->trail.lasting;
    if (trail.lasting == NONE && task->promise.lasts) trail.lasting = index;
    trail.latest = index;
    return trail;
}

/* Adds the fetching of keys to the trail. False when one has not been found yet. */
static bool unlock(Search *search, Attempt attempt, Trail *trail)
{
    int trigger = search->tasks.items[attempt.task].trigger;
    if (trigger == NONE) return true;
    const Lock *lock = &search->self->sim->map->machinery.triggers.items[trigger].lock;
    for (int part = 0; part < lock->part_count; part++) {
        if (lock->parts[part] & search->walker.items) continue;
        int key = search->sites->sites.count;
        while (key < search->tasks.count &&
               !(search->tasks.items[key].is_reached && search->tasks.items[key].items & lock->parts[part]))
            key++;
        if (key == search->tasks.count) return false;
        *trail = after_task(search, *trail, key, attempt.aim);
        search->tasks.items[key].opens_a_way = true;
    }
    return true;
}

/* `opener` is the task that it takes to make the attempt work, or NONE. */
static void offer(Search *search, Attempt attempt, Result result, int opener)
{
    Trail trail = search->trails.items[attempt.node];
    if (opener != NONE) trail = after_task(search, trail, opener, position_of(search, attempt.node));
    if (attempt.task != NONE && !unlock(search, attempt, &trail)) {
        array_push(&search->locked, attempt);
        return;
    }
    int heading = leg_heading(search->self->graph, (Leg){result.node, attempt.link});
    trail.cost += result.cost + SETBACK_COST * squared(count_of(&search->memory->setbacks, heading));
    trail.from = attempt.node;
    trail.link = attempt.link;

    Task *task = attempt.task != NONE ? &search->tasks.items[attempt.task] : NULL;
    Trail *known = task ? &task->trail : &search->trails.items[result.node];
    if (trail.cost >= known->cost) return;
    *known = trail;
    if (opener != NONE) search->tasks.items[opener].opens_a_way = true;
    if (task) task->errand = result.errand;
    frontier_push(&search->frontier, (NavVisit){trail.cost + still_to_go(search, result.node),
                                                task ? node_count(search) + attempt.task : result.node});
}

static void suppose_done(Search *search, int index)
{
    const Task *task = &search->tasks.items[index];
    for (int i = task->first_reach; i < task->end_reach; i++)
        forecast_suppose(search->forecast, search->reaches.items[i]);
}

/* Sets `sectors` to those whose heights may matter. */
static void find_sectors(Search *search, Attempt attempt)
{
    const NavGraph *graph = search->self->graph;
    search->sectors.count = 0;
    array_push(&search->sectors, graph->nodes.items[attempt.node].sector);
    if (attempt.task != NONE) {
        level_crossings(&graph->map->level, (Segment){position_of(search, attempt.node), attempt.aim},
                        &search->crossings);
        array_each (const LineCrossing, crossing, &search->crossings) {
            int beyond = graph->map->level.lines.items[crossing->line].sectors[!crossing->side];
            if (beyond == NONE) break;
            array_push(&search->sectors, beyond);
        }
        return;
    }
    int index = graph->links.items[attempt.link].passage;
    NavPassage passage = index != NONE ? graph->passages.items[index] : (NavPassage){0};
    for (int i = 0; i < passage.tread_count; i++) {
        int sector = graph->treads.items[passage.first_tread + i].sector;
        if (sector != NONE && sector != search->sectors.items[0]) array_push(&search->sectors, sector);
    }
}

static bool works_after(Search *search, Attempt attempt, int opener)
{
    Result result;
    suppose_done(search, opener);
    bool has_worked = works(search, attempt, &result);
    forecast_retract(search->forecast);
    if (has_worked) offer(search, attempt, result, opener);
    return has_worked;
}

/* Tries each task that moves a sector in the way and, if none is enough, all of them together. */
static void try_with_help(Search *search, Attempt attempt)
{
    int count = 0, chief = NONE;
    bool has_worked = false;
    array_each (const int, sector, &search->sectors)
        for (int i = search->first_openers.items[*sector]; i != NONE;
             i = search->entries.items[i].next, count++)
            has_worked |= works_after(search, attempt, search->entries.items[i].item);
    if (has_worked || count < 2) return;

    array_each (const int, sector, &search->sectors)
        for (int i = search->first_openers.items[*sector]; i != NONE; i = search->entries.items[i].next) {
            int opener = search->entries.items[i].item;
            suppose_done(search, opener);
            if (chief == NONE || search->tasks.items[opener].promise.lasts) chief = opener;
        }
    works_after(search, attempt, chief);
}

static bool is_pointless(const Search *search, Attempt attempt)
{
    float cost = search->trails.items[attempt.node].cost;
    if (attempt.task != NONE) {
        const Task *task = &search->tasks.items[attempt.task];
        return task->is_reached || task->errand.deed == DEED_NONE || task->trail.cost <= cost;
    }
    const NavGraph *graph = search->self->graph;
    NavLink link = graph->links.items[attempt.link];
    return search->trails.items[link.to].cost <= cost && nav_storey_count(graph, link.to) == 1 &&
           (link.passage == NONE || !graph->passages.items[link.passage].touches_teleport);
}

static void try_first(Search *search, Attempt attempt)
{
    Result result;
    if (is_pointless(search, attempt)) return;
    if (works(search, attempt, &result)) {
        offer(search, attempt, result, NONE);
        return;
    }
    find_sectors(search, attempt);
    try_with_help(search, attempt);
    array_push(&search->failures, attempt);
    array_each (const int, sector, &search->sectors)
        enlist(search, &search->first_failures.items[*sector], search->failures.count - 1);
}

static void visit_node(Search *search, int index)
{
    const NavGraph *graph = search->self->graph;
    const NavNode *node = &graph->nodes.items[index];
    float cost = search->trails.items[index].cost;
    array_push(&search->visited, index);
    for (int link = node->first_link; link < node->end_link; link++) {
        /* Most links lead to where it has a cheaper way already. */
        NavLink way = graph->links.items[link];
        if (way.passage == NONE && search->trails.items[way.to + node->storey].cost <=
                                       cost + glms_vec2_distance(node->position, position_of(search, way.to)))
            continue;
        try_first(search, (Attempt){index, link, NONE});
        if (nav_storey_count(graph, graph->links.items[link].to) > 1)
            try_first(search, (Attempt){index, link, NONE, .rides_up = true});
    }

    const Sites *sites = search->sites;
    for (int i = sites->first_stands.items[index - node->storey]; i != NONE; i = sites->stands.items[i].next)
        try_first(search, (Attempt){index, NONE, sites->stands.items[i].site, sites->stands.items[i].aim});

    const World *world = &search->self->sim->world;
    if (world->plays.items[node->sector].hazard.exit_health > 0.0f &&
        nav_node_position(graph, &search->walker, index).z <= world->sectors.items[node->sector].floor)
        try_first(search, (Attempt){index, NONE, sites->sites.count, node->position});
    for (int i = sites->sites.count + 1; i < search->tasks.count; i++) {
        const Errand *errand = &search->tasks.items[i].errand;
        float range = errand->deed != DEED_KILL      ? FETCHING_RANGE
                      : index % SNIPING_SPACING == 0 ? KILLING_RANGE
                                                     : FETCHING_RANGE;
        if (glms_vec2_distance2(node->position, v3_xy(errand->aim)) < range * range)
            try_first(search, (Attempt){index, NONE, i, v3_xy(errand->aim)});
    }
}

static void try_again(Search *search, Attempt attempt)
{
    if (is_pointless(search, attempt)) return;
    find_sectors(search, attempt);
    try_with_help(search, attempt);
}

/* There may be thousands, so they wait for a tick that has effort to spare. */
static void list_retries(Search *search, int sector)
{
    for (int i = search->first_failures.items[sector]; i != NONE; i = search->entries.items[i].next) {
        int failure = search->entries.items[i].item;
        if (!is_pointless(search, search->failures.items[failure])) array_push(&search->retries, failure);
    }
}

static void visit_task(Search *search, int index)
{
    Task *task = &search->tasks.items[index];
    const Site *site = sites_of_task(search->sites, index);
    Firing firing = site ? site_firing(site) : (Firing){task->trigger, NONE, FRONT};
    search->effort -= EFFORT_OF_A_TRIGGER;
    task->is_reached = true;
    task->first_reach = search->reaches.count;
    task->promise = task->trigger != NONE ? forecast_try(search->forecast, firing, &search->reaches)
                                          : (Promise){task->errand.deed == DEED_STAND, true};
    task->end_reach = search->reaches.count;

    for (int i = task->first_reach; i < task->end_reach; i++)
        enlist(search, &search->first_openers.items[search->reaches.items[i].sector], index);
    for (int i = task->first_reach; i < task->end_reach; i++)
        list_retries(search, search->reaches.items[i].sector);
    /* Those that are still locked are listed afresh. */
    int count = task->items ? search->locked.count : 0;
    for (int i = 0; i < count; i++) try_first(search, search->locked.items[i]);
    for (int i = count; i < search->locked.count; i++)
        search->locked.items[i - count] = search->locked.items[i];
    search->locked.count -= count;
}

void search_take_up(Search *search, const Self *self, const Memory *memory, const Sites *sites,
                    Forecast *forecast)
{
    search->self = self, search->memory = memory, search->sites = sites, search->forecast = forecast;
    search->walker = forecast_walker(forecast, self);
    search->effort = EFFORT_PER_TICK;
}

void search_clear(Search *search)
{
    search->tasks.count = search->trails.count = search->frontier.count = search->reaches.count = 0;
    search->failures.count = search->locked.count = search->entries.count = search->visited.count = 0;
    search->first_failures.count = search->first_openers.count = search->retries.count = 0;
    search->take_offs.count = search->leaps.count = search->leap_turn = 0;
}

void search_start(Search *search, int start)
{
    search_clear(search);
    tasks_list(&search->tasks, search->sites, search->memory, search->self);
    for (int i = 0; i < search->forecast->sectors.count; i++) {
        array_push(&search->first_failures, NONE);
        array_push(&search->first_openers, NONE);
    }
    array_resize(&search->trails, node_count(search));
    array_each (Trail, trail, &search->trails) *trail = (Trail){INFINITY, NONE, NONE, NONE, NONE, NONE};

    if (start == NONE) return;
    search->trails.items[start] = OPEN_TRAIL;
    frontier_push(&search->frontier, (NavVisit){still_to_go(search, start), start});
}

/* Leaps are risky, and slow to find, so they wait until there is nowhere left to walk. */
static void add_leaps(Search *search)
{
    array_each (const Leap, leap, &search->leaps) {
        float length = glms_vec2_distance(position_of(search, leap->from), position_of(search, leap->to));
        offer(search, (Attempt){leap->from, BY_LEAP, NONE},
              (Result){leap->to, LEAP_COST + length + leap->risk}, NONE);
    }
    search->leaps.count = 0;
}

int search_next_task(Search *search)
{
    while (search->effort-- > 0) {
        if (search->retries.count > 0) {
            try_again(search, search->failures.items[search->retries.items[--search->retries.count]]);
            continue;
        }
        if (search->frontier.count == 0 && !search->memory->has_wish) {
            if (!leaps_find(search)) break;
            add_leaps(search);
        }
        if (search->frontier.count == 0) return NONE;
        NavVisit visit = frontier_pop(&search->frontier);
        int task = visit.node - node_count(search);
        if (task < 0 && visit.cost == search->trails.items[visit.node].cost + still_to_go(search, visit.node))
            visit_node(search, visit.node);
        if (task < 0 || search->tasks.items[task].is_reached) continue;
        visit_task(search, task);
        return task;
    }
    return SEARCH_PAUSED;
}

void search_free(Search *search)
{
    array_free(&search->tasks);
    array_free(&search->trails);
    array_free(&search->frontier);
    array_free(&search->reaches);
    array_free(&search->failures);
    array_free(&search->locked);
    array_free(&search->retries);
    array_free(&search->entries);
    array_free(&search->first_failures);
    array_free(&search->first_openers);
    array_free(&search->visited);
    array_free(&search->take_offs);
    array_free(&search->places);
    array_free(&search->leaps);
    array_free(&search->sectors);
    array_free(&search->crossings);
}

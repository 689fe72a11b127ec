#include "game/lures.h"

#include "level/topology.h"

enum { LURE_LIMIT = 64, VISITS_PER_TICK = 500, SEEDS_PER_TICK = 3000, SEEDS_IN_A_VISIT = 6 };
enum { HUNT_REST_TICKS = 15, SEARCH_REST_TICKS = 45, UNWANTED_TICKS = 5 * TICK_RATE };

/* After a map that has reached everywhere, it waits this many times as long as that took. */
enum { PROBE_PATIENCE = 6 };

static const float FIRST_RANGE = 32.0f, LEAST_RANGE = 12.0f, RANGE_MARGIN = 8.0f, LONGEST_RANGE = 4096.0f;
/* The further off its followers are, the less it matters to them that the target has moved. */
static const float TARGET_SLACK = 0.5f, REST_TICKS_PER_TILE = 3.0f, FAR_OFF = 24.0f;
static const float SEARCH_REACH = 2.0f;
/* A place is worth this much more of a walk for each tick that it goes unseen. It is faster than a searcher
 * walks, so that there is always somewhere better to be. */
static const float TILES_PER_UNSEEN_TICK = 8.0f * TICK_SECONDS;

static bool is_search(const Lure *lure)
{
    return lure->target.generation == 0;
}

int lures_find(Sim *sim, const Actor *actor)
{
    World *world = &sim->world;
    int spare = NONE;
    for (int i = 0; i < world->lures.count; i++) {
        const Lure *lure = &world->lures.items[i];
        if (lure->def == NONE)
            spare = i;
        else if (actor_id_equals(lure->target, actor->target) &&
                 walkers_are_alike(&sim->defs->actors.items[lure->def], actor_def(sim->defs, actor)))
            return i;
    }
    if (spare == NONE && world->lures.count == LURE_LIMIT) return NONE;
    if (spare == NONE) {
        spare = world->lures.count;
        array_push(&world->lures, (Lure){0});
    }
    world->lures.items[spare] = (Lure){actor->def,
                                       actor->target,
                                       .wanted_range = FIRST_RANGE,
                                       .wanted_tick = world->tick,
                                       .start_tick = LONG_AGO,
                                       .is_stale = true};
    return spare;
}

void lure_note_follower(const World *world, Lure *lure, int node)
{
    if (node == NONE || is_search(lure) || lure->heat.finished.cells.count == 0) return;
    float cost = heat_at(&lure->heat, node).cost, range = cost + RANGE_MARGIN;
    lure->nearest = glm_min(lure->nearest, cost);
    if (cost == INFINITY) {
        if (world->tick < lure->probe_tick) return;
        bool is_whole = lure->mapped_range == lure->whole_range;
        range = glm_max(lure->whole_range, is_whole ? 0.0f : 2.0f * lure->mapped_range);
        if (glm_min(range, LONGEST_RANGE) > lure->range) lure->is_stale = true, lure->nearest = 0.0f;
    }
    lure->wanted_range = glm_max(lure->wanted_range, glm_min(range, LONGEST_RANGE));
}

void lure_note_seen(Sim *sim, Lure *lure, const Walker *walker, const Actor *searcher, int node)
{
    const NavGraph *graph = walker->graph;
    if (node == NONE || lure->seen_ticks.count < graph->nodes.count) return;
    lure->seen_ticks.items[node] = sim->world.tick;
    lure->is_stale = true;

    Terrain terrain = sim_terrain(sim);
    vec3s eye = glms_vec3_add(searcher->position, v3(0, 0, walker->rules.height / 2.0f));
    nav_places_near(graph, v3_xy(eye), SEARCH_REACH, &sim->slots);
    array_each (const int, place, &sim->slots) {
        const NavNode *there = &graph->nodes.items[*place];
        float z = terrain_gap(terrain, there->sector, eye.z).floor + walker->rules.height / 2.0f;
        if (level_sees(terrain, eye, v2_with_z(there->position, z)))
            lure->seen_ticks.items[*place + sector_storey_at(terrain.level, there->sector, z)] =
                sim->world.tick;
    }
}

static bool needs_work(const World *world, const Lure *lure)
{
    if (lure->def == NONE) return false;
    if (heat_is_spreading(&lure->heat)) return true;
    int rest = is_search(lure) ? SEARCH_REST_TICKS
                               : HUNT_REST_TICKS + int_floor(REST_TICKS_PER_TILE * lure->nearest);
    if (world->tick - lure->start_tick < rest) return false;
    const Actor *target = world_actor(world, lure->target);
    return lure->is_stale || (target && glms_vec3_distance(target->position, lure->goal) > TARGET_SLACK);
}

static void begin(Sim *sim, Lure *lure, const Walker *walker)
{
    lure->start_tick = sim->world.tick;
    lure->is_stale = false;
    lure->seeded = 0;
    if (is_search(lure)) {
        heat_begin(&lure->heat, walker->graph);
        lure->range = INFINITY;
        while (lure->seen_ticks.count < walker->graph->nodes.count) array_push(&lure->seen_ticks, LONG_AGO);
        return;
    }
    lure->range = lure->wanted_range;
    lure->wanted_range = LEAST_RANGE;
    lure->nearest = FAR_OFF;
    lure->goal = world_actor(&sim->world, lure->target)->position;
    heat_begin_at(&lure->heat, walker->graph, walker_node_at(walker, lure->goal), lure->range);
}

/* Every safe place is a goal, and the longer it has gone unseen the less it costs. */
static float search_cost(const Sim *sim, const Lure *lure, const NavGraph *graph, int index)
{
    const NavNode *node = &graph->nodes.items[index];
    if (node->storey == 0 && sim->world.plays.items[node->sector].hazard.damage > 0.0f) return INFINITY;
    float unseen_ticks = (float)(lure->start_tick - lure->seen_ticks.items[index]);
    return glm_max(LONGEST_RANGE - unseen_ticks * TILES_PER_UNSEEN_TICK, 0.0f);
}

/* Most of a map has never been seen and costs nothing, so only the rest is spread over. */
static void seed_search(const Sim *sim, Lure *lure, const Walker *walker)
{
    const NavGraph *graph = walker->graph;
    for (int budget = SEEDS_PER_TICK; budget > 0 && lure->seeded < graph->nodes.count; budget--) {
        int node = lure->seeded++;
        float cost = search_cost(sim, lure, graph, node);
        if (cost == 0.0f) {
            heat_add_idle_goal(&lure->heat, node);
            continue;
        }
        HeatCell best = {cost, NONE};
        for (int link = graph->nodes.items[node].first_link; link < graph->nodes.items[node].end_link;
             link++) {
            NavStep step = memo_step(graph, &walker->rules, node, link);
            if (step.node != NONE && step.cost < best.cost &&
                search_cost(sim, lure, graph, step.node) == 0.0f)
                best = (HeatCell){step.cost, link};
        }
        heat_offer(&lure->heat, node, best);
        budget -= SEEDS_IN_A_VISIT;
    }
}

static void finish(const World *world, Lure *lure)
{
    lure->mapped_range = lure->range;
    if (lure->heat.is_cut_short) {
        if (lure->whole_range <= lure->range) lure->whole_range = 0.0f;
        return;
    }
    lure->whole_range = lure->range;
    lure->probe_tick = world->tick + PROBE_PATIENCE * int_min(world->tick - lure->start_tick, TICK_RATE);
}

static void work_on(Sim *sim, Lure *lure)
{
    Walker walker = walker_with_memo(sim, lure->def, !is_search(lure));
    if (!heat_is_spreading(&lure->heat)) begin(sim, lure, &walker);
    if (lure->seeded < lure->seen_ticks.count)
        seed_search(sim, lure, &walker);
    else if (heat_spread(&lure->heat, walker.graph, &walker.rules, lure->range, VISITS_PER_TICK))
        finish(&sim->world, lure);
}

void lures_advance(Sim *sim, bool may_spread)
{
    World *world = &sim->world;
    array_each (Lure, lure, &world->lures) {
        if (lure->def == NONE) continue;
        lure->is_stale |= sim->stirred.count > 0;
        if (world->tick - lure->wanted_tick > UNWANTED_TICKS ||
            (!is_search(lure) && !world_actor(world, lure->target)))
            world_drop_lure(lure);
    }
    for (int i = 0; may_spread && i < world->lures.count; i++) {
        world->lure_turn = (world->lure_turn + 1) % world->lures.count;
        Lure *lure = &world->lures.items[world->lure_turn];
        if (!needs_work(world, lure)) continue;
        work_on(sim, lure);
        return;
    }
}

/* Doors, locks, teleports and posts, in maps that are written as XML. */
#include "machinery/corridor.h"
#include "nav/heat.h"
#include "nav/path.h"

#include <limits.h>

#define DOOR(more) "<Trigger on='use' action='Door' repeats='true' " more "/>"

/* From one end of the corridor to `x`. A* and a heat map must agree. */
static float cost_to(const Stage *stage, NavWalker walker, float x)
{
    NavGraphs graphs = {0};
    const NavGraph *graph = nav_graph_for(&graphs, stage->sim->map, stage->sim->defs, 0.25f, SHAPE_CYLINDER);
    walker.terrain = sim_terrain(stage->sim);
    walker.height = 0.75f;
    int start = nav_node_at(graph, &walker, stage->start), goal = nav_node_at(graph, &walker, v3(x, 0.5f, 0));
    assert_int_not_equal(goal, NONE);
    NavSearch search = {0};
    NavPath path = {0};
    float cost = nav_find_path(&search, graph, &walker, start, goal, INT_MAX, &path);

    HeatMap heat = {0};
    heat_begin(&heat, graph);
    heat_add_goal(&heat, goal, 0.0f);
    assert_true(heat_spread(&heat, graph, &walker, INFINITY, INT_MAX));
    assert_near(glm_min(heat_at(&heat, start).cost, 1000.0f), glm_min(cost, 1000.0f), 1e-3);
    heat_free(&heat);
    array_free(&path);
    nav_search_free(&search);
    nav_graphs_free(&graphs);
    return cost;
}

static void a_shut_door_lets_through_those_who_may_open_it(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){{{""}, {SHUT, DOOR("by='anyone'")}, {""}, {SHUT, DOOR("by='players' key='Key'")}, {""}},
                   "<ItemDefinition name='Key'/>"});
    assert_true(cost_to(stage, (NavWalker){0}, 2.5f) == INFINITY);
    assert_true(cost_to(stage, (NavWalker){.opens_doors = true}, 2.5f) < INFINITY);
    assert_true(cost_to(stage, (NavWalker){.opens_doors = true, .items = 1}, 4.5f) == INFINITY);
    assert_true(cost_to(stage, (NavWalker){.opens_doors = true, .is_player = true}, 4.5f) == INFINITY);
    assert_true(cost_to(stage, (NavWalker){.opens_doors = true, .is_player = true, .items = 1}, 4.5f) <
                INFINITY);
}

static void a_teleport_is_a_short_way_for_those_that_it_takes(void **state)
{
    Stage *stage = corridor_open(
        state, (Corridor){{{""},
                           {"", "<Trigger on='cross' action='Teleport' target='there' by='players'/>"},
                           {"", .length = 9}},
                          .spawns = SPAWN("TeleportSpot", 9.5, "group='there'")});
    assert_near(cost_to(stage, (NavWalker){.is_player = true}, 10.5f), 3, 1.5);
    assert_near(cost_to(stage, (NavWalker){0}, 10.5f), 13, 3.5);
}

static void a_pillar_bars_a_corridor(void **state)
{
    Stage *stage = corridor_open(
        state, (Corridor){{{"", .length = 7}}, .spawns = SPAWN("Dummy", 1.5, "") SPAWN("Pillar", 4.5, "")});
    assert_true(cost_to(stage, (NavWalker){0}, 3.0f) < INFINITY);
    assert_true(cost_to(stage, (NavWalker){0}, 6.5f) == INFINITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(a_shut_door_lets_through_those_who_may_open_it),
        IN_BOTH_FORMS(a_teleport_is_a_short_way_for_those_that_it_takes),
        IN_BOTH_FORMS(a_pillar_bars_a_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

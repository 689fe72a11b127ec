/* What holds for any two nodes of any maze. */
#include "collide/sweep.h"
#include "nav/course.h"

enum { MAZE_COUNT = 40, TRIPS_PER_MAZE = 12, FEWEST_PATHS = 100 };

typedef void (*Check)(Course *course, int start, int goal, float cost);

static int draw_standing_node(Course *course, Random *random)
{
    for (;;) {
        int node = random_below(random, course->graph.nodes.count);
        vec3s position = nav_node_position(&course->graph, &course->walker, node);
        if (nav_walk_straight(&course->graph, &course->walker, position, v3_xy(position)).arrives)
            return node;
    }
}

static void for_many_trips(Check check)
{
    int found = 0;
    for (int seed = 0; seed < MAZE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Course course;
        Terrain terrain = (seed % 2 ? layout_tile_maze : layout_slanted_maze)(&course.layout, &random);
        course_open(&course, terrain, random_between(&random, 0.1f, 0.3f),
                    seed / 2 % 2 ? SHAPE_BOX : SHAPE_CYLINDER);
        course.walker.height = 0.5f;
        for (int i = 0; i < TRIPS_PER_MAZE; i++) {
            int start = draw_standing_node(&course, &random);
            int goal = draw_standing_node(&course, &random);
            float cost = course_search(&course, start, goal);
            found += cost < INFINITY;
            check(&course, start, goal, cost);
        }
        course_close(&course);
    }
    assert_between(found, FEWEST_PATHS, MAZE_COUNT * TRIPS_PER_MAZE - 1);
}

/* Dijkstra's search as it was first written, with no heap. */
static float dijkstra(const Course *course, int start, int goal)
{
    int count = course->graph.nodes.count;
    float *costs = memory_new((size_t)count, sizeof *costs);
    bool *is_done = memory_new((size_t)count, sizeof *is_done);
    for (int i = 0; i < count; i++) costs[i] = i == start ? 0.0f : INFINITY;
    for (int at = start; at != NONE && at != goal;) {
        is_done[at] = true;
        const NavNode *node = &course->graph.nodes.items[at];
        for (int link = node->first_link; link < node->end_link; link++) {
            NavStep step = nav_step(&course->graph, &course->walker, at, link);
            if (step.node != NONE) costs[step.node] = glm_min(costs[step.node], costs[at] + step.cost);
        }
        at = NONE;
        for (int i = 0; i < count; i++)
            if (!is_done[i] && costs[i] < (at == NONE ? INFINITY : costs[at])) at = i;
    }
    float cost = costs[goal];
    free(costs);
    free(is_done);
    return cost;
}

static void assert_same_cost(float cost, float expected)
{
    assert_int_equal(cost < INFINITY, expected < INFINITY);
    if (expected < INFINITY) assert_near(cost, expected, 1e-3);
}

static void check_against_dijkstra(Course *course, int start, int goal, float cost)
{
    assert_same_cost(cost, dijkstra(course, start, goal));
}

static void a_star_is_as_short_as_dijkstra(void **state)
{
    (void)state;
    for_many_trips(check_against_dijkstra);
}

static void check_heat(Course *course, int start, int goal, float cost)
{
    HeatMap heat = {0};
    heat_begin(&heat, &course->graph);
    heat_add_goal(&heat, goal, 0.0f);
    while (!heat_spread(&heat, &course->graph, &course->walker, INFINITY, 7))
        assert_true(heat_at(&heat, goal).cost == INFINITY);
    assert_same_cost(heat_at(&heat, start).cost, cost);

    int node = start;
    while (heat_at(&heat, node).link != NONE)
        node = nav_step(&course->graph, &course->walker, node, heat_at(&heat, node).link).node;
    assert_int_equal(node, cost < INFINITY ? goal : start);
    heat_free(&heat);
}

static void a_heat_map_spread_in_slices_agrees_and_leads_to_its_goal(void **state)
{
    (void)state;
    for_many_trips(check_heat);
}

static void check_walk(Course *course, int start, int goal, float cost)
{
    (void)start, (void)goal;
    if (cost < INFINITY) assert_true(course_can_walk(course, &course->path));
}

static void every_path_can_be_walked(void **state)
{
    (void)state;
    for_many_trips(check_walk);
}

static void check_spline(Course *course, int start, int goal, float cost)
{
    (void)start, (void)goal;
    if (cost == INFINITY) return;
    NavPath curve = {0};
    nav_straighten(&course->graph, &course->walker, &course->path);
    nav_smooth(&course->graph, &course->walker, &course->path, &curve);
    assert_true(course_can_walk(course, &curve));
    Body body = course->graph.footprint;
    array_each (const NavPoint, point, &curve) {
        body.base = point->position;
        array_each (const Line, line, &course->map.level.lines)
            if (line->sectors[BACK] == NONE)
                assert_true(overlap_segment(body, line->segment).depth < MOVE_SKIN);
    }
    array_free(&curve);
}

static void no_spline_cuts_a_wall(void **state)
{
    (void)state;
    for_many_trips(check_spline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_is_as_short_as_dijkstra),
        cmocka_unit_test(a_heat_map_spread_in_slices_agrees_and_leads_to_its_goal),
        cmocka_unit_test(every_path_can_be_walked),
        cmocka_unit_test(no_spline_cuts_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Which ways are open to whom. */
#include "level/grid.h"
#include "nav/course.h"

static void open_tiles(Course *course, const char *rows, float radius)
{
    course_open(course, layout_tiles(&course->layout, rows), radius, SHAPE_CYLINDER);
}

static SectorState *state_at(Course *course, float x, float y)
{
    return &course->layout.states.items[level_sector_at(&course->map.level, v2(x, y))];
}

static void steps_are_climbed_and_ledges_only_dropped_from(void **state)
{
    (void)state;
    Course course;
    open_tiles(&course, "..246..", 0.25f);
    vec3s west = v3(0.5f, 0.5f, 0), east = v3(6.5f, 0.5f, 0);
    assert_true(course_joins(&course, west, east));
    assert_false(course_joins(&course, east, west));
    course.walker.furthest_drop = 0.5f;
    assert_false(course_joins(&course, west, east));
    course.walker.furthest_drop = 0.0f;
    course.walker.step_height = INFINITY;
    assert_true(course_joins(&course, east, west));
    course_close(&course);
}

static void low_ceilings_and_blocking_lines_stop_only_some(void **state)
{
    (void)state;
    Course course;
    open_tiles(&course, ".v.~.", 0.25f);
    vec3s middle = v3(2.5f, 0.5f, 0);
    assert_false(course_joins(&course, middle, v3(0.5f, 0.5f, 0)));
    assert_false(course_joins(&course, middle, v3(4.5f, 0.5f, 0)));
    course.walker.height = 0.5f;
    course.walker.blocked_by = 0;
    assert_true(course_joins(&course, v3(0.5f, 0.5f, 0), v3(4.5f, 0.5f, 0)));
    course_close(&course);
}

static void one_graph_follows_a_door_and_a_lift(void **state)
{
    (void)state;
    Course course;
    open_tiles(&course, ".D.18", 0.25f);
    vec3s west = v3(0.5f, 0.5f, 0), hall = v3(2.5f, 0.5f, 0), top = v3(4.5f, 0.5f, 1);
    assert_false(course_joins(&course, west, hall));
    state_at(&course, 1.5f, 0.5f)->ceiling = 1.0f;
    assert_true(course_joins(&course, west, hall));

    assert_false(course_joins(&course, v3(3.5f, 0.5f, 0.125f), top));
    state_at(&course, 3.5f, 0.5f)->floor = 1.0f;
    assert_true(course_joins(&course, v3(3.5f, 0.5f, 1), top));
    assert_false(course_joins(&course, hall, top));
    course_close(&course);
}

static void a_wide_body_takes_the_wide_way(void **state)
{
    (void)state;
    const char *rows = ".......|.......|...#...|...#...|...#...|.......|...#...";
    float southmost[2];
    for (int i = 0; i < 2; i++) {
        Course course;
        open_tiles(&course, rows, i ? 0.75f : 0.45f);
        assert_true(course_joins(&course, v3(1.5f, 5.5f, 0), v3(5.5f, 5.5f, 0)));
        assert_true(course_can_walk(&course, &course.path));
        southmost[i] = INFINITY;
        array_each (const NavPoint, point, &course.path)
            southmost[i] = glm_min(southmost[i], point->position.y);
        course_close(&course);
    }
    assert_between(southmost[0], 5, 6);
    assert_between(southmost[1], 0.75, 1.25);
}

/* Two rooms, joined by a gap of that width in a wall of that thickness, anywhere and at any angle. */
static bool passes_gap(Random *random, float width, float thickness, Shape shape)
{
    Course course = {layout_anywhere(random)};
    float w = width / 2, t = thickness;
    vec2s corners[] = {{{-3, -3}},   {{0, -3}}, {{0, -w}}, {{t, -w}}, {{t, -3}}, {{t + 3, -3}},
                       {{t + 3, 3}}, {{t, 3}},  {{t, w}},  {{0, w}},  {{0, 3}},  {{-3, 3}}};
    layout_add_polygon(&course.layout, corners, COUNT_OF(corners), layout_add_sector(&course.layout, 0, 2),
                       NONE);
    course_open(&course, layout_finish(&course.layout), 0.25f, shape);
    bool passes = course_joins(&course, v2_with_z(layout_to_world(&course.layout, v2(-2, 2)), 0),
                               v2_with_z(layout_to_world(&course.layout, v2(t + 2, 2)), 0));
    if (passes) assert_true(course_can_walk(&course, &course.path));
    course_close(&course);
    return passes;
}

static void narrow_gaps_are_passed_at_any_angle(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        float thickness = draw_magnitude(&random, 0.06f, 3.0f);
        Shape shape = i % 2 ? SHAPE_BOX : SHAPE_CYLINDER;
        assert_true(passes_gap(&random, 0.75f, thickness, shape));
        assert_true(passes_gap(&random, 1.0f, thickness, shape));
        assert_false(passes_gap(&random, 0.48f, thickness, shape));
    }
}

static void a_bridge_has_a_way_over_and_a_way_under(void **state)
{
    (void)state;
    Course course = {0};
    Layout *layout = &course.layout;
    int hall = layout_add_sector(layout, 0, 3), bridge = layout_add_sector(layout, 0, 3);
    layout_add_slab(layout, 1, 1.25f);
    layout_add_rectangle(layout, v2(0, 0), v2(8, 8), hall, NONE);
    layout_add_rectangle(layout, v2(3, 1), v2(5, 7), bridge, hall);
    course_open(&course, layout_finish(layout), 0.25f, SHAPE_CYLINDER);
    vec3s over = v3(4, 4, 1.25f), under = v3(4, 4, 0);
    assert_true(course_joins(&course, v3(1, 4, 0), under));
    assert_true(course_joins(&course, over, v3(4, 2, 1.25f)));
    assert_false(course_joins(&course, under, over));
    assert_true(course_joins(&course, over, under));
    assert_true(course_can_walk(&course, &course.path));
    course_close(&course);
}

static void a_hazard_is_walked_round_by_those_who_mind_it(void **state)
{
    (void)state;
    Course course;
    open_tiles(&course, ".111.|.111.|.....", 0.25f);
    for (int i = 0; i < course.map.level.sectors.count; i++)
        if (course.layout.states.items[i].floor > 0) course.map.machinery.sectors.items[i].hazard.damage = 5;
    for (int minds = 0; minds < 2; minds++) {
        course.walker.hazard_cost = minds ? 10.0f : 0.0f;
        assert_true(course_joins(&course, v3(0.5f, 0.5f, 0), v3(4.5f, 0.5f, 0)));
        nav_straighten(&course.graph, &course.walker, &course.path);
        bool goes_round = false;
        array_each (const NavPoint, point, &course.path) goes_round |= point->position.y > 1.75f;
        assert_int_equal(goes_round, minds);
    }
    course_close(&course);
}

static float sharpest_turn(const NavPath *path)
{
    float sharpest = 0.0f;
    for (int i = 2; i < path->count; i++)
        sharpest =
            glm_max(sharpest,
                    glms_vec3_angle(glms_vec3_sub(path->items[i].position, path->items[i - 1].position),
                                    glms_vec3_sub(path->items[i - 1].position, path->items[i - 2].position)));
    return sharpest;
}

static void a_spline_rounds_a_corner(void **state)
{
    (void)state;
    Course course;
    open_tiles(&course, ".....|.....|.....|.....|.....", 0.25f);
    NavPoint points[] = {{{{1, 1, 0}}}, {{{4, 1, 0}}}, {{{4, 4, 0}}}};
    NavPath corner = {points, COUNT_OF(points)};
    nav_smooth(&course.graph, &course.walker, &corner, &course.path);
    assert_between(sharpest_turn(&course.path), 0.01, sharpest_turn(&corner) / 3);
    course_close(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_climbed_and_ledges_only_dropped_from),
        cmocka_unit_test(low_ceilings_and_blocking_lines_stop_only_some),
        cmocka_unit_test(one_graph_follows_a_door_and_a_lift),
        cmocka_unit_test(a_wide_body_takes_the_wide_way),
        cmocka_unit_test(narrow_gaps_are_passed_at_any_angle),
        cmocka_unit_test(a_bridge_has_a_way_over_and_a_way_under),
        cmocka_unit_test(a_hazard_is_walked_round_by_those_who_mind_it),
        cmocka_unit_test(a_spline_rounds_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

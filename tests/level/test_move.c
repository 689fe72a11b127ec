#include "walker.h"

static const char HALL[] = "......|......|......|......|......|......";

static Motion walker(float x, float y, float z)
{
    return walker_at(v3(x, y, z), SHAPE_CYLINDER);
}

static Motion airborne(float x, float y, float z)
{
    Motion motion = walker(x, y, z);
    motion.is_grounded = false;
    return motion;
}

static Motion among(Motion motion, const Body *obstacles, int count)
{
    motion.obstacles = obstacles;
    motion.obstacle_count = count;
    return motion;
}

static void a_free_move_goes_all_the_way(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        float start = i ? 0.5f : 2.5f;
        Motion motion = moved_in(HALL, walker(start, start, 0), v3(0.5f, 0.25f, 0));
        assert_xyz(motion.body.base, start + 0.5f, start + 0.25f, 0);
        assert_xyz(motion.velocity, 0.5f, 0.25f, 0);
        assert_true(motion.is_grounded && !motion.touched);
        assert_int_equal(motion.sector, 0);
        assert_int_equal(motion.obstacle, NONE);
        assert_close(motion.gap.floor, 0);
        assert_close(motion.gap.ceiling, 2);
    }
}

static void a_wall_takes_only_the_motion_into_it(void **state)
{
    (void)state;
    for (Shape shape = SHAPE_CYLINDER; shape <= SHAPE_BOX; shape++) {
        Motion motion = moved_in(HALL, walker_at(v3(5, 1, 0), shape), v3(3, 0, 0));
        assert_xyz(motion.body.base, 5.75f - MOVE_SKIN, 1, 0);
        assert_xyz(motion.velocity, 0, 0, 0);
        assert_true(motion.touched);

        motion = moved_in(HALL, walker_at(v3(5, 1, 0), shape), v3(3, 2, 0));
        assert_at(motion, 5.75f, 3, 0);
        assert_xyz(motion.velocity, 0, 2, 0);

        motion = moved_in(HALL, walker_at(v3(5, 1, 0), shape), v3(3, 9, 0));
        assert_at(motion, 5.75f, 5.75f, 0);
        assert_xyz(motion.velocity, 0, 0, 0);
    }
}

static void steps_are_climbed_up_to_the_step_height(void **state)
{
    (void)state;
    Motion motion = moved_in("..22", walker(0.5f, 0.5f, 0), v3(3, 0, 0));
    assert_at(motion, 3.5f, 0.5f, 0.25f);
    assert_true(motion.is_grounded && !motion.touched);
    assert_int_equal(motion.sector, 1);
    assert_at(moved_in("..33", walker(0.5f, 0.5f, 0), v3(3, 0, 0)), 1.75f, 0.5f, 0);
    assert_at(moved_in("..33", airborne(0.5f, 0.5f, 0.125f), v3(3, 0, 0)), 3.5f, 0.5f, 0.375f);
}

static void stairs_are_followed_both_ways(void **state)
{
    (void)state;
    assert_at(moved_in(".2468", walker(0.5f, 0.5f, 0), v3(4, 0, 0)), 4.5f, 0.5f, 1);
    Motion motion = moved_in(".2468", walker(4.5f, 0.5f, 1), v3(-4, 0, 0));
    assert_at(motion, 0.5f, 0.5f, 0);
    assert_true(motion.is_grounded);
}

/* Each tread is half as deep as the body's radius. */
static void steep_stairs_are_climbed_at_any_speed(void **state)
{
    Layout layout = {0};
    (void)state;
    for (int i = 0; i <= 8; i++) {
        float reach = 20 - 0.125f * (float)i;
        int sector = layout_add_sector(&layout, 0.25f * (float)i, 9);
        layout_add_rectangle(&layout, v2(i ? 20 - reach : -9, -reach), v2(reach + 20, reach), sector,
                             sector - 1);
    }
    Terrain terrain = layout_finish(&layout);
    for (int ticks = 1; ticks <= 100; ticks++) {
        Motion motion = walker(-1, 0, 0);
        for (int i = 0; i < ticks; i++) motion = moved(terrain, motion, v3(4 / (float)ticks, 0, 0));
        assert_at(motion, 3, 0, 2);
    }
    layout_free(&layout);
}

static void a_ledge_holds_whatever_touches_it(void **state)
{
    (void)state;
    Motion motion = moved_in("8...", walker(0.5f, 0.5f, 1), v3(0.74f, 0, 0));
    assert_true(motion.is_grounded);
    assert_close(motion.gap.floor, 1);
    assert_int_equal(motion.sector, 1);

    motion = moved_in("8...", walker(0.5f, 0.5f, 1), v3(0.76f, 0, 0));
    assert_false(motion.is_grounded);
    assert_at(motion, 1.26f, 0.5f, 1);
    assert_close(motion.gap.floor, 0);
}

static void floor_and_ceiling_end_a_fall_and_a_jump(void **state)
{
    (void)state;
    Motion motion = moved_in(HALL, airborne(3, 3, 1), v3(0, 0, -1e5f));
    assert_xyz(motion.body.base, 3, 3, 0);
    assert_xyz(motion.velocity, 0, 0, 0);
    assert_true(motion.is_grounded && motion.touched);

    motion = moved_in(HALL, walker(3, 3, 0), v3(0.5f, 0, 1e5f));
    assert_xyz(motion.body.base, 3.5f, 3, 1.25f);
    assert_xyz(motion.velocity, 0.5f, 0, 0);
    assert_true(!motion.is_grounded && motion.touched);

    assert_at(moved_in(HALL, walker(3, 3, 0), v3(0, 0, 0.1f)), 3, 3, 0.1f);
    assert_at(moved_in("n.", walker(1.2f, 0.5f, 0), v3(0, 0, 1)), 1.2f, 0.5f, 0.25f);
}

static void a_low_ceiling_admits_only_what_fits(void **state)
{
    Motion motion = walker(0.5f, 0.5f, 0);
    (void)state;
    assert_at(moved_in("..v.", motion, v3(3, 0, 0)), 1.75f, 0.5f, 0);
    assert_at(moved_in("..n.", airborne(0.5f, 0.5f, 0.5f), v3(3, 0, 0)), 1.75f, 0.5f, 0.5f);
    motion.body.height = 0.5f;
    assert_at(moved_in("..v.", motion, v3(3, 0, 0)), 3.5f, 0.5f, 0);
    motion.body.height = 0;
    assert_at(moved_in("..D.", motion, v3(3, 0, 0)), 1.75f, 0.5f, 0);
}

static void a_step_and_a_lintel_may_be_too_tight_together(void **state)
{
    Motion motion = walker(1, 1.5f, 0);
    (void)state;
    motion.body.radius = 0.75f;
    motion.body.height = 0.875f;
    assert_at(moved_in("...22|.....|.....", motion, v3(3, 0, 0)), 4, 1.5f, 0.25f);
    assert_at(moved_in(".....|.....|...nn", motion, v3(3, 0, 0)), 4, 1.5f, 0);
    motion = moved_in("...22|.....|...nn", motion, v3(3, 0, 0));
    assert_between(motion.body.base.x, 2.19, 2.45);
    assert_xyz(motion.velocity, 0, 0, 0);
    assert_close(motion.body.base.z, 0);
    assert_true(motion.touched);
}

static void a_body_too_tall_counts_as_just_fitting(void **state)
{
    Motion giant = walker(0.5f, 0.5f, 0);
    (void)state;
    giant.body.height = 5;
    assert_at(moved_in("....", giant, v3(3, 0, 1)), 3.5f, 0.5f, 0);
    assert_between(moved_in("nn..", giant, v3(3, 0, 0)).body.base.x, 3.49, 3.75);
    assert_at(moved_in("..nn", giant, v3(3, 0, 0)), 1.75f, 0.5f, 0);
    giant.body.base = v3(3, 3, 0);
    assert_at(moved_in(HALL, giant, v3(0.1f, 0, 1)), 3.1f, 3, 0);
}

static void some_lines_stop_only_walkers(void **state)
{
    Motion motion = walker(0.5f, 0.5f, 0);
    (void)state;
    assert_at(moved_in("..~.", motion, v3(3, 0, 0)), 1.75f, 0.5f, 0);
    motion.blocked_by = 0;
    assert_at(moved_in("..~.", motion, v3(3, 0, 0)), 3.5f, 0.5f, 0);
}

static Terrain add_bridge(Layout *layout)
{
    int yard = layout_add_sector(layout, 0, 4), bridge = layout_add_sector(layout, 0, 4);
    layout_add_slab(layout, 1, 1.0625f);
    layout_add_rectangle(layout, v2(0, 0), v2(12, 12), yard, NONE);
    layout_add_rectangle(layout, v2(3, 3), v2(9, 9), bridge, yard);
    return layout_finish(layout);
}

static void a_slab_is_a_floor_a_ceiling_and_a_wall(void **state)
{
    Layout layout = {0};
    Terrain terrain = add_bridge(&layout);
    (void)state;
    assert_at(moved(terrain, walker(1, 6, 0), v3(10, 0, 0)), 11, 6, 0);
    assert_at(moved(terrain, walker(6, 6, 0), v3(0, 0, 1e4f)), 6, 6, 0.25f);
    assert_at(moved(terrain, airborne(6, 6, 3), v3(0, 0, -1e4f)), 6, 6, 1.0625f);
    assert_at(moved(terrain, airborne(2.8f, 6, 3), v3(0, 0, -1e4f)), 2.8f, 6, 1.0625f);
    assert_at(moved(terrain, airborne(1, 6, 0.5f), v3(5, 0, 0)), 2.75f, 6, 0.5f);
    assert_at(moved(terrain, airborne(1, 6, 0.875f), v3(5, 0, 0)), 6, 6, 1.0625f);
    layout_free(&layout);
}

static void a_short_body_does_not_step_up_through_a_slab(void **state)
{
    Layout layout = {0};
    Terrain terrain = add_bridge(&layout);
    (void)state;
    for (int i = 0; i < 2; i++) {
        Motion bat = airborne(i ? 6 : 3.1f, 6, 0);
        bat.body.height = 0.125f;
        for (int tick = 0; tick < 20; tick++) bat = moved(terrain, bat, v3(0, 0, 0.1f));
        assert_close(bat.body.base.z, 0.875f);
    }
    layout_free(&layout);
}

static void bodies_stop_and_turn_a_walker(void **state)
{
    const Body others[] = {{v3(1, 5, 0), 0.5f, 1}, {v3(3, 3, 0), 0.5f, 1}, {v3(3, 1, 0), 0.5f, 1, SHAPE_BOX}};
    (void)state;
    Motion motion = moved_in(HALL, among(walker(1, 3, 0), others, 3), v3(4, 0, 0));
    assert_at(motion, 2.25f, 3, 0);
    assert_int_equal(motion.obstacle, 1);

    motion = moved_in(HALL, among(walker(2, 0.75f, 0), others, 3), v3(1, 0.5f, 0));
    assert_at(motion, 2.25f, 1.25f, 0);
    assert_xyz(motion.velocity, 0, 0.5f, 0);
    assert_int_equal(motion.obstacle, 2);

    motion = among(walker(1, 3.1f, 0), others, 3);
    for (int tick = 0; tick < 80; tick++) motion = moved_in(HALL, motion, v3(0.05f, 0, 0));
    assert_between(motion.body.base.x, 3.5, 5);
    assert_near(motion.body.base.y, 3.75, 0.01);

    assert_at(moved_in(HALL, among(walker(3.1f, 3, 0), others, 3), v3(2, 0, 0)), 5.1f, 3, 0);
}

static void a_body_is_a_floor_and_a_ceiling(void **state)
{
    const Body others[] = {{v3(3, 3, 0), 0.5f, 0.5f}, {v3(1, 1, 1), 0.5f, 0.5f}};
    (void)state;
    Motion motion = moved_in(HALL, among(airborne(3.7f, 3, 1), others, 2), v3(0, 0, -1e4f));
    assert_at(motion, 3.7f, 3, 0.5f);
    assert_true(motion.is_grounded);
    assert_int_equal(motion.obstacle, 0);
    assert_true(moved_in(HALL, motion, v3(-1, 0, 0)).is_grounded);
    assert_false(moved_in(HALL, motion, v3(0.1f, 0, 0)).is_grounded);

    assert_at(moved_in(HALL, among(walker(3, 1, 0), others, 2), v3(-2, 0, 0)), 1, 1, 0);
    motion = moved_in(HALL, among(walker(1, 1, 0), others, 2), v3(0, 0, 1e4f));
    assert_at(motion, 1, 1, 0.25f);
    assert_int_equal(motion.obstacle, 1);
}

static void a_missile_stops_where_it_first_touches(void **state)
{
    const Body target = {v3(3, 3, 0), 0.5f, 1};
    (void)state;
    Motion motion = moved_in(HALL, missile_at(v3(4.875f, 1, 1)), v3(1000, 1000, 0));
    assert_at(motion, 5.875f, 2, 1);
    assert_true(motion.touched);

    motion = moved_in(HALL, among(missile_at(v3(1, 3, 0.5f)), &target, 1), v3(1e4f, 0, 0));
    assert_at(motion, 2.375f, 3, 0.5f);
    assert_int_equal(motion.obstacle, 0);
    assert_false(moved_in(HALL, among(missile_at(v3(1, 3, 1)), &target, 1), v3(4, 0, 0)).touched);

    for (int way = -1; way <= 1; way += 2) {
        motion = moved_in(HALL, missile_at(v3(2.5f, 3, 0.875f)), v3(1, 0, 3.5f * (float)way));
        assert_near(motion.body.base.x, 2.75, 0.05);
        assert_close(motion.body.base.z, 0.875 + 0.875 * way);
        assert_true(motion.touched);
    }
}

static void a_small_missile_does_not_step_round_a_small_target(void **state)
{
    const Body target = {v3(3, 3, 1), 0.01f, 0.03f};
    (void)state;
    for (int i = 0; i < 50; i++) {
        Motion motion = among(missile_at(v3(2, 3, 0.5f)), &target, 1);
        motion.body.radius = 0.01f;
        motion.body.height = 0.03f;
        float reach = 1.5f + 0.01f * (float)i;
        assert_int_equal(moved_in(HALL, motion, v3(reach, 0, reach / 2)).obstacle, 0);
    }
}

static void a_ghost_meets_only_bodies(void **state)
{
    const Body other = {v3(9, 0.5f, 0), 0.5f, 1};
    Motion ghost = airborne(0.5f, 0.5f, 0);
    (void)state;
    ghost.ignores_level = true;
    assert_at(moved_in(".#.", ghost, v3(1, 0, -5)), 1.5f, 0.5f, -5);
    ghost.body.base.x = -3;
    assert_at(moved_in(".#.", among(ghost, &other, 1), v3(20, 0, 0)), 8.25f, 0.5f, 0);
}

static void a_body_in_no_sector_stays_there(void **state)
{
    (void)state;
    Motion motion = moved_in(".#.", walker(1.5f, 0.5f, 1), v3(1, 0, -1));
    assert_xyz(motion.body.base, 1.5f, 0.5f, 1);
    assert_xyz(motion.velocity, 0, 0, 0);
    assert_int_equal(motion.sector, NONE);
    assert_at(moved_in(HALL, walker(-50, 3, 0), v3(0.1f, 0, 0)), -50, 3, 0);
}

static void a_body_placed_in_a_wall_is_eased_out(void **state)
{
    (void)state;
    for (Shape shape = SHAPE_CYLINDER; shape <= SHAPE_BOX; shape++) {
        Motion on_wall = walker_at(v3(0, 3, 0), shape), in_corner = walker_at(v3(5.9f, 5.95f, 0), shape);
        for (int tick = 0; tick < 10; tick++) {
            on_wall = moved_in(HALL, on_wall, v3(0, 0, 0));
            in_corner = moved_in(HALL, in_corner, v3(0, 0, 0));
        }
        assert_at(on_wall, 0.25f, 3, 0);
        assert_at(in_corner, 5.75f, 5.75f, 0);
    }
}

static void there_is_room_only_clear_of_what_stops_a_walker(void **state)
{
    static const struct {
        float x;
        bool has_room;
    } cases[] = {{0.25f, true}, {0.2f, false}, {0.9f, true}, {2.9f, false}, {4.9f, false},
                 {6.5f, false}, {7.5f, false}, {8.5f, true}, {-5, false}};
    Layout layout;
    Terrain terrain = layout_tiles(&layout, ".2.4.~#D.");
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(level_has_room(terrain, walker(cases[i].x, 0.5f, 0).body, 0.25f), cases[i].has_room);
    layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_move_goes_all_the_way),
        cmocka_unit_test(a_wall_takes_only_the_motion_into_it),
        cmocka_unit_test(steps_are_climbed_up_to_the_step_height),
        cmocka_unit_test(stairs_are_followed_both_ways),
        cmocka_unit_test(steep_stairs_are_climbed_at_any_speed),
        cmocka_unit_test(a_ledge_holds_whatever_touches_it),
        cmocka_unit_test(floor_and_ceiling_end_a_fall_and_a_jump),
        cmocka_unit_test(a_low_ceiling_admits_only_what_fits),
        cmocka_unit_test(a_step_and_a_lintel_may_be_too_tight_together),
        cmocka_unit_test(a_body_too_tall_counts_as_just_fitting),
        cmocka_unit_test(some_lines_stop_only_walkers),
        cmocka_unit_test(a_slab_is_a_floor_a_ceiling_and_a_wall),
        cmocka_unit_test(a_short_body_does_not_step_up_through_a_slab),
        cmocka_unit_test(bodies_stop_and_turn_a_walker),
        cmocka_unit_test(a_body_is_a_floor_and_a_ceiling),
        cmocka_unit_test(a_missile_stops_where_it_first_touches),
        cmocka_unit_test(a_small_missile_does_not_step_round_a_small_target),
        cmocka_unit_test(a_ghost_meets_only_bodies),
        cmocka_unit_test(a_body_in_no_sector_stays_there),
        cmocka_unit_test(a_body_placed_in_a_wall_is_eased_out),
        cmocka_unit_test(there_is_room_only_clear_of_what_stops_a_walker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

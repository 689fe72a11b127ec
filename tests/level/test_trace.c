#include "level/trace.h"
#include "support/geometry.h"
#include "support/layout.h"

#define assert_stops(result, at, facing)                                     \
    do {                                                                     \
        assert_true((result).ray.hit);                                       \
        assert_xyz((result).ray.point, (at).x, (at).y, (at).z);              \
        assert_xyz((result).ray.normal, (facing).x, (facing).y, (facing).z); \
    } while (0)

static const vec3s EAST = {{1, 0, 0}}, WEST = {{-1, 0, 0}}, NORTH = {{0, 1, 0}}, SOUTH = {{0, -1, 0}},
                   UP = {{0, 0, 1}}, DOWN = {{0, 0, -1}};

static LevelHit shoot(Terrain terrain, vec3s origin, vec3s towards)
{
    return level_trace(terrain, (Ray){origin, glms_vec3_normalize(towards), INFINITY});
}

static LevelHit shoot_in(const char *rows, vec3s origin, vec3s towards)
{
    Layout layout;
    LevelHit hit = shoot(layout_tiles(&layout, rows), origin, towards);
    layout_free(&layout);
    return hit;
}

static void walls_stop_a_ray(void **state)
{
    Layout layout;
    Terrain terrain = layout_tiles(&layout, "....|....|....");
    vec3s eye = v3(1, 0.5f, 1);
    (void)state;
    assert_stops(shoot(terrain, eye, WEST), v3(0, 0.5f, 1), EAST);
    assert_stops(shoot(terrain, eye, NORTH), v3(1, 3, 1), SOUTH);
    assert_stops(shoot(terrain, eye, SOUTH), v3(1, 0, 1), NORTH);

    LevelHit hit = shoot(terrain, eye, v3(4, 3, 0));
    assert_stops(hit, v3(4, 2.75f, 1), WEST);
    assert_close(hit.ray.distance, 3.75f);
    assert_close(layout.level.lines.items[hit.line].segment.start.x, 4);
    assert_close(layout.level.lines.items[hit.line].segment.end.x, 4);
    assert_false(hit.is_sky);
    layout_free(&layout);
}

static void a_ray_goes_no_further_than_its_range(void **state)
{
    Layout layout;
    Terrain terrain = layout_tiles(&layout, "....");
    (void)state;
    assert_true(level_trace(terrain, (Ray){v3(1, 0.5f, 1), EAST, 3}).ray.hit);
    assert_false(level_trace(terrain, (Ray){v3(1, 0.5f, 1), DOWN, 0.99f}).ray.hit);
    assert_false(level_trace(terrain, (Ray){v3(1, 0.5f, 1), DOWN, 0}).ray.hit);
    LevelHit miss = level_trace(terrain, (Ray){v3(1, 0.5f, 1), EAST, 2.9999f});
    assert_false(miss.ray.hit);
    assert_int_equal(miss.line, NONE);
    layout_free(&layout);
}

static void floors_and_ceilings_stop_a_ray(void **state)
{
    vec3s eye = v3(0.5f, 0.5f, 1);
    (void)state;
    assert_stops(shoot_in("....", eye, DOWN), v3(0.5f, 0.5f, 0), UP);
    assert_stops(shoot_in("....", eye, UP), v3(0.5f, 0.5f, 2), DOWN);
    assert_stops(shoot_in("....", eye, v3(2, 0, -1)), v3(2.5f, 0.5f, 0), UP);
    assert_stops(shoot_in(".444", eye, v3(2, 0, -1)), v3(1.5f, 0.5f, 0.5f), UP);
    assert_int_equal(shoot_in("....", eye, DOWN).line, NONE);
}

static void steps_lintels_and_shut_doors_stop_a_ray(void **state)
{
    (void)state;
    assert_stops(shoot_in("..4.", v3(0.5f, 0.5f, 0.4f), EAST), v3(2, 0.5f, 0.4f), WEST);
    assert_stops(shoot_in("..4.", v3(3.5f, 0.5f, 0.4f), WEST), v3(3, 0.5f, 0.4f), EAST);
    assert_stops(shoot_in("..4.", v3(0.5f, 0.5f, 0.6f), EAST), v3(4, 0.5f, 0.6f), WEST);
    assert_stops(shoot_in("..v.", v3(0.5f, 0.5f, 0.6f), EAST), v3(2, 0.5f, 0.6f), WEST);
    assert_stops(shoot_in(".~v.", v3(0.5f, 0.5f, 0.4f), EAST), v3(4, 0.5f, 0.4f), WEST);
    assert_stops(shoot_in("..D.", v3(0.5f, 0.5f, 0), EAST), v3(2, 0.5f, 0), WEST);
}

static void heights_are_those_of_the_moment(void **state)
{
    Layout layout;
    Terrain terrain = layout_tiles(&layout, ".D.");
    vec3s here = v3(0.5f, 0.5f, 1), there = v3(2.5f, 0.5f, 1);
    (void)state;
    assert_true(level_sees(terrain, here, here));
    assert_false(level_sees(terrain, here, there));
    layout.states.items[1].ceiling = 1.5f;
    assert_true(level_sees(terrain, here, there));
    layout_free(&layout);
}

static void only_the_sky_leaves_no_mark(void **state)
{
    vec3s eye = v3(0.5f, 0.5f, 1.5f);
    (void)state;
    assert_stops(shoot_in("ss", eye, UP), v3(0.5f, 0.5f, 2), DOWN);
    assert_true(shoot_in("ss", eye, UP).is_sky);
    assert_true(shoot_in("sS", eye, EAST).is_sky);
    assert_false(shoot_in("..", eye, UP).is_sky);
    assert_false(shoot_in("ss", eye, DOWN).is_sky);
    assert_false(shoot_in("ss", eye, EAST).is_sky);
    assert_false(shoot_in("sn", eye, EAST).is_sky);
    assert_false(shoot_in(".S", eye, EAST).is_sky);
}

static void a_slab_is_solid_from_every_side(void **state)
{
    Layout layout = {0};
    (void)state;
    int yard = layout_add_sector(&layout, 0, 4), bridge = layout_add_sector(&layout, 0.25f, 4);
    layout_add_slab(&layout, 1, 1.5f);
    array_each (Sector, sector, &layout.level.sectors) sector->ceiling_texture = NONE;
    layout_add_rectangle(&layout, v2(0, 0), v2(8, 8), yard, NONE);
    layout_add_rectangle(&layout, v2(3, 3), v2(5, 5), bridge, yard);
    Terrain terrain = layout_finish(&layout);

    assert_stops(shoot(terrain, v3(1, 4, 1.25f), EAST), v3(3, 4, 1.25f), WEST);
    assert_stops(shoot(terrain, v3(1, 4, 0.5f), EAST), v3(8, 4, 0.5f), WEST);
    assert_stops(shoot(terrain, v3(1, 4, 1.75f), EAST), v3(8, 4, 1.75f), WEST);
    assert_stops(shoot(terrain, v3(2, 4, 3.5f), v3(1, 0, -1)), v3(4, 4, 1.5f), UP);
    assert_stops(shoot(terrain, v3(2, 4, 0.5f), v3(4, 0, 1)), v3(4, 4, 1), DOWN);
    assert_stops(shoot(terrain, v3(4, 4, 1.25f), EAST), v3(4, 4, 1.25f), WEST);
    assert_false(shoot(terrain, v3(4, 4, 0.5f), UP).is_sky);
    assert_false(shoot(terrain, v3(1, 4, 1.25f), EAST).is_sky);
    assert_true(shoot(terrain, v3(4, 4, 2), UP).is_sky);
    layout_free(&layout);
}

static void a_ray_from_inside_a_solid_hits_at_once(void **state)
{
    static const vec3s origins[] = {
        {{1.5f, 0.5f, 1}}, {{0.5f, 0.5f, -1}}, {{0.5f, 0.5f, 3}}, {{-0.5f, 0.5f, 1}}, {{-50, 0.5f, 1}}};
    (void)state;
    for (int i = 0; i < COUNT_OF(origins); i++) {
        assert_stops(shoot_in(".#.", origins[i], EAST), origins[i], WEST);
        assert_stops(shoot_in(".#.", origins[i], NORTH), origins[i], SOUTH);
        assert_stops(shoot_in(".#.", origins[i], UP), origins[i], DOWN);
    }
}

static void a_ray_from_a_surface_hits_only_going_in(void **state)
{
    (void)state;
    assert_stops(shoot_in(".#.", v3(1, 0.5f, 1), WEST), v3(0, 0.5f, 1), EAST);
    assert_stops(shoot_in(".#.", v3(1, 0.5f, 1), EAST), v3(1, 0.5f, 1), WEST);
    assert_stops(shoot_in(".#.", v3(0.5f, 0.5f, 0), UP), v3(0.5f, 0.5f, 2), DOWN);
}

static void two_solids_that_share_a_corner_leave_no_slit(void **state)
{
    (void)state;
    assert_xyz(shoot_in(".#|#.", v3(0.5f, 0.5f, 1), v3(1, 1, 0)).ray.point, 1, 1, 1);
    assert_xyz(shoot_in(".#|#.", v3(1.5f, 1.5f, 1), v3(-1, -1, 0)).ray.point, 1, 1, 1);
    assert_xyz(shoot_in("#.|.#", v3(1.5f, 0.5f, 1), v3(-1, 1, 0)).ray.point, 1, 1, 1);
    assert_xyz(shoot_in("#.|.#", v3(0.5f, 1.5f, 1), v3(1, -1, 0)).ray.point, 1, 1, 1);
}

static void a_corner_ahead_does_not_hide_the_floor(void **state)
{
    (void)state;
    assert_stops(shoot_in("..|#.", v3(0.5f, 0.5f, 0.25f), v3(1, 1, -1)), v3(0.75f, 0.75f, 0), UP);
    assert_stops(shoot_in("..|4.", v3(0.5f, 0.5f, 0.25f), v3(1, 1, -1)), v3(0.75f, 0.75f, 0), UP);
}

static void a_ray_along_a_wall_does_not_pass_through_the_floor(void **state)
{
    (void)state;
    assert_stops(shoot_in("####|....", v3(0.5f, 1, 1), v3(1, 0, -1)), v3(1.5f, 1, 0), UP);
    assert_between(shoot_in("....|.###", v3(0.5f, 1, 1), v3(1, 0, -1)).ray.distance, 0.7, 1.42);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_stop_a_ray),
        cmocka_unit_test(a_ray_goes_no_further_than_its_range),
        cmocka_unit_test(floors_and_ceilings_stop_a_ray),
        cmocka_unit_test(steps_lintels_and_shut_doors_stop_a_ray),
        cmocka_unit_test(heights_are_those_of_the_moment),
        cmocka_unit_test(only_the_sky_leaves_no_mark),
        cmocka_unit_test(a_slab_is_solid_from_every_side),
        cmocka_unit_test(a_ray_from_inside_a_solid_hits_at_once),
        cmocka_unit_test(a_ray_from_a_surface_hits_only_going_in),
        cmocka_unit_test(two_solids_that_share_a_corner_leave_no_slit),
        cmocka_unit_test(a_corner_ahead_does_not_hide_the_floor),
        cmocka_unit_test(a_ray_along_a_wall_does_not_pass_through_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

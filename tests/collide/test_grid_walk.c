#include "base/memory.h"
#include "collide/grid_walk.h"
#include "support/geometry.h"

typedef struct {
    Int2 tile;
    float leave;
} Visit;

static void assert_visits(vec2s origin, vec2s direction, const Visit *visits, int count)
{
    GridWalk walk = grid_walk_start(origin, direction);
    for (int i = 0; i < count; i++, grid_walk_next(&walk)) {
        assert_int_equal(walk.tile.x, visits[i].tile.x);
        assert_int_equal(walk.tile.y, visits[i].tile.y);
        assert_close(walk.enter, i > 0 ? visits[i - 1].leave : 0);
        assert_close(walk.leave, visits[i].leave);
    }
}

static void tiles_come_nearest_first(void **state)
{
    static const Visit visits[] = {{{0, 0}, 0.25f}, {{1, 0}, 0.5f}, {{1, -1}, 0.75f}, {{2, -1}, 1.25f}};
    (void)state;
    assert_visits(v2(0.5f, 0.5f), v2(2, -1), visits, COUNT_OF(visits));
}

static void a_corner_is_passed_through_a_tile_beside_it(void **state)
{
    static const Visit visits[] = {{{-1, -1}, 0.5f}, {{0, -1}, 0.5f}, {{0, 0}, 1.5f}};
    (void)state;
    assert_visits(v2(-0.5f, -0.5f), v2(1, 1), visits, COUNT_OF(visits));
}

static void an_edge_belongs_to_the_tile_above_it(void **state)
{
    static const Visit visits[] = {{{3, 2}, 0}, {{2, 2}, 1}, {{1, 2}, 2}};
    (void)state;
    assert_visits(v2(3, 2), v2(-1, 0), visits, COUNT_OF(visits));
}

static void a_ray_that_goes_nowhere_never_leaves(void **state)
{
    (void)state;
    assert_true(grid_walk_start(v2(3, 2), v2(0, 0)).leave == INFINITY);
    assert_true(grid_walk_start(v2(3, 2), v2(-1e-42f, 1e-42f)).leave == INFINITY);
}

static void assert_over_tile(Int2 tile, vec2s origin, vec2s direction, double distance)
{
    assert_near(origin.x + direction.x * distance, tile.x + 0.5, 0.5003);
    assert_near(origin.y + direction.y * distance, tile.y + 0.5, 0.5003);
}

static void long_walks_stay_under_the_ray(void **state)
{
    Random random = {4};
    (void)state;
    for (int i = 0; i < 1000; i++) {
        vec2s origin = draw_xy(&random, 1000), direction = draw_heading(&random);
        if (i % 3 == 0) direction.raw[i % 2] *= draw_magnitude(&random, 1e-9f, 1);
        GridWalk walk = grid_walk_start(origin, direction);
        for (int step = 0; step < 1000; step++) {
            assert_over_tile(walk.tile, origin, direction, walk.enter);
            assert_over_tile(walk.tile, origin, direction, walk.leave);
            GridWalk before = walk;
            grid_walk_next(&walk);
            assert_between(walk.enter, before.leave, walk.leave);
            assert_int_equal(abs(walk.tile.x - before.tile.x) + abs(walk.tile.y - before.tile.y), 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_come_nearest_first),
        cmocka_unit_test(a_corner_is_passed_through_a_tile_beside_it),
        cmocka_unit_test(an_edge_belongs_to_the_tile_above_it),
        cmocka_unit_test(a_ray_that_goes_nowhere_never_leaves),
        cmocka_unit_test(long_walks_stay_under_the_ray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

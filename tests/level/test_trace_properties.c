#include "level/trace.h"
#include "support/geometry.h"
#include "support/layout_reference.h"

static const double ERROR = 3e-4;

typedef Ray DrawRay(const Layout *layout, Random *random);

/* A ray that grazes may go either way, but no further than it or one of its close neighbours does. */
static double furthest_allowed(const Layout *layout, Ray ray)
{
    vec2s left = glms_vec2_normalize(v2_left(v3_xy(ray.direction)));
    double furthest = reference_trace(layout, point_of(ray.origin), ray.direction, 0);
    for (int i = 0; i < 4; i++) {
        Point origin = point_along(ray.origin, v2_with_z(left, 0), i & 1 ? ERROR : -ERROR);
        origin.z += i & 2 ? ERROR : -ERROR;
        furthest = fmax(furthest, reference_trace(layout, origin, ray.direction, 0));
    }
    return furthest + 0.01; /* a neighbour meets a slanted surface sooner */
}

static void assert_surface_is_real(const Layout *layout, Ray ray, LevelHit hit)
{
    assert_close(glms_vec3_norm(hit.ray.normal), 1);
    assert_between(glms_vec3_dot(hit.ray.normal, ray.direction), -1.001, 0);
    if (hit.line == NONE) return;

    const Line *line = &layout->level.lines.items[hit.line];
    vec2s along = glms_vec2_normalize(glms_vec2_sub(line->segment.end, line->segment.start));
    assert_near(reference_wall_clearance((Body){0}, point_of(hit.ray.point), line->segment), 0, ERROR);
    assert_close(glms_vec2_dot(v3_xy(hit.ray.normal), along), 0);
    if (line->sectors[BACK] == NONE) assert_close(glms_vec2_cross(v3_xy(hit.ray.normal), along), 1);
}

static void check_rays(uint64_t seed, DrawRay *draw_ray, bool only_tiles)
{
    Random random = {seed};
    int walls = 0, others = 0;
    for (int i = 0; i < 100; i++) {
        Layout layout;
        Terrain terrain = only_tiles || i % 3 == 0 ? layout_tile_maze(&layout, &random)
                                                   : layout_slanted_maze(&layout, &random);
        for (int j = 0; j < 200; j++) {
            Ray ray = draw_ray(&layout, &random);
            LevelHit hit = level_trace(terrain, ray);
            double nearest = reference_trace(&layout, point_of(ray.origin), ray.direction, ERROR);
            assert_between(hit.ray.hit ? hit.ray.distance : ray.range, fmin(nearest, ray.range),
                           fmin(furthest_allowed(&layout, ray), ray.range));
            if (hit.ray.hit) assert_surface_is_real(&layout, ray, hit);
            walls += hit.line != NONE;
            others += hit.line == NONE;
        }
        layout_free(&layout);
    }
    assert_true(walls > 3000 && others > 3000);
}

static Ray ray_towards(Random *random, vec3s origin, vec2s heading)
{
    float slope = random_below(random, 4) ? draw_magnitude(random, 0.01f, 3) : 0;
    vec3s direction = v2_with_z(glms_vec2_normalize(heading), random_below(random, 2) ? slope : -slope);
    return (Ray){origin, glms_vec3_normalize(direction), draw_magnitude(random, 1, 100)};
}

static Ray any_ray(const Layout *layout, Random *random)
{
    vec3s origin = layout_draw_place(layout, random);
    return ray_towards(random, origin, draw_heading(random));
}

static Ray ray_at_a_joint(const Layout *layout, Random *random)
{
    vec3s origin = layout_draw_place(layout, random);
    vec2s offset;
    do {
        const Line *line = &layout->level.lines.items[random_below(random, layout->level.lines.count)];
        offset = glms_vec2_sub(line->segment.start, v3_xy(origin));
    } while (glms_vec2_norm(offset) > 3 && random_below(random, 100));
    return ray_towards(random, origin, offset);
}

/* Where mappers put things, and the ways in which they face them. */
static Ray ray_along_the_grid(const Layout *layout, Random *random)
{
    static const vec2s headings[] = {{{1, 0}},  {{1, 1}},   {{0, 1}},  {{-1, 1}},
                                     {{-1, 0}}, {{-1, -1}}, {{0, -1}}, {{1, -1}}};
    for (;;) {
        vec3s origin = layout_draw_place(layout, random);
        origin = v3(roundf(origin.x * 2) / 2, roundf(origin.y * 2) / 2, origin.z);
        if (!reference_is_in_solid(layout, (Body){origin, 0.01f}, -0.01f))
            return ray_towards(random, origin, headings[random_below(random, COUNT_OF(headings))]);
    }
}

static void rays_agree_with_brute_force(void **state)
{
    (void)state;
    check_rays(11, any_ray, false);
}

static void rays_at_joints_agree_with_brute_force(void **state)
{
    (void)state;
    check_rays(12, ray_at_a_joint, false);
}

static void rays_along_edges_and_diagonals_agree_with_brute_force(void **state)
{
    (void)state;
    check_rays(13, ray_along_the_grid, true);
}

static void the_thinnest_wall_stops_a_ray_from_either_side(void **state)
{
    Random random = {14};
    (void)state;
    for (int i = 0; i < 300; i++) {
        Layout layout = layout_anywhere(&random);
        float thickness = i % 2 ? 0 : draw_magnitude(&random, 2e-4f, 0.02f);
        layout_add_rectangle(&layout, v2(-4, -4), v2(0, 4), layout_add_sector(&layout, 0, 2), NONE);
        layout_add_rectangle(&layout, v2(thickness, -4), v2(4, 4), layout_add_sector(&layout, 0, 2), NONE);
        Terrain terrain = layout_finish(&layout);
        for (int j = 0; j < 200; j++) {
            vec2s from = draw_xy(&random, 3.9f),
                  to = v2(from.x > 0 ? thickness : 0, draw_xy(&random, 3.9f).y);
            if (fabsf(from.x) < 0.5f) continue;
            vec2s heading = layout_turn(&layout, glms_vec2_normalize(glms_vec2_sub(to, from)));
            Ray ray = {v2_with_z(layout_to_world(&layout, from), 1), v2_with_z(heading, 0), 100};
            LevelHit hit = level_trace(terrain, ray);
            assert_near(hit.ray.distance, glms_vec2_distance(from, to), 2e-3);
            assert_int_equal(layout.level.lines.items[hit.line].sectors[FRONT], from.x > 0);
        }
        layout_free(&layout);
    }
}

static void no_joint_of_a_vast_room_leaks(void **state)
{
    enum { CORNER_COUNT = 500 };
    Random random = {15};
    Layout layout = {.shift = v2(-500, 500)};
    vec2s corners[CORNER_COUNT];
    (void)state;
    for (int i = 0; i < CORNER_COUNT; i++) {
        float radians = 2 * GLM_PIf * (float)i / CORNER_COUNT;
        corners[i] = v2(500 * cosf(radians), 500 * sinf(radians));
    }
    layout_add_polygon(&layout, corners, CORNER_COUNT, layout_add_sector(&layout, 0, 2), NONE);
    Terrain terrain = layout_finish(&layout);
    for (int i = 0; i < 10000; i++) {
        vec2s from = layout_to_world(&layout, draw_xy(&random, 340));
        vec2s offset = glms_vec2_sub(layout_to_world(&layout, corners[i % CORNER_COUNT]), from);
        Ray ray = {v2_with_z(from, 1), v2_with_z(glms_vec2_normalize(offset), 0), 2000};
        assert_near(level_trace(terrain, ray).ray.distance, glms_vec2_norm(offset), 1e-3);
    }
    layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_agree_with_brute_force),
        cmocka_unit_test(rays_at_joints_agree_with_brute_force),
        cmocka_unit_test(rays_along_edges_and_diagonals_agree_with_brute_force),
        cmocka_unit_test(the_thinnest_wall_stops_a_ray_from_either_side),
        cmocka_unit_test(no_joint_of_a_vast_room_leaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

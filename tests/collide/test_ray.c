#include "collide/ray.h"
#include "support/geometry.h"
#include "support/reference.h"

#define assert_hit(result, expected_distance, x, y, z)      \
    do {                                                    \
        assert_true((result).hit);                          \
        assert_close((result).distance, expected_distance); \
        assert_xyz((result).normal, x, y, z);               \
    } while (0)

static const vec3s EAST = {{1, 0, 0}}, WEST = {{-1, 0, 0}}, UP = {{0, 0, 1}}, DOWN = {{0, 0, -1}};

static RayHit at_disc(vec3s origin, vec3s direction, float range)
{
    return ray_disc((Ray){origin, direction, range}, v2(10, 0), 5);
}

static RayHit at_cylinder(vec3s origin, vec3s direction)
{
    return ray_cylinder((Ray){origin, direction, 100}, v3(10, 0, 1), 5, 2);
}

static RayHit at_box(vec3s origin, vec3s direction)
{
    return ray_box((Ray){origin, direction, 100}, v3(1, 2, 3), v3(2, 4, 6));
}

static void a_disc_is_hit_at_any_height(void **state)
{
    (void)state;
    RayHit hit = at_disc(v3(0, 3, 50), EAST, 100);
    assert_hit(hit, 6, -0.8f, 0.6f, 0);
    assert_xyz(hit.point, 6, 3, 50);
    hit = at_disc(v3(2, 0, 0), v3(0.6f, 0, 0.8f), 100);
    assert_hit(hit, 5, -1, 0, 0);
    assert_xyz(hit.point, 5, 0, 4);
}

static void a_disc_is_missed_beside_behind_and_out_of_range(void **state)
{
    (void)state;
    assert_false(at_disc(v3(0, 5, 0), EAST, 100).hit);
    assert_false(at_disc(v3(0, 0, 0), WEST, 100).hit);
    assert_false(at_disc(v3(0, 0, 0), UP, 100).hit);
    assert_true(at_disc(v3(0, 0, 0), EAST, 5).hit);

    RayHit miss = at_disc(v3(0, 0, 0), EAST, 4.99f);
    assert_false(miss.hit);
    assert_close(miss.distance, 0);
    assert_xyz(miss.point, 0, 0, 0);
    assert_xyz(miss.normal, 0, 0, 0);
}

static void a_small_far_disc_is_not_lost(void **state)
{
    (void)state;
    Ray ray = {v3(0, 0, 0), EAST, 2000};
    assert_near(ray_disc(ray, v2(1000, 0.006f), 0.01f).distance, 999.992, 1e-4);
    assert_false(ray_disc(ray, v2(1000, 0.011f), 0.01f).hit);
}

static void a_cylinder_is_hit_on_its_side_top_and_bottom(void **state)
{
    (void)state;
    RayHit side = at_cylinder(v3(0, -4, 2), EAST);
    assert_hit(side, 7, -0.6f, -0.8f, 0);
    assert_xyz(side.point, 7, -4, 2);
    RayHit top = at_cylinder(v3(4, 0, 7), v3(0.6f, 0, -0.8f));
    assert_hit(top, 5, 0, 0, 1);
    assert_xyz(top.point, 7, 0, 3);
    RayHit bottom = at_cylinder(v3(11, 1, -3), UP);
    assert_hit(bottom, 4, 0, 0, -1);
    assert_xyz(bottom.point, 11, 1, 1);
}

static void a_cylinder_is_missed_above_below_and_beside(void **state)
{
    (void)state;
    assert_false(at_cylinder(v3(0, 0, 3), EAST).hit);
    assert_false(at_cylinder(v3(0, 0, 1), EAST).hit);
    assert_false(at_cylinder(v3(0, 0, 2), v3(0.8f, 0, 0.6f)).hit);
    assert_false(at_cylinder(v3(5, 0, 9), DOWN).hit);
}

static void each_face_of_a_box_is_hit(void **state)
{
    (void)state;
    vec3s centre = v3(1.5f, 3, 4.5f), half = v3(0.5f, 1, 1.5f);
    for (int face = 0; face < 6; face++) {
        vec3s out = {0};
        out.raw[face / 2] = face % 2 ? 1 : -1;
        RayHit hit = at_box(v3_along(centre, out, 10), glms_vec3_negate(out));
        assert_hit(hit, 10 - half.raw[face / 2], out.x, out.y, out.z);
    }
    assert_xyz(at_box(v3(-2, -1, 4), v3(0.6f, 0.8f, 0)).point, 1, 3, 4);
    assert_false(at_box(v3(0, 4, 4), EAST).hit);
    assert_false(at_box(v3(0, 3, 4), v3(0.6f, 0.8f, 0)).hit);
}

static void a_ray_from_inside_hits_at_once(void **state)
{
    (void)state;
    assert_hit(at_disc(v3(9, 1, 0), UP, 100), 0, 0, 0, -1);
    assert_hit(at_cylinder(v3(9, 1, 2), v3(0, 0.6f, 0.8f)), 0, 0, -0.6f, -0.8f);
    assert_xyz(at_cylinder(v3(9, 1, 2), EAST).point, 9, 1, 2);
    assert_hit(at_box(v3(1.5f, 3, 4), WEST), 0, 1, 0, 0);
}

static void a_ray_from_the_surface_hits_only_going_in(void **state)
{
    (void)state;
    assert_false(at_cylinder(v3(5, 0, 2), WEST).hit);
    assert_false(at_cylinder(v3(10, 0, 3), UP).hit);
    assert_false(at_box(v3(2, 3, 4), EAST).hit);
    assert_hit(at_cylinder(v3(5, 0, 2), EAST), 0, -1, 0, 0);
    assert_hit(at_box(v3(2, 3, 4), v3(-0.6f, 0.8f, 0)), 0, 1, 0, 0);
}

typedef struct {
    Ray ray;
    Body body;
} Shot;

static double clearance_along(const void *context, double distance)
{
    const Shot *shot = context;
    return reference_point_clearance(point_along(shot->ray.origin, shot->ray.direction, distance),
                                     shot->body);
}

static Shot draw_shot(Random *random)
{
    Shot shot = {.body.base = draw_xyz(random, 1000)};
    shot.body.radius = draw_magnitude(random, 0.05f, 3);
    shot.body.height = draw_magnitude(random, 0.05f, 3);
    shot.body.shape = random_below(random, 2) ? SHAPE_BOX : SHAPE_CYLINDER;
    shot.ray.direction = draw_direction(random);
    if (random_below(random, 4) == 0) shot.ray.direction.raw[random_below(random, 3)] = 0;
    shot.ray.direction = glms_vec3_normalize(shot.ray.direction);
    shot.ray.range = random_between(random, 0, 30);
    vec3s target = glms_vec3_add(shot.body.base, draw_xyz(random, shot.body.radius));
    shot.ray.origin = v3_along(target, shot.ray.direction, random_between(random, -15, 2));
    return shot;
}

static void rays_agree_with_a_search_along_them(void **state)
{
    const double error = 2e-4;
    Random random = {3};
    int hits = 0;
    (void)state;
    for (int i = 0; i < 60000; i++) {
        Shot shot = draw_shot(&random);
        RayHit hit = ray_body(shot.ray, shot.body);
        assert_between(hit.hit ? hit.distance : INFINITY,
                       reference_first_reach(clearance_along, &shot, shot.ray.range, error),
                       reference_first_reach(clearance_along, &shot, shot.ray.range, -error));
        if (hit.distance == 0) continue;
        hits++;
        assert_close(glms_vec3_norm(hit.normal), 1);
        assert_near(reference_point_clearance(point_along(hit.point, hit.normal, 1), shot.body), 1, error);
    }
    assert_between(hits, 10000, 50000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_is_hit_at_any_height),
        cmocka_unit_test(a_disc_is_missed_beside_behind_and_out_of_range),
        cmocka_unit_test(a_small_far_disc_is_not_lost),
        cmocka_unit_test(a_cylinder_is_hit_on_its_side_top_and_bottom),
        cmocka_unit_test(a_cylinder_is_missed_above_below_and_beside),
        cmocka_unit_test(each_face_of_a_box_is_hit),
        cmocka_unit_test(a_ray_from_inside_hits_at_once),
        cmocka_unit_test(a_ray_from_the_surface_hits_only_going_in),
        cmocka_unit_test(rays_agree_with_a_search_along_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

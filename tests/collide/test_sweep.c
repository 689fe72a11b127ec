#include "base/trig.h"
#include "collide/sweep.h"
#include "support/geometry.h"

#define assert_overlap(overlap, expected_depth, x, y)  \
    do {                                               \
        assert_close((overlap).depth, expected_depth); \
        assert_xy((overlap).normal, x, y);             \
    } while (0)

#define assert_contact(contact, expected_fraction, x, y)     \
    do {                                                     \
        assert_true((contact).hit);                          \
        assert_close((contact).fraction, expected_fraction); \
        assert_xy((contact).normal, x, y);                   \
    } while (0)

static const Segment FLAT = {{{0, 0}}, {{20, 0}}}, SLANTED = {{{0, 0}}, {{40, 30}}},
                     DOT = {{{0, 0}}, {{0, 0}}};

static Body cylinder(float x, float y, float radius)
{
    return (Body){v3(x, y, 0), radius, 1, SHAPE_CYLINDER};
}

static Body box(float x, float y, float radius)
{
    return (Body){v3(x, y, 0), radius, 1, SHAPE_BOX};
}

static void points_are_placed_against_a_segment(void **state)
{
    (void)state;
    assert_true(segment_side(FLAT, v2(3, 1)) > 0);
    assert_true(segment_side(FLAT, v2(3, -1)) < 0);
    assert_xy(segment_nearest(FLAT, v2(3, 1)), 3, 0);
    assert_xy(segment_nearest(FLAT, v2(-3, 1)), 0, 0);
    assert_xy(segment_nearest(FLAT, v2(23, 1)), 20, 0);
    assert_xy(segment_nearest(DOT, v2(23, 1)), 0, 0);
    assert_xy(segment_middle(SLANTED), 20, 15);
}

static void a_segment_lies_east_of_a_point_whichever_way_it_runs(void **state)
{
    (void)state;
    const Segment ways[] = {SLANTED, {SLANTED.end, SLANTED.start}};
    for (int i = 0; i < 2; i++) {
        assert_true(segment_is_east_of(ways[i], v2(19, 15)));
        assert_false(segment_is_east_of(ways[i], v2(21, 15)));
        assert_true(segment_is_east_of(ways[i], v2(-1, 0)));
        assert_false(segment_is_east_of(ways[i], v2(-1, 30)));
    }
    assert_false(segment_is_east_of(FLAT, v2(-1, 0)));
}

static void stacked_bodies_do_not_overlap(void **state)
{
    (void)state;
    Body lower = box(0, 0, 1), upper = lower;
    upper.base.z = 1;
    assert_false(body_heights_overlap(lower, upper));
    assert_false(body_heights_overlap(upper, lower));
    upper.base.z = 0.99f;
    assert_true(body_heights_overlap(lower, upper));
}

static void a_cylinder_overlaps_a_wall(void **state)
{
    (void)state;
    assert_overlap(overlap_segment(cylinder(5, 2, 3), FLAT), 1, 0, 1);
    assert_overlap(overlap_segment(cylinder(5, -4, 3), FLAT), -1, 0, -1);
    assert_overlap(overlap_segment(cylinder(23, 4, 6), FLAT), 1, 0.6f, 0.8f);
    assert_overlap(overlap_segment(cylinder(1, 7, 6), SLANTED), 1, -0.6f, 0.8f);
    assert_overlap(overlap_segment(cylinder(-3, 4, 6), DOT), 1, -0.6f, 0.8f);
}

static void a_box_overlaps_a_wall(void **state)
{
    (void)state;
    assert_overlap(overlap_segment(box(5, 2, 3), FLAT), 1, 0, 1);
    assert_overlap(overlap_segment(box(22, 1, 3), FLAT), 1, 1, 0);
    assert_overlap(overlap_segment(box(17, 19, 5), SLANTED), 2, -0.6f, 0.8f);
    assert_overlap(overlap_segment(box(1, -2, 3), DOT), 1, 0, -1);
    assert_true(overlap_segment(box(5, 4, 3), FLAT).depth < 0);
}

static void a_body_centred_on_a_wall_leaves_by_its_front(void **state)
{
    (void)state;
    assert_overlap(overlap_segment(cylinder(5, 0, 1), FLAT), 1, 0, -1);
    assert_overlap(overlap_segment(cylinder(20, 0, 1), FLAT), 1, 0, -1);
    assert_overlap(overlap_segment(box(5, 0, 1), FLAT), 1, 0, -1);
}

static void bodies_overlap_each_other(void **state)
{
    (void)state;
    assert_overlap(overlap_body(cylinder(3, 4, 2), cylinder(0, 0, 4)), 1, 0.6f, 0.8f);
    assert_overlap(overlap_body(cylinder(3, 4, 2), cylinder(0, 0, 1)), -2, 0.6f, 0.8f);
    assert_overlap(overlap_body(cylinder(0, 0, 2), cylinder(0, 0, 1)), 3, 1, 0);
    assert_overlap(overlap_body(box(1, -2, 2), box(0, 0, 1)), 1, 0, -1);
    assert_overlap(overlap_body(cylinder(4, 5, 6), box(0, 0, 1)), 1, 0.6f, 0.8f);
    assert_overlap(overlap_body(box(0, 0, 1), cylinder(4, 5, 6)), 1, -0.6f, -0.8f);
    assert_overlap(overlap_body(cylinder(-3, 1, 1), box(0, 0, 4)), 2, -1, 0);
}

static void a_cylinder_meets_a_wall(void **state)
{
    (void)state;
    assert_contact(sweep_segment(cylinder(5, 3, 1), v2(4, -8), FLAT), 0.25f, 0, 1);
    assert_contact(sweep_segment(cylinder(5, -3, 1), v2(0, 2), FLAT), 1, 0, -1);
    assert_contact(sweep_segment(cylinder(-10, 3, 5), v2(12, 0), FLAT), 0.5f, -0.8f, 0.6f);
    assert_contact(sweep_segment(cylinder(23, 10, 5), v2(0, -12), FLAT), 0.5f, 0.6f, 0.8f);
    assert_contact(sweep_segment(cylinder(20, 25, 4), v2(0, -10), SLANTED), 0.5f, -0.6f, 0.8f);
    assert_contact(sweep_segment(cylinder(-10, 3, 5), v2(12, 0), DOT), 0.5f, -0.8f, 0.6f);
}

static void a_box_meets_a_wall(void **state)
{
    (void)state;
    assert_contact(sweep_segment(box(5, 3, 1), v2(4, -8), FLAT), 0.25f, 0, 1);
    assert_contact(sweep_segment(box(-10, 3, 5), v2(10, 0), FLAT), 0.5f, -1, 0);
    assert_contact(sweep_segment(box(20, 27, 4), v2(0, -10), SLANTED), 0.5f, -0.6f, 0.8f);
    assert_contact(sweep_segment(box(41, 40, 4), v2(0, -12), SLANTED), 0.5f, 0, 1);
}

static void a_wall_is_missed_short_beside_and_behind(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        Body body = i ? box(-2, 3, 1) : cylinder(-2, 3, 1);
        assert_false(sweep_segment(body, v2(4, -1.9f), FLAT).hit);
        assert_false(sweep_segment(body, v2(0, -9), FLAT).hit);
        assert_false(sweep_segment(body, v2(30, 0), FLAT).hit);
        assert_false(sweep_segment(body, v2(0, 0), FLAT).hit);
        Contact miss = sweep_segment(body, v2(1, 9), FLAT);
        assert_false(miss.hit);
        assert_close(miss.fraction, 0);
        assert_xy(miss.normal, 0, 0);
    }
}

static void bodies_meet_each_other(void **state)
{
    (void)state;
    assert_contact(sweep_body(cylinder(-10, 3, 2), v2(12, 0), cylinder(0, 0, 3)), 0.5f, -0.8f, 0.6f);
    assert_contact(sweep_body(box(-10, 3, 2), v2(10, 0), box(0, 0, 3)), 0.5f, -1, 0);
    assert_contact(sweep_body(cylinder(1, 10, 2), v2(0, -10), box(0, 0, 3)), 0.5f, 0, 1);
    assert_contact(sweep_body(cylinder(-11, 4, 5), v2(12, 0), box(0, 0, 1)), 0.5f, -0.8f, 0.6f);
    assert_contact(sweep_body(box(11, -4, 1), v2(-12, 0), cylinder(0, 0, 5)), 0.5f, 0.8f, -0.6f);
    assert_false(sweep_body(cylinder(-10, 5, 2), v2(20, 0), cylinder(0, 0, 3)).hit);
    assert_false(sweep_body(box(-10, 5, 2), v2(20, 0), box(0, 0, 3)).hit);
}

static void an_overlapping_body_may_go_any_way_but_deeper(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        Body body = i ? box(5, 0.5f, 1) : cylinder(5, 0.5f, 1), other = box(5, -1, 1);
        assert_contact(sweep_segment(body, v2(3, -0.1f), FLAT), 0, 0, 1);
        assert_contact(sweep_body(body, v2(3, -0.1f), other), 0, 0, 1);
        assert_false(sweep_segment(body, v2(3, 0), FLAT).hit);
        assert_false(sweep_body(body, v2(3, 0), other).hit);
        assert_false(sweep_segment(body, v2(0, 0.1f), FLAT).hit);
    }
}

/* Rounding may find it apart from the other, and yet already past the place where the two meet. */
static void a_body_that_touches_another_is_never_sent_backwards(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        vec2s way = draw_heading(&random);
        Body body = cylinder(way.x * 0.75f, way.y * 0.75f, 0.25f);
        Contact contact = sweep_body(body, trig_rotate(way, trig_heading(140)), cylinder(0, 0, 0.5f));
        assert_true(contact.hit);
        assert_between(contact.fraction, 0, 1e-5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_placed_against_a_segment),
        cmocka_unit_test(a_segment_lies_east_of_a_point_whichever_way_it_runs),
        cmocka_unit_test(stacked_bodies_do_not_overlap),
        cmocka_unit_test(a_cylinder_overlaps_a_wall),
        cmocka_unit_test(a_box_overlaps_a_wall),
        cmocka_unit_test(a_body_centred_on_a_wall_leaves_by_its_front),
        cmocka_unit_test(bodies_overlap_each_other),
        cmocka_unit_test(a_cylinder_meets_a_wall),
        cmocka_unit_test(a_box_meets_a_wall),
        cmocka_unit_test(a_wall_is_missed_short_beside_and_behind),
        cmocka_unit_test(bodies_meet_each_other),
        cmocka_unit_test(an_overlapping_body_may_go_any_way_but_deeper),
        cmocka_unit_test(a_body_that_touches_another_is_never_sent_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

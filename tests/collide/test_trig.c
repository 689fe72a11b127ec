#include "base/trig.h"
#include "support/geometry.h"

static const double RADIANS_PER_DEGREE = GLM_PI / 180;

static void quarter_turns_are_exact(void **state)
{
    static const vec2s expected[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    (void)state;
    for (int quarter = -40; quarter <= 40; quarter++) {
        vec2s heading = trig_heading(90.0f * (float)quarter);
        assert_near(heading.x, expected[quarter & 3].x, 0);
        assert_near(heading.y, expected[quarter & 3].y, 0);
    }
}

static void headings_match_libm(void **state)
{
    Random random = {1};
    (void)state;
    for (int i = 0; i < 300000; i++) {
        float limit = i % 4 ? 360 : 1e6f, yaw = random_between(&random, -limit, limit);
        assert_near(trig_heading(yaw).x, cos(yaw * RADIANS_PER_DEGREE), 1e-6);
        assert_near(trig_heading(yaw).y, sin(yaw * RADIANS_PER_DEGREE), 1e-6);
    }
}

static void positive_pitch_looks_down(void **state)
{
    (void)state;
    assert_xyz(trig_direction(90, 0), 0, 1, 0);
    assert_xyz(trig_direction(123, 90), 0, 0, -1);
    assert_xyz(trig_direction(180, -30), -0.8660254f, 0, 0.5f);
    assert_close(trig_pitch_of(v3(3, 4, -5)), 45);
    assert_close(trig_pitch_of(v3(0, 0, 2)), -90);
}

static void yaws_of_axes_and_diagonals(void **state)
{
    (void)state;
    assert_close(trig_yaw_of(v2(0, 0)), 0);
    assert_close(trig_yaw_of(v2(2, 0)), 0);
    assert_close(trig_yaw_of(v2(2, 2)), 45);
    assert_close(trig_yaw_of(v2(0, 2)), 90);
    assert_close(trig_yaw_of(v2(-2, 2)), 135);
    assert_close(trig_yaw_of(v2(-2, 0)), 180);
    assert_close(trig_yaw_of(v2(-2, -2)), -135);
    assert_close(trig_yaw_of(v2(-0.0f, -2)), -90);
}

static void angles_of_vectors_match_libm(void **state)
{
    Random random = {2};
    (void)state;
    for (int i = 0; i < 300000; i++) {
        float length = draw_magnitude(&random, 1e-9f, 1e9f);
        vec3s v = draw_xyz(&random, length);
        double x = v.x, y = v.y, z = v.z;
        assert_near(trig_yaw_of(v3_xy(v)), atan2(y, x) / RADIANS_PER_DEGREE, 1e-3);
        assert_near(trig_pitch_of(v), atan2(-z, hypot(x, y)) / RADIANS_PER_DEGREE, 1e-3);
    }
}

static void wrapping_stays_in_range_beside_half_turns(void **state)
{
    (void)state;
    assert_close(trig_wrap(370), 10);
    assert_close(trig_wrap(-190), 170);
    for (int turn = -20; turn <= 20; turn++) {
        float degrees = 179.99f + 360.0f * (float)turn;
        for (int i = 0; i < 2000; i++) {
            assert_between(trig_wrap(degrees), -180, 180);
            assert_near(remainder((double)trig_wrap(degrees) - degrees, 360), 0, 1e-3);
            degrees = nextafterf(degrees, INFINITY);
        }
    }
}

static void rotation_is_anticlockwise(void **state)
{
    (void)state;
    assert_xy(trig_rotate(v2(2, 1), v2(0, 1)), -1, 2);
    assert_xy(trig_rotate(v2(5, 10), v2(0.6f, 0.8f)), -5, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quarter_turns_are_exact),
        cmocka_unit_test(headings_match_libm),
        cmocka_unit_test(positive_pitch_looks_down),
        cmocka_unit_test(yaws_of_axes_and_diagonals),
        cmocka_unit_test(angles_of_vectors_match_libm),
        cmocka_unit_test(wrapping_stays_in_range_beside_half_turns),
        cmocka_unit_test(rotation_is_anticlockwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

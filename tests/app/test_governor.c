#include "app/governor.h"
#include "support/stage.h"

/* Of a machine that takes that long at full scale. */
static float settled_scale(Governor *governor, double full_ms)
{
    float scale = governor_advance(governor, full_ms), last_change = 0.0f;
    for (int frame = 0; frame < 1000; frame++) {
        float next = governor_advance(governor, full_ms * scale * scale);
        if (next != scale) last_change = (float)frame;
        scale = next;
    }
    assert_true(last_change < 200.0f);
    return scale;
}

static void the_scale_settles_where_frames_are_quick_enough(void **state)
{
    (void)state;
    for (int full_ms = 1; full_ms <= 100; full_ms++) {
        Governor governor = {0};
        float scale = settled_scale(&governor, full_ms);
        assert_true((float)full_ms * scale * scale <= 17.5f);
        assert_int_equal(scale == 1.0f, full_ms <= 17);
        assert_near(settled_scale(&governor, 5), 1, 0);
    }
}

static void hitches_do_not_lower_it(void **state)
{
    (void)state;
    Governor governor = {0};
    for (int frame = 0; frame < 200; frame++)
        assert_near(governor_advance(&governor, frame % 5 ? 14 : 300), 1, 0);
}

static void a_third_of_the_frames_being_slow_lowers_it(void **state)
{
    (void)state;
    Governor governor = {0};
    float scale = 1;
    for (int frame = 0; frame < 20; frame++) scale = governor_advance(&governor, frame % 3 ? 14 : 20);
    assert_true(scale < 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scale_settles_where_frames_are_quick_enough),
                                       cmocka_unit_test(hitches_do_not_lower_it),
                                       cmocka_unit_test(a_third_of_the_frames_being_slow_lowers_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

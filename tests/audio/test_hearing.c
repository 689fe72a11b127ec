/* How loud a sound is in each ear. */
#include "audio/hearing.h"
#include "support/stage.h"

static const Listener LISTENER = {{{10, 20, 0.5f}}, 30};

/* `bearing` is to the listener's left. */
static Loudness hear(float bearing, float distance)
{
    return hearing_loudness(LISTENER,
                            v3_along(LISTENER.position, trig_direction(LISTENER.yaw + bearing, 0), distance));
}

static void a_sound_is_louder_in_the_nearer_ear(void **state)
{
    (void)state;
    assert_near(hear(90, 2).left, 1, 1e-5);
    assert_near(hear(90, 2).right, 0.2, 1e-5);
    for (int bearing = 10; bearing < 180; bearing += 10) {
        Loudness on_left = hear((float)bearing, 7), on_right = hear((float)-bearing, 7);
        assert_true(on_left.left > on_left.right);
        assert_near(on_left.left, on_right.right, 1e-5);
        assert_near(on_left.right, on_right.left, 1e-5);
    }
    assert_near(hear(0, 7).left, hear(0, 7).right, 1e-5);
    assert_near(hear(180, 7).left, hear(180, 7).right, 1e-5);
}

static void a_sound_fades_steadily_to_silence(void **state)
{
    (void)state;
    assert_near(hear(0, 2.5f).left, 1, 1e-5);
    assert_near(hear(0, 10).left, 0.4, 1e-5);
    for (int distance = 3; distance < 40; distance++)
        assert_true(hear(0, (float)distance + 1).left < hear(0, (float)distance).left);
    assert_near(hear(0, 40).left, 0, 1e-5);
    assert_near(hear(0, 1e6f).left, 0, 0);
    assert_near(hearing_loudness(LISTENER, v3(10, 20, 10.5f)).left, 0.4, 1e-5);
}

static void a_sound_that_passes_through_the_head_does_not_leap(void **state)
{
    (void)state;
    assert_near(hear(0, 0).left, 1, 0);
    assert_near(hear(0, 0).right, 1, 0);
    assert_near(hear(90, 0.01f).right, hear(-90, 0.01f).right, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_is_louder_in_the_nearer_ear),
        cmocka_unit_test(a_sound_fades_steadily_to_silence),
        cmocka_unit_test(a_sound_that_passes_through_the_head_does_not_leap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

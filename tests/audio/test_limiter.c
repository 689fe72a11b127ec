/* The limiter turns the sound down without bending it. */
#include "audio/limiter.h"
#include "support/stage.h"

enum { FRAMES = 4 * 44100, LOUD_FROM = 5003, LOUD_UNTIL = 30000, DELAY = 2 * LIMITER_BLOCK };

static float tone(int frame)
{
    return sinf((float)frame * 0.03f) * (frame >= LOUD_FROM && frame < LOUD_UNTIL ? 8.0f : 0.5f);
}

static void a_sudden_roar_is_turned_down_whole_and_the_level_returns(void **state)
{
    (void)state;
    static float frames[FRAMES][2];
    for (int i = 0; i < FRAMES; i++) frames[i][0] = tone(i) / 2, frames[i][1] = tone(i);
    Limiter limiter = {0};
    for (int i = 0; i < FRAMES; i += 100) limiter_apply(&limiter, frames + i, 100);

    for (int i = 0; i < FRAMES - DELAY; i++) {
        const float *heard = frames[i + DELAY];
        assert_true(fabsf(heard[1]) <= LIMITER_CEILING + 1e-5f);
        assert_near(heard[0], heard[1] / 2, 1e-6);
        if (i < LOUD_FROM - DELAY || i > FRAMES - 1000) assert_near(heard[1], tone(i), 1e-6);
        if (i > LOUD_FROM + DELAY && i < LOUD_UNTIL)
            assert_near(heard[1], tone(i) / 8 * LIMITER_CEILING, 0.03);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sudden_roar_is_turned_down_whole_and_the_level_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

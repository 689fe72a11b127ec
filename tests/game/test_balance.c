/* No weapon of ours is best everywhere, or useless. `ruinbolt-bench arsenal` prints the times. */
#include "support/kill_times.h"

enum { FIGHT_COUNT = LINEUP_COUNT * ENEMY_COUNT };

/* In how many fights the better of `count` attacks is within that factor of the best. */
static int fights_within(const KillTimes *times, int first, int count, float factor)
{
    int fights = 0;
    for (int fight = 0; fight < FIGHT_COUNT; fight++) {
        const float *seconds = times->seconds[fight / ENEMY_COUNT][fight % ENEMY_COUNT];
        float own = glm_min(seconds[first], seconds[first + count - 1]);
        fights += !isinf(own) && own <= factor * kill_times_best(seconds);
    }
    return fights;
}

static void every_weapon_and_attack_has_its_use(void **state)
{
    (void)state;
    KillTimes times = kill_times_measure();
    for (int attack = 0; attack < ATTACK_COUNT; attack += 2) {
        int wins = fights_within(&times, attack, 2, 1.0f);
        if (wins == 0 || wins > FIGHT_COUNT / 3)
            fail_msg("the %s is best in %d of %d fights", times.attack_names[attack], wins, FIGHT_COUNT);
    }
    for (int attack = 0; attack < ATTACK_COUNT; attack++)
        if (fights_within(&times, attack, 1, 1.5f) == 0)
            fail_msg("the %s always takes over 1.5 times as long as the best", times.attack_names[attack]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapon_and_attack_has_its_use),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

#include "arsenal.h"

#include "support/kill_times.h"

static void print_table(const KillTimes *times, int lineup)
{
    printf("\n| %s |", LINEUP_NAMES[lineup]);
    for (int enemy = 0; enemy < ENEMY_COUNT; enemy++) printf(" %s |", ENEMY_NAMES[enemy]);
    printf("\n|---|");
    for (int enemy = 0; enemy < ENEMY_COUNT; enemy++) printf("--:|");
    for (int attack = 0; attack < ATTACK_COUNT; attack++) {
        printf("\n| %s |", times->attack_names[attack]);
        for (int enemy = 0; enemy < ENEMY_COUNT; enemy++) {
            const float *seconds = times->seconds[lineup][enemy];
            if (isinf(seconds[attack]))
                printf(" - |");
            else
                printf(seconds[attack] == kill_times_best(seconds) ? " **%.2f** |" : " %.2f |",
                       (double)seconds[attack]);
        }
    }
    printf("\n");
}

void bench_arsenal(void)
{
    KillTimes times = kill_times_measure();
    for (int lineup = 0; lineup < LINEUP_COUNT; lineup++) print_table(&times, lineup);
}

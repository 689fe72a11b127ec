/* kill_times.h: how long each of the Warden's attacks takes to kill each enemy. docs/arsenal.md has the
 * method. */
#pragma once
#include "support/yard.h"

typedef enum { LINEUP_NEAR, LINEUP_FAR, LINEUP_GROUP, LINEUP_MOB, LINEUP_COUNT } Lineup;

/* Each weapon's attack is followed by its alternate. */
enum { ATTACK_COUNT = 2 * MORTAR, ENEMY_COUNT = 8 };

extern const char *const LINEUP_NAMES[LINEUP_COUNT], *const ENEMY_NAMES[ENEMY_COUNT];

typedef struct {
    char attack_names[ATTACK_COUNT][32];
    float seconds[LINEUP_COUNT][ENEMY_COUNT][ATTACK_COUNT]; /* infinite when time or ammunition runs out */
} KillTimes;

KillTimes kill_times_measure(void);
/* The least of one enemy's times. */
float kill_times_best(const float seconds[ATTACK_COUNT]);

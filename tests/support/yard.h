/* yard.h: a stage with our own game's definitions. The Warden has every weapon, and nobody else thinks. */
#pragma once
#include "support/stage.h"

/* The Warden's weapon slots. */
enum { MACE = 1, REVOLVER, SCATTERGUN, ARC_CASTER, LANCE, MORTAR };

/* The plan may lay more definitions over ours. The ceiling is out of reach. */
Stage *yard_open(StagePlan plan);
/* Starts the same map afresh, which is much quicker than opening it again. */
void yard_restart(Stage *stage, uint64_t seed);
/* Waits until the weapon is raised. */
void yard_draw(Stage *stage, int slot);

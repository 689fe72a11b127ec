/* yard.h: a stage with our own game's definitions. The Warden has every weapon, and nobody else thinks. */
#pragma once
#include "support/stage.h"

/* The Warden's weapon slots. */
enum { MACE = 1, REVOLVER, SCATTERGUN, ARC_CASTER, LANCE, MORTAR };

/* The plan may lay more definitions over ours. The ceiling is out of reach. */
Stage *yard_open(StagePlan plan);
/* Starts the same map afresh, which is much quicker than opening it again. */
void yard_restart(Stage *stage, uint64_t seed);
/* Lets that kind of actor think after all. */
void yard_let_think(Stage *stage, const char *name);
/* Spawns one that thinks, and is after the player. */
Actor *yard_set_on_player(Stage *stage, const char *name, vec3s offset, float yaw);

/* Waits until the weapon is raised. */
void yard_draw(Stage *stage, int slot);

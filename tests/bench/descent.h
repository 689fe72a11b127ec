/* descent.h: generates floors, and has the bot play runs. Each returns whether it met its mark. */
#pragma once
#include <stdbool.h>

/* Each of 1,000 seeds gives sound floors at every depth, in under 20 ms. */
bool bench_floors(void);
/* On skill 3 the bot wins some and loses some, and none goes on for ever. */
bool bench_runs(int seeds);

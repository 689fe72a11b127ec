/* soak.h: an hour of the bots' play in each mode, in one process. */
#pragma once
#include <stdbool.h>

/* False when memory has grown, or the same work has become slower. */
bool bench_soak(void);

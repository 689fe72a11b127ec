#pragma once
#include <stdbool.h>

/* Level rays through tile maps and, where it was found at build time, Embree's single rays through the same
 * walls. False when the two disagree. */
bool bench_rays(void);

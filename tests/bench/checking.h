/* checking.h: how the time of `check` grows with a mod's definitions and a map's machinery. */
#pragma once

void bench_checking(void);

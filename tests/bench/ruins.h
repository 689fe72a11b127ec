/* ruins.h: times breaking walls. */
#pragma once

void bench_ruins(void);

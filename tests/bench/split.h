/* split.h: what a frame costs with one, two and four views of the same bout. */
#pragma once

void bench_split(void);

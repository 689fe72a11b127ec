/* saves.h: times saving and loading. */
#pragma once

void bench_saves(void);

/* worlds.h: the maps that the benchmarks run on, as mods of our own game. */
#pragma once
#include "match/match.h"
#include "support/scratch.h"

typedef struct {
    Scratch scratch;
    Diagnostics diag;
    Library library;
    Match match;
} BenchWorld;

/* Each ends the program if the map does not load. The player takes no damage. */
void bench_open_own_map(BenchWorld *world, const char *map);
/* 256 lamps in front of the player, which keep 100,000 particles in the air between them. */
void bench_open_fountains(BenchWorld *world);
/* A pillared hall in which that many Demons see the player, who stands in the middle, and chase. */
void bench_open_horde(BenchWorld *world, int demon_count);
/* The same with another kind of monster. */
void bench_open_horde_of(BenchWorld *world, const char *kind, int count);
/* A square of that many tiles a side, of which 12 % are walls, at random. */
void bench_open_rubble(BenchWorld *world, int side);
/* A square of that many bays a side. Each has 13 breakable tiles, 3 high: two walls and four pillars, which
 * may carry a roof. */
enum { BENCH_BAY_SIDE = 7 };
void bench_open_brittle_hall(BenchWorld *world, int bays, bool has_roofs);
/* A map of Freedoom: Phase 2. False when that is not installed. */
bool bench_open_freedoom(BenchWorld *world, const char *map);
void bench_close(BenchWorld *world);
/* Ends a line with the mean, the 99th percentile and the worst of the times, which it sorts. */
void bench_print_costs(double *ms, int count);

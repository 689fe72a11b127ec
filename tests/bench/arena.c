#include "arena.h"

#include "support/bouts.h"
#include "support/processor.h"

enum { MINUTE = 60 * TICK_RATE, LONGEST_STALL = 10 * TICK_RATE, FREEDM_MAPS = 10 };

static const char *FREEDM = "/usr/share/games/doom/freedm.wad";

static bool play_map(const Library *library, const char *map, int players, int ticks)
{
    Match match;
    if (!match_start(&match, library, (Setup){map, .mode = "arena", .has_bots = true, .bots = players - 1},
                     NULL, false))
        exit(EXIT_FAILURE);
    double start = processor_ms();
    Bout bout = bout_play(&match, ticks);
    double seconds = (processor_ms() - start) / 1e3;
    printf(
        "%-9s %d bots: %4d kills, the fewest %2d; longest in one spot %4.1f s, at %.1f,%.1f,%.1f; %.1f %% of a core\n",
        map, players, bout.all_kills, bout.least_kills, bout.longest_stall / (double)TICK_RATE,
        (double)bout.stall_spot.x, (double)bout.stall_spot.y, (double)bout.stall_spot.z,
        100.0 * seconds * TICK_RATE / ticks);
    fflush(stdout);
    match_free(&match);
    return bout.least_kills > 0 && bout.longest_stall < LONGEST_STALL;
}

static bool play_maps(Sources sources, int most, int players, int ticks)
{
    Diagnostics diag = {.echo = stderr};
    Library library;
    if (!library_open(&library, &sources, &diag)) exit(EXIT_FAILURE);
    IntArray maps = {0};
    library_list_maps(&library, library_find_mode(&library, "arena"), &maps);
    bool has_passed = true;
    for (int i = 0; i < int_min(maps.count, most); i++)
        has_passed &= play_map(&library, library.defs->maps.items[maps.items[i]].header.name, players, ticks);
    array_free(&maps);
    library_close(&library);
    diag_free(&diag);
    return has_passed;
}

bool bench_bouts(void)
{
    bool has_passed = play_maps((Sources){RUINBOLT_HOME}, FREEDM_MAPS, 12, 10 * MINUTE);
    has_passed &= play_maps((Sources){RUINBOLT_HOME, .wads = {&FREEDM, 1}}, FREEDM_MAPS, 12, 10 * MINUTE);
    puts(has_passed ? "Every bot scored, and none was stuck." : "FAILED: a bot was stuck, or never scored.");
    return has_passed;
}

void bench_full_arena(void)
{
    play_maps((Sources){RUINBOLT_HOME}, 3, PLAYER_LIMIT, 2 * MINUTE);
    play_maps((Sources){RUINBOLT_HOME, .wads = {&FREEDM, 1}}, 3, PLAYER_LIMIT, 2 * MINUTE);
}

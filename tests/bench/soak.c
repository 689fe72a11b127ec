#include "soak.h"

#include "match/match.h"
#include "support/processor.h"

#include <malloc.h>

enum { MINUTE = 60 * TICK_RATE, ROW_MINUTES = 10, ALL_MINUTES = 60 };

static const double MOST_GROWTH_MB = 0.25, MOST_SLOWING = 1.5;

/* The match's record of tick times is left out: it grows to a fixed size. */
static double heap_mb(const Match *match)
{
    struct mallinfo2 heap = mallinfo2();
    size_t timings = (size_t)match->tick_timings.recent_ms.capacity * sizeof(float);
    return (double)(heap.uordblks + heap.hblkhd - timings) / (1 << 20);
}

static void start(Match *match, const Library *library, Setup setup)
{
    if (!match_start(match, library, setup, NULL, false)) exit(EXIT_FAILURE);
    match->is_autoplay = true;
}

/* Returns the mean time of a tick, changes of map included. */
static double play(Match *match, int minutes)
{
    double start_ms = processor_ms();
    for (int tick = 0; tick < minutes * MINUTE; tick++) {
        if (match_awaits_player(match)) match_go_on(match);
        match_tick(match, (Command){0});
    }
    if (match->has_failed) exit(EXIT_FAILURE);
    return (processor_ms() - start_ms) / (minutes * MINUTE);
}

/* Wins each map until the first comes round, or one that never ends, and measures the heap there. The seed
 * makes that the same map every time. */
static double heap_on_going_round(Match *match, uint64_t seed)
{
    match->setup.seed = seed;
    do {
        match->sim.world.outcome = OUTCOME_WON;
        match_go_on(match);
    } while (match->map.def != match->first_map && match->map.def != match_next_map(match) &&
             !match->has_failed);
    return heap_mb(match);
}

typedef struct {
    double tick_ms, heap_mb;
} Probe;

/* A new match does exactly the same work each time. */
static Probe probe_first_minute(const Library *library, Setup setup)
{
    Match match;
    start(&match, library, setup);
    Probe probe = {play(&match, 1)};
    probe.heap_mb = heap_on_going_round(&match, setup.seed);
    match_free(&match);
    return probe;
}

static bool soak(const char *title, const Library *library, Setup setup)
{
    Probe before = probe_first_minute(library, setup);
    Match match;
    start(&match, library, setup);
    for (int minutes = ROW_MINUTES; minutes <= ALL_MINUTES; minutes += ROW_MINUTES) {
        double tick_ms = play(&match, ROW_MINUTES);
        printf("soak   %-9s %2d min: %3d maps, now %-12s %6.2f MB   %.3f ms a tick\n", title, minutes,
               match.maps_entered, match.map.def->header.name, heap_mb(&match), tick_ms);
        fflush(stdout);
    }
    double end_mb = heap_on_going_round(&match, setup.seed);
    match_free(&match);
    Probe after = probe_first_minute(library, setup);

    bool has_passed = fmax(end_mb, after.heap_mb) < before.heap_mb + MOST_GROWTH_MB &&
                      after.tick_ms < before.tick_ms * MOST_SLOWING;
    printf(
        "soak   %-9s one map: %.2f MB, then %.2f, and %.2f in a new match; first minute: %.3f ms, then %.3f%s\n",
        title, before.heap_mb, end_mb, after.heap_mb, before.tick_ms, after.tick_ms,
        has_passed ? "" : "   FAILED");
    return has_passed;
}

bool bench_soak(void)
{
    Diagnostics diag = {.echo = stderr};
    Library library;
    if (!library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag)) exit(EXIT_FAILURE);
    /* Unhurt, the bot goes right round the campaign. */
    bool has_passed = soak("campaign", &library, (Setup){.rules.is_god_mode = true});
    has_passed &= soak("descent", &library, (Setup){.mode = "descent"});
    has_passed &= soak("vigil", &library, (Setup){.mode = "vigil"});
    has_passed &= soak("arena", &library, (Setup){.mode = "arena"});

    /* A change of map would hide whatever piles up in a world. */
    ArenaDef *rules = &library.defs->modes.items[defs_find(library.defs, DEF_MODE, "arena")].arena;
    rules->score_limit = 0;
    rules->time_limit = 0.0f;
    has_passed &= soak("one bout", &library, (Setup){.mode = "arena"});
    library_close(&library);
    diag_free(&diag);
    return has_passed;
}

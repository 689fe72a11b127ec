/* Times the engine at sizes about ten times apart.
 * Arguments pick some of BENCHMARKS; with none, all are run. */
#include "arena.h"
#include "arsenal.h"
#include "automap.h"
#include "checking.h"
#include "descent.h"
#include "editing.h"
#include "frames.h"
#include "hunters.h"
#include "navigation.h"
#include "network.h"
#include "rays.h"
#include "ruins.h"
#include "saves.h"
#include "soak.h"
#include "split.h"
#include "strain.h"
#include "tools.h"
#include "worlds.h"

#include <SDL.h>

static void print_timings(const char *what, int size, const char *unit, const Timings *timings)
{
    printf("%-6s %8d %-22s mean %8.3f ms   p99 %8.3f ms\n", what, size, unit, timings_mean_ms(timings),
           timings_percentile_ms(timings, 99));
    fflush(stdout);
}

static void run_ticks(Match *match, int count)
{
    for (int i = 0; i < count; i++) match_tick(match, command_at_rest(&match->sim.world, 0));
}

static void time_ticks(int demon_count)
{
    BenchWorld world;
    bench_open_horde(&world, demon_count);
    run_ticks(&world.match, 20 * TICK_RATE);

    int chasing = 0;
    array_each (const Actor, actor, &world.match.sim.world.actors) chasing += actor->target.generation != 0;
    char unit[64];
    snprintf(unit, sizeof unit, "demons, %d chasing", chasing);
    print_timings("tick", demon_count, unit, &world.match.tick_timings);
    bench_close(&world);
}

static void bench_ticks(void)
{
    for (int count = 1000; count <= 100000; count *= 10) time_ticks(int_min(count, ACTOR_LIMIT - 1));
}

static bool bench_fifty_runs(void)
{
    return bench_runs(50);
}

static void bench_every_tier(void)
{
    bench_frames(TIER_HIGH);
}

static void bench_low_tier(void)
{
    bench_frames(TIER_LOW);
}

/* Each either only measures, or also passes or fails. */
typedef struct {
    const char *name;
    void (*measure)(void);
    bool (*judge)(void);
} Benchmark;

static const Benchmark BENCHMARKS[] = {
    {"ticks", bench_ticks},
    {"rays", .judge = bench_rays},
    {"nav", bench_navigation},
    {"hunt", bench_hunters},
    {"strain", bench_strain},
    {"arsenal", bench_arsenal},
    {"check", bench_checking},
    {"ruins", bench_ruins},
    {"arena", bench_full_arena},
    {"bouts", .judge = bench_bouts},
    {"floors", .judge = bench_floors},
    {"runs", .judge = bench_fifty_runs},
    {"soak", .judge = bench_soak},
    {"network", bench_network},
    {"automap", bench_automap},
    {"split", bench_split},
    {"editor", bench_editor},
    {"tools", bench_tools},
    {"saves", bench_saves},
    {"campaign", bench_campaign},
    {"campaign-whole", bench_whole_campaign},
    {"frames", bench_every_tier},
    {"frames-low", bench_low_tier},
};

static const Benchmark *find_benchmark(const char *name)
{
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++)
        if (name_equals(BENCHMARKS[i].name, name)) return &BENCHMARKS[i];
    fprintf(stderr, "There is no benchmark '%s'. Choose from:", name);
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) fprintf(stderr, " %s", BENCHMARKS[i].name);
    fputc('\n', stderr);
    return NULL;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (!find_benchmark(argv[i])) return EXIT_FAILURE;
    bool has_passed = true;
    for (int i = 0; i < (argc > 1 ? argc - 1 : COUNT_OF(BENCHMARKS)); i++) {
        const Benchmark *benchmark = argc > 1 ? find_benchmark(argv[i + 1]) : &BENCHMARKS[i];
        if (benchmark->measure) benchmark->measure();
        if (benchmark->judge) has_passed &= benchmark->judge();
    }
    SDL_Quit();
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Times the engine at sizes about ten times apart.
 * Arguments pick some of the names that main asks for. */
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

static bool is_wanted(const char *name, int argc, char **argv)
{
    return argc == 1 || name_index(name, (const char *const *)argv + 1) != NONE;
}

int main(int argc, char **argv)
{
    if (is_wanted("ticks", argc, argv))
        for (int count = 1000; count <= 100000; count *= 10) time_ticks(int_min(count, ACTOR_LIMIT - 1));
    bool has_passed = !is_wanted("rays", argc, argv) || bench_rays();
    if (is_wanted("nav", argc, argv)) bench_navigation();
    if (is_wanted("hunt", argc, argv)) bench_hunters();
    if (is_wanted("strain", argc, argv)) bench_strain();
    if (is_wanted("arsenal", argc, argv)) bench_arsenal();
    if (is_wanted("check", argc, argv)) bench_checking();
    if (is_wanted("ruins", argc, argv)) bench_ruins();
    if (is_wanted("arena", argc, argv)) bench_full_arena();
    if (is_wanted("bouts", argc, argv)) has_passed &= bench_bouts();
    if (is_wanted("floors", argc, argv)) has_passed &= bench_floors();
    if (is_wanted("runs", argc, argv)) has_passed &= bench_runs(50);
    if (is_wanted("network", argc, argv)) bench_network();
    if (is_wanted("automap", argc, argv)) bench_automap();
    if (is_wanted("split", argc, argv)) bench_split();
    if (is_wanted("editor", argc, argv)) bench_editor();
    if (is_wanted("tools", argc, argv)) bench_tools();
    if (is_wanted("saves", argc, argv)) bench_saves();
    if (is_wanted("campaign", argc, argv)) bench_campaign();
    if (is_wanted("frames", argc, argv))
        bench_frames(TIER_HIGH);
    else if (is_wanted("frames-low", argc, argv))
        bench_frames(TIER_LOW);
    SDL_Quit();
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

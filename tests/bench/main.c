/* Times the engine at sizes about ten times apart.
 * Arguments pick some of: ticks rays nav hunt arsenal check ruins floors runs automap saves tools network
 * frames frames-low. */
#include "arena.h"
#include "arsenal.h"
#include "automap.h"
#include "checking.h"
#include "descent.h"
#include "editing.h"
#include "frames.h"
#include "hunters.h"
#include "level/grid.h"
#include "level/trace.h"
#include "navigation.h"
#include "network.h"
#include "ruins.h"
#include "saves.h"
#include "split.h"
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

static vec3s random_open_spot(const Sim *sim, Random *random, float eye_height)
{
    const Level *level = &sim->map->level;
    for (;;) {
        float x = random_between(random, 0.0f, (float)level->grid.size.x);
        float y = random_between(random, 0.0f, (float)level->grid.size.y);
        int sector = level_sector_at(level, v2(x, y));
        if (sector == NONE) continue;
        SectorState state = sim->world.sectors.items[sector];
        if (state.floor + eye_height < state.ceiling) return v3(x, y, state.floor + eye_height);
    }
}

static void time_rays(int side)
{
    enum { RAY_COUNT = 1000000 };
    BenchWorld world;
    bench_open_rubble(&world, side);
    Random random = {2};
    Ray *rays = memory_new(RAY_COUNT, sizeof *rays);
    for (int i = 0; i < RAY_COUNT; i++) {
        rays[i].origin = random_open_spot(&world.match.sim, &random, 0.5f);
        rays[i].direction = trig_direction(random_between(&random, 0.0f, 360.0f), 0.0f);
        rays[i].range = 2048.0f;
    }
    double start = clock_seconds(), length = 0.0;
    for (int i = 0; i < RAY_COUNT; i++)
        length += level_trace(sim_terrain(&world.match.sim), rays[i]).ray.distance;
    printf("%-6s %8d %-22s %.1f million a second, %.1f tiles long\n", "ray", side * side, "tiles",
           RAY_COUNT / (clock_seconds() - start) / 1e6, length / RAY_COUNT);
    free(rays);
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
    if (is_wanted("rays", argc, argv)) {
        time_rays(64);
        time_rays(640);
    }
    if (is_wanted("nav", argc, argv)) bench_navigation();
    if (is_wanted("hunt", argc, argv)) bench_hunters();
    if (is_wanted("arsenal", argc, argv)) bench_arsenal();
    if (is_wanted("check", argc, argv)) bench_checking();
    if (is_wanted("ruins", argc, argv)) bench_ruins();
    if (is_wanted("arena", argc, argv)) bench_full_arena();
    bool has_passed = !is_wanted("bouts", argc, argv) || bench_bouts();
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

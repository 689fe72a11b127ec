#include "strain.h"

#include "game/ai.h"
#include "game/life.h"
#include "game/walkers.h"
#include "level/grid.h"
#include "support/floors.h"
#include "support/processor.h"
#include "worlds.h"

enum { MINUTE = 60 * TICK_RATE };

static void time_match(Match *match, int ticks, const char *what)
{
    double *times = memory_new((size_t)ticks, sizeof *times);
    int count = 0;
    for (; count < ticks && !match_is_over(match); count++) {
        double start = processor_ms();
        match_tick(match, (Command){COMMAND_FULL_SPEED, .yaw = command_angle(2.0f * (float)count)});
        times[count] = processor_ms() - start;
    }
    printf("strain %-38s ", what);
    bench_print_costs(times, count);
    free(times);
}

static void time_crowd(const char *kind, int count)
{
    BenchWorld world;
    bench_open_horde_of(&world, kind, count);
    time_match(&world.match, 5 * TICK_RATE,
               arena_format(&world.scratch.arena, "%d of the kind %s", count, kind));
    bench_close(&world);
}

static void time_pile(int count)
{
    BenchWorld world;
    bench_open_horde(&world, count);
    array_each (Actor, actor, &world.match.sim.world.actors)
        if (!actor->player)
            actor->position =
                v3_along(world_player_actor(&world.match.sim.world, 0)->position, v3(1, 0, 0), 5.25f);
    time_match(&world.match, 5 * TICK_RATE,
               arena_format(&world.scratch.arena, "%d Demons from one spot", count));
    bench_close(&world);
}

static void time_wide_map(int side)
{
    enum { HUNTERS = 200 };
    BenchWorld world;
    bench_open_rubble(&world, side);
    Sim *sim = &world.match.sim;
    int kind = defs_find(sim->defs, DEF_ACTOR, "Cultist");
    walker_prepare(sim, kind);
    Random random = {3};
    for (int count = 0; count < HUNTERS;) {
        int x = side / 2 - 30 + random_below(&random, 60), y = side / 2 - 30 + random_below(&random, 60);
        vec3s place = v3((float)x + 0.5f, (float)y + 0.5f, 0.0f);
        if (level_sector_at(&sim->map->level, v3_xy(place)) == NONE) continue;
        Actor *hunter = life_spawn(sim, (Spawn){kind, place});
        ai_provoke(sim, hunter, world_player_actor(&sim->world, 0));
        count++;
    }
    time_match(&world.match, 10 * TICK_RATE,
               arena_format(&world.scratch.arena, "%d hunters among %d x %d tiles", HUNTERS, side, side));
    bench_close(&world);
}

static void time_bot(const Library *library, Setup setup, int ticks, const char *what)
{
    Match match;
    setup.rules.is_god_mode = !setup.has_bots;
    if (!match_start(&match, library, setup, NULL, false)) exit(EXIT_FAILURE);
    match.is_autoplay = true;
    bots_prepare(&match.bots, &match.sim, 0);
    time_match(&match, ticks, what);
    match_free(&match);
}

void bench_strain(void)
{
    for (int count = 1000; count <= 10000; count *= 10) {
        time_crowd("Cultist", count);
        time_crowd("Cinder", count);
        time_pile(count);
    }
    time_wide_map(100);
    time_wide_map(LEVEL_SIDE_LIMIT - 2);

    Diagnostics diag = {.echo = stderr};
    Library library;
    if (!library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag)) exit(EXIT_FAILURE);
    time_bot(&library, (Setup){"Sanctum"}, 5 * MINUTE, "the bot in the Sanctum");
    time_bot(&library, (Setup){floors_map(&library, FLOOR_COUNT)->header.name, .mode = "descent"}, 2 * MINUTE,
             "the bot on Descent's last floor");
    time_bot(&library, (Setup){.mode = "vigil"}, 3 * MINUTE, "the bot in Vigil");
    time_bot(&library, (Setup){.mode = "arena", .has_bots = true, .bots = 11}, 2 * MINUTE,
             "12 bots in the Arena");
    library_close(&library);
    diag_free(&diag);
}

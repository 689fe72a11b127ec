#include "hunters.h"

#include "game/ai.h"
#include "game/walkers.h"
#include "worlds.h"

#include <time.h>

enum { TICK_COUNT = 30 * TICK_RATE };

static double cpu_ms(void)
{
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Gives every monster the behaviour, and returns how many there are. All but patrollers know of the player.
 */
static int rouse(BenchWorld *world, Behavior behavior)
{
    Sim *sim = &world->match.sim;
    int count = 0;
    array_each (Actor, actor, &sim->world.actors) {
        ActorDef *def = &world->library.defs->actors.items[actor->def];
        if (!def->is_monster || actor->player) continue;
        def->ai.behavior = behavior;
        def->provokes = false;
        walker_prepare(sim, actor->def);
        if (behavior != BEHAVIOR_PATROL) ai_provoke(sim, actor, world_player_actor(&sim->world, 0));
        count++;
    }
    return count;
}

/* The player walks in circles, so that heat maps are always out of date. */
static void time_behavior(BenchWorld *world, Behavior behavior, const char *name)
{
    static const char *const VERBS[] = {"chase", "pursue", "hunt", "patrol"};
    Sim *sim = &world->match.sim;
    int count = rouse(world, behavior);
    double times[TICK_COUNT], total = 0.0;
    for (int i = 0; i < TICK_COUNT; i++) {
        double before = cpu_ms();
        sim_tick(sim, &(Command){COMMAND_FULL_SPEED, .yaw = command_angle(2.0f * (float)i)});
        times[i] = cpu_ms() - before;
        total += times[i];
    }
    qsort(times, TICK_COUNT, sizeof *times, compare_times);
    printf("%-6s %8d in %-7s %d graphs   mean %8.3f ms   p99 %8.3f ms   worst %8.3f ms\n", VERBS[behavior],
           count, name, sim->graphs.count, total / TICK_COUNT, times[TICK_COUNT * 99 / 100],
           times[TICK_COUNT - 1]);
    bench_close(world);
}

void bench_hunters(void)
{
    BenchWorld world;
    for (Behavior behavior = BEHAVIOR_PURSUE; behavior <= BEHAVIOR_PATROL; behavior++)
        if (bench_open_freedoom(&world, "MAP12")) time_behavior(&world, behavior, "MAP12");
    for (int count = 1000; count <= 10000; count *= 10) {
        bench_open_horde(&world, count);
        time_behavior(&world, BEHAVIOR_HUNT, "a horde");
    }
}

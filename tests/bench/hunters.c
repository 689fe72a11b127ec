#include "hunters.h"

#include "game/ai.h"
#include "game/walkers.h"
#include "support/processor.h"
#include "worlds.h"

enum { TICK_COUNT = 30 * TICK_RATE };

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
    double times[TICK_COUNT];
    for (int i = 0; i < TICK_COUNT; i++) {
        double before = processor_ms();
        sim_tick(sim, &(Command){COMMAND_FULL_SPEED, .yaw = command_angle(2.0f * (float)i)});
        times[i] = processor_ms() - before;
    }
    printf("%-6s %8d in %-7s %d graphs   ", VERBS[behavior], count, name, sim->graphs.count);
    bench_print_costs(times, TICK_COUNT);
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

#include "navigation.h"

#include "nav/heat.h"
#include "nav/path.h"
#include "support/processor.h"
#include "worlds.h"

#include <limits.h>

enum { BUILD_COUNT = 5, VISITS_PER_SLICE = 500, PATH_COUNT = 50 };

static void time_searches(const NavGraph *graph, const NavWalker *walker, int start)
{
    HeatMap heat = {0};
    heat_begin(&heat, graph);
    heat_add_goal(&heat, start, 0.0f);
    double slowest = 0.0;
    int slices = 0;
    for (bool is_done = false; !is_done; slices++) {
        double before = processor_ms();
        is_done = heat_spread(&heat, graph, walker, INFINITY, VISITS_PER_SLICE);
        slowest = fmax(slowest, processor_ms() - before);
    }
    printf("heat   %8d slices of %d visits, the slowest %.3f ms\n", slices, VISITS_PER_SLICE, slowest);

    NavSearch search = {0};
    NavPath path = {0};
    Random random = {4};
    double before = processor_ms(), length = 0.0;
    for (int found = 0; found < PATH_COUNT;) {
        int from = random_below(&random, graph->nodes.count);
        if (heat_at(&heat, from).cost == INFINITY) continue;
        length += nav_find_path(&search, graph, walker, from, start, INT_MAX, &path);
        found++;
    }
    printf("path   %8.0f tiles on average, in %.3f ms\n", length / PATH_COUNT,
           (processor_ms() - before) / PATH_COUNT);
    array_free(&path);
    nav_search_free(&search);
    heat_free(&heat);
}

static void time_world(BenchWorld *world, const char *name)
{
    const Sim *sim = &world->match.sim;
    const Actor *player = world_player_actor(&sim->world, 0);
    const ActorDef *def = actor_def(sim->defs, player);
    NavGraph graph = {0};
    double fastest = INFINITY;
    for (int i = 0; i < BUILD_COUNT; i++) {
        nav_free(&graph);
        double before = processor_ms();
        nav_build(&graph, sim->map, sim->defs, def->collision.radius, def->collision.shape);
        fastest = fmin(fastest, processor_ms() - before);
    }
    printf("nav    %8d nodes, %d links, %s: built in %.1f ms\n", graph.nodes.count, graph.links.count, name,
           fastest);
    NavWalker walker = {
        sim_terrain(sim),  def->collision.height, def->physics.step_height, .blocked_by = LINE_BLOCKS_WALKERS,
        .is_player = true, .opens_doors = true,   .items = UINT64_MAX};
    time_searches(&graph, &walker, nav_node_at(&graph, &walker, player->position));
    nav_free(&graph);
    bench_close(world);
}

void bench_navigation(void)
{
    BenchWorld world;
    for (int side = 64; side <= 192; side *= 3) {
        bench_open_rubble(&world, side);
        time_world(&world, "rubble");
    }
    if (bench_open_freedoom(&world, "MAP12")) time_world(&world, "MAP12");
}

#include "worlds.h"

#include "game/ai.h"
#include "game/walkers.h"

#include <unistd.h>

static const char TILES[] =
    "<TileDefinition name='BenchFloor' ceilingHeight='3' floorTexture='textures/flagstones.png' "
    "ceilingTexture='textures/flagstones.png'/>"
    "<TileDefinition name='BenchWall' isSolid='true' wallTexture='textures/flagstones.png'/>"
    "<ActorDefinition name='Chaser' extends='Demon'><AI sightRadius='1000' sightAngle='360' giveUpTime='60'/></ActorDefinition>"
    "<EmitterDefinition name='Fountain' extends='Embers' perSecond='400' lifetime='1' speed='1~2'/>"
    "<ActorDefinition name='Fountain' extends='Brazier'><Light radius='3'/><Emit emitter='Fountain' height='1'/></ActorDefinition>";

static const char LEGEND[] = "<Glyph symbol='.' tile='BenchFloor'/><Glyph symbol='#' tile='BenchWall'/>"
                             "<Glyph symbol='%' tile='CrumblingWall'/>"
                             "<Glyph symbol='d' tile='BenchFloor' actor='Chaser'/>"
                             "<Glyph symbol='f' tile='BenchFloor' actor='Fountain'/>"
                             "<Glyph symbol='@' tile='BenchFloor' actor='SpawnPoint'/>";

static void open_with_volumes(BenchWorld *world, const char *map, const Bytes *rows, const char *volumes)
{
    *world = (BenchWorld){.scratch = scratch_create(), .diag.echo = stderr};
    if (rows)
        scratch_write(
            &world->scratch, "Definitions/Bench.xml",
            arena_format(&world->scratch.arena,
                         "<Definitions>%s<MapDefinition name='Bench'><Legend>%s</Legend><Rows>%.*s</Rows>"
                         "<Volumes>%s</Volumes></MapDefinition></Definitions>",
                         TILES, LEGEND, rows->count, rows->items, volumes));
    Sources sources = {.home = RUINBOLT_HOME, .mods = {&world->scratch.folder, 1, 1}};
    Setup setup = {.map = map, .rules.is_god_mode = true};
    if (!library_open(&world->library, &sources, &world->diag) ||
        !match_start(&world->match, &world->library, setup, NULL, false) || world->diag.errors > 0)
        exit(EXIT_FAILURE);
}

static void open_world(BenchWorld *world, const char *map, const Bytes *rows)
{
    open_with_volumes(world, map, rows, "");
}

void bench_open_own_map(BenchWorld *world, const char *map)
{
    open_world(world, map, NULL);
}

bool bench_open_freedoom(BenchWorld *world, const char *map)
{
    const char *wad = "/usr/share/games/doom/freedoom2.wad";
    if (access(wad, R_OK) != 0) return false;
    *world = (BenchWorld){.scratch = scratch_create(), .diag.echo = stderr};
    Sources sources = {.home = RUINBOLT_HOME, .wads = {&wad, 1, 1}};
    if (!library_open(&world->library, &sources, &world->diag) ||
        !match_start(&world->match, &world->library, (Setup){map, .rules.is_god_mode = true}, NULL, false))
        exit(EXIT_FAILURE);
    return true;
}

void bench_open_brittle_hall(BenchWorld *world, int bays, bool has_roofs)
{
    static const char *const bay[BENCH_BAY_SIDE] = {"%......", "%......", "%..%.%.", "%......",
                                                    "...%.%.", ".......", "%%%%%.."};
    int last = bays * BENCH_BAY_SIDE + 1;
    Bytes rows = {0};
    for (int y = last; y >= 0; y--) {
        for (int x = 0; x <= last; x++)
            array_push(&rows, x % last == 0 || y % last == 0 ? '#'
                              : x == 2 && y == 2             ? '@'
                                                 : bay[(y - 1) % BENCH_BAY_SIDE][(x - 1) % BENCH_BAY_SIDE]);
        array_push(&rows, '\n');
    }
    Bytes roofs = {0};
    for (int i = 0; has_roofs && i < bays * bays; i++) {
        int x = i % bays * BENCH_BAY_SIDE + 4, y = i / bays * BENCH_BAY_SIDE + 3;
        bytes_printf(&roofs, "<Volume from='%d,%d,2.5' to='%d,%d,3'/>", x, y, x + 3, y + 3);
    }
    open_with_volumes(world, "Bench", &rows, has_roofs ? (const char *)roofs.items : "");
    array_free(&roofs);
    array_free(&rows);
}

void bench_open_horde(BenchWorld *world, int demon_count)
{
    int reach = int_floor(sqrtf((float)demon_count * 0.52f)) + 6;
    Bytes rows = {0};
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int ring = int_max(abs(x), abs(y));
            bool is_wall = ring == reach || (abs(x) % 24 == 13 && abs(y) % 24 == 11);
            bool has_demon = !is_wall && ring > 3 && (x + y) % 2 == 0 && demon_count-- > 0;
            array_push(&rows, is_wall ? '#' : has_demon ? 'd' : ring == 0 ? '@' : '.');
        }
        array_push(&rows, '\n');
    }
    open_world(world, "Bench", &rows);
    array_free(&rows);

    /* Those behind a pillar would otherwise sleep through it. */
    Sim *sim = &world->match.sim;
    array_each (Actor, actor, &sim->world.actors)
        if (!actor->player) ai_provoke(sim, actor, world_player_actor(&sim->world, 0));
}

void bench_open_horde_of(BenchWorld *world, const char *kind, int count)
{
    bench_open_horde(world, count);
    Sim *sim = &world->match.sim;
    int def = defs_find(sim->defs, DEF_ACTOR, kind);
    walker_prepare(sim, def);
    array_each (Actor, actor, &sim->world.actors)
        if (!actor->player) actor->def = def, actor->health = sim->defs->actors.items[def].health;
}

void bench_open_fountains(BenchWorld *world)
{
    enum { SIDE = 16, AISLE = 4 };
    Bytes rows = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = -AISLE; x < SIDE; x++)
            array_push(&rows, x >= 0 ? 'f' : x == -AISLE && y == SIDE / 2 ? '@' : '.');
        array_push(&rows, '\n');
    }
    open_world(world, "Bench", &rows);
    array_free(&rows);
}

void bench_open_rubble(BenchWorld *world, int side)
{
    Random random = {1};
    Bytes rows = {0};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            array_push(&rows, x == side / 2 && y == side / 2    ? '@'
                              : random_below(&random, 100) < 12 ? '#'
                                                                : '.');
        array_push(&rows, '\n');
    }
    open_world(world, "Bench", &rows);
    array_free(&rows);
}

void bench_close(BenchWorld *world)
{
    match_free(&world->match);
    library_close(&world->library);
    diag_free(&world->diag);
    scratch_remove(&world->scratch);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void bench_print_costs(double *ms, int count)
{
    double total = 0.0;
    for (int i = 0; i < count; i++) total += ms[i];
    qsort(ms, (size_t)count, sizeof *ms, compare_times);
    printf("mean %8.3f ms   p99 %8.3f ms   worst %8.3f ms\n", total / count, ms[count * 99 / 100],
           ms[count - 1]);
    fflush(stdout);
}

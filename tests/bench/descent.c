#include "descent.h"

#include "game/guns.h"
#include "support/floors.h"
#include "support/processor.h"
#include "worlds.h"

enum { SEED_COUNT = 1000, LONGEST_RUN_TICKS = 60 * 60 * TICK_RATE };

static const double SLOWEST_FLOOR_MS = 20.0;

/* Times the generator with the compiler. Walking is dearer, so that is tried at one depth for each seed. */
static bool try_floor(const Library *library, int depth, int seed, double *ms)
{
    Map map;
    MapSource source;
    double start = processor_ms();
    bool is_made = map_source_load_seeded(&source, floors_map(library, depth), library->defs,
                                          library->content, (uint64_t)seed) &&
                   map_compile(&map, &source, library->defs, library->content);
    *ms = processor_ms() - start;
    const char *fault = is_made ? floors_find_fault(&source, library->defs) : "it was not made";
    if (!fault && depth == 1 + seed % FLOOR_COUNT) {
        Sim sim;
        Rules rules = {.has_no_monsters = true, .mode = defs_find(library->defs, DEF_MODE, "descent")};
        sim_start(&sim, library->defs, &map, rules, 0, (Seat[PLAYER_LIMIT]){{.is_taken = true}});
        fault = floors_find_unwalkable(&sim);
        sim_free(&sim);
    }
    if (fault) printf("floor  seed %d, depth %d: %s\n", seed, depth, fault);
    if (is_made) map_free(&map);
    map_source_free(&source);
    return !fault;
}

bool bench_floors(void)
{
    Diagnostics diag = {.echo = stderr};
    Library library;
    bool has_passed = library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag);
    for (int depth = 1; library.defs && depth <= FLOOR_COUNT; depth++) {
        double total = 0.0, slowest = 0.0, ms;
        int sound = 0;
        for (int seed = 0; seed < SEED_COUNT; seed++) {
            sound += try_floor(&library, depth, seed, &ms);
            total += ms;
            slowest = fmax(slowest, ms);
        }
        printf("floor  depth %d: %d of %d sound   mean %.2f ms   slowest %.2f ms\n", depth, sound, SEED_COUNT,
               total / SEED_COUNT, slowest);
        fflush(stdout);
        has_passed &= sound == SEED_COUNT && slowest < SLOWEST_FLOOR_MS;
    }
    library_close(&library);
    diag_free(&diag);
    return has_passed;
}

static Outcome play_run(const Library *library, int seed)
{
    Match match;
    if (!match_start(&match, library, (Setup){.mode = "descent", .seed = (uint64_t)seed}, NULL, false))
        exit(EXIT_FAILURE);
    match.is_autoplay = true;
    match.ticks_left = LONGEST_RUN_TICKS;
    while (!match_is_over(&match)) match_tick(&match, (Command){0});

    const Player *player = match.sim.world.players.items;
    Outcome outcome = match.sim.world.outcome;
    printf("run    seed %2d: %-5s on floor %d after %4.1f min, %3d kills, with", seed,
           (const char *[]){"stuck", "won", "lost"}[outcome], match.map.def->floor.depth,
           match.ticks_played / (60.0 * TICK_RATE), player->kills);
    const WeaponDef *gun =
        guns_find(library->defs, actor_def(library->defs, world_player_actor(&match.sim.world, 0)));
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++)
        printf(" %s", guns_mod(library->defs, gun, &player->loadout, slot)->title);
    printf("\n");
    fflush(stdout);
    match_free(&match);
    return outcome;
}

bool bench_runs(int seeds)
{
    Diagnostics diag = {.echo = stderr};
    Library library;
    int counts[OUTCOME_LOST + 1] = {0};
    bool is_open = library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag);
    for (int seed = 1; is_open && seed <= seeds; seed++) counts[play_run(&library, seed)]++;
    printf("runs   %d won, %d lost, %d stuck\n", counts[OUTCOME_WON], counts[OUTCOME_LOST],
           counts[OUTCOME_PLAYING]);
    library_close(&library);
    diag_free(&diag);
    return counts[OUTCOME_WON] > 0 && counts[OUTCOME_LOST] > 0 && counts[OUTCOME_PLAYING] == 0;
}

/* Generated floors, and the arenas in them, with our own rooms and rules. */
#include "game/life.h"
#include "game/lockdown.h"
#include "game/offers.h"
#include "support/floors.h"
#include "support/stage.h"

#include <xxhash.h>

static Diagnostics diag;
static Library library;
static Match match;

static int open_game(void **state)
{
    (void)state;
    diag.echo = stderr;
    return !library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag);
}

static int close_game(void **state)
{
    (void)state;
    int faults = diag.errors + diag.warnings;
    match_free(&match);
    library_close(&library);
    diag_free(&diag);
    return faults;
}

static MapSource generate(int depth, uint64_t seed)
{
    MapSource source;
    assert_true(
        map_source_load_seeded(&source, floors_map(&library, depth), library.defs, library.content, seed));
    return source;
}

static Sim *start(int depth, uint64_t seed, Rules rules)
{
    match_free(&match);
    Setup setup = {
        .mode = "descent", .map = floors_map(&library, depth)->header.name, .seed = seed, .rules = rules};
    assert_true(match_start(&match, &library, setup, NULL, false));
    return &match.sim;
}

static void wait_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++) match_tick(&match, command_at_rest(&match.sim.world, 0));
}

static void a_thousand_seeds_give_sound_floors_that_use_every_room(void **state)
{
    (void)state;
    IntArray rooms = {0};
    for (int seed = 0; seed < 1000; seed++) {
        MapSource source = generate(1 + seed % FLOOR_COUNT, (uint64_t)seed);
        const char *fault = floors_find_fault(&source, library.defs);
        if (fault) fail_msg("seed %d: %s", seed, fault);
        const FloorDef *floor = &source.def->floor;
        int required = 0, optional = 0;
        array_each (const Chamber, chamber, &source.chambers) {
            *(chamber->is_required ? &required : &optional) += chamber->role == ROOM_ARENA;
            if (!int_array_has(&rooms, chamber->room)) array_push(&rooms, chamber->room);
        }
        assert_int_equal(required, floor->arenas);
        assert_int_equal(optional, floor->optional_arenas);
        assert_int_equal(floors_count_loops(&source, library.defs), floor->loops);
        map_source_free(&source);
    }
    assert_int_equal(rooms.count, library.defs->rooms.count);
    assert_true(rooms.count >= 24);
    array_free(&rooms);
}

static void the_player_can_walk_all_over_each_depth(void **state)
{
    (void)state;
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        const char *fault = floors_find_unwalkable(start(depth, 40, (Rules){.has_no_monsters = true}));
        if (fault) fail_msg("depth %d: %s", depth, fault);
    }
}

static uint64_t fingerprint(int depth, uint64_t seed)
{
    MapSource source = generate(depth, seed);
    uint64_t hash =
        XXH3_64bits(source.grid.tiles, (size_t)source.grid.size.x * (size_t)source.grid.size.y * sizeof(int));
    array_each (const Thing, thing, &source.things)
        hash = XXH3_64bits_withSeed(&thing->position, sizeof thing->position, hash + (uint64_t)thing->actor);
    map_source_free(&source);
    return hash;
}

static void a_seed_always_gives_its_own_floor(void **state)
{
    (void)state;
    uint64_t first = fingerprint(2, 7);
    assert_int_not_equal(fingerprint(2, 8), first);
    assert_int_not_equal(fingerprint(2, 7 + (1ULL << 40)), first);
    assert_int_equal(fingerprint(2, 7), first);
}

static const Chamber *enter_first_arena(Sim *sim)
{
    const Chamber *arena = sim->map->chambers.items;
    while (!chamber_locks(arena)) arena++;
    array_each (Actor, actor, &sim->world.actors)
        if (actor_is(actor, ACTOR_COUNTED)) life_remove(sim, actor);
    Actor *player = world_player_actor(&sim->world, 0);
    player->position = v2_with_z(arena->heart, -10.0f);
    life_settle(sim, player);
    return arena;
}

static float widest_gate(const Sim *sim)
{
    float widest = 0.0f;
    for (int i = 0; i < sim->world.sectors.count; i++)
        if (sim->map->machinery.sectors.items[i].tag != NO_TAG)
            widest = glm_max(widest, sim->world.sectors.items[i].ceiling - sim->world.sectors.items[i].floor);
    return widest;
}

static int count_prizes(const Sim *sim, const Chamber *chamber, bool are_items)
{
    int count = 0;
    array_each (const Actor, actor, &sim->world.actors) {
        const PickupDef *pickup = &actor_def(sim->defs, actor)->pickup;
        count += actor_is(actor, ACTOR_ALIVE) && pickup->is_chosen && pickup->is_exclusive == are_items &&
                 chamber_holds(chamber, v3_xy(actor->position), 0.0f);
    }
    return count;
}

static void slay_all(Sim *sim, const Chamber *arena)
{
    array_each (Actor, actor, &sim->world.actors)
        if (lockdown_awaits(sim, arena, actor)) life_end(sim, actor);
}

static void an_arena_locks_until_its_waves_are_dead_and_then_pays_once(void **state)
{
    (void)state;
    Sim *sim = start(1, 3, (Rules){.is_god_mode = true});
    const Chamber *arena = enter_first_arena(sim);
    assert_near(widest_gate(sim), 2.0, 0.0);
    for (int wave = 1; wave <= sim->map->def->floor.waves; wave++) {
        wait_ticks(5 * TICK_RATE);
        assert_int_equal(sim->world.lockdown.wave, wave);
        assert_near(widest_gate(sim), 0.0, 0.0);
        assert_true(lockdown_enemies_left(sim, arena) > 1);
        assert_int_equal(count_prizes(sim, arena, true), 0);
        slay_all(sim, arena);
    }
    wait_ticks(3 * TICK_RATE);
    assert_null(lockdown_arena(sim));
    assert_near(widest_gate(sim), 2.0, 0.0);
    assert_int_equal(count_prizes(sim, arena, true), 3);
    assert_true(count_prizes(sim, arena, false) >= 1);
}

static void nobody_stays_outside_a_locked_arena(void **state)
{
    (void)state;
    Sim *sim = start(1, 3, (Rules){.is_god_mode = true});
    const Chamber *arena = enter_first_arena(sim);
    wait_ticks(1);
    Actor *player = world_player_actor(&sim->world, 0);
    player->position = v2_with_z(sim->map->chambers.items[0].heart, 0.0f);
    life_settle(sim, player);
    wait_ticks(1);
    assert_true(chamber_holds(arena, v3_xy(world_player_actor(&sim->world, 0)->position), 0.0f));
}

static void a_won_floor_leads_on_at_once_with_all_that_was_found(void **state)
{
    (void)state;
    Sim *sim = start(1, 3, (Rules){0});
    Player *player = sim->world.players.items;
    int laser = defs_find(library.defs, DEF_GUN_MOD, "Laser"),
        fang = defs_find(library.defs, DEF_ITEM, "Fang");
    player->loadout.mods[SLOT_CORE] = laser + 1;
    player->loadout.items[fang] = 2;
    player->kills = 9;
    world_win(&sim->world, EXIT_NORMAL);
    wait_ticks(1);
    player = sim->world.players.items;
    assert_int_equal(sim->map->def->floor.depth, 2);
    assert_int_equal(sim->world.outcome, OUTCOME_PLAYING);
    assert_int_equal(player->loadout.mods[SLOT_CORE], laser + 1);
    assert_int_equal(player->loadout.items[fang], 2);
    assert_int_equal(player->kills, 9);

    life_end(sim, world_player_actor(&sim->world, 0));
    wait_ticks(3 * TICK_RATE);
    assert_true(match_has_ended_run(&match));
    match_go_on(&match);
    player = sim->world.players.items;
    assert_int_equal(sim->map->def->floor.depth, 1);
    assert_int_equal(player->loadout.mods[SLOT_CORE] + player->loadout.items[fang] + player->kills +
                         match.ticks_played,
                     0);
    assert_int_not_equal(match.setup.seed, 3);

    /* The seed that the summary will show gives this very run. */
    uint64_t hash = world_hash(&sim->world);
    assert_int_equal(world_hash(&start(1, match.setup.seed, (Rules){0})->world), hash);
}

static void company_brings_no_second_life(void **state)
{
    (void)state;
    Sim *sim = start(1, 3, (Rules){.has_no_monsters = true});
    player_join(sim, 1, (Seat){.is_taken = true, .is_bot = true});
    player_join(sim, 2, (Seat){.is_taken = true, .is_bot = true});
    life_end(sim, world_player_actor(&sim->world, 1));
    wait_ticks(3 * TICK_RATE);
    assert_false(actor_is(world_player_actor(&sim->world, 1), ACTOR_ALIVE));
    assert_false(match_has_ended_run(&match));
    life_end(sim, world_player_actor(&sim->world, 0));
    wait_ticks(3 * TICK_RATE);
    assert_int_equal(sim->world.outcome, OUTCOME_LOST);
}

static void the_run_is_won_when_the_boss_dies(void **state)
{
    (void)state;
    Sim *sim = start(FLOOR_COUNT, 3, (Rules){.is_god_mode = true});
    const Chamber *lair = enter_first_arena(sim);
    wait_ticks(2 * TICK_RATE);
    assert_false(match_has_ended_run(&match));
    slay_all(sim, lair);
    wait_ticks(4 * TICK_RATE);
    assert_true(match_has_ended_run(&match));
    assert_int_equal(sim->world.outcome, OUTCOME_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_seeds_give_sound_floors_that_use_every_room),
        cmocka_unit_test(the_player_can_walk_all_over_each_depth),
        cmocka_unit_test(a_seed_always_gives_its_own_floor),
        cmocka_unit_test(an_arena_locks_until_its_waves_are_dead_and_then_pays_once),
        cmocka_unit_test(nobody_stays_outside_a_locked_arena),
        cmocka_unit_test(a_won_floor_leads_on_at_once_with_all_that_was_found),
        cmocka_unit_test(company_brings_no_second_life),
        cmocka_unit_test(the_run_is_won_when_the_boss_dies),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}

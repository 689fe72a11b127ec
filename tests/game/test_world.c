/* The world's hash, and the pace of its ticks. */
#include "match/pacer.h"
#include "support/stage.h"

static bool is_hashed(const World *world, unsigned char *byte)
{
    uint64_t hash = world_hash(world);
    *byte ^= 1;
    bool has_changed = world_hash(world) != hash;
    *byte ^= 1;
    return has_changed;
}

static void assert_every_byte_is_hashed(const World *world, void *record, size_t size, const char *name)
{
    for (size_t i = 0; i < size; i++)
        if (!is_hashed(world, (unsigned char *)record + i))
            fail_msg("byte %zu of %s is padding, or has no row in world.c", i, name);
}

/* These have no padding. cli_rows looks for forgotten members in all the records, by name. */
static void the_table_covers_every_byte_of_the_records(void **state)
{
    (void)state;
    World *world = &stage_open((StagePlan){.rows = "@.d"})->sim->world;
    array_push(&world->free_slots, 0);
    assert_every_byte_is_hashed(world, array_last(&world->actors), sizeof(Actor), "Actor");
    assert_every_byte_is_hashed(world, &array_last(&world->players)->loadout, sizeof(Loadout), "Loadout");
    assert_every_byte_is_hashed(world, array_last(&world->sectors), sizeof(SectorState), "SectorState");
    assert_every_byte_is_hashed(world, array_last(&world->free_slots), sizeof(int), "a free slot");
    assert_every_byte_is_hashed(world, &world->rules, offsetof(Rules, allows_jumping) + 1, "Rules");
    assert_every_byte_is_hashed(world, &world->rules.skill, sizeof(int), "the skill");
    assert_every_byte_is_hashed(world, &world->random, sizeof(Random), "Random");
    assert_every_byte_is_hashed(world, &world->tick, sizeof(int), "the tick");
}

static void the_table_covers_the_machinery(void **state)
{
    (void)state;
    World *world = &stage_open((StagePlan){.rows = "@"})->sim->world;
    array_push(&world->movers, (Mover){0});
    array_push(&world->scrolls, (Scroll){0});
    array_push(&world->firings, (Firing){0});
    array_push(&world->switches, (Switch){0});
    array_push(&world->spent_triggers, 0);
    assert_every_byte_is_hashed(world, world->movers.items, sizeof(Mover), "Mover");
    assert_every_byte_is_hashed(world, world->scrolls.items, sizeof(Scroll), "Scroll");
    assert_every_byte_is_hashed(world, world->firings.items, sizeof(Firing), "Firing");
    assert_every_byte_is_hashed(world, world->switches.items, sizeof(Switch), "Switch");
    assert_every_byte_is_hashed(world, world->spent_triggers.items, 1, "a spent trigger");
    assert_every_byte_is_hashed(world, &world->outcome,
                                offsetof(World, tally) + sizeof(Tally) - offsetof(World, outcome),
                                "the outcome and tally");

    /* It has padding after each of its two flags. */
    SectorPlay *play = world->plays.items;
    assert_every_byte_is_hashed(world, play, offsetof(SectorPlay, shimmer.is_in_step) + 1, "SectorPlay");
    assert_every_byte_is_hashed(world, &play->noise,
                                offsetof(SectorPlay, is_secret) + 1 - offsetof(SectorPlay, noise),
                                "SectorPlay, from its noise");
    assert_true(sizeof(SectorPlay) - offsetof(SectorPlay, is_secret) <= sizeof(int));
}

static uint64_t hash_after_a_fight(uint64_t seed, bool forgets_working_space)
{
    Stage *stage = stage_open((StagePlan){"<WeaponDefinition name='Rifle' extends='Rifle' rayCone='30'/>",
                                          "....ddd\n"
                                          "@...ddd\n"
                                          "....ddd",
                                          .seed = seed});
    for (int tick = 0; tick < 400; tick++) {
        Command command = {40, .yaw = (uint16_t)(tick * 9), .buttons = BUTTON_FIRE,
                           .weapon = (uint8_t)(tick / 70 % 3 + 1)};
        stage_run(stage, 1, command);
        if (!forgets_working_space) continue;
        Sim bare = {stage->sim->world, stage->sim->defs, stage->sim->map};
        stage->sim->world = (World){0};
        sim_free(stage->sim);
        *stage->sim = bare;
    }
    return world_hash(&stage->sim->world);
}

static void only_the_world_carries_over_between_ticks(void **state)
{
    (void)state;
    uint64_t hash = hash_after_a_fight(1, false);
    assert_int_equal(hash_after_a_fight(1, true), hash);
    assert_int_not_equal(hash_after_a_fight(2, false), hash);
}

static void any_frame_rate_gives_sixty_ticks_a_second(void **state)
{
    (void)state;
    const int frame_rates[] = {11, 30, 59, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        Pacer pacer = {0};
        int ticks = 0;
        for (int frame = 0; frame < 10 * frame_rates[i]; frame++) {
            ticks += pacer_advance(&pacer, 1.0 / frame_rates[i]);
            assert_true(pacer.owed_ticks >= 0 && pacer.owed_ticks < 1);
        }
        assert_near(ticks + pacer.owed_ticks, 600, 1e-6);
    }
}

static void after_a_stall_the_game_does_not_race(void **state)
{
    (void)state;
    Pacer pacer = {0};
    assert_int_equal(pacer_advance(&pacer, 0.5 / TICK_RATE), 0);
    assert_int_equal(pacer_advance(&pacer, 1e9), PACER_MOST_TICKS);
    for (int frame = 0; frame < 60; frame++) assert_int_equal(pacer_advance(&pacer, 1.0 / TICK_RATE), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_covers_every_byte_of_the_records),
        cmocka_unit_test(the_table_covers_the_machinery),
        cmocka_unit_test(only_the_world_carries_over_between_ticks),
        cmocka_unit_test(any_frame_rate_gives_sixty_ticks_a_second),
        cmocka_unit_test(after_a_stall_the_game_does_not_race),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* Damaged and hostile saves. */
#include "game/ruins.h"
#include "match/save_file.h"
#include "saving.h"

static Stage *open_busy_stage(void)
{
    Stage *stage = stage_open(saving_busy_plan());
    stage->match.is_autoplay = true;
    stage_run(stage, 1, (Command){0});
    stage->match.is_autoplay = false;
    stage_run(stage, 70, (Command){.buttons = BUTTON_FIRE, .weapon = 2, .yaw = command_angle(-30)});
    const World *world = &stage->sim->world;
    assert_true(world->lures.count > 0 && world->movers.count > 0 && world->firings.count > 0 &&
                world->marches.count > 0 && stage_count(stage, "Bolt") > 0);
    stage->diag.echo = NULL;
    return stage;
}

static void press_at_random(Match *match, int ticks)
{
    Random random = {1};
    for (int i = 0; i < ticks && !match_awaits_player(match); i++) {
        Command command = {.forward = COMMAND_FULL_SPEED, .yaw = (uint16_t)(i * 500)};
        command.buttons = (uint16_t)(random_bits(&random) & ~(unsigned)BUTTON_POSSESS);
        match_tick(match, command);
    }
}

/* One of each of our own actors, in a fight. */
static Stage *open_menagerie(void)
{
    Stage *stage = stage_open((StagePlan){.game = RUINBOLT_HOME "/data",
                                          .rules.is_god_mode = true,
                                          .rows = "......\n......\n@.....\n......\n......"});
    const Defs *defs = stage->sim->defs;
    for (int i = 0; i < defs->actors.count; i++)
        stage_spawn(stage, defs->actors.items[i].header.name,
                    v3((float)(1 + i % 5), (float)(i / 5 % 5 - 2), 0), 180);
    stage_person(stage)->loadout.weapons = (1u << actor_def(defs, stage_player(stage))->inventory.count) - 1;
    press_at_random(&stage->match, 150);
    stage->diag.echo = NULL;
    return stage;
}

static const char PILLAR[] =
    "<Volumes><Volume from='2,2,0' to='2.25,2.25,1.5' wallTexture='slate.png'/></Volumes>";

/* A pillar that has been cut through, and is falling. */
static Stage *open_ruin(void)
{
    Stage *stage = stage_open((StagePlan){.game = RUINBOLT_HOME "/data",
                                          .rows = "....\n....\n....\n@...",
                                          .map_attributes = "ceilingHeight='3'",
                                          .map_children = PILLAR});
    ruins_carve(stage->sim, v3(2.125f, 2.125f, 0.4f), 0.3f, v3(1, 0, 0), (ActorId){0});
    stage_wait(stage, 2);
    assert_true(stage->sim->world.ruins.pieces.count > 0);
    stage->diag.echo = NULL;
    return stage;
}

/* One that is let through must play. */
static bool is_accepted(const Stage *stage, const Bytes *bytes, const char *reason)
{
    Match *match = memory_new(1, sizeof *match);
    Diagnostics diag = {0};
    bool is_resumed = saving_resume(bytes, match, &stage->library, &diag);
    assert_int_equal(diag.errors, !is_resumed);
    if (reason && !saving_said(&diag, reason)) fail_msg("it does not say '%s'", reason);
    match->is_autoplay = true;
    if (is_resumed) saving_run(match, 5);
    match->is_autoplay = false;
    if (is_resumed) press_at_random(match, 15);
    match_free(match);
    free(match);
    diag_free(&diag);
    return is_resumed;
}

static void any_wrong_bit_or_early_end_is_refused(void **state)
{
    (void)state;
    Stage *stage = open_busy_stage();
    Bytes bytes = saving_encode(&stage->match), picture = {0};
    uint64_t before = saving_hash(&stage->match);
    Random random = {1};
    Arena arena = {0};
    for (int i = 0; i < 150; i++) {
        int at = random_below(&random, bytes.count), bit = random_below(&random, 8);
        bytes.items[at] ^= 1 << bit;
        /* A save is not lost for the sake of its picture. */
        if (!save_file_unpack(&bytes, SECTION_PICTURE, &picture, &arena))
            assert_false(is_accepted(stage, &bytes, NULL));
        bytes.items[at] ^= 1 << bit;
        assert_false(
            is_accepted(stage, &(Bytes){bytes.items, at}, at < 16 ? "not a Ruinbolt save" : "cut short"));
    }
    assert_true(is_accepted(stage, &bytes, NULL));
    assert_int_equal(saving_hash(&stage->match), before);

    bytes.items[12] = SAVE_VERSION + 1;
    assert_false(is_accepted(stage, &bytes, "this version of Ruinbolt reads format"));
    array_free(&bytes);
    array_free(&picture);
    arena_free(&arena);
}

static void spoil(Bytes *section, Random *random)
{
    static const uint32_t words[] = {0,          1,          2,          5,          64,         1000,
                                     1000000000, 0xffffffff, 0xfffffffe, 0x80000000, 0x7fffffff, 0x7f800000,
                                     0xff800000, 0x4e000000, 0xce000000, 0x7fc00000};
    int at = random_below(random, section->count - 4);
    if (random_below(random, 2))
        section->items[at] = (unsigned char)random_bits(random);
    else
        memcpy(section->items + at, &words[random_below(random, COUNT_OF(words))], sizeof *words);
}

/* RUINBOLT_FORGERIES asks for a longer search. */
static void forge_saves_of(const Stage *stage)
{
    Bytes honest = saving_encode(&stage->match), sections[SECTION_COUNT] = {0};
    Arena arena = {0};
    for (int i = 0; i < SECTION_COUNT; i++) assert_null(save_file_unpack(&honest, i, &sections[i], &arena));

    const char *asked = getenv("RUINBOLT_FORGERIES");
    int count = asked ? (int)strtol(asked, NULL, 10) : 250, accepted = 0;
    for (int seed = 0; seed < count; seed++) {
        Random random = {(uint64_t)seed};
        Bytes forged = {0};
        for (int i = 0; i < SECTION_COUNT; i++) {
            Bytes section = {0};
            bytes_append(&section, sections[i].items, (size_t)sections[i].count);
            if (i == (seed % 4 == 0 ? SECTION_SETTING : SECTION_STATE))
                for (int n = 0; n <= seed % 5; n++) spoil(&section, &random);
            assert_true(save_file_add(&forged, &section));
            array_free(&section);
        }
        accepted += is_accepted(stage, &forged, NULL);
        array_free(&forged);
    }
    assert_in_range(accepted, count / 10, count * 9 / 10);
    for (int i = 0; i < SECTION_COUNT; i++) array_free(&sections[i]);
    array_free(&honest);
    arena_free(&arena);
}

static void forgeries_with_true_checksums_are_refused_or_play(void **state)
{
    (void)state;
    forge_saves_of(open_busy_stage());
    forge_saves_of(open_menagerie());
    forge_saves_of(open_ruin());
}

static void refuses(Stage *stage, void *value, const void *wrong, size_t size, const char *reason)
{
    unsigned char right[16];
    memcpy(right, value, size);
    memcpy(value, wrong, size);
    Bytes bytes = saving_encode(&stage->match);
    memcpy(value, right, size);
    assert_false(is_accepted(stage, &bytes, reason));
    array_free(&bytes);
}

#define REFUSES(value, Type, wrong, reason) refuses(stage, &(value), &(Type){wrong}, sizeof(Type), reason)

static void impossible_worlds_are_refused_with_the_reason(void **state)
{
    (void)state;
    Stage *stage = open_busy_stage();
    World *world = &stage->sim->world;
    Actor *hunter = stage_find(stage, "Hunter");
    REFUSES(hunter->def, int, 9999, "'def' refers to nothing");
    REFUSES(hunter->thing, int, -2, "'thing' refers to nothing");
    REFUSES(hunter->pose, uint8_t, POSE_COUNT, "'pose' is out of range");
    REFUSES(hunter->position.x, float, NAN, "'position' is out of range");
    REFUSES(hunter->hurt_tick, int, INT32_MIN, "'hurt_tick' is out of range");
    REFUSES(hunter->player, uint8_t, 1, "players and their actors disagree");
    REFUSES(hunter->flags, uint16_t, 0, "free slots disagree");
    REFUSES(world->players.items[0].actor.slot, uint32_t, 5000, "players and their actors disagree");
    REFUSES(world->movers.items[0].sector, int, world->sectors.count, "'sector' refers to nothing");
    REFUSES(world->firings.items[0].trigger, int, NONE, "'trigger' refers to nothing");
    REFUSES(world->plays.items[0].textures[1], int, 77, "'textures' refers to nothing");
    REFUSES(world->music_action, int, 9999, "'music_action' refers to nothing");
}

static void a_game_without_a_first_player_can_only_be_joined(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    match_tick_all(&stage->match, (Command[PLAYER_LIMIT]){{.order = ORDER_LEAVE}, {.order = ORDER_JOIN}});
    Bytes bytes = saving_encode(&stage->match);
    assert_false(is_accepted(stage, &bytes, "no first player"));

    uint64_t served = saving_hash(&stage->match);
    Save save;
    match_free(&stage->match);
    assert_true(save_open_bytes(&save, &bytes, "the server", &stage->diag));
    assert_true(save_join(&save, &stage->match, &stage->library, &stage->diag));
    assert_int_equal(saving_hash(&stage->match), served);
    save_close(&save);
    array_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_wrong_bit_or_early_end_is_refused),
        cmocka_unit_test(forgeries_with_true_checksums_are_refused_or_play),
        cmocka_unit_test(impossible_worlds_are_refused_with_the_reason),
        cmocka_unit_test(a_game_without_a_first_player_can_only_be_joined),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

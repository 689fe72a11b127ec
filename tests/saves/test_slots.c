/* The player's folder of saves, autosaves and replays. */
#include "app/replays.h"
#include "base/file.h"
#include "game/life.h"
#include "match/autosave.h"
#include "saving.h"

#include <SDL.h>

static const char *folder_of(Stage *stage)
{
    return arena_format(&stage->scratch.arena, "%s/é 游戏/saves", stage->scratch.folder);
}

/* Saves are ordered by the millisecond. */
static void save_as(Stage *stage, SlotKind kind, const char *name, const Image *frame)
{
    SDL_Delay(2);
    assert_true(slots_save(folder_of(stage), kind, name, &stage->match, frame, &stage->diag));
}

static void any_text_is_a_name_and_the_newest_comes_first(void **state)
{
    (void)state;
    static const char *const names[] = {"../../escape", "CON", "con",      "a/b\\c:*?\"<>|\n%s",
                                        "é 游戏",       "",    "Quicksave"};
    Stage *stage = stage_open((StagePlan){.map_attributes = "title='The Hall'"});
    assert_int_equal(slots_list(folder_of(stage)).count, 0);
    save_as(stage, SLOT_QUICK, NULL, NULL);
    save_as(stage, SLOT_NAMED, names[3], NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        stage_wait(stage, 10);
        save_as(stage, SLOT_NAMED, names[i], NULL);
    }
    scratch_write(&stage->scratch, "é 游戏/saves/torn.save", "RuinboltSave\1");

    Slots slots = slots_list(folder_of(stage));
    assert_int_equal(slots.count, COUNT_OF(names) + 2);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Slot *slot = &slots.items[COUNT_OF(names) - 1 - i];
        assert_string_equal(slot->save.label.name, names[i]);
        assert_string_equal(slot->save.label.title, "The Hall");
        assert_int_equal(slot->save.label.ticks_played, 10 * (i + 1));
        assert_int_equal(slot->kind, SLOT_NAMED);
    }
    assert_int_equal(slots_find(&slots, SLOT_QUICK)->save.label.ticks_played, 0);
    assert_non_null(array_last(&slots)->fault);
    assert_true(slot_delete(array_last(&slots), &stage->diag));
    assert_false(file_exists(array_last(&slots)->save.file));
    slots_free(&slots);
}

static void a_slot_has_a_small_picture(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    Image frame = image_new(1024, 512);
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            *image_pixel(&frame, x, y) = (Color){x % 2 * 200, y < 256 ? 0 : 90};
    save_as(stage, SLOT_QUICK, NULL, &frame);
    Slots slots = slots_list(folder_of(stage));
    Image picture = slot_picture(slots.items);
    assert_int_equal(picture.width, 256);
    assert_int_equal(picture.height, 128);
    assert_memory_equal(image_pixel(&picture, 7, 100), &((Color){100, 90, 0, 255}), sizeof(Color));
    image_free(&picture);
    image_free(&frame);
    slots_free(&slots);
}

static void autosaves_replace_the_oldest_of_their_mode(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    for (int i = 0; i < 7; i++) {
        stage_wait(stage, 1);
        save_as(stage, SLOT_AUTO, NULL, NULL);
    }
    Slots slots = slots_list(folder_of(stage));
    assert_int_equal(slots.count, AUTOSAVE_COUNT);
    for (int i = 0; i < AUTOSAVE_COUNT; i++) assert_int_equal(slots.items[i].save.label.ticks_played, 7 - i);
    slots_free(&slots);

    stage->match.setup.mode = "Another";
    save_as(stage, SLOT_AUTO, NULL, NULL);
    slots = slots_list(folder_of(stage));
    assert_int_equal(slots.count, AUTOSAVE_COUNT + 1);
    slots_free(&slots);
}

static void a_full_disk_is_reported_and_costs_no_save(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    save_as(stage, SLOT_QUICK, NULL, NULL);
    stage_wait(stage, 5);

    scratch_limit_files(500);
    Diagnostics diag = {0};
    bool is_saved = slots_save(folder_of(stage), SLOT_QUICK, NULL, &stage->match, NULL, &diag);
    scratch_limit_files(0);
    assert_false(is_saved);
    assert_true(saving_said(&diag, "quick.save: error: cannot write it"));

    FileNames files = file_list(folder_of(stage), &stage->scratch.arena);
    assert_int_equal(files.count, 1);
    Save save;
    assert_true(save_open(&save, scratch_path(&stage->scratch, "é 游戏/saves/quick.save"), &diag));
    match_free(&stage->match);
    assert_true(save_resume(&save, &stage->match, &stage->library, NULL, false, &diag));
    assert_int_equal(stage->sim->world.tick, 0);
    save_close(&save);
    array_free(&files);
    diag_free(&diag);
}

/* The tick of the first autosave in that many, or NONE. */
static int wait_for_autosave(Stage *stage, Autosaver *autosaver, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        stage_wait(stage, 1);
        if (autosave_is_due(autosaver, &stage->match)) return stage->sim->world.tick;
    }
    return NONE;
}

static void autosaves_wait_for_a_safe_moment(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Lava' extends='Floor' damage='0.01' damagePeriod='600'/>"
        "<TileDefinition name='Shaft' extends='Floor' floorHeight='-500'/>",
        "@.L.S....",
        .map_children = "<Legend><Glyph symbol='L' tile='Lava'/><Glyph symbol='S' tile='Shaft'/></Legend>",
        .rules.is_god_mode = true});
    Autosaver autosaver = {0};
    assert_int_equal(wait_for_autosave(stage, &autosaver, 100), TICK_RATE / 2);
    assert_int_equal(wait_for_autosave(stage, &autosaver, AUTOSAVE_TICKS - 1), NONE);

    Actor *player = stage_player(stage);
    player->position.x = 2.5f;
    life_settle(stage->sim, player);
    assert_int_equal(wait_for_autosave(stage, &autosaver, 300), NONE);
    player->position.x = 4.5f;
    life_settle(stage->sim, player);
    assert_int_equal(wait_for_autosave(stage, &autosaver, 120), NONE);
    assert_false(actor_is(player, ACTOR_GROUNDED));

    player->position = v3(7.5f, 0.5f, 0), player->velocity = v3(0, 0, 0);
    life_settle(stage->sim, player);
    player->health = 10;
    assert_int_equal(wait_for_autosave(stage, &autosaver, 300), NONE);
    Actor *demon = stage_spawn(stage, "Demon", v3(8, 0, 0), 180);
    wait_for_autosave(stage, &autosaver, 60);
    player->health = 100;
    assert_int_equal(wait_for_autosave(stage, &autosaver, 300), NONE);
    life_remove(stage->sim, demon);
    assert_int_not_equal(wait_for_autosave(stage, &autosaver, 300), NONE);
}

/* Plays the newest replay to its end. */
static void watch_replay(Stage *stage, const char *folder)
{
    Slots replays = replays_list(folder);
    Save save;
    Script script;
    assert_true(save_open(&save, replays.items[0].save.file, &stage->diag));
    assert_true(
        script_load(&script, replay_script(replays.items, &stage->scratch.arena), &(Setup){0}, &stage->diag));
    match_free(&stage->match);
    assert_true(save_resume(&save, &stage->match, &stage->library, &script, false, &stage->diag));
    while (!match_is_over(&stage->match)) match_tick(&stage->match, (Command){0});
    match_verify(&stage->match);
    stage->match.script = NULL;
    script_free(&script);
    save_close(&save);
    slots_free(&replays);
}

static void the_last_games_are_kept_and_play_back(void **state)
{
    (void)state;
    Scratch home = scratch_create();
    StagePlan plan = {.rows = "@......d", .rules.is_god_mode = true};
    Stage *stage = stage_open(plan);
    Tape tape;
    for (int game = 0; game < REPLAYS_KEPT + 3; game++) {
        SDL_Delay(2);
        tape_begin(&tape, &stage->match);
        stage_run(stage, SHORTEST_REPLAY_TICKS + game - 1,
                  (Command){.forward = 20, .yaw = (uint16_t)(game * 9000)});
        assert_true(tape_end(&tape, &stage->match, home.folder, &stage->diag));
        recording_free(&stage->match.recording);
        stage->match.is_recording = false;
    }
    Slots replays = replays_list(home.folder);
    FileNames files = file_list(home.folder, &home.arena);
    assert_int_equal(replays.count, REPLAYS_KEPT);
    assert_int_equal(files.count, 2 * REPLAYS_KEPT);
    assert_int_equal(replays.items[0].save.label.ticks_played, SHORTEST_REPLAY_TICKS + REPLAYS_KEPT + 1);

    uint64_t played = world_hash(&stage->sim->world);
    watch_replay(stage, home.folder);
    assert_false(stage->match.has_gone_astray);
    assert_int_equal(world_hash(&stage->sim->world), played);

    plan.definitions =
        "<ActorDefinition name='Marine' extends='Marine'><Physics walkSpeed='3'/></ActorDefinition>";
    stage = stage_open(plan);
    stage->diag.echo = NULL;
    watch_replay(stage, home.folder);
    assert_true(saving_said(&stage->diag, "gone astray by tick 7500"));
    slots_free(&replays);
    array_free(&files);
    scratch_remove(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_is_a_name_and_the_newest_comes_first),
        cmocka_unit_test(a_slot_has_a_small_picture),
        cmocka_unit_test(autosaves_replace_the_oldest_of_their_mode),
        cmocka_unit_test(a_full_disk_is_reported_and_costs_no_save),
        cmocka_unit_test(autosaves_wait_for_a_safe_moment),
        cmocka_unit_test(the_last_games_are_kept_and_play_back),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

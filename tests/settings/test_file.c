/* The settings file, as the game and a person with an editor each leave it. */
#include "app/folders.h"
#include "app/run_settings.h"
#include "base/file.h"
#include "support/stage.h"

static Scratch scratch;
static Diagnostics diag;
static SettingsFile file;

static int set_up(void **state)
{
    (void)state;
    scratch = scratch_create();
    diag = (Diagnostics){0};
    return setenv("XDG_CONFIG_HOME", arena_format(&scratch.arena, "%s/é 游戏", scratch.folder), true);
}

static int tear_down(void **state)
{
    (void)state;
    diag_free(&diag);
    scratch_remove(&scratch);
    return 0;
}

static void write_file(const char *text)
{
    scratch_write(&scratch, "é 游戏/ruinbolt/settings.xml", text);
}

static const char *text_of(const char *path)
{
    Bytes bytes = {0};
    assert_true(file_read(path, XML_SIZE_LIMIT, &bytes, &diag));
    const char *text = arena_text(&scratch.arena, (const char *)bytes.items, (size_t)bytes.count);
    array_free(&bytes);
    return text;
}

static Settings *start_with(Options options)
{
    run_settings_open(&file, &options, &scratch.arena, &diag);
    return &file.now;
}

static Settings *start(void)
{
    return start_with((Options){.tier = NONE, .ticks = NONE});
}

static void assert_same(const Settings *a, const Settings *b)
{
    assert_true(fields_hash(&SETTINGS_TABLE, a) == fields_hash(&SETTINGS_TABLE, b));
}

static void the_first_start_is_full_screen_with_vsync_and_always_run(void **state)
{
    (void)state;
    Settings *settings = start();
    assert_true(settings->video.is_fullscreen && settings->video.has_vsync && settings->input.always_runs);
    assert_true(settings_save(&file, &diag));
    assert_false(file_exists(file.path));
    assert_int_equal(diag.messages.count, 0);
}

static void the_folders_follow_xdg(void **state)
{
    (void)state;
    setenv("HOME", "/home/é", true);
    setenv("XDG_CONFIG_HOME", "relative", true);
    setenv("XDG_DATA_HOME", "", true);
    assert_string_equal(folders_config(&scratch.arena), "/home/é/.config/ruinbolt");
    assert_string_equal(folders_data(&scratch.arena), "/home/é/.local/share/ruinbolt");
    setenv("XDG_DATA_HOME", "/data", true);
    assert_string_equal(folders_data(&scratch.arena), "/data/ruinbolt");
    unsetenv("HOME");
    start()->sound.volume = 5;
    assert_null(file.path);
    assert_true(settings_save(&file, &diag));
}

static void the_first_releases_file_opens_and_can_be_written_again(void **state)
{
    (void)state;
    write_file(text_of(RUINBOLT_HOME "/data/../tests/fixtures/settings-0.1.xml"));
    Settings read = *start();
    assert_int_equal(diag.messages.count, 0);
    assert_int_equal(read.video.window_size.y, 900);
    assert_int_equal(read.video.quality, QUALITY_MEDIUM);
    assert_int_equal(read.hud.crosshair, CROSSHAIR_RING);
    assert_near(read.gamepad.curve, 1.75, 0);
    assert_true(bindings_has(&read.bindings, CONTROL_LEFT, (Binding){BINDING_KEY, SDL_SCANCODE_COMMA}));
    assert_true(bindings_has(&read.bindings, CONTROL_USE, (Binding){BINDING_MOUSE, SDL_BUTTON_X1}));
    assert_true(bindings_has(&read.bindings, CONTROL_JUMP,
                             (Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_PADDLE1}));
    assert_int_equal(read.bindings.of[CONTROL_POSSESS].count, 0);

    file.now = *settings_defaults();
    assert_true(settings_save(&file, &diag));
    assert_same(start(), settings_defaults());
    remove(file.path);
    *start() = read;
    assert_true(settings_save(&file, &diag));
    assert_same(start(), &read);
    assert_int_equal(diag.messages.count, 0);
}

static void a_bad_value_falls_back_alone(void **state)
{
    (void)state;
    write_file(
        "\xEF\xBB\xBF<settings>\r\n<Sound volume='loud' MUSIC=' 40 '/>\r\n<Gamepad curve='1,5' rumble='900'/>\r\n"
        "<Bindings><jump>spcae</jump><use>left  ctrl, Nonesuch,pad y,</use></Bindings></settings>");
    Settings expected = *settings_defaults();
    expected.sound.music_volume = 40;
    expected.bindings.of[CONTROL_USE] =
        (BindingList){{{BINDING_KEY, SDL_SCANCODE_LCTRL}, {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y}}, 2};
    assert_same(start(), &expected);
    assert_int_equal(diag.errors, 5);
    assert_non_null(strstr(diag.messages.items[0], "settings.xml:2: error: volume=\"loud\""));
    assert_non_null(strstr(diag.messages.items[3], "did you mean 'Space'"));
}

static void saving_keeps_what_a_person_wrote_even_since_the_start(void **state)
{
    (void)state;
    write_file("<Settings><Sound music='40'/></Settings>");
    Settings *settings = start();
    write_file(
        "<Settings><!-- mine --><Sound music='50' hue='a &amp; b' volume='loud'><effects><!-- why -->9</effects></Sound><Later/></Settings>");
    settings->sound.effects_volume = 15;
    assert_true(settings_save(&file, &diag));
    const char *kept[] = {"<!-- mine -->",   "music=\"50\"",    "hue=\"a &amp; b\"",
                          "volume=\"loud\"", "<!-- why -->15<", "<Later/>"};
    for (int i = 0; i < COUNT_OF(kept); i++) assert_non_null(strstr(text_of(file.path), kept[i]));
}

static void a_file_that_cannot_be_parsed_is_left_alone(void **state)
{
    (void)state;
    const char *texts[] = {"<Settings><Sound music='40'/><Video vsync='false></Settings>", "<Recipes/>"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        write_file(texts[i]);
        assert_int_equal(start()->sound.music_volume, i == 0 ? 40 : 100);
        file.now.sound.volume = 5;
        assert_false(settings_save(&file, &diag));
        assert_string_equal(text_of(file.path), texts[i]);
    }
    assert_int_equal(diag.errors, 3);
}

static void a_full_disk_is_reported_and_keeps_the_old_file(void **state)
{
    (void)state;
    const char *old = "<Settings><Sound music='40'/></Settings>";
    write_file(old);
    start()->sound.volume = 5;
    scratch_limit_files(100);
    bool is_saved = settings_save(&file, &diag);
    scratch_limit_files(0);
    assert_false(is_saved);
    assert_int_equal(diag.errors, 1);
    assert_string_equal(text_of(file.path), old);
    assert_true(settings_save(&file, &diag));
    assert_int_equal(start()->sound.volume, 5);
}

static void options_are_for_one_run(void **state)
{
    (void)state;
    Settings *settings = start_with((Options){
        .tier = TIER_HIGH, .ticks = NONE, .size = {640, 480}, .scale_percent = 50, .is_silent = true});
    assert_true(settings->video.quality == QUALITY_HIGH && !settings->video.is_fullscreen &&
                settings->video.window_size.x == 640);
    settings->sound.volume = 5;
    assert_true(settings_save(&file, &diag));
    Settings expected = *settings_defaults();
    expected.sound.volume = 5;
    assert_same(start(), &expected);
}

static void a_run_of_a_set_length_neither_reads_nor_writes(void **state)
{
    (void)state;
    const char *text = "<Settings><Sound music='40' volume='loud'/></Settings>";
    write_file(text);
    assert_int_equal(start_with((Options){.tier = NONE, .ticks = 5})->sound.music_volume, 100);
    file.now.sound.volume = 5;
    assert_true(settings_save(&file, &diag));
    assert_int_equal(diag.messages.count, 0);
    assert_string_equal(text_of(scratch_path(&scratch, "é 游戏/ruinbolt/settings.xml")), text);
}

static void every_key_and_button_has_a_name_that_reads_back(void **state)
{
    (void)state;
    const int counts[] = {0, SDL_NUM_SCANCODES, 9, 4, SDL_CONTROLLER_BUTTON_MAX, 2 * SDL_CONTROLLER_AXIS_MAX};
    for (Binding binding = {BINDING_KEY}; binding.kind < BINDING_KIND_COUNT; binding.kind++)
        for (binding.code = 0; binding.code < counts[binding.kind]; binding.code++) {
            BindingName name = binding_name(binding);
            assert_null(strchr(name.text, ','));
            assert_true(binding_equals(binding_named(&(Spelling){name.text}), binding));
        }
    assert_string_equal(binding_name((Binding){BINDING_KEY, SDL_SCANCODE_APPLICATION}).text, "Menu");
    assert_string_equal(binding_name((Binding){BINDING_KEY, SDL_SCANCODE_RGUI}).text, "Right Super");
    assert_string_equal(binding_name((Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_TOUCHPAD}).text,
                        "Touchpad");
}

static void no_default_is_bound_twice_and_a_new_binding_leaves_its_old_control(void **state)
{
    (void)state;
    Bindings bindings = settings_defaults()->bindings;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        assert_int_equal(bindings.of[control].items[0].kind == BINDING_KEY ||
                             bindings.of[control].items[1].kind == BINDING_KEY,
                         true);
        array_each (const Binding, binding, &settings_defaults()->bindings.of[control])
            assert_int_equal(bindings_add(&bindings, control, *binding), NONE);
    }
    Binding space = {BINDING_KEY, SDL_SCANCODE_SPACE};
    assert_int_equal(bindings_add(&bindings, CONTROL_USE, space), CONTROL_JUMP);
    assert_string_equal(bindings_hint(&bindings, CONTROL_JUMP, false, NULL).text, "Pad A");
    for (int code = 200; code < 200 + BINDINGS_PER_CONTROL; code++)
        bindings_add(&bindings, CONTROL_USE, (Binding){BINDING_KEY, (uint16_t)code});
    assert_false(bindings_has(&bindings, CONTROL_USE, space));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_first_start_is_full_screen_with_vsync_and_always_run),
        TEST(the_folders_follow_xdg),
        TEST(the_first_releases_file_opens_and_can_be_written_again),
        TEST(a_bad_value_falls_back_alone),
        TEST(saving_keeps_what_a_person_wrote_even_since_the_start),
        TEST(a_file_that_cannot_be_parsed_is_left_alone),
        TEST(a_full_disk_is_reported_and_keeps_the_old_file),
        TEST(options_are_for_one_run),
        TEST(a_run_of_a_set_length_neither_reads_nor_writes),
        TEST(every_key_and_button_has_a_name_that_reads_back),
        TEST(no_default_is_bound_twice_and_a_new_binding_leaves_its_old_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

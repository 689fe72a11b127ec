/* The whole shell, turn by turn of its loop, played with a virtual gamepad. */
#include "app/best_times.h"
#include "app/loop.h"
#include "app/menu_pages.h"
#include "base/file.h"
#include "support/scratch.h"
#include "support/stage.h"

#include <string.h>

#define LEGEND                                                                                  \
    "<Legend><Glyph symbol='@' tile='Floor' actor='SpawnPoint'/><Glyph symbol='X' tile='Way'/>" \
    "<Glyph symbol='L' tile='Lava'/></Legend>"

/* A step ahead of the start is the exit, and a step behind it is death. */
static const char GAME[] =
    "<Definitions><ActionDefinition name='Exit' exit='normal'/><TileDefinition name='Floor'/>"
    "<TileDefinition name='Way'><Trigger on='cross' action='Exit'/></TileDefinition>"
    "<TileDefinition name='Lava' damage='1000' damagePeriod='0.01'/><ActorDefinition name='SpawnPoint'/>"
    "<ActorDefinition name='Marine' health='100' corpseLifetime='0.1'><Camera eyeHeight='0.5'/>"
    "<Collision radius='0.25' height='0.75' collidesWithWorld='true'/>"
    "<Physics simulated='true' walkSpeed='8' runSpeed='8' drag='30'/></ActorDefinition>"
    "<MapDefinition name='First' next='Last'>" LEGEND "<Rows>L@X</Rows></MapDefinition>"
    "<MapDefinition name='Last'><Prologue>Once</Prologue><Epilogue>The end</Epilogue>" LEGEND
    "<Rows>L@X</Rows></MapDefinition></Definitions>";

static Scratch scratch;
static Options options;
static Shell shell;
static Loop loop;
static SDL_Joystick *pad;

static int pixels_per_point = 1;

/* In place of SDL's, since no display here is a dense one. */
void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h)
{
    SDL_GetWindowSize(window, w, h);
    *w *= pixels_per_point;
    *h *= pixels_per_point;
}

static void turn(void)
{
    assert_true(loop_turn(&loop));
}

static void launch(void)
{
    bool is_open;
    Shelf *shelf = shelf_open(&options.sources, &is_open);
    shell_open(&shell, &options);
    assert_true(is_open && shell_show_title(&shell, shelf));
    shelf_release(shelf);
    assert_true(screen_open(&shell.screen, WINDOW_UNSEEN, options.size, false));
    assert_true(loop_start(&loop, &shell));
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                     SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    turn();
}

static void shut(void)
{
    loop_free(&loop);
    shell_close(&shell);
    SDL_Quit();
}

/* Each letter is a press: of a face button, Start, a shoulder (< and >), or a way on the d-pad (u, d, l, r).
 */
static void press(const char *buttons)
{
    static const char letters[] = "ABXY__S__<>udlr";
    for (; *buttons; buttons++) {
        if (*buttons == ' ') continue;
        for (int is_down = 1; is_down >= 0; is_down--) {
            SDL_JoystickSetVirtualButton(pad, (int)(strchr(letters, *buttons) - letters), (Uint8)is_down);
            SDL_JoystickUpdate();
        }
        turn();
    }
}

static const char *page(void)
{
    return menus_top(&shell) ? menus_top(&shell)->page->name : "";
}

#define assert_page(name) assert_string_equal(page(), name)

/* A page that follows play is deaf at first; this makes it old enough to hear. */
static void age_page(void)
{
    array_last(&shell.menus.open)->opened -= 1.0;
}

static void walk_until(const char *name, Sint16 forward)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)-forward);
    while (!menus_top(&shell) && shell.game->match.sim.world.tick < 10 * TICK_RATE) turn();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    turn();
    assert_page(name);
    age_page();
}

static int begin(void **state)
{
    (void)state;
    scratch = scratch_create();
    const char *home = scratch_path(&scratch, "é 游戏");
    SDL_setenv("XDG_CONFIG_HOME", home, true);
    SDL_setenv("XDG_DATA_HOME", home, true);
    SDL_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", true);
    scratch_write(&scratch, "game/Definitions/Game.xml", GAME);
    options = (Options){.sources = {RUINBOLT_HOME, scratch_path(&scratch, "game")},
                        .is_silent = true,
                        .bots = NONE,
                        .tier = TIER_LOW,
                        .ticks = NONE,
                        .size = {64, 48}};
    launch();
    return 0;
}

static int end(void **state)
{
    (void)state;
    shut();
    scratch_remove(&scratch);
    return 0;
}

static void rebind_play_name_a_save_quit_and_continue(void **state)
{
    (void)state;
    const Binding button_y = {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y};
    press("ddddd A");
    assert_page("Options");
    press("< d A Y B");
    assert_page("Title");
    press("uuuuu A A");
    assert_page("");

    /* The keypad starts on Done. Under that lies I, and beside it J. */
    press("S d A A");
    assert_page("Save");
    press("d A r A A X u A");
    assert_page("");
    press("S u A");
    if (!shell.has_quit) press("r A");
    assert_true(shell.has_quit);

    shut();
    launch();
    assert_true(bindings_has(&shell.settings.now.bindings, CONTROL_FORWARD, button_y));
    assert_false(bindings_has(&shell.settings.now.bindings, CONTROL_RELOAD, button_y));
    assert_string_equal(slots_find(&shell.keeping.slots, SLOT_NAMED)->save.label.name, "IJ");
    press("A");
    assert_page("");
    assert_int_equal(shell.game->kind, GAME_PLAYED);
}

static int best_time(const char *map)
{
    Diagnostics diag = {.echo = stderr};
    BestTimes times = best_times_read(shell.folder, &diag);
    int ticks = best_times_find(&times, (BestTime){"game", "campaign", map, USUAL_SKILL});
    assert_int_equal(diag.messages.count, 0);
    best_times_free(&times);
    return ticks;
}

static void a_campaign_goes_through_death_tally_and_story_to_the_title(void **state)
{
    (void)state;
    press("A A");
    walk_until("Fallen", -SDL_JOYSTICK_AXIS_MAX);
    press("u u A");
    walk_until("Tally", SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(best_time("First"), shell.game->match.sim.world.tick);
    press("A A");
    assert_page("Story");
    assert_string_equal(shell.game->match.setup.map, "Last");
    age_page();
    press("A");
    walk_until("Tally", SDL_JOYSTICK_AXIS_MAX);
    press("A");
    age_page();
    press("A");
    assert_page("Title");
    assert_true(best_time("Last") > 0);
}

static void the_rules_reach_the_game_and_keep_its_time_from_counting(void **state)
{
    (void)state;
    press("A uuu r dd A");
    assert_page("Rules");
    press("A ddd A d rr B d A");
    const Sim *sim = &shell.game->match.sim;
    assert_true(sim->world.rules.starts_bare && sim->world.rules.skill == 4);
    assert_float_equal(sim_skill(sim)->damage_taken, 1.2f, 1e-6f);
    walk_until("Tally", SDL_JOYSTICK_AXIS_MAX);
    assert_false(file_exists(arena_format(&scratch.arena, "%s/times.xml", shell.folder)));
}

static void a_game_is_recorded_and_watched_to_the_same_end(void **state)
{
    (void)state;
    press("A A");
    Match *match = &shell.game->match;
    while (match->ticks_played < SHORTEST_REPLAY_TICKS)
        match_tick(match, (Command){.yaw = (int16_t)match->ticks_played});
    press("S");
    uint64_t hash = world_hash(&match->sim.world);
    press("uu A r A");
    assert_page("Title");
    press("uuuu A");
    assert_page("Recordings");
    press("A");
    assert_int_equal(shell.game->kind, GAME_WATCHED);
    for (match = &shell.game->match; !match_is_over(match);) match_tick(match, (Command){0});
    assert_true(world_hash(&match->sim.world) == hash);
    turn();
    assert_page("Title");
}

static void drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
    turn(); /* NOLINT(clang-analyzer-unix.Malloc): it frees the event's text */
}

static void a_dropped_mod_is_laid_over_the_game_and_a_bad_wad_changes_nothing(void **state)
{
    (void)state;
    scratch_write(&scratch, "mod/Definitions/Mod.xml",
                  "<Definitions><TileDefinition name='New'/></Definitions>");
    drop(scratch_path(&scratch, "mod"));
    press("A");
    assert_page("New game");
    assert_int_not_equal(defs_find(shell_defs(&shell), DEF_TILE, "New"), NONE);

    press("A");
    const Game *running = shell.game;
    drop(scratch_write(&scratch, "bad.wad", "IWAD, or so it says"));
    press("A");
    if (shell.menus.answers) press("r A");
    assert_page("WADs and mods");
    assert_ptr_equal(shell.game, running);
    assert_non_null(strstr(array_last(&shell.bulletin.toasts)->text, "bad.wad"));
}

static void a_failed_save_is_shown_and_does_not_let_the_player_leave(void **state)
{
    (void)state;
    scratch_write(&scratch, "é 游戏/ruinbolt/saves", "not a folder");
    press("A A");
    while (shell.game->match.ticks_played == 0) turn();
    press("S u A A");
    assert_false(shell.has_quit);
    assert_true(array_last(&shell.bulletin.toasts)->is_error);
}

static void on_a_dense_display_the_view_fills_the_window_and_a_click_lands_true(void **state)
{
    (void)state;
    pixels_per_point = 2;
    const Int2 options_entry = {18, 37};
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++)
        SDL_PushEvent(&(SDL_Event){.button = {type, .windowID = SDL_GetWindowID(shell.screen.window.handle),
                                              .button = SDL_BUTTON_LEFT, .state = type == SDL_MOUSEBUTTONDOWN,
                                              .x = options_entry.x, .y = options_entry.y}});
    do turn();
    while (shell.menus.has_changed);
    pixels_per_point = 1;
    assert_page("Options");
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_true(viewport[2] == 2 * options.size.x && viewport[3] == 2 * options.size.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rebind_play_name_a_save_quit_and_continue, begin, end),
        cmocka_unit_test_setup_teardown(a_campaign_goes_through_death_tally_and_story_to_the_title, begin,
                                        end),
        cmocka_unit_test_setup_teardown(the_rules_reach_the_game_and_keep_its_time_from_counting, begin, end),
        cmocka_unit_test_setup_teardown(a_game_is_recorded_and_watched_to_the_same_end, begin, end),
        cmocka_unit_test_setup_teardown(a_dropped_mod_is_laid_over_the_game_and_a_bad_wad_changes_nothing,
                                        begin, end),
        cmocka_unit_test_setup_teardown(a_failed_save_is_shown_and_does_not_let_the_player_leave, begin, end),
        cmocka_unit_test_setup_teardown(on_a_dense_display_the_view_fills_the_window_and_a_click_lands_true,
                                        begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

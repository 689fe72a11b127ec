/* The menus, and what they start, played with a virtual gamepad. */
#include "app/best_times.h"
#include "base/file.h"

#include "parlour.h"

static int pixels_per_point = 1;

/* In place of SDL's, since no display here is a dense one. */
void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h)
{
    SDL_GetWindowSize(window, w, h);
    *w *= pixels_per_point;
    *h *= pixels_per_point;
}

static void rebind_play_name_a_save_quit_and_continue(void **state)
{
    (void)state;
    const Binding button_y = {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y};
    press("uuu A");
    assert_page("Options");
    press("< d A Y B");
    assert_page("Title");
    press("ddd A A");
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

static int count_autosaves(void)
{
    int count = 0;
    keeping_refresh(&shell);
    array_each (const Slot, slot, &shell.keeping.slots) count += slot->kind == SLOT_AUTO;
    return count;
}

static void a_map_is_autosaved_when_it_is_entered_but_not_on_a_retry(void **state)
{
    (void)state;
    press("A A");
    for (int attempt = 0; attempt < 2; attempt++) {
        for (int tick = 0; tick < TICK_RATE; tick++) {
            match_tick(&shell.game->match, (Command){0});
            keeping_follow(&shell);
        }
        assert_int_equal(count_autosaves(), 1);
        walk_until("Fallen", -SDL_JOYSTICK_AXIS_MAX);
        press("d A");
        assert_int_equal(shell.game->match.maps_entered, 2 + attempt);
    }
}

static void a_map_that_will_not_load_is_named_on_the_screen_at_the_start(void **state)
{
    (void)state;
    shut();
    scratch_write(&scratch, "game/Definitions/Early.xml",
                  "<Definitions>\n<MapDefinition name='First' image='lost.png'/></Definitions>");
    launch();
    assert_page("Title");
    assert_string_equal(shell.game->match.setup.map, "Last");
    const Toast *toast = shell.bulletin.toasts.items;
    assert_true(shell.bulletin.toasts.count > 0 && toast->is_error);
    assert_non_null(strstr(toast->text, "Early.xml, line 2"));
}

static void the_name_and_the_address_are_offered_again_in_the_next_run(void **state)
{
    (void)state;
    shell.session.form = (SessionForm){"<Ada> & é", "sesame", "castle.invalid", "0"};
    menu_host(&shell, (Setup){0});
    shut();
    launch();
    menus_open(&shell, &JOIN_PAGE);
    assert_string_equal(shell.session.form.name, "<Ada> & é");
    assert_string_equal(shell.session.form.address, "castle.invalid");
    assert_string_equal(shell.session.form.password, "");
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
    const Int2 options_entry = {18, 40};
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

static void the_pause_page_lists_a_key_for_each_spell(void **state)
{
    (void)state;
    const Sim *sim = &shell.game->match.sim;
    ActorDef *marine = &sim->defs->actors.items[sim_mode(sim)->player_actor.index];
    for (int spells = SPELL_LIMIT; spells >= 0; spells--) {
        marine->spells.count = spells;
        Control shown[CONTROL_COUNT];
        unsigned listed = 0;
        for (int i = menu_list_controls(&shell, shown) - 1; i >= 0; i--)
            if (index_fits((int)shown[i] - CONTROL_SPELL_1, SPELL_LIMIT))
                listed |= 1u << (shown[i] - CONTROL_SPELL_1);
        assert_int_equal(listed, (1u << spells) - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rebind_play_name_a_save_quit_and_continue, begin, end),
        cmocka_unit_test_setup_teardown(a_campaign_goes_through_death_tally_and_story_to_the_title, begin,
                                        end),
        cmocka_unit_test_setup_teardown(a_map_is_autosaved_when_it_is_entered_but_not_on_a_retry, begin, end),
        cmocka_unit_test_setup_teardown(a_map_that_will_not_load_is_named_on_the_screen_at_the_start, begin,
                                        end),
        cmocka_unit_test_setup_teardown(the_name_and_the_address_are_offered_again_in_the_next_run, begin,
                                        end),
        cmocka_unit_test_setup_teardown(the_rules_reach_the_game_and_keep_its_time_from_counting, begin, end),
        cmocka_unit_test_setup_teardown(a_game_is_recorded_and_watched_to_the_same_end, begin, end),
        cmocka_unit_test_setup_teardown(a_dropped_mod_is_laid_over_the_game_and_a_bad_wad_changes_nothing,
                                        begin, end),
        cmocka_unit_test_setup_teardown(a_failed_save_is_shown_and_does_not_let_the_player_leave, begin, end),
        cmocka_unit_test_setup_teardown(the_pause_page_lists_a_key_for_each_spell, begin, end),
        cmocka_unit_test_setup_teardown(on_a_dense_display_the_view_fills_the_window_and_a_click_lands_true,
                                        begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

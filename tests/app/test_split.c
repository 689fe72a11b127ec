/* Split screen, from the lobby on, with virtual gamepads and the keyboard. */
#include "game/life.h"
#include "render/studio.h"

#include "parlour.h"

static void tap_key(SDL_Scancode key)
{
    for (Uint32 type = SDL_KEYDOWN; type <= SDL_KEYUP; type++)
        SDL_PushEvent(&(SDL_Event){.key = {type, .keysym = {key, SDL_GetKeyFromScancode(key)}}});
    turn();
}

static void press_on(SDL_Joystick *other, const char *buttons)
{
    pad = other;
    press(buttons);
}

static void unplug(SDL_Joystick *gone)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(gone)) SDL_JoystickDetachVirtual(i);
    turn();
}

static void play_for(int ticks)
{
    for (int last = shell.game->match.ticks_played + ticks;
         shell.game->match.ticks_played < last && !menus_top(&shell);)
        turn();
}

static Actor *actor_of(int player)
{
    return world_player_actor(&shell.game->match.sim.world, player);
}

/* Pushes the right stick down for a moment. Returns the seat that looks another way for it, which must be
 * the only one; or NONE. */
static int seat_turned_by(SDL_Joystick *pushed)
{
    float before[LOCAL_PLAYER_LIMIT] = {0};
    for (int i = 0; i < shell.couch.count; i++) before[i] = actor_of(i)->pitch;
    for (int tilt = SDL_JOYSTICK_AXIS_MAX / 2; tilt >= 0; tilt -= SDL_JOYSTICK_AXIS_MAX / 2) {
        SDL_JoystickSetVirtualAxis(pushed, SDL_CONTROLLER_AXIS_RIGHTY, (Sint16)tilt);
        turn();
        play_for(2);
    }
    int seat = NONE;
    for (int i = 0; i < shell.couch.count; i++) {
        if (actor_of(i)->pitch == before[i]) continue;
        assert_int_equal(seat, NONE);
        seat = i;
    }
    return seat;
}

static void open_lobby(void)
{
    press("dd A");
    assert_page("Split screen");
}

/* The pad in hand is the first player's, and stays in hand. Returns the other. */
static SDL_Joystick *begin_for_two(int *second_rumble)
{
    SDL_Joystick *first = pad, *second = plug_in(second_rumble);
    open_lobby();
    press("A");
    press_on(second, "A");
    press_on(first, "A A");
    assert_page("");
    assert_int_equal(shell.couch.count, 2);
    return second;
}

static void each_device_that_joins_commands_its_own_player(void **state)
{
    (void)state;
    SDL_Joystick *waverer = pad, *second = plug_in(NULL), *third = plug_in(NULL);
    open_lobby();
    press("A A");
    assert_page("Split screen");
    tap_key(SDL_SCANCODE_RETURN);
    press_on(second, "A Y");
    press_on(third, "S");
    press_on(waverer, "B");
    press_on(second, "A A");
    assert_page("");
    assert_int_equal(shell.game->match.sim.world.players.count, 3);

    assert_int_equal(seat_turned_by(second), 1);
    assert_int_equal(seat_turned_by(third), 2);
    assert_int_equal(seat_turned_by(waverer), NONE);
    assert_true(actor_of(1)->pitch < 0 && actor_of(2)->pitch > 0);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = -400}});
    tap_key(SDL_SCANCODE_TAB);
    play_for(2);
    for (int i = 0; i < 3; i++) {
        assert_near(actor_yaw(actor_of(i)), i == 0 ? 30 : 0, 0.01);
        assert_int_equal(shell.couch.stations[i].automap.mode, i == 0 ? AUTOMAP_FULL : AUTOMAP_OFF);
    }
}

static void an_unplugged_pad_pauses_the_game_and_another_takes_its_seat(void **state)
{
    (void)state;
    SDL_Joystick *first = pad, *second = begin_for_two(NULL);
    unplug(plug_in(NULL));
    assert_page("");
    unplug(first);
    array_last(&shell.menus.open)->opened = INFINITY; /* it stays new, however slow the machine */
    press_on(second, "A B");
    assert_page("Players");
    first = plug_in(NULL);
    press_on(first, "A");
    assert_page("Paused");
    press("A");
    assert_int_equal(seat_turned_by(first), 0);

    /* The first plays on alone, until the second is back. */
    unplug(second);
    age_page();
    press("B B");
    assert_page("");
    assert_int_equal(seat_turned_by(first), 0);
    second = plug_in(NULL);
    press_on(second, "S");
    assert_int_equal(seat_turned_by(second), 1);
}

static void seats_last_through_maps_and_saves_and_are_asked_for_in_another_run(void **state)
{
    (void)state;
    SDL_Joystick *second = pad = begin_for_two(NULL);
    walk_until("Tally", SDL_JOYSTICK_AXIS_MAX);
    press("A");
    age_page();
    press("A");
    assert_string_equal(shell.game->match.setup.map, "Last");
    assert_int_equal(seat_turned_by(second), 1);
    tap_key(SDL_SCANCODE_F5);
    int adopted = shell.games_adopted;
    tap_key(SDL_SCANCODE_F9);
    assert_int_equal(shell.games_adopted, adopted + 1);
    assert_int_equal(seat_turned_by(second), 1);

    shut();
    launch();
    press("A");
    assert_page("Players");
    tap_key(SDL_SCANCODE_SPACE);
    press("A");
    assert_page("");
    assert_int_equal(seat_turned_by(pad), 1);

    menu_go_to_title(&shell);
    press("d A A");
    assert_int_equal(shell.game->match.sim.world.players.count, 1);
    assert_int_equal(seat_turned_by(pad), 0);
}

static void two_may_share_a_team_and_their_game_is_replayed(void **state)
{
    (void)state;
    SDL_Joystick *second = plug_in(NULL);
    open_lobby();
    press("A");
    press_on(second, "A A");
    press("uuuuu r ddd A");
    assert_page("Teams");
    press("rr d rr B dd A");
    Match *match = &shell.game->match;
    const World *world = &match->sim.world;
    int moons = 0;
    array_each (const Player, player, &world->players) moons += player->seat.team == 2;
    assert_true(world->players.count == 12 && moons == 6);
    assert_true(world->players.items[0].seat.team == 2 && world->players.items[1].seat.team == 2);

    assert_int_equal(seat_turned_by(second), 1);
    Script script;
    Setup setup = {0};
    Match *replay = memory_new(1, sizeof *replay);
    const char *path = scratch_path(&scratch, "game.txt");
    Diagnostics *diag = &shell.game->shelf->diag;
    assert_true(recording_save(&match->recording, world, path, diag) &&
                script_load(&script, path, &setup, diag));
    assert_true(match_start(replay, match->library, setup, &script, false));
    while (!match_is_over(replay)) match_tick(replay, (Command){0});
    assert_true(world_hash(&replay->sim.world) == world_hash(world));
    match_free(replay);
    free(replay);
    script_free(&script);
}

static Image capture(void)
{
    Scenes scenes = couch_scenes(&shell.couch, &shell.game->match.sim, 1.0f, false);
    return screen_capture(&shell.screen, scenes.items, options.size);
}

static void only_the_one_who_is_hurt_sees_red_and_feels_it(void **state)
{
    (void)state;
    static int rumble;
    begin_for_two(&rumble);
    shell.settings.now.comfort.shake = 0;
    Match *match = &shell.game->match;
    Image calm = capture();
    for (int hurt = 0; hurt < 2; hurt++) {
        assert_int_equal(rumble, 0);
        life_hurt(&match->sim, actor_of(hurt), (Blow){.damage = 10});
        match_tick(match, command_at_rest(&match->sim.world, 0));
        couch_follow(&shell.couch, match, &match->sim);
        Image frame = capture();
        for (int pane = 0; pane < 2; pane++) {
            int y = options.size.y / 2 * pane + 6, x = options.size.x - 3;
            assert_int_equal(color_distance(*image_pixel(&frame, x, y), *image_pixel(&calm, x, y)) > 8,
                             pane == hurt);
        }
        image_free(&frame);
        for (int tick = 0; tick < TICK_RATE / 2; tick++)
            match_tick(match, command_at_rest(&match->sim.world, 0));
    }
    assert_true(rumble > 0);
    image_free(&calm);
}

static void panes_fill_the_frame_and_show_as_much_as_it_would(void **state)
{
    (void)state;
    const struct {
        Int2 whole;
        int players;
        SplitLayout layout;
        Int2 size, last_corner;
    } cases[] = {{{1280, 720}, 2, SPLIT_AUTO, {1280, 359}, {0, 361}},
                 {{1280, 720}, 2, SPLIT_ABREAST, {639, 720}, {641, 0}},
                 {{3440, 1440}, 2, SPLIT_AUTO, {1718, 1440}, {1722, 0}},
                 {{3440, 1440}, 2, SPLIT_STACKED, {3440, 718}, {0, 722}},
                 {{1920, 1080}, 3, SPLIT_STACKED, {958, 538}, {0, 542}},
                 {{1920, 1080}, 4, SPLIT_AUTO, {958, 538}, {962, 542}}};
    const Camera camera = {.field_of_view = 60};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PaneGrid grid = pane_grid(cases[i].whole, cases[i].players, cases[i].layout);
        Int2 corner = pane_corner(grid, cases[i].players - 1);
        assert_memory_equal(&grid.size, &cases[i].size, sizeof(Int2));
        assert_memory_equal(&corner, &cases[i].last_corner, sizeof(Int2));
        vec2s whole = view_of(camera, grid.whole).slope,
              part = view_of(pane_camera(grid, camera), grid.size).slope;
        assert_near(part.x * part.y / (whole.x * whole.y), 1, 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_device_that_joins_commands_its_own_player, begin, end),
        cmocka_unit_test_setup_teardown(an_unplugged_pad_pauses_the_game_and_another_takes_its_seat, begin,
                                        end),
        cmocka_unit_test_setup_teardown(seats_last_through_maps_and_saves_and_are_asked_for_in_another_run,
                                        begin, end),
        cmocka_unit_test_setup_teardown(two_may_share_a_team_and_their_game_is_replayed, begin, end),
        cmocka_unit_test_setup_teardown(only_the_one_who_is_hurt_sees_red_and_feels_it, begin, end),
        cmocka_unit_test(panes_fill_the_frame_and_show_as_much_as_it_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* From keys, mouse and gamepad to what happens in the world. */
#include "app/gamepad.h"
#include "app/metronome.h"
#include "desk.h"
#include "game/life.h"
#include "pad.h"

static const char ATHLETE[] =
    "<ActorDefinition name='Marine' extends='Marine'><Physics jumpSpeed='4'/><Camera shake='1'/></ActorDefinition>";

static float speed_after_a_while(void)
{
    desk_play(30);
    vec3s from = stage_player(stage)->position;
    desk_play(6);
    return glms_vec3_distance(from, stage_player(stage)->position) * 10.0f;
}

static void the_player_runs_unless_shift_is_held_or_the_other_way_round(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    set_key(SDL_SCANCODE_W, true);
    assert_near(speed_after_a_while(), 6, 0.1);
    set_key(SDL_SCANCODE_LSHIFT, true);
    assert_near(speed_after_a_while(), 2, 0.1);
    settings.input.always_runs = false;
    assert_near(speed_after_a_while(), 6, 0.1);
}

static void the_mouse_turns_the_view_before_the_next_tick(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    settings.input.mouse_speed = 200;
    settings.input.mouse_vertical_speed = 50;
    settings.input.inverts_mouse = true;
    move_mouse(-100, 100);
    desk_frame(0.001);
    assert_int_equal(stage->sim->world.tick, 0);
    assert_near(desk_scene().camera.yaw, 15, 0.01);
    assert_near(desk_scene().camera.pitch, -7.5, 0.01);
    tap_key(SDL_SCANCODE_END);
    desk_play(1);
    assert_near(actor_yaw(stage_player(stage)), 15, 0.01);
    assert_near(stage_player(stage)->pitch, 0, 0);
}

static void a_jump_and_a_turn_are_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    const int rates[] = {30, 144, 500};
    float heights[COUNT_OF(rates)] = {0};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        desk_sit(stage_open((StagePlan){ATHLETE, .map_attributes = "ceilingHeight='3'"}));
        tap_key(SDL_SCANCODE_SPACE);
        set_key(SDL_SCANCODE_LEFT, true);
        for (int frame = 0; frame < rates[i] / 2; frame++) {
            desk_frame(1.0 / rates[i]);
            heights[i] = glm_max(heights[i],
                                 glm_max(stage_player(stage)->position.z, stage_player(stage)->previous.z));
        }
        assert_near(desk_scene().camera.yaw, 180 * (0.5 - 0.07), 0.05);
        assert_near(heights[i], heights[0], 0);
    }
    assert_near(heights[0], 4.0 * 4.0 / (2 * 14), 0.05);
}

static void losing_the_focus_releases_every_key_and_regaining_it_moves_nothing(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    bindings_add(&settings.bindings, CONTROL_FIRE, (Binding){BINDING_KEY, SDL_SCANCODE_LALT});
    set_key(SDL_SCANCODE_W, true);
    set_key(SDL_SCANCODE_LALT, true);
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    desk_play(5);
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    move_mouse(700, -300);
    desk_play(5);
    assert_int_equal(stage_player(stage)->attack_tick, LONG_AGO);
    assert_near(glms_vec3_norm(stage_offset(stage, stage_player(stage))), 0, 0);
    assert_near(fabsf(desk_scene().camera.yaw) + fabsf(desk_scene().camera.pitch), 0, 0);
    move_mouse(-40, 0);
    desk_play(1);
    assert_near(desk_scene().camera.yaw, 3, 0.01);
}

static void each_notch_of_the_wheel_counts_and_one_key_goes_back(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    turn_wheel(-1);
    turn_wheel(-1);
    desk_play(4);
    assert_int_equal(stage_player(stage)->weapon_slot, 2);
    tap_key(SDL_SCANCODE_1);
    desk_play(2);
    for (int i = 0; i < 3; i++) {
        tap_key(SDL_SCANCODE_X);
        desk_play(2);
        assert_int_equal(stage_player(stage)->weapon_slot, i % 2 ? 0 : 2);
    }
}

static void a_weapon_that_is_found_is_taken_up_only_if_wanted(void **state)
{
    (void)state;
    for (int switches = 0; switches < 2; switches++) {
        desk_sit(stage_open((StagePlan){
            "<ActorDefinition name='Finder' extends='Dummy'><Inventory><Weapon name='Rifle'/><Weapon name='Club' isOwned='false'/></Inventory></ActorDefinition>"
            "<ActorDefinition name='Find'><Collision radius='0.3' height='0.3'/><Pickup weapon='Club'/></ActorDefinition>",
            .config = "playerActor='Finder'"}));
        settings.input.switches_on_pickup = switches;
        stage_spawn(stage, "Find", v3(0.1f, 0, 0), 0);
        desk_play(2);
        assert_int_equal(stage_person(stage)->loadout.weapons, 3);
        assert_int_equal(stage_player(stage)->weapon_slot, switches);
    }
}

static void crouching_may_be_a_toggle(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){
        "<ActorDefinition name='Marine' extends='Marine'><Physics crouchHeight='0.5'/></ActorDefinition>"}));
    settings.input.toggles_crouch = true;
    for (int i = 0; i < 2; i++) {
        tap_key(SDL_SCANCODE_C);
        desk_play(20);
        assert_near(stage_player(stage)->stance, i == 0 ? 0.5 : 1, 0);
    }
}

static int strongest_rumble;

static void pump(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads_handle(&event);
        input_handle(&station.input, &event);
    }
}

static SDL_Joystick *plug_in(void)
{
    gamepads_start();
    int index = pad_attach(&strongest_rumble);
    pump();
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    return pad;
}

static void tilt(SDL_Joystick *pad, SDL_GameControllerAxis across, float right, float down)
{
    SDL_JoystickSetVirtualAxis(pad, across, (Sint16)(right * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, across + 1, (Sint16)(down * SDL_JOYSTICK_AXIS_MAX));
    pump();
}

static int unplug_all(void **state)
{
    desk_leave(state);
    SDL_Quit();
    return 0;
}

static void a_pad_plugged_in_during_play_moves_looks_and_lets_go_when_pulled_out(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    desk_play(1);
    SDL_Joystick *pad = plug_in();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f, -0.1f);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.1f, 0);
    assert_near(speed_after_a_while() + fabsf(desk_scene().camera.yaw), 0, 0);

    /* Each is half way from its dead zone to the rim. */
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0, -0.55f);
    assert_near(speed_after_a_while(), 3, 0.1);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, -0.535f, 0);
    desk_play(30);
    assert_near(desk_scene().camera.yaw, 240 * 0.5 * 0.25, 0.2);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pump();
    assert_near(speed_after_a_while(), 0, 0.1);
    assert_near(desk_scene().camera.yaw, 30, 0.2);
}

static void a_stick_is_as_fast_as_keys_on_a_diagonal(void **state)
{
    const char *definitions[] = {
        NULL,
        "<ActorDefinition name='Marine' extends='Marine'><Physics fastDiagonals='true'/></ActorDefinition>"};
    for (int i = 0; i < COUNT_OF(definitions); i++) {
        desk_sit(stage_open((StagePlan){definitions[i]}));
        set_key(SDL_SCANCODE_W, true);
        set_key(SDL_SCANCODE_A, true);
        float by_keys = speed_after_a_while();
        assert_near(by_keys, i == 0 ? 6 : 6 * GLM_SQRT2, 0.1);
        input_release(&station.input);
        tilt(plug_in(), SDL_CONTROLLER_AXIS_LEFTX, -0.707f, -0.707f);
        assert_near(speed_after_a_while(), by_keys, 0.1);
        unplug_all(state);
    }
}

static void a_trigger_fires_and_a_blow_rumbles_as_hard_as_is_wanted(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){"<ActorDefinition name='Marine' extends='Marine' health='1000'/>"
                                    "<WeaponDefinition name='Club' extends='Club' meleeDamage='100'/>",
                                    .rows = "@d"}));
    settings.gamepad.rumble = 50;
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    pump();
    desk_play(TICK_RATE);
    assert_true(stage_find(stage, "Demon")->health < 100);
    assert_int_equal(strongest_rumble, UINT16_MAX / 2);
}

static void a_station_with_its_own_pad_hears_nothing_else(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    SDL_Joystick *other = plug_in(), *own = plug_in();
    station.input.own = &(Device){DEVICE_PAD, SDL_JoystickInstanceID(own)};
    set_key(SDL_SCANCODE_W, true);
    tilt(other, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    assert_near(speed_after_a_while(), 0, 0);
    tilt(own, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    assert_near(speed_after_a_while(), 6, 0.1);
}

static void capped_frames_keep_their_beat_and_never_hurry(void **state)
{
    (void)state;
    Metronome metronome = {0};
    double start = metronome_next(&metronome, 100.0, 0.01);
    for (int i = 1; i <= 50; i++)
        assert_near(metronome_next(&metronome, metronome.beat + 0.001 * (i % 9), 0.01), start + 0.01 * i,
                    1e-9);
    assert_near(metronome_next(&metronome, 200.0, 0.01), 200.0, 0);
    assert_near(metronome_next(&metronome, 200.001, 0.01), 200.01, 1e-9);
}

#define TEST(name) cmocka_unit_test_teardown(name, unplug_all)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_player_runs_unless_shift_is_held_or_the_other_way_round),
        TEST(the_mouse_turns_the_view_before_the_next_tick),
        TEST(a_jump_and_a_turn_are_the_same_at_any_frame_rate),
        TEST(losing_the_focus_releases_every_key_and_regaining_it_moves_nothing),
        TEST(each_notch_of_the_wheel_counts_and_one_key_goes_back),
        TEST(a_weapon_that_is_found_is_taken_up_only_if_wanted),
        TEST(crouching_may_be_a_toggle),
        TEST(a_pad_plugged_in_during_play_moves_looks_and_lets_go_when_pulled_out),
        TEST(a_stick_is_as_fast_as_keys_on_a_diagonal),
        TEST(a_trigger_fires_and_a_blow_rumbles_as_hard_as_is_wanted),
        TEST(a_station_with_its_own_pad_hears_nothing_else),
        TEST(capped_frames_keep_their_beat_and_never_hurry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

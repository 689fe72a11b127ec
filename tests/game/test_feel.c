/* How our own Warden moves, and how the view and the weapon in the hand answer. */
#include "support/yard.h"

static const Command WALK = {COMMAND_FULL_SPEED}, SPRINT = {COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT},
                     JUMP = {.buttons = BUTTON_JUMP};

static float speed_of(const Stage *stage)
{
    return glms_vec2_norm(v3_xy(stage_player(stage)->velocity));
}

static bool is_airborne(const Stage *stage)
{
    return !actor_is(stage_player(stage), ACTOR_GROUNDED);
}

/* Returns the greatest height on the way. */
static float fly_until_landing(Stage *stage, Command command)
{
    float apex = 0.0f;
    for (int tick = 0; is_airborne(stage); tick++) {
        assert_true(tick < 5 * TICK_RATE);
        apex = glm_max(apex, stage_player(stage)->position.z);
        stage_run(stage, 1, command);
    }
    return apex;
}

/* The floor changes to that height a tile and a half ahead. */
static Stage *open_at_a_ledge(const char *height)
{
    char sectors[256];
    snprintf(
        sectors, sizeof sectors,
        "<Sector tile='Floor' points='0,0 2,0 2,2 0,2'/><Sector tile='Floor' points='2,0 20,0 20,2 2,2' floorHeight='%s'/>",
        height);
    return yard_open((StagePlan){
        .map_children = "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='0.5,1,0'/></SpawnInfos>",
        .sectors = sectors});
}

static void top_speed_and_a_halt_each_take_150_ms(void **state)
{
    (void)state;
    const Command gaits[] = {WALK, SPRINT};
    const float tops[] = {4, 7};
    for (int i = 0; i < COUNT_OF(gaits); i++) {
        Stage *stage = yard_open((StagePlan){0});
        stage_run(stage, ticks_in(0.15f), gaits[i]);
        assert_near(speed_of(stage) / tops[i], 0.975, 0.025);
        stage_run(stage, 30, gaits[i]);
        assert_near(speed_of(stage), tops[i], 0.01);
        stage_wait(stage, ticks_in(0.15f));
        assert_near(speed_of(stage) / tops[i], 0, 0.05);
    }
}

static void a_jump_keeps_its_speed_unless_it_is_steered(void **state)
{
    (void)state;
    const Command steers[] = {{0}, {.left = COMMAND_FULL_SPEED}, {-COMMAND_FULL_SPEED}};
    const vec2s landings[] = {{{4.2f, 0}}, {{1.4f, 1.6f}}, {{-0.2f, 0}}};
    for (int i = 0; i < COUNT_OF(steers); i++) {
        Stage *stage = yard_open((StagePlan){0});
        stage_run(stage, 30, SPRINT);
        float start = stage_player(stage)->position.x;
        stage_run(stage, 1, JUMP);
        assert_near(fly_until_landing(stage, steers[i]), 0.63, 0.01);
        assert_near(stage_player(stage)->position.x - start, landings[i].x, 0.2);
        assert_near(stage_offset(stage, stage_player(stage)).y, landings[i].y, 0.2);
    }
}

static void crouching_in_a_sprint_slides_once(void **state)
{
    (void)state;
    const Command slide = {COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT | BUTTON_CROUCH};
    Stage *stage = yard_open((StagePlan){0});
    stage_run(stage, 20, SPRINT);
    float start = stage_player(stage)->position.x;
    stage_run(stage, 1, slide);
    assert_near(speed_of(stage), 10, 0.2);
    stage_run(stage, 35, slide);
    assert_near(stage_player(stage)->position.x - start, 4.8, 0.2);
    assert_near(stage_player(stage)->stance, 0.55, 1e-3);

    stage_run(stage, 15, SPRINT);
    stage_run(stage, 1, slide);
    assert_true(speed_of(stage) < 7);
    stage_run(stage, 60, slide);
    assert_near(speed_of(stage), 3.5, 0.01);
}

static void crouching_in_a_walk_does_not_slide(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    stage_run(stage, 30, WALK);
    stage_run(stage, 1, (Command){COMMAND_FULL_SPEED, .buttons = BUTTON_CROUCH});
    assert_true(speed_of(stage) < 4);
}

static void a_bomb_at_the_feet_makes_a_high_jump(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    yard_draw(stage, MORTAR);
    stage_run(stage, 1, (Command){.pitch = command_angle(90), .buttons = BUTTON_FIRE | BUTTON_JUMP});
    assert_near(fly_until_landing(stage, (Command){0}), 3.2, 0.2);
    assert_near(stage_player(stage)->health, 72, 4);
}

static bool rises_again_after_a_tap(int ticks_before_landing)
{
    Stage *stage = yard_open((StagePlan){0});
    const int flight = 36;
    stage_run(stage, 1, JUMP);
    stage_wait(stage, flight - ticks_before_landing - 1);
    float rising = stage_player(stage)->velocity.z;
    stage_run(stage, 1, JUMP);
    assert_true(stage_player(stage)->velocity.z < rising);
    stage_wait(stage, ticks_before_landing + 5);
    return is_airborne(stage);
}

static void a_jump_tapped_just_before_landing_counts(void **state)
{
    (void)state;
    assert_true(rises_again_after_a_tap(5));
    assert_false(rises_again_after_a_tap(12));
    assert_false(rises_again_after_a_tap(33));
}

static void a_jump_just_off_a_ledge_counts_once(void **state)
{
    (void)state;
    for (int late = 4; late <= 8; late += 4) {
        Stage *stage = open_at_a_ledge("-5");
        while (!is_airborne(stage)) stage_run(stage, 1, WALK);
        stage_run(stage, late, WALK);
        stage_run(stage, 1, JUMP);
        float rising = stage_player(stage)->velocity.z;
        assert_int_equal(rising > 3.9f, late == 4);
        stage_wait(stage, 1);
        stage_run(stage, 1, JUMP);
        assert_true(stage_player(stage)->velocity.z < rising);
    }
}

static void the_view_glides_up_and_down_a_step(void **state)
{
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        Stage *stage = open_at_a_ledge(way > 0 ? "0.3" : "-0.3");
        float eye = stage_view(stage, 1).camera.position.z;
        for (int tick = 0; tick < 90; tick++) {
            stage_run(stage, 1, WALK);
            assert_near(stage_view(stage, 1).camera.position.z, eye, 0.08);
            eye = stage_view(stage, 1).camera.position.z;
        }
        stage_wait(stage, TICK_RATE);
        assert_near(stage_view(stage, 1).camera.position.z, 0.7 + 0.3 * way, 1e-3);
    }
}

static void the_view_dips_on_landing_and_recovers(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    stage_run(stage, 1, JUMP);
    fly_until_landing(stage, (Command){0});
    float lowest = INFINITY;
    for (int tick = 0; tick < 45; tick++) {
        stage_wait(stage, 1);
        lowest = glm_min(lowest, stage_view(stage, 1).camera.position.z);
    }
    assert_near(0.7 - lowest, 0.06, 0.006);
    assert_near(stage_view(stage, 1).camera.position.z, 0.7, 1e-3);
}

static void only_a_sprint_widens_the_view(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    stage_run(stage, 40, WALK);
    assert_near(stage_view(stage, 1).camera.field_of_view, 70, 0.01);
    stage_run(stage, 40, SPRINT);
    assert_near(stage_view(stage, 1).camera.field_of_view, 76, 0.05);
    stage_run(stage, 40, (Command){.buttons = BUTTON_SPRINT});
    assert_near(stage_view(stage, 1).camera.field_of_view, 70, 0.05);
}

/* `turn` is in degrees a tick. */
static HandPose hand_after(int ticks, Command command, vec2s turn)
{
    Stage *stage = yard_open((StagePlan){0});
    for (int tick = 1; tick <= ticks; tick++) {
        command.yaw = command_angle(turn.x * (float)tick);
        command.pitch = command_angle(turn.y * (float)tick);
        stage_run(stage, 1, command);
    }
    HandPose hand = stage_view(stage, 1).hand;
    stage_run(stage, 2 * TICK_RATE, (Command){.yaw = command.yaw, .pitch = command.pitch});
    assert_near(glms_vec2_norm(stage_view(stage, 1).hand.shift) + fabsf(stage_view(stage, 1).hand.tilt), 0,
                0.01);
    return hand;
}

static void the_weapon_trails_and_tilts_and_comes_to_rest(void **state)
{
    (void)state;
    HandPose turning_left = hand_after(15, (Command){0}, v2(3, 0)),
             looking_down = hand_after(15, (Command){0}, v2(0, 3)),
             going_right = hand_after(30, (Command){.left = -COMMAND_FULL_SPEED}, v2(0, 0)),
             rising = hand_after(8, JUMP, v2(0, 0)), falling = hand_after(34, JUMP, v2(0, 0));
    assert_true(turning_left.shift.x > 10 && turning_left.tilt < -1);
    assert_true(looking_down.shift.y < -10);
    assert_true(going_right.shift.x < -5 && going_right.tilt > 0.5f);
    assert_true(rising.shift.y > 5 && rising.tilt > 0.3f);
    assert_true(falling.shift.y < -5 && falling.tilt < -0.3f);
}

static void recoil_kicks_the_view_and_leaves_the_aim(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
    assert_near(stage_view(stage, 1).camera.pitch, -1.4, 0.01);
    assert_near(stage_player(stage)->pitch, 0, 0);
    stage_wait(stage, 40);
    assert_near(stage_view(stage, 1).camera.pitch, 0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_speed_and_a_halt_each_take_150_ms),
        cmocka_unit_test(a_jump_keeps_its_speed_unless_it_is_steered),
        cmocka_unit_test(crouching_in_a_sprint_slides_once),
        cmocka_unit_test(crouching_in_a_walk_does_not_slide),
        cmocka_unit_test(a_bomb_at_the_feet_makes_a_high_jump),
        cmocka_unit_test(a_jump_tapped_just_before_landing_counts),
        cmocka_unit_test(a_jump_just_off_a_ledge_counts_once),
        cmocka_unit_test(the_view_glides_up_and_down_a_step),
        cmocka_unit_test(the_view_dips_on_landing_and_recovers),
        cmocka_unit_test(only_a_sprint_widens_the_view),
        cmocka_unit_test(the_weapon_trails_and_tilts_and_comes_to_rest),
        cmocka_unit_test(recoil_kicks_the_view_and_leaves_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

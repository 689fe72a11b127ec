/* What our own game shows of hits, given and taken, and of the weapon in the hand. */
#include "game/life.h"
#include "lens.h"
#include "support/yard.h"

static const Int2 SIZE = {600, 400};

static const Image *look(Stage *stage)
{
    return stage_capture(stage, stage_view(stage, 0), SIZE);
}

/* The offset is in screen units, from the middle, rightwards and downwards. */
static Color color_at(const Image *frame, vec2s offset)
{
    return *image_pixel(frame, SIZE.x / 2 + int_floor(offset.x / 2), SIZE.y / 2 + int_floor(offset.y / 2));
}

static int brightness_of(Color color)
{
    return color.r + color.g + color.b;
}

static void a_hit_flashes_its_victim_and_marks_the_crosshair_for_a_moment(void **state)
{
    (void)state;
    const vec2s marker = v2(-11, -11), body = v2(0, 60);
    Stage *stage = yard_open((StagePlan){"<ActorDefinition name='Demon' extends='Demon' painChance='0'/>"});
    Actor *demon = stage_spawn(stage, "Demon", v3(2, 0, 0), 0);
    int before = brightness_of(color_at(look(stage), body));
    life_hurt(stage->sim, demon, (Blow){1, .attacker = stage_person(stage)->actor});
    stage_wait(stage, 1);
    assert_true(brightness_of(color_at(look(stage), body)) > before + 60);
    assert_color(color_at(&stage->frame, marker), INK_BONE);

    stage_wait(stage, 12);
    assert_near(brightness_of(color_at(look(stage), body)), before, 10);
    assert_true(color_distance(color_at(&stage->frame, marker), INK_BONE) > 30);
}

static void the_arc_points_at_the_attacker_however_the_player_turns(void **state)
{
    (void)state;
    const vec2s ahead_left_behind_right[] = {{{0, -156}}, {{-156, 0}}, {{0, 156}}, {{156, 0}}};
    Stage *stage = yard_open((StagePlan){0});
    const vec3s from_the_north = v3(0, -1, 0);
    life_hurt(stage->sim, stage_player(stage), (Blow){1, .direction = from_the_north});
    for (int turn = 0; turn < 4; turn++) {
        stage_run(stage, 2, (Command){.yaw = command_angle(90.0f - 90.0f * (float)turn)});
        const Image *frame = look(stage);
        for (int side = 0; side < 4; side++) {
            Color color = color_at(frame, ahead_left_behind_right[side]);
            assert_int_equal(color.r > 220 && color.g < 100, side == turn);
        }
    }
}

static void paint_arm(Scratch *scratch)
{
    stage_paint(scratch, "arm.png", "G", 4);
}

static void no_pose_lifts_the_arms_cut_edge_into_view(void **state)
{
    (void)state;
    Stage *stage =
        yard_open((StagePlan){"<WeaponDefinition name='Revolver' extends='Revolver'><HUD>"
                              "<Animation name='Idle' spriteSheet='arm.png'/></HUD></WeaponDefinition>",
                              .add_files = paint_arm});
    for (int way = -1; way <= 1; way++) {
        Scene scene = stage_view(stage, 1);
        scene.hand = (HandPose){v2(0, -80), 8.0f * (float)way};
        const Image *frame = stage_capture(stage, scene, SIZE);
        for (int x = -380; x <= 480; x += 20) {
            Color color = color_at(frame, v2((float)x, 398));
            assert_true(color.g > color.r + 40 && color.g > color.b + 40);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_flashes_its_victim_and_marks_the_crosshair_for_a_moment),
        cmocka_unit_test(the_arc_points_at_the_attacker_however_the_player_turns),
        cmocka_unit_test(no_pose_lifts_the_arms_cut_edge_into_view),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

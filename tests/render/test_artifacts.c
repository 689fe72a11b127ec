/* Faults of drawing that players of other games have met. */
#include "machinery/corridor.h"
#include "studio.h"

static void no_frame_is_drawn_between_the_ends_of_a_teleport(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{""},
                                         {"", "<Trigger on='cross' action='Teleport' target='there'/>"},
                                         {"", .length = 3},
                                         {"floorHeight='4' ceilingHeight='6' tag='there'", .length = 2}},
                                        NULL,
                                        SPAWN("TeleportSpot", 6.5, "orientation='180,0,0'")});
    for (int tick = 0; stage_player(stage)->position.x < 5; tick++) {
        assert_true(tick < 5 * TICK_RATE);
        stage_run(stage, 1, (Command){COMMAND_FULL_SPEED});
    }
    for (int quarter = 0; quarter <= 4; quarter++) {
        Camera camera = stage_view(stage, (float)quarter / 4).camera;
        assert_near(glms_vec3_distance(camera.position, v3(6.5f, 0.5f, 4.5f)), 0, 0.001);
        assert_near(fabsf(camera.yaw), 180, 0.01);
    }
}

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "cells.png", "RRR/RGR/RRR", 16);
    stage_paint(scratch, "red.png", "R", 16);
}

/* The green cell has red round it in its sheet, and beside it in the atlas. */
static void no_neighbouring_texel_shows_at_any_scale(void **state)
{
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Red' visible='true'><Visuals spriteSheet='red.png'/></ActorDefinition>"
        "<ActorDefinition name='Card' visible='true'><Visuals spriteSheet='cells.png' cellCount='3,3' billboardType='FullOpposing'>"
        "<AnimationGroup><Direction><Animation startFrame='4' endFrame='4'/></Direction></AnimationGroup></Visuals></ActorDefinition>",
        .map_attributes = "ceilingHeight='8' " PLAIN_LIGHT, .add_files = paint, .tier = tier_of(state)});
    vec3s card = stage_spawn(stage, "Card", v3(14, 0, 4), 180)->position;
    stage_spawn(stage, "Red", v3(-15, 0, 4), 0);
    assert_true(
        patch_of(photograph(stage, (Camera){near_start(stage, -13, 0, 4), 180, .field_of_view = 60}), 'R')
            .area > 0);

    const float distances[] = {0.93f, 2.1f, 5.3f, 13.7f, 27.0f};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        const Image *frame = photograph(
            stage, (Camera){v3_along(card, v3(-1, 0.07f, 0.03f), distances[i]), .field_of_view = 70});
        assert_true(patch_of(frame, 'G').area > 0);
        for (int pixel = 0; pixel < frame->width * frame->height; pixel++)
            assert_true(frame->pixels[pixel].r <= frame->pixels[pixel].b + 12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_is_drawn_between_the_ends_of_a_teleport),
        ON_EACH_TIER(no_neighbouring_texel_shows_at_any_scale),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

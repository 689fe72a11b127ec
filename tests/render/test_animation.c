/* Which cell of its sheet an actor shows. */
#include "game/life.h"
#include "lens.h"

#include <string.h>

#define CELLS(first, last) "<Direction><Animation startFrame='" #first "' endFrame='" #last "'/></Direction>"
#define GROUP(name, attributes, cells) \
    "<AnimationGroup name='" name "' secondsPerFrame='0.1' " attributes ">" cells "</AnimationGroup>"

enum { TICKS_PER_FRAME = 6 };

static const char SHEET[] = "RGBYCMWK";

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "cells.png", "RGBY/CMWK", 4);
}

static Stage *open_animated(const char *groups)
{
    char xml[2048];
    snprintf(xml, sizeof xml,
             "<ActorDefinition name='Marine' extends='Marine' visible='true' corpseLifetime='9'>"
             "<Visuals spriteSheet='cells.png' cellCount='4,2' pivot='0.5,0' billboardType='WorldUpFacing'>%s"
             "</Visuals></ActorDefinition>",
             groups);
    return stage_open((StagePlan){xml, NULL, PLAIN_LIGHT, .add_files = paint});
}

static char cell_shown(Stage *stage)
{
    Camera camera = {glms_vec3_add(stage_player(stage)->position, v3(1, 0, 0.5f)), 180, 0, 30};
    Color color = *stage_capture(stage, (Scene){stage->sim, camera, 1}, (Int2){1, 1})->pixels;
    for (int i = 0; SHEET[i]; i++)
        if (color_distance(color, stage_color(SHEET[i])) == 0) return (char)('0' + i);
    return '?';
}

/* Looks at the middle of each tenth of a second. */
static void assert_plays(Stage *stage, Command command, const char *cells)
{
    char shown[32] = {0};
    for (size_t i = 0; i < strlen(cells); i++) {
        stage_run(stage, TICKS_PER_FRAME / 2, command);
        shown[i] = cell_shown(stage);
        stage_run(stage, TICKS_PER_FRAME / 2, command);
    }
    assert_string_equal(shown, cells);
}

static void each_playback_mode_orders_its_frames(void **state)
{
    (void)state;
    assert_plays(open_animated(GROUP("Walk", "playbackMode='Loop'", CELLS(2, 5))), (Command){0},
                 "2345234523");
    assert_plays(open_animated(GROUP("Walk", "playbackMode='PingPong'", CELLS(2, 5))), (Command){0},
                 "2345432345");
    assert_plays(open_animated(GROUP("Dance", "playbackMode='Once'", CELLS(7, 5))), (Command){0}, "7657657");
}

static void attacks_and_wounds_play_once_and_death_holds(void **state)
{
    (void)state;
    Stage *stage = open_animated(GROUP("Attack", "", CELLS(1, 2)) GROUP("Walk", "", CELLS(0, 0))
                                     GROUP("Hurt", "", CELLS(3, 4)) GROUP("Death", "", CELLS(5, 7)));
    assert_plays(stage, (Command){0}, "00");
    assert_plays(stage, (Command){.buttons = BUTTON_FIRE}, "1200012000");
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 1});
    assert_plays(stage, (Command){0}, "3400");
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 99});
    assert_plays(stage, (Command){0}, "567777");
}

static void a_missing_group_leaves_the_default_showing(void **state)
{
    (void)state;
    Stage *stage = open_animated(GROUP("Stand", "playbackMode='Loop'", CELLS(1, 3)));
    assert_plays(stage, (Command){.buttons = BUTTON_FIRE}, "12");
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 1});
    assert_plays(stage, (Command){0}, "31");
}

static void idle_shows_at_rest(void **state)
{
    (void)state;
    Stage *stage = open_animated(GROUP("Walk", "", CELLS(0, 0)) GROUP("Idle", "", CELLS(4, 4)));
    assert_plays(stage, (Command){0}, "44");
    assert_plays(stage, (Command){COMMAND_FULL_SPEED}, "00");
    stage_wait(stage, 60);
    assert_plays(stage, (Command){0}, "44");
}

static void a_walk_keeps_step_with_the_speed(void **state)
{
    (void)state;
    Stage *stage = open_animated(GROUP("Walk", "playbackMode='Loop' scaleBySpeed='true'", CELLS(0, 7)));
    assert_plays(stage, (Command){0}, "000");
    stage_player(stage)->velocity.x = 6;
    assert_plays(stage, (Command){COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT}, "012");
    stage_player(stage)->velocity.x = 2;
    assert_plays(stage, (Command){COMMAND_FULL_SPEED}, "333444555");
}

/* The cell whose pixels are nearest to those of the quad, which stands square to the camera. */
static int best_matching_cell(const Image *frame, Camera camera, vec3s foot, float side, const Image *sheet,
                              Int2 cell_count)
{
    vec3s right = lens_of(camera, FRAME_SIZE).right;
    int best = NONE, fewest_wrong = INT32_MAX;
    for (int cell = 0; cell < cell_count.x * cell_count.y; cell++) {
        PixelRect part = image_cell(sheet, (Int2){cell % cell_count.x, cell / cell_count.x}, cell_count);
        int wrong = 0;
        for (int y = 0; y < part.height; y++)
            for (int x = 0; x < part.width; x++) {
                Color texel = *image_pixel(sheet, part.x + x, part.y + y);
                if (texel.a < 255) continue;
                vec3s point = v3_along(foot, right, (((float)x + 0.5f) / (float)part.width - 0.5f) * side);
                point.z += (1 - ((float)y + 0.5f) / (float)part.height) * side;
                wrong += color_distance(color_towards(frame, camera, point), texel) > 2;
            }
        if (wrong < fewest_wrong) fewest_wrong = wrong, best = cell;
    }
    assert_int_equal(fewest_wrong, 0);
    return best;
}

static void the_samples_numbered_cell_shows_from_each_side(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){.map_attributes = PLAIN_LIGHT "ceilingHeight='4'", .game = stage_sample("base")});
    const struct {
        const char *name, *sheet;
        Int2 cell_count;
        float side;
    } actors[] = {{"Demon", "Images/Actor_Pinky_8x9.png", {8, 9}, 2.1f},
                  {"Marine", "Images/Actor_Marine_7x9.png", {7, 9}, 1.6f}};
    for (int i = 0; i < COUNT_OF(actors); i++) {
        const float yaw = 70, distance = 2.2f;
        Actor *actor = stage_spawn(stage, actors[i].name, v3(8, 8, 0), yaw);
        Image sheet = image_load(stage->library.content, actors[i].sheet);
        /* The sheets have a row for each side: the front first, and then round by the actor's left. */
        for (int row = 0; row < 8; row++)
            for (int off_centre = -20; off_centre <= 20; off_centre += 20) {
                float bearing = yaw + 45 * (float)row + (float)off_centre;
                Camera camera = {v3_along(actor->position, trig_direction(bearing, 0), distance),
                                 bearing + 180, 0, 60};
                camera.position.z = actors[i].side / 2;
                const Image *frame = stage_capture(stage, (Scene){stage->sim, camera, 1}, (Int2){256, 256});
                assert_int_equal(best_matching_cell(frame, camera, actor->position, actors[i].side, &sheet,
                                                    actors[i].cell_count),
                                 row * actors[i].cell_count.x);
            }
        image_free(&sheet);
        life_remove(stage->sim, actor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_playback_mode_orders_its_frames),
        cmocka_unit_test(attacks_and_wounds_play_once_and_death_holds),
        cmocka_unit_test(a_missing_group_leaves_the_default_showing),
        cmocka_unit_test(idle_shows_at_rest),
        cmocka_unit_test(a_walk_keeps_step_with_the_speed),
        cmocka_unit_test(the_samples_numbered_cell_shows_from_each_side),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* Which way round the level's textures lie, and where the sky shows. */
#include "lens.h"

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "quarters.png", "RG/BY", 32);
    stage_paint(scratch, "sheet.png", "KKKK/KKKK/KKRG/KKBY", 8);
    stage_paint(scratch, "white.png", "W", 1);
    /* 1024 pixels round, and the horizon falls in the last row. */
    stage_paint(scratch, "sky.png", "CCCCCCCCCCCCCCCC/CCCCCCCCCCCCCCCC/RRRRGGGGBBBBYYYY/MMMMMMMMMMMMMMMM",
                64);
}

/* `right` and `up` are as the texture's viewer has them. */
static void assert_quarters(Stage *stage, Camera camera, vec3s centre, vec3s right, vec3s up)
{
    const Image *frame = photograph(stage, camera);
    for (int i = 0; i < 4; i++)
        for (int is_outer = 0; is_outer <= 1; is_outer++) {
            float out = is_outer ? 0.46f : 0.04f;
            vec3s point = v3_along(v3_along(centre, right, i & 1 ? out : -out), up, i & 2 ? -out : out);
            assert_letter(color_towards(frame, camera, point), "RGBY"[i]);
        }
}

static void textures_read_the_right_way_on_every_face(void **state)
{
    (void)state;
    const char *tiles[] = {
        "<TileDefinition name='Floor' floorTexture='quarters.png' ceilingTexture='quarters.png'/>"
        "<TileDefinition name='Wall' isSolid='true' wallTexture='quarters.png'/>",
        "<TileDefinition name='Floor' floorSpriteCoords='1,1' ceilingSpriteCoords='1,1'/>"
        "<TileDefinition name='Wall' isSolid='true' wallSpriteCoords='1,1'/>"};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        Stage *stage = stage_open((StagePlan){
            tiles[i], "#####\n#...#\n#.@.#\n#...#\n#####",
            PLAIN_LIGHT "spriteSheetTexture='sheet.png' spriteSheetCellCount='2,2'", .add_files = paint});
        vec3s eye = v3(2.5f, 2.5f, 0.5f);
        for (int yaw = 0; yaw < 360; yaw += 90) {
            Camera camera = {eye, (float)yaw, 0, 60};
            Lens lens = lens_of(camera, FRAME_SIZE);
            assert_quarters(stage, camera, v3_along(eye, lens.ahead, 1.5f), lens.right, lens.up);
        }
        /* Floors and ceilings lie as the map's own image does. */
        assert_quarters(stage, (Camera){eye, 90, 90, 100}, v3(2.5f, 2.5f, 0), v3(1, 0, 0), v3(0, 1, 0));
        assert_quarters(stage, (Camera){eye, 90, -90, 100}, v3(2.5f, 2.5f, 1), v3(1, 0, 0), v3(0, 1, 0));
    }
}

static void a_window_shows_its_sill_its_lintel_and_what_is_beyond(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Window' extends='Floor' floorHeight='1' ceilingHeight='2' wallTexture='quarters.png'/>"
        "<TileDefinition name='Wall' extends='Wall' wallTexture='white.png'/>",
        "@..w..#", PLAIN_LIGHT "ceilingHeight='3'", "<Legend><Glyph symbol='w' tile='Window'/></Legend>",
        .add_files = paint});
    Camera camera = {v3(0.5f, 0.5f, 1.5f), 0, 0, 70};
    assert_quarters(stage, camera, v3(3, 0.5f, 0.5f), v3(0, -1, 0), v3(0, 0, 1));
    assert_quarters(stage, camera, v3(3, 0.5f, 2.5f), v3(0, -1, 0), v3(0, 0, 1));
    assert_letter(color_towards(&stage->frame, camera, v3(6, 0.5f, 1.5f)), 'W');
    assert_letter(color_towards(&stage->frame, camera, v3(3.5f, 0.5f, 1)), 'S');
}

static Stage *open_yard(const char *rows)
{
    return stage_open(
        (StagePlan){"<TileDefinition name='Floor' extends='Floor' isSky='true'/>"
                    "<TileDefinition name='Hall' extends='Floor' isSky='false' ceilingHeight='9'/>",
                    rows, PLAIN_LIGHT "skyTexture='sky.png'",
                    "<Legend><Glyph symbol='h' tile='Hall'/></Legend>", .add_files = paint});
}

static void the_sky_runs_clockwise_and_is_the_same_from_everywhere(void **state)
{
    (void)state;
    Stage *stage = open_yard(NULL);
    for (int i = 0; i < 8; i++) {
        Camera camera = {v3(8 + (float)i * 2, 16, 0.5f), -45 - 90 * (float)i, -20, 60};
        const Image *frame = photograph(stage, camera);
        const float pitches[] = {3, -15, -40};
        const char letters[] = {'S', "RGBY"[i % 4], 'C'};
        for (int j = 0; j < COUNT_OF(pitches); j++) {
            vec3s point = glms_vec3_add(camera.position, trig_direction(camera.yaw, pitches[j]));
            assert_letter(color_towards(frame, camera, point), letters[j]);
        }
    }
    assert_letter(*image_pixel(photograph(stage, (Camera){stage->start, 0, -90, 60}), 80, 60), 'C');
}

static void a_taller_room_does_not_show_over_a_wall(void **state)
{
    (void)state;
    Stage *stage = open_yard("....hhh#\n"
                             "@..#hhh#\n"
                             "....hhh#");
    Camera camera = {v3(0.5f, 1.5f, 0.5f), 0, -20, 60};
    const Image *frame = photograph(stage, camera);
    assert_letter(color_towards(frame, camera, v3(3, 1.5f, 0.9f)), 'S');
    assert_letter(color_towards(frame, camera, v3(3, 1.3f, 1.2f)), 'R');
    assert_letter(color_towards(frame, camera, v3(4, 0.5f, 1.5f)), 'R');
}

static void a_closed_room_has_no_pinholes(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<TileDefinition name='Step' extends='Floor' floorHeight='0.2' ceilingHeight='0.8'/>",
                    "###########\n"
                    "#..s..#..s#\n"
                    "#.#..ss...#\n"
                    "#....@..#.#\n"
                    "#ss.#...s.#\n"
                    "###########",
                    PLAIN_LIGHT, "<Legend><Glyph symbol='s' tile='Step'/></Legend>"});
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        /* Every fourth view is from the very line between two blocks. */
        Camera camera = {v3(i % 4 ? random_between(&random, 1.1f, 7.9f) : 4, 2.5f, 0.5f),
                         .field_of_view = 90};
        camera.yaw = i % 3 ? random_between(&random, 0, 360) : 15 * (float)i;
        camera.pitch = random_between(&random, -90, 90);
        const Image *frame = photograph(stage, camera);
        for (int pixel = 0; pixel < frame->width * frame->height; pixel++)
            assert_letter(frame->pixels[pixel], 'S');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_read_the_right_way_on_every_face),
        cmocka_unit_test(a_window_shows_its_sill_its_lintel_and_what_is_beyond),
        cmocka_unit_test(the_sky_runs_clockwise_and_is_the_same_from_everywhere),
        cmocka_unit_test(a_taller_room_does_not_show_over_a_wall),
        cmocka_unit_test(a_closed_room_has_no_pinholes),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

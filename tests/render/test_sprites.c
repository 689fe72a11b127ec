/* Where an actor's quad lies, how it is lit, and where it is between two ticks. */
#include "studio.h"

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "quarters.png", "RG/BY", 8);
    stage_paint(scratch, "margins.png", "..../.RG./.BY./..../..../....", 8);
    stage_paint(scratch, "holed.png", "WWW/W.W/WWW", 8);
    stage_paint(scratch, "white.png", "W", 8);
}

static Stage *open_with_card(const char *visuals, const char *groups, const char *map_attributes)
{
    const char *xml =
        text("<ActorDefinition name='Card' visible='true'><Physics simulated='true' flying='true'/>"
             "<Visuals %s>%s</Visuals></ActorDefinition>",
             visuals, groups);
    const char *attributes = text("ceilingHeight='8' %s", map_attributes);
    return stage_open((StagePlan){xml, NULL, attributes, .add_files = paint});
}

/* `right` and `up` are the quad's edges. Points just within each corner show it, and those just beyond do
 * not. */
static void assert_quad(const Image *frame, Camera camera, vec3s centre, vec3s right, vec3s up,
                        const char *letters)
{
    for (int i = 0; i < 4; i++) {
        vec3s across = glms_vec3_scale(right, i & 1 ? 0.5f : -0.5f),
              along = glms_vec3_scale(up, i & 2 ? -0.5f : 0.5f);
        const vec2s reaches[] = {{{0.1f, 0.1f}}, {{0.9f, 0.9f}}, {{1.1f, 0.9f}}, {{0.9f, 1.1f}}};
        for (int j = 0; j < COUNT_OF(reaches); j++) {
            vec3s point = v3_along(v3_along(centre, across, reaches[j].x), along, reaches[j].y);
            assert_letter(color_towards(frame, camera, point), j < 2 ? letters[i] : 'S');
        }
    }
}

static void each_billboard_type_turns_its_own_way(void **state)
{
    (void)state;
    /* The card is well off the camera's heading, and below it, so that no two types agree. */
    const vec3s offset = {{3, 0, 2}};
    Camera camera = {.yaw = 25, .pitch = 30, .field_of_view = 80};
    Lens lens = lens_of(camera, FRAME_SIZE);
    const struct {
        const char *type;
        vec3s right, up;
    } types[] = {{"None", trig_direction(230, 0), v3(0, 0, 1)},
                 {"WorldUpFacing", v3(0, -1, 0), v3(0, 0, 1)},
                 {"WorldUpOpposing", lens.right, v3(0, 0, 1)},
                 {"FullOpposing", lens.right, lens.up}};
    for (int i = 0; i < COUNT_OF(types); i++) {
        const char *visuals = text("spriteSheet='quarters.png' size='2,2' billboardType='%s'", types[i].type);
        Stage *stage = open_with_card(visuals, "", PLAIN_LIGHT);
        vec3s centre = stage_spawn(stage, "Card", offset, 140)->position;
        camera.position = near_start(stage, 0, 0, 3.5f);
        const Image *frame = stage_capture(stage, (Scene){stage->sim, camera, 1}, (Int2){320, 240});
        assert_quad(frame, camera, centre, glms_vec3_scale(types[i].right, 2),
                    glms_vec3_scale(types[i].up, 2), "RGBY");
    }
}

static Camera level_camera(const Stage *stage)
{
    return (Camera){near_start(stage, 0, 0, 2), 0, 0, 70};
}

static void the_pivot_stands_at_the_actor_however_the_cell_is_trimmed_or_mirrored(void **state)
{
    (void)state;
    const char *mirrored =
        "<AnimationGroup><Direction><Animation mirror='true'/></Direction></AnimationGroup>";
    const struct {
        const char *visuals, *groups;
        vec3s centre; /* from the actor */
        const char *letters;
    } cases[] = {
        {"spriteSheet='quarters.png' size='1.5,1' pivot='0,0'", "", {{0, -0.75f, 0.5f}}, "RGBY"},
        {"spriteSheet='quarters.png' size='1.5,1' pivot='1,1'", "", {{0, 0.75f, -0.5f}}, "RGBY"},
        {"spriteSheet='quarters.png' size='1.5,1' pivot='0,0'", mirrored, {{0, 0.75f, 0.5f}}, "GRYB"},
        {"spriteSheet='margins.png' size='3,3' pivot='0.25,0.5'", "", {{0, -0.75f, 0.5f}}, "RGBY"},
        {"spriteSheet='margins.png' size='3,3' pivot='0.25,0.5'", mirrored, {{0, 0.75f, 0.5f}}, "GRYB"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_with_card(cases[i].visuals, cases[i].groups, PLAIN_LIGHT);
        vec3s position = stage_spawn(stage, "Card", v3(2.5f, 0, 2), 180)->position;
        Camera camera = level_camera(stage);
        assert_quad(photograph(stage, camera), camera, glms_vec3_add(position, cases[i].centre),
                    v3(0, -1.5f, 0), v3(0, 0, 1), cases[i].letters);
    }
}

static void a_sprite_shows_from_behind_and_where_its_actor_is_out_of_view(void **state)
{
    (void)state;
    Stage *stage = open_with_card("spriteSheet='quarters.png' size='6,1' pivot='0,0.5'", "", PLAIN_LIGHT);
    vec3s position = stage_spawn(stage, "Card", v3(2, -5, 2), 0)->position;
    Camera camera = level_camera(stage);
    assert_letter(color_towards(photograph(stage, camera), camera, glms_vec3_add(position, v3(0, 5, 0.25f))),
                  'G');
}

static void nearer_things_hide_a_sprite_except_through_their_clear_pixels(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Ring' visible='true'><Visuals spriteSheet='holed.png' size='0.6,0.6'/></ActorDefinition>"
        "<ActorDefinition name='Card' extends='Ring'><Visuals spriteSheet='white.png' size='5,0.8' tint='255,0,0'/></ActorDefinition>",
        "...#..\n...#..\n@.....\n......\n......", PLAIN_LIGHT, .add_files = paint});
    stage_spawn(stage, "Ring", v3(1, 0, 0.5f), 180);
    stage_spawn(stage, "Card", v3(4, 0, 0.5f), 180);
    Camera camera = {v3(0.5f, 2.5f, 0.5f), 0, 0, 60};
    const Image *frame = photograph(stage, camera);
    assert_letter(color_towards(frame, camera, v3(1.5f, 2.5f, 0.5f)), 'R');
    assert_letter(color_towards(frame, camera, v3(1.5f, 2.7f, 0.5f)), 'W');
    assert_letter(color_towards(frame, camera, v3(4.5f, 0.5f, 0.5f)), 'R');
    assert_letter(color_towards(frame, camera, v3(4.5f, 4.5f, 0.5f)), 'S');
}

static int brightness_at(Stage *stage, float leftwards)
{
    Camera camera = level_camera(stage);
    return color_towards(photograph(stage, camera), camera,
                         glms_vec3_add(camera.position, v3(1, leftwards, 0)))
        .g;
}

static Stage *open_sunlit_card(const char *visuals, const char *sun_direction)
{
    const char *all_visuals = text("spriteSheet='white.png' %s", visuals);
    const char *light =
        text("ambientIntensity='0.04' sunIntensity='0.6' specular='0' sunDirection='%s'", sun_direction);
    Stage *stage = open_with_card(all_visuals, "", light);
    stage_spawn(stage, "Card", v3(1, 0, 2), 180);
    return stage;
}

static void a_sprite_is_unlit_flat_or_rounded(void **state)
{
    (void)state;
    assert_int_equal(brightness_at(open_sunlit_card("renderLit='false'", "-1,0,0"), 0), 255);
    assert_near(brightness_at(open_sunlit_card("renderLit='true'", "1,0,0"), 0), shown_as(0.04f + 0.6f), 1);
    assert_near(brightness_at(open_sunlit_card("renderLit='true'", "-1,0,0"), 0), shown_as(0.04f), 1);

    Stage *stage = open_sunlit_card("renderLit='true'", "0,-1,0");
    assert_int_equal(brightness_at(stage, 0.4f), brightness_at(stage, -0.4f));
    stage = open_sunlit_card("renderLit='true' renderRounded='true'", "0,-1,0");
    assert_true(brightness_at(stage, 0.4f) > brightness_at(stage, 0) + 30);
    assert_true(brightness_at(stage, 0) > brightness_at(stage, -0.4f) + 30);
}

static void a_moving_sprite_is_drawn_between_two_ticks(void **state)
{
    (void)state;
    Stage *stage = open_with_card("spriteSheet='quarters.png'", "", PLAIN_LIGHT);
    Actor *card = stage_spawn(stage, "Card", v3(2, -1, 2), 180);
    vec3s from = card->position;
    card->velocity = v3(0, 2 * TICK_RATE, 0);
    stage_wait(stage, 1);
    uint64_t hash = world_hash(&stage->sim->world);
    for (int quarter = 0; quarter <= 4; quarter++) {
        Scene scene = {stage->sim, level_camera(stage), (float)quarter / 4};
        assert_quad(stage_capture(stage, scene, FRAME_SIZE), scene.camera,
                    v3_along(from, v3(0, 2, 0), scene.blend), v3(0, -1, 0), v3(0, 0, 1), "RGBY");
    }
    assert_int_equal(world_hash(&stage->sim->world), hash);
}

static void the_view_moves_and_turns_the_short_way_between_two_ticks(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    stage_run(stage, 30, (Command){COMMAND_FULL_SPEED, .yaw = command_angle(170)});
    vec3s from = stage_view(stage, 1).camera.position;
    stage_run(stage, 1,
              (Command){COMMAND_FULL_SPEED, .yaw = command_angle(-170), .pitch = command_angle(20)});
    vec3s to = v2_with_z(v3_xy(stage_player(stage)->position), 0.5f);

    Camera camera = stage_view(stage, 0.25f).camera;
    assert_near(glms_vec3_distance(camera.position, glms_vec3_lerp(from, to, 0.25f)), 0, 1e-5);
    assert_near(trig_wrap(camera.yaw), 175, 0.01);
    assert_near(camera.pitch, 5, 0.01);
}

static void a_mark_on_the_viewers_own_body_is_not_drawn(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Mark' visible='true' dieOnSpawn='true' corpseLifetime='9'>"
                    "<Visuals spriteSheet='slate.png' billboardType='FullOpposing'/></ActorDefinition>"});
    const float distances[] = {0.3f, 1.0f};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        stage_spawn(stage, "Mark", v3(distances[i], 0, 0.4f), 180);
        stage_capture(stage, stage_view(stage, 1), FRAME_SIZE);
        assert_int_equal(facts_of(stage).sprites, i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_billboard_type_turns_its_own_way),
        cmocka_unit_test(the_pivot_stands_at_the_actor_however_the_cell_is_trimmed_or_mirrored),
        cmocka_unit_test(a_sprite_shows_from_behind_and_where_its_actor_is_out_of_view),
        cmocka_unit_test(nearer_things_hide_a_sprite_except_through_their_clear_pixels),
        cmocka_unit_test(a_sprite_is_unlit_flat_or_rounded),
        cmocka_unit_test(a_mark_on_the_viewers_own_body_is_not_drawn),
        cmocka_unit_test(a_moving_sprite_is_drawn_between_two_ticks),
        cmocka_unit_test(the_view_moves_and_turns_the_short_way_between_two_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

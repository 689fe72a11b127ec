/* Cases in which a short cut of the renderer could mislead it. */
#include "game/ruins.h"
#include "level/grid.h"
#include "render/studio.h"

static void a_lamp_notices_one_door_opening_as_another_shuts(void **state)
{
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Lamp'><Light radius='9' height='1'/></ActorDefinition>"
        "<TileDefinition name='Shut' extends='Floor' ceilingHeight='0' wallTexture='slate.png'/>"
        "<TileDefinition name='Open' extends='Floor' ceilingHeight='1.5' wallTexture='slate.png'/>",
        "@..S.L.O...", "ceilingHeight='2' ambientIntensity='0' sunIntensity='0'",
        "<Legend><Glyph symbol='S' tile='Shut'/><Glyph symbol='O' tile='Open'/>"
        "<Glyph symbol='L' tile='Floor' actor='Lamp'/></Legend>",
        .tier = tier_of(state)});
    Camera camera = {v3(0.5f, 0.5f, 1), 0, 20, 70};
    assert_letter(color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0)), 'K');
    for (int i = 0; i < 2; i++) {
        int sector = level_sector_at(&stage->sim->map->level, v2(i ? 7.5f : 3.5f, 0.5f));
        stage->sim->world.sectors.items[sector].ceiling = i ? 0 : 1.5f;
    }
    assert_true(color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0)).g > 50);
}

static void several_lamps_notice_a_door_within_as_many_frames(void **state)
{
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Red'><Light radius='9' height='1' color='255,0,0'/></ActorDefinition>"
        "<ActorDefinition name='Green' extends='Red'><Light color='0,255,0'/></ActorDefinition>"
        "<ActorDefinition name='Blue' extends='Red'><Light color='0,0,255'/></ActorDefinition>"
        "<TileDefinition name='Shut' extends='Floor' ceilingHeight='0' wallTexture='slate.png'/>",
        "@..SRGB", "ceilingHeight='2' ambientIntensity='0' sunIntensity='0'",
        "<Legend><Glyph symbol='S' tile='Shut'/><Glyph symbol='R' tile='Floor' actor='Red'/>"
        "<Glyph symbol='G' tile='Floor' actor='Green'/><Glyph symbol='B' tile='Floor' actor='Blue'/></Legend>",
        .tier = tier_of(state)});
    Camera camera = {v3(0.5f, 0.5f, 1), 0, 20, 70};
    Color seen = color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0));
    assert_letter(seen, 'K');
    /* The door keeps moving, so that the nearest lamp's shadow is always out of date. */
    for (int frame = 0; frame < 3; frame++) {
        int door = level_sector_at(&stage->sim->map->level, v2(3.5f, 0.5f));
        stage->sim->world.sectors.items[door].ceiling = 1.5f + 0.1f * (float)frame;
        seen = color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0));
    }
    assert_true(seen.r > 30 && seen.g > 30 && seen.b > 30);
}

static const char FIGURE[] = "..WW...../.YYYYY.../RR.GGGGGG/R..GGGG.G/...BBBB../..CC.MMM./..CC..MM.";

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "red.png", "R", 256);
    stage_paint(scratch, "green.png", "G", 8);
    stage_paint(scratch, "quarters.png", "RG/BY", 64);
    stage_paint(scratch, "blue.png", "B", 4);
    stage_paint(scratch, "figure.png", FIGURE, 5);
}

static void a_ghost_just_behind_a_long_pane_is_behind_it_all_along(void **state)
{
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Ghost' visible='true'>"
                    "<Visuals spriteSheet='green.png' tint='255,255,255,128'/></ActorDefinition>",
                    NULL, PLAIN_LIGHT "ceilingHeight='2' lightFalloff='false'",
                    "<Lines><Line from='3,1' to='3,15' middleTexture='red.png' opacity='0.5'/></Lines>"
                    "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/></SpawnInfos>",
                    .add_files = paint, .sectors = "<Sector tile='Floor' points='0,0 8,0 8,16 0,16'/>",
                    .tier = tier_of(state)});
    Actor *ghost = stage_spawn(stage, "Ghost", v3(1, 1, 1), 0);
    int wrong = 0;
    for (int i = 0; i < 24; i++) {
        ghost->position = ghost->previous = v3(3.3f, 2.1f + 0.5f * (float)i, 1);
        Camera camera = {v3(1, ghost->position.y, 1), 0, 0, 60};
        Color seen = color_towards(photograph(stage, camera), camera, ghost->position);
        wrong += seen.g > seen.r;
    }
    assert_int_equal(wrong, 0);
}

/* Draws it with every saving and with none. Returns how many faces each took. */
static Int2 assert_savings_do_not_show(Stage *stage, Camera camera)
{
    const Int2 size = {400, 300};
    Scene scene = {stage->sim, camera, 1};
    stage->screen.settings.skips_culling = true;
    Image whole = copy_of(stage_capture(stage, scene, size));
    int all_faces = facts_of(stage).faces;
    stage->screen.settings.skips_culling = false;
    int differences = count_differences(&whole, stage_capture(stage, scene, size));
    image_free(&whole);
    /* A pixel on the line between two texels may take either. */
    assert_in_range(differences, 0, 8);
    return (Int2){facts_of(stage).faces, all_faces};
}

static Stage *open_great_hall(const char *more_sectors)
{
    const char *sectors = text(
        "<Sector tile='Floor' points='0,0 64,0 64,64 0,64'/><Sector tile='Dim' points='32,32 40,32 40,40 32,40'/>%s",
        more_sectors);
    return stage_open((StagePlan){
        "<ActorDefinition name='Figure' visible='true'>"
        "<Visuals spriteSheet='figure.png' size='1.2,1.4' pivot='0.5,0' billboardType='WorldUpFacing' renderLit='true'/></ActorDefinition>"
        "<ActorDefinition name='Sunken' extends='Figure'><Visuals pivot='0.5,0.1' billboardType='WorldUpOpposing'/></ActorDefinition>"
        "<ActorDefinition name='Board' extends='Figure'><Visuals billboardType='None'/></ActorDefinition>"
        "<ActorDefinition name='Ghost' extends='Figure'><Visuals tint='255,255,255,128'/></ActorDefinition>"
        "<ActorDefinition name='Torch'><Light radius='5' height='1'/></ActorDefinition>"
        "<TileDefinition name='Floor' extends='Floor' floorTexture='quarters.png' ceilingTexture='red.png'/>"
        "<TileDefinition name='Dim' extends='Floor' light='0.2'/>",
        NULL, "ceilingHeight='9' lightFalloff='false' sunIntensity='0.3'",
        "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='2,32,0'/></SpawnInfos>", .add_files = paint,
        .sectors = sectors});
}

static void far_floors_are_joined_only_where_they_look_alike(void **state)
{
    (void)state;
    Stage *stage = open_great_hall("");
    stage_spawn(stage, "Torch", v3(24, -8, 0), 0);
    Int2 faces = assert_savings_do_not_show(stage, (Camera){v3(1, 32.1f, 6), 1, 10, 90});
    assert_true(faces.x * 2 < faces.y);
}

/* The walls of these are all open somewhere, so the sight alone would hide nothing behind them. */
static void ledges_windows_and_upper_floors_hide_only_what_is_behind_them(void **state)
{
    (void)state;
    Stage *stage = open_great_hall(
        "<Sector tile='Floor' points='6,24 8,24 8,32 6,32' floorHeight='3'/>"
        "<Sector tile='Floor' points='6,32 7,32 7,40 6,40' floorHeight='1' ceilingHeight='1.2'/>"
        "<Sector tile='Floor' points='1,34 5,34 5,39 1,39'><Slab bottom='1' top='1.2'/><Slab bottom='2.5' top='3'/></Sector>");
    Random random = {3};
    for (int i = 0; i < 80; i++) {
        float ahead = random_between(&random, 7, 20), aside = random_between(&random, -8, 8);
        stage_spawn(stage, i % 20 ? "Figure" : "Torch", v3(ahead, aside, 0), 0);
    }
    Int2 faces = assert_savings_do_not_show(stage, (Camera){v3(3, 28, 1), 0, 0, 50});
    assert_in_range(faces.x, 1, 12);
    for (int i = 0; i < 16; i++) {
        Camera camera = {v3(2, 27.1f + 0.7f * (float)i, 0.3f + 0.4f * (float)(i * 5 % 12)),
                         .field_of_view = 70};
        camera.yaw = random_between(&random, -60, 60);
        camera.pitch = random_between(&random, -40, 40);
        camera.roll = random_between(&random, -90, 90) * (float)(i % 2);
        assert_savings_do_not_show(stage, camera);
    }
}

static void broken_walls_hide_only_what_is_behind_them(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Figure' visible='true'>"
        "<Visuals spriteSheet='figure.png' size='0.6,0.7' pivot='0.5,0' billboardType='WorldUpFacing'/></ActorDefinition>"
        "<TileDefinition name='Brittle' isSolid='true' isBreakable='true' wallTexture='quarters.png'/>",
        "....B.B.B..\n....B.B.B..\n....B.B.B..\n@...B.B.B..\n....B.B.B..\n....B.B.B..\n....B.B.B..",
        PLAIN_LIGHT "ceilingHeight='2'", "<Legend><Glyph symbol='B' tile='Brittle'/></Legend>",
        .add_files = paint});
    for (int i = 0; i < 21; i++)
        stage_spawn(stage, "Figure", v3((float)(5 + i % 3 * 2), (float)(i % 7 - 3), 0), 0);
    Camera camera = {near_start(stage, 0, 0, 0.8f), 0, 0, 60};
    Int2 faces = assert_savings_do_not_show(stage, camera);
    assert_true(faces.x * 2 < faces.y);

    Random random = {5};
    for (int i = 0; i < 12; i++) {
        float aside = random_between(&random, -2, 2), up = random_between(&random, 0.3f, 1.5f);
        ruins_carve(stage->sim, near_start(stage, i % 3 == 2 ? 6 : 4, aside, up), 0.7f, v3(1, 0, 0),
                    (ActorId){0});
        camera.yaw = random_between(&random, -20, 20);
        assert_savings_do_not_show(stage, camera);
    }
}

static void a_crowd_hides_only_what_is_behind_its_solid_parts(void **state)
{
    (void)state;
    Stage *stage = open_great_hall("");
    Random random = {1};
    for (int i = 0; i < 240; i++) {
        float ahead = random_between(&random, 1, 12), aside = random_between(&random, -5, 5);
        stage_spawn(stage, (const char *[]){"Figure", "Sunken", "Figure", "Board", "Ghost"}[i % 5],
                    v3(ahead, aside, 0), (float)i * 37);
    }
    for (int i = 0; i < 12; i++) {
        Camera camera = {near_start(stage, 0.3f * (float)i, 0, 0.4f + 0.1f * (float)i), .field_of_view = 70};
        camera.yaw = random_between(&random, -40, 40);
        camera.pitch = random_between(&random, -25, 25);
        camera.roll = random_between(&random, -30, 30) * (float)(i % 2);
        assert_savings_do_not_show(stage, camera);
    }
}

static void a_sprite_that_fills_the_picture_leaves_no_far_face_to_draw(void **state)
{
    (void)state;
    Stage *stage = open_great_hall("");
    Camera camera = {near_start(stage, 0, 0, 0.9f), 0, 0, 10};
    int before = assert_savings_do_not_show(stage, camera).x;
    stage_spawn(stage, "Figure", v3(0.8f, 0.07f, 0), 0);
    assert_true(assert_savings_do_not_show(stage, camera).x * 2 < before);
}

static void a_large_sprite_that_is_trimmed_loses_no_pixel(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Figure' visible='true'>"
        "<Visuals spriteSheet='figure.png' size='0.9,0.7' billboardType='None'/></ActorDefinition>",
        NULL, PLAIN_LIGHT "ceilingHeight='2'", .add_files = paint});
    vec3s middle = stage_spawn(stage, "Figure", v3(1, 0, 1), 180)->position;
    Camera camera = {glms_vec3_add(middle, v3(-0.8f, 0.1f, 0.1f)), -7, 7, 70};
    const Image *frame = photograph(stage, camera);
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            Ray ray = lens_ray(camera, FRAME_SIZE, v2((float)x + 0.5f, (float)y + 0.5f));
            vec3s offset = glms_vec3_sub(v3_along(ray.origin, ray.direction, 0.8f / ray.direction.x), middle);
            vec2s at = v2(4.5f - 10 * offset.y, 3.5f - 10 * offset.z);
            if (at.x < 0 || at.x >= 9 || at.y < 0 || at.y >= 7 || fabsf(at.x - roundf(at.x)) < 0.02f ||
                fabsf(at.y - roundf(at.y)) < 0.02f)
                continue;
            char letter = FIGURE[10 * int_floor(at.y) + int_floor(at.x)];
            assert_letter(*image_pixel(frame, x, y), letter == '.' ? 'S' : letter);
        }
}

static void the_sky_is_whole_from_within_a_yard_and_from_above_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Floor' extends='Floor' isSky='true'/>", "......\n.#....\n...@..\n......",
        PLAIN_LIGHT "ceilingHeight='2' skyTexture='blue.png'", .add_files = paint});
    Random random = {2};
    for (int i = 0; i < 24; i++) {
        Camera camera = {near_start(stage, 0, 0, i % 4 ? 0.5f : 5), .field_of_view = 15 + 4 * (float)i};
        camera.yaw = random_between(&random, 0, 360);
        camera.pitch = i < 4 ? -90 : random_between(&random, -90, 0);
        const Image *frame = photograph(stage, camera);
        for (int j = 0; j < frame->width * frame->height; j++) assert_true(frame->pixels[j].b > 50);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_TIER(a_lamp_notices_one_door_opening_as_another_shuts, TIER_LOW),
        ON_TIER(several_lamps_notice_a_door_within_as_many_frames, TIER_LOW),
        ON_TIER(a_ghost_just_behind_a_long_pane_is_behind_it_all_along, TIER_LOW),
        cmocka_unit_test(far_floors_are_joined_only_where_they_look_alike),
        cmocka_unit_test(ledges_windows_and_upper_floors_hide_only_what_is_behind_them),
        cmocka_unit_test(broken_walls_hide_only_what_is_behind_them),
        cmocka_unit_test(a_crowd_hides_only_what_is_behind_its_solid_parts),
        cmocka_unit_test(a_sprite_that_fills_the_picture_leaves_no_far_face_to_draw),
        cmocka_unit_test(a_large_sprite_that_is_trimmed_loses_no_pixel),
        cmocka_unit_test(the_sky_is_whole_from_within_a_yard_and_from_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

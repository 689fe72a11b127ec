/* What holds for a frame as a whole: culling, order, draw calls, size and shape. */
#include "level/grid.h"
#include "puppet.h"

enum { SIDE = 21, SEEDS = 8, CAMERAS = 12 };

static const char CAST[] =
    "<ActorDefinition name='Card' visible='true'><Collision radius='0.1' height='1'/>"
    "<Visuals spriteSheet='quarters.png' size='0.8,0.8' "
    "pivot='0.5,0' renderLit='true' billboardType='WorldUpFacing'/>"
    "</ActorDefinition>"
    "<ActorDefinition name='Sunken' extends='Card'>"
    "<Visuals pivot='0.5,0.25' renderLit='false'/></ActorDefinition>"
    "<ActorDefinition name='Puppet' visible='true'>"
    "<Visuals model='Models/puppet.gltf' renderLit='true'/></ActorDefinition>"
    "<ActorDefinition name='Lamp'><Light radius='3' height='0.8' intensity='0.5'/></ActorDefinition>"
    "<ActorDefinition name='Ghost' visible='true'>"
    "<Visuals spriteSheet='green.png' tint='255,255,255,128'/></ActorDefinition>"
    "<TileDefinition name='Floor' extends='Floor' wallTexture='slate.png'/>"
    "<TileDefinition name='Block' extends='Wall' wallTexture='quarters.png'/>"
    "<TileDefinition name='Low' extends='Floor' floorHeight='0.6' floorTexture='quarters.png'/>"
    "<TileDefinition name='Yard' extends='Floor' isSky='true'/>"
    "<TileDefinition name='Shut' extends='Floor' ceilingHeight='0'/>";

static void paint(Scratch *scratch)
{
    puppet_write(scratch);
    stage_paint(scratch, "quarters.png", "RG/BY", 32);
    stage_paint(scratch, "red.png", "R", 256);
    stage_paint(scratch, "green.png", "G", 8);
    stage_paint(scratch, "blue.png", "B", 256);
}

static const char *random_islands(Arena *arena, Random *random)
{
    const char *xml = "<Sector tile='Floor' points='0,0 21,0.3 20.6,21 -0.4,20.5'/>";
    for (int i = 1; i < 49; i++) {
        int row = i / 7;
        const char *tile = (const char *[]){"Block", "Block", "Low", "Yard", "Shut"}[random_below(random, 5)],
                   *points = "";
        float turn = random_between(random, 0, 360);
        for (int corner = 0; corner < 4; corner++) {
            vec2s point =
                v2_along(v2(1.6f + 2.9f * (float)(i % 7), 1.7f + 2.9f * (float)row),
                         trig_heading(turn + 90 * (float)corner), random_between(random, 0.6f, 1.3f));
            points = arena_format(arena, "%s %g,%g", points, point.x, point.y);
        }
        xml = arena_format(arena, "%s<Sector tile='%s' points='%s'/>", xml, tile, points);
    }
    return xml;
}

static vec3s random_place(const Stage *stage, Random *random)
{
    for (;;) {
        vec2s point = {0};
        for (int i = 0; i < 2; i++) point.raw[i] = random_between(random, 0.5f, SIDE - 0.5f);
        int sector = level_sector_at(&stage->sim->map->level, point);
        if (sector == NONE) continue;
        SectorState state = sim_terrain(stage->sim).sectors[sector];
        if (state.ceiling > state.floor + 1) return v2_with_z(point, state.floor);
    }
}

static Stage *open_jumble(Tier tier, Random *random, bool of_sectors)
{
    char rows[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : "#blyx..........."[random_below(random, 16)]);
    rows[0] = '@';
    Arena arena = {0};
    Stage *stage = stage_open((StagePlan){
        CAST, of_sectors ? NULL : rows, "ceilingHeight='2' sunIntensity='0.3'",
        of_sectors ? "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/></SpawnInfos>"
                   : "<Legend><Glyph symbol='l' tile='Low'/><Glyph symbol='y' tile='Yard'/>"
                     "<Glyph symbol='x' tile='Shut'/><Glyph symbol='b' tile='Block'/></Legend>",
        .add_files = paint, .sectors = of_sectors ? random_islands(&arena, random) : NULL, .tier = tier});
    arena_free(&arena);
    for (int i = 0; i < 60; i++)
        stage_spawn(stage,
                    i < 3   ? "Lamp"
                    : i % 3 ? "Card"
                            : "Puppet",
                    glms_vec3_sub(random_place(stage, random), stage->start), (float)i * 50);
    return stage;
}

static void culling_does_not_change_the_picture(void **state)
{
    int faces[2] = {0};
    for (int seed = 0; seed < (tier_of(state) == TIER_LOW ? SEEDS : 2); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = open_jumble(tier_of(state), &random, seed % 2);
        for (int i = 0; i < CAMERAS; i++) {
            Camera camera = {random_place(stage, &random)};
            camera.position.z += random_between(&random, 0.2f, 1);
            camera.yaw = random_between(&random, 0, 360);
            camera.pitch = random_between(&random, -89, 89) * (i % 2 ? 1 : 0.3f);
            camera.roll = random_between(&random, -180, 180) * (float)(i % 3) / 2;
            camera.field_of_view = random_between(&random, 30, 100);
            Image frames[2];
            for (int skips = 0; skips < 2; skips++) {
                stage->screen.settings.skips_culling = skips;
                frames[skips] = copy_of(photograph(stage, camera));
                faces[skips] += facts_of(stage).faces;
            }
            /* Where two faces meet, whichever is drawn first may take a pixel. */
            int differences = count_differences(&frames[0], &frames[1]);
            for (int j = 0; j < 2; j++) image_free(&frames[j]);
            if (differences > 4) fail_msg("%d pixels differ for camera %d of seed %d", differences, i, seed);
        }
    }
    assert_true(faces[0] * 4 < faces[1]);
}

static Stage *open_hall(Tier tier, const char *light)
{
    return stage_open(
        (StagePlan){CAST, NULL, text("ceilingHeight='4' %s", light), .add_files = paint, .tier = tier});
}

static void draw_calls_do_not_grow_with_the_crowd(void **state)
{
    Stage *stage = open_hall(tier_of(state), "");
    Camera camera = {near_start(stage, 0, 0, 1), 0, 0, 70};
    int calls = 0;
    for (int count = 1, spawned = 0; count <= 400; count *= 20) {
        for (; spawned < count; spawned++)
            for (int kind = 0; kind < 2; kind++)
                stage_spawn(stage, kind ? "Card" : "Puppet",
                            v3(5 + 0.02f * (float)spawned, 0.2f * (float)(spawned % 20) - 2, 0), 180);
        photograph(stage, camera);
        FrameFacts facts = facts_of(stage);
        assert_true(facts.sprites == count && facts.models == count);
        if (count == 1) calls = facts.draw_calls;
        /* On the low tier, near and far sprites are lit in different ways. */
        assert_in_range(facts.draw_calls, calls, calls + (tier_of(state) == TIER_LOW));
    }
}

#define PANE(x, image) "<Line from='" x ",1' to='" x ",7' middleTexture='" image "' opacity='0.5'/>"

static void translucent_walls_and_sprites_blend_from_back_to_front(void **state)
{
    Stage *stage = stage_open((StagePlan){
        CAST, NULL, PLAIN_LIGHT "ceilingHeight='2' lightFalloff='false'",
        "<Lines>" PANE("3", "red.png")
            PANE("5", "blue.png") "</Lines><SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/>"
                                  "<SpawnInfo actor='Ghost' position='4,3.5,1'/></SpawnInfos>",
        .add_files = paint, .sectors = "<Sector tile='Floor' points='0,0 8,0 8,8 0,8'/>",
        .tier = tier_of(state)});
    for (int is_back = 0; is_back < 2; is_back++) {
        Camera camera = {v3(is_back ? 7 : 1, 3.5f, 1), is_back ? 180 : 0, 0, 60};
        Color seen = color_towards(photograph(stage, camera), camera, v3(4, 3.5f, 1));
        /* The forward tiers blend what is shown, and the high tier blends light. */
        bool is_linear = tier_of(state) == TIER_HIGH;
        Color slate = stage_color('S');
        vec3s sum = is_linear ? light_in(slate) : glms_vec3_divs(v3(slate.r, slate.g, slate.b), 255);
        for (int layer = 0; layer < 3; layer++) {
            vec3s color = {0};
            color.raw[is_back ? layer : 2 - layer] = 1;
            sum = glms_vec3_lerp(sum, color, 0.5f);
        }
        assert_color(seen, color_of_light(is_linear ? sum
                                                    : v3(light_of(255 * sum.x), light_of(255 * sum.y),
                                                         light_of(255 * sum.z))));
    }
}

static void the_floor_does_not_cut_off_a_sprite(void **state)
{
    Stage *stage = open_hall(tier_of(state), PLAIN_LIGHT);
    stage_spawn(stage, "Sunken", v3(2, 0, 0), 0);
    Camera camera = {near_start(stage, 0, 0, 0.6f), 0, 10, 50};
    const Image *frame = photograph(stage, camera);
    for (int i = 0; i < 4; i++)
        assert_hue(color_towards(frame, camera, near_start(stage, 2, 0.2f, 0.05f - 0.07f * (float)i)), 'B');
    assert_hue(color_towards(frame, camera, near_start(stage, 2, 0.2f, -0.25f)), 'K');
}

static void things_keep_their_place_at_any_shape_and_scale(void **state)
{
    Stage *stage = open_hall(tier_of(state), PLAIN_LIGHT);
    stage_spawn(stage, "Sunken", v3(3, 0, 1), 0);
    Camera camera = {near_start(stage, 0, 0, 1), 3, 2, 50};
    const Int2 sizes[] = {{321, 97}, {75, 201}, {131, 131}};
    const float scales[] = {0.5f, 1, 2};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(scales); i++) {
        stage->screen.settings.scale = scales[i % 3];
        const Image *frame = stage_capture(stage, (Scene){stage->sim, camera, 1}, sizes[i / 3]);
        float pixel = glm_max(1 / scales[i % 3], 1);
        assert_patch_near(frame, camera, 'R', near_start(stage, 3, 0.2f, 1.4f), pixel);
        assert_patch_near(frame, camera, 'B', near_start(stage, 3, 0.2f, 1), pixel);
        float side = 0.4f / 3 * lens_of(camera, sizes[i / 3]).focal_length;
        assert_near(sqrtf((float)patch_of(frame, 'R').area), side, 2 * pixel);
    }
    stage->screen.settings.scale = 0.25f;
    assert_hue(*stage_capture(stage, (Scene){stage->sim, {near_start(stage, 0, 0.2f, 1.4f), 0, 0, 1}, 1},
                              (Int2){1, 1})
                    ->pixels,
               'R');
}

static void half_the_scale_doubles_each_pixel(void **state)
{
    Stage *stage = open_hall(tier_of(state), "");
    stage_spawn(stage, "Card", v3(2, 0, 0), 0);
    Scene scene = {stage->sim, {near_start(stage, 0, 0, 1), 10, 10, 60}, 1};
    Image small = copy_of(stage_capture(stage, scene, (Int2){80, 60}));
    stage->screen.settings.scale = 0.5f;
    const Image *large = stage_capture(stage, scene, (Int2){160, 120});
    int wrong = 0;
    for (int y = 0; y < large->height; y++)
        for (int x = 0; x < large->width; x++)
            wrong += color_distance(*image_pixel(large, x, y), *image_pixel(&small, x / 2, y / 2)) > 0;
    image_free(&small);
    assert_int_equal(wrong, 0);
}

static bool shows_line_at(const Image *frame, Camera camera, vec3s point)
{
    vec2s pixel = pixel_towards(frame, camera, point);
    for (int i = 0; i < 9; i++)
        if (image_pixel(frame, (int)pixel.x + i % 3 - 1, (int)pixel.y + i / 3 - 1)->g > 100) return true;
    return false;
}

static void the_insides_show_cylinders_and_rays(void **state)
{
    Stage *stage = open_hall(tier_of(state), "ambientIntensity='0' sunIntensity='0'");
    vec3s base = stage_spawn(stage, "Pillar", v3(2, -0.6f, 0), 0)->position;
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
    stage_wait(stage, 10);
    Camera camera = {near_start(stage, 2, -3, 2), 90, 25, 70};
    for (int shows = 0; shows < 2; shows++) {
        stage->screen.settings.shows_insides = shows;
        const Image *frame = stage_capture(stage, (Scene){stage->sim, camera, 1}, (Int2){480, 360});
        for (int i = 0; i < 14; i++) {
            vec3s rim = v2_with_z(glms_vec2_scale(trig_heading((float)i * 51), 0.25f), i % 2 ? 0.75f : 0.01f);
            assert_int_equal(shows_line_at(frame, camera, glms_vec3_add(base, rim)), shows);
        }
        assert_int_equal(shows_line_at(frame, camera, near_start(stage, 3, 0, 0.5f)), shows);
        assert_false(shows_line_at(frame, camera, glms_vec3_add(base, v3(0.4f, 0, 0))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_TIER(culling_does_not_change_the_picture),
        ON_EACH_TIER(draw_calls_do_not_grow_with_the_crowd),
        ON_EACH_TIER(translucent_walls_and_sprites_blend_from_back_to_front),
        ON_EACH_TIER(the_floor_does_not_cut_off_a_sprite),
        ON_EACH_TIER(things_keep_their_place_at_any_shape_and_scale),
        ON_TIER(half_the_scale_doubles_each_pixel, TIER_LOW),
        ON_EACH_TIER(the_insides_show_cylinders_and_rays),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* What light makes of a material, and what the air and the sky add, against formulas worked out here. */
#include "studio.h"

#define HALL "ceilingHeight='8' "
#define CARD(visuals)                              \
    "<ActorDefinition name='Card' visible='true'>" \
    "<Visuals size='2,2' pivot='0.5,0' renderLit='true' " visuals "</Visuals></ActorDefinition>"

/* Linear light from a point of the floor, which is given from the start. */
typedef vec3s (*Formula)(vec3s point, vec3s to_eye, const float *settings);

static void assert_floor(Stage *stage, Formula formula, const float *settings, int tolerance)
{
    Camera camera = {near_start(stage, -1.5f, 0.2f, 2), 0, 55, 50};
    const Image *frame = photograph(stage, camera);
    for (int y = 1; y < frame->height - 1; y++)
        for (int x = 1; x < frame->width - 1; x++) {
            Ray ray = lens_ray(camera, FRAME_SIZE, v2((float)x + 0.5f, (float)y + 0.5f));
            vec3s point = v3_along(ray.origin, ray.direction, -ray.origin.z / ray.direction.z);
            Color seen = *image_pixel(frame, x, y),
                  expected = color_of_light(
                      formula(glms_vec3_sub(point, stage->start), glms_vec3_negate(ray.direction), settings));
            if (color_distance(seen, expected) > tolerance) assert_color(seen, expected);
        }
}

static vec3s slate(void)
{
    return light_in(stage_color('S'));
}

/* The settings are roughness, metalness, and 1 for the sun in place of a lamp. Roughness 0 is Blinn-Phong. */
static vec3s shiny_floor(vec3s point, vec3s to_eye, const float *settings)
{
    vec3s offset = settings[2] > 0 ? v3(1, 0, 1) : glms_vec3_sub(v3(1, 0, 1.5f), point);
    vec3s to_light = glms_vec3_normalize(offset), half = glms_vec3_normalize(glms_vec3_add(to_light, to_eye));
    float falling = 0.1f * to_light.z * (settings[2] > 0 ? 1 : fade_at(offset, 8));
    if (settings[0] == 0) return glms_vec3_scale(glms_vec3_adds(slate(), 2 * powf(half.z, 32)), falling);

    float a2 = powf(settings[0], 4), spread = a2 / (GLM_PIf * powf(half.z * half.z * (a2 - 1) + 1, 2));
    float masking = 2 / (sqrtf(1 + a2 * (1 / (to_eye.z * to_eye.z) - 1)) +
                         sqrtf(1 + a2 * (1 / (to_light.z * to_light.z) - 1)));
    vec3s fresnel = glms_vec3_lerp(glms_vec3_lerp(glms_vec3_broadcast(0.04f), slate(), settings[1]),
                                   v3(1, 1, 1), powf(1 - glms_vec3_dot(half, to_eye), 5));
    return glms_vec3_scale(v3_along(glms_vec3_scale(slate(), 1 - settings[1]), fresnel,
                                    GLM_PIf * spread * masking / (4 * to_eye.z * to_light.z)),
                           falling);
}

static void assert_highlight_with(void (*add_files)(Scratch *), Tier tier, const char *finish,
                                  float roughness, float metalness)
{
    for (int is_sun = 0; is_sun < 2; is_sun++) {
        Stage *stage = stage_open((StagePlan){
            text("<TextureDefinition name='slate.png' %s/><ActorDefinition name='Bulb'>"
                 "<Light intensity='0.1' radius='8'/></ActorDefinition>",
                 finish),
            NULL,
            text(HALL "ambientIntensity='0' specular='2' sunDirection='-1,0,-1' sunIntensity='%g'",
                 0.1 * is_sun),
            .add_files = add_files, .tier = tier});
        if (!is_sun) stage_spawn(stage, "Bulb", v3(1, 0, 1.5f), 0);
        assert_floor(stage, shiny_floor, (float[]){roughness, metalness, (float)is_sun}, 3);
    }
}

static void assert_highlight(Tier tier, const char *finish, float roughness, float metalness)
{
    assert_highlight_with(NULL, tier, finish, roughness, metalness);
}

static void paint_rough_metal(Scratch *scratch)
{
    stage_paint(scratch, "slate.rough.png", "Y", 1);
}

static void highlights_follow_cook_torrance(void **state)
{
    assert_highlight(tier_of(state), "roughness='0.3'", 0.3f, 0);
    assert_highlight(tier_of(state), "roughness='0.5' metalness='1'", 0.5f, 1);
    assert_highlight_with(paint_rough_metal, tier_of(state), "roughness='0.5'", 0.5f, 1);
}

static void a_material_may_keep_to_blinn_phong(void **state)
{
    assert_highlight(tier_of(state), "isBlinnPhong='true'", 0, 0);
}

static vec3s spotlit_floor(vec3s point, vec3s to_eye, const float *settings)
{
    (void)to_eye, (void)settings;
    vec3s offset = glms_vec3_sub(point, v3(0, -0.5f, 1)), way = glms_vec3_normalize(offset);
    float cosine = glms_vec3_dot(way, v3(0, 0.5f, -sqrtf(0.75f))), edge = cosf(glm_rad(30));
    float within = glm_clamp_zo((cosine - edge) / (cosf(glm_rad(22.5f)) - edge));
    return glms_vec3_scale(slate(), 0.1f - way.z * within * fade_at(offset, 5));
}

static void a_spot_lights_its_cone_and_fades_at_the_rim(void **state)
{
    Stage *stage = stage_open((StagePlan){
        MATT_SLATE
        "<ActorDefinition name='Spot'><Light radius='5' height='1' cone='60' pitch='60'/></ActorDefinition>",
        NULL, HALL "ambientIntensity='0.1' sunIntensity='0'", .tier = tier_of(state)});
    stage_spawn(stage, "Spot", v3(0, -0.5f, 0), 90);
    assert_floor(stage, spotlit_floor, NULL, 3);
}

static vec3s foggy_floor(vec3s point, vec3s to_eye, const float *settings)
{
    (void)to_eye, (void)settings;
    float depth = (point.x + 1.5f) * cosf(glm_rad(55)) + 2 * sinf(glm_rad(55));
    vec3s offset = glms_vec3_sub(v3(0, 0, 1), point);
    float falling = 0.5f + fade_at(offset, 3) * glms_vec3_normalize(offset).z;
    return glms_vec3_lerp(v3(light_of(200), 0, 0), glms_vec3_scale(slate(), falling), expf(-0.3f * depth));
}

static void fog_takes_over_from_all_light_with_depth(void **state)
{
    Stage *stage = stage_open(
        (StagePlan){MATT_SLATE "<ActorDefinition name='Bulb'><Light height='1'/></ActorDefinition>", NULL,
                    HALL "ambientIntensity='0.5' sunIntensity='0' fogColor='200,0,0' fogDensity='0.3'",
                    .tier = tier_of(state)});
    stage_spawn(stage, "Bulb", v3(0, 0, 0), 0);
    assert_floor(stage, foggy_floor, NULL, 2);
}

static vec3s bulb_place(int index)
{
    int row = index / 16;
    return v3(0.11f * (float)(index % 16) - 0.9f, 0.11f * (float)row - 0.6f, 0.25f);
}

static vec3s floor_under_bulbs(vec3s point, vec3s to_eye, const float *settings)
{
    (void)to_eye, (void)settings;
    float falling = 0;
    for (int i = 0; i < 256; i++) {
        vec3s offset = glms_vec3_sub(bulb_place(i), point);
        falling += 0.2f * fade_at(offset, 0.4f) * glms_vec3_normalize(offset).z;
    }
    return glms_vec3_scale(slate(), falling);
}

static void every_one_of_256_lights_counts(void **state)
{
    Stage *stage = stage_open((StagePlan){
        MATT_SLATE "<ActorDefinition name='Bulb'><Light intensity='0.2' radius='0.4'/></ActorDefinition>",
        NULL, HALL "ambientIntensity='0' sunIntensity='0'", .tier = tier_of(state)});
    for (int i = 0; i < 256; i++) stage_spawn(stage, "Bulb", bulb_place(i), 0);
    assert_floor(stage, floor_under_bulbs, NULL, 2);
    assert_int_equal(facts_of(stage).lights, 256);
}

/* It leans 0.6 to the picture's right, and 0.48 up. */
static void paint_leaning(Scratch *scratch)
{
    paint_plain(scratch, "slate.normal.png", (Color){204, 189, 209, 255});
}

/* A bulb stands well off each side of the picture in turn. `wrap` is how far light reaches round it. */
static void assert_leans(Stage *stage, Camera camera, vec3s point, vec3s right, vec3s up, float wrap)
{
    vec3s out = glms_vec3_normalize(glms_vec3_sub(camera.position, point));
    vec3s normal = v3_along(v3_along(glms_vec3_scale(out, 0.64f), right, 0.6f), up, 0.48f);
    Actor *bulb = stage_spawn(stage, "Bulb", v3(0, 0, 0), 0);
    for (int side = 0; side < 4; side++) {
        vec3s offset = v3_along(glms_vec3_scale(out, 2), side / 2 ? up : right, side % 2 ? -1.5f : 1.5f);
        bulb->position = bulb->previous = glms_vec3_add(point, offset);
        float falling =
            glm_lerp(glms_vec3_dot(normal, glms_vec3_normalize(offset)), 1, wrap) * fade_at(offset, 12);
        Color seen = color_towards(photograph(stage, camera), camera, point);
        assert_near(seen.g, shown_as(slate().y * falling), 3);
    }
}

static Stage *open_leaning(Tier tier)
{
    return stage_open((StagePlan){
        MATT_SLATE "<ActorDefinition name='Bulb'><Light radius='12'/></ActorDefinition>" CARD(
            "spriteSheet='slate.png'>") "<ActorDefinition name='Mirrored' extends='Card'>"
                                        "<Visuals><AnimationGroup name='Walk'><Direction>"
                                        "<Animation mirror='true'/></Direction>"
                                        "</AnimationGroup></Visuals></ActorDefinition>",
        NULL, HALL "ambientIntensity='0' sunIntensity='0'", .add_files = paint_leaning, .tier = tier});
}

static void a_normal_map_leans_walls_and_floors_the_way_that_their_pictures_read(void **state)
{
    for (int yaw = 0; yaw < 360; yaw += 90) {
        Stage *stage = open_leaning(tier_of(state));
        Camera camera = {near_start(stage, 0, 0, 3), (float)yaw, 0, 10};
        Lens lens = lens_of(camera, FRAME_SIZE);
        assert_leans(stage, camera, v3_along(camera.position, lens.ahead, STAGE_HALL_REACH), lens.right,
                     lens.up, 0);
    }
    Stage *stage = open_leaning(tier_of(state));
    assert_leans(stage, (Camera){near_start(stage, 3, 0, 3), 90, 90, 30}, near_start(stage, 3, 0, 0),
                 v3(1, 0, 0), v3(0, 1, 0), 0);
}

static void a_normal_map_leans_a_sprite_and_is_mirrored_with_it(void **state)
{
    for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++) {
        Stage *stage = open_leaning(tier_of(state));
        stage_spawn(stage, is_mirrored ? "Mirrored" : "Card", v3(4, 0, 2), 180);
        assert_leans(stage, (Camera){near_start(stage, 0, 0, 3), 0, 0, 30}, near_start(stage, 4, 0, 3),
                     v3(0, is_mirrored ? 1 : -1, 0), v3(0, 0, 1), 0.25f);
    }
}

static void paint_glowing(Scratch *scratch)
{
    stage_paint(scratch, "ember.png", "SS", 8);
    stage_paint(scratch, "ember.glow.png", "WK", 8);
}

static void glowing_pixels_shine_in_the_dark(void **state)
{
    Stage *stage = stage_open((StagePlan){
        "<TextureDefinition name='slate.png' glow='0.5'/>" CARD("spriteSheet='ember.png'>"), NULL,
        HALL "ambientIntensity='0' sunIntensity='0'", .add_files = paint_glowing, .tier = tier_of(state)});
    stage_spawn(stage, "Card", v3(3, 0, 0), 180);
    Camera camera = {near_start(stage, 0, 0, 1), 0, 0, 60};
    const Image *frame = photograph(stage, camera);
    float boost = tier_of(state) == TIER_HIGH ? 1.8f : 1;
    assert_color(color_towards(frame, camera, near_start(stage, 3, 0.5f, 1)),
                 color_of_light(glms_vec3_scale(slate(), boost)));
    assert_letter(color_towards(frame, camera, near_start(stage, 3, -0.5f, 1)), 'K');
    assert_color(color_towards(frame, camera, near_start(stage, 2, 0, 0)),
                 color_of_light(glms_vec3_scale(slate(), boost / 2)));
}

/* Each square has its own colour, with a black top left quarter. */
static void paint_box(Scratch *scratch)
{
    stage_paint(scratch, "box.png", "..KC..../..CC..../KGKRKYKB/GGRRYYBB/..KM..../..MM....", 8);
}

static void a_sky_box_is_upright_and_not_mirrored(void **state)
{
    Stage *stage =
        stage_open((StagePlan){"<TileDefinition name='Floor' extends='Floor' isSky='true'/>", "@",
                               "skyboxTexture='box.png'", .add_files = paint_box, .tier = tier_of(state)});
    const struct {
        float yaw, pitch;
        char letter;
    } faces[] = {{0, 0, 'R'}, {90, 0, 'G'}, {180, 0, 'B'}, {270, 0, 'Y'}, {0, -90, 'C'}, {0, 90, 'M'}};
    for (int i = 0; i < COUNT_OF(faces); i++) {
        /* From far above the map, the sky is all round. */
        const Image *frame =
            photograph(stage, (Camera){near_start(stage, 0, 0, 60), faces[i].yaw, faces[i].pitch, 70});
        for (int corner = 0; corner < 4; corner++)
            assert_hue(*image_pixel(frame, corner & 1 ? 150 : 10, corner & 2 ? 110 : 10),
                       corner ? faces[i].letter : 'K');
    }
}

static void paint_gallery(Scratch *scratch)
{
    stage_paint(scratch, "mirror.png", "W", 8);
    stage_paint(scratch, "red.png", "R", 1);
    stage_paint(scratch, "green.png", "G", 1);
    stage_paint(scratch, "blue.png", "B", 1);
}

static Stage *open_gallery(Tier tier, const char *floor, const char *probe)
{
    return stage_open((StagePlan){
        text("<TextureDefinition name='mirror.png' roughness='0' metalness='1'/>"
             "<TileDefinition name='Floor' extends='Floor' floorTexture='%s' ceilingTexture='blue.png'/>"
             "<TileDefinition name='Red' extends='Wall' wallTexture='red.png'/>"
             "<TileDefinition name='Green' extends='Wall' wallTexture='green.png'/>" CARD(
                 "spriteSheet='mirror.png'>"),
             floor),
        "rrrrrrr\nr.....r\nr.....r\nr..@..r\ng.....g\ng.....g\nggggggg", PLAIN_LIGHT "ceilingHeight='3'",
        text("<Legend><Glyph symbol='r' tile='Red'/>"
             "<Glyph symbol='g' tile='Green'/></Legend><Probes><Probe %s/></Probes>",
             probe),
        .add_files = paint_gallery, .tier = tier});
}

static void a_metal_floor_mirrors_what_the_probe_saw(void **state)
{
    Stage *stage = open_gallery(tier_of(state), "mirror.png", "position='3.5,3.5,0.1'");
    const struct {
        Camera camera;
        char letter;
    } views[] = {{{v3(3.5f, 1.5f, 1), 90, 27, 40}, 'R'},
                 {{v3(3.5f, 5.5f, 1), 270, 27, 40}, 'G'},
                 {{v3(3.2f, 3.5f, 1), 0, 73, 40}, 'B'}};
    for (int i = 0; i < COUNT_OF(views); i++)
        assert_hue(color_towards(photograph(stage, views[i].camera), views[i].camera, stage->start),
                   views[i].letter);
}

static void a_metal_sprite_mirrors_a_probe_that_reaches_it(void **state)
{
    for (int reaches = 0; reaches < 2; reaches++) {
        Stage *stage = open_gallery(tier_of(state), "slate.png",
                                    text("position='3.5,3.5,1' radius='%g'", reaches ? 6 : 0.5));
        stage_spawn(stage, "Card", v3(1, 0, 0), 180);
        Camera camera = {near_start(stage, -1, 0, 1), 0, 0, 70};
        const Image *frame = photograph(stage, camera);
        assert_hue(color_towards(frame, camera, near_start(stage, 1, 0.7f, 1)), reaches ? 'R' : 'W');
        assert_hue(color_towards(frame, camera, near_start(stage, 1, -0.7f, 1)), reaches ? 'G' : 'W');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_TIER(highlights_follow_cook_torrance, TIER_HIGH),
        ON_UPPER_TIERS(a_material_may_keep_to_blinn_phong),
        ON_EACH_TIER(a_spot_lights_its_cone_and_fades_at_the_rim),
        ON_EACH_TIER(fog_takes_over_from_all_light_with_depth),
        ON_TIER(every_one_of_256_lights_counts, TIER_HIGH),
        ON_UPPER_TIERS(a_normal_map_leans_walls_and_floors_the_way_that_their_pictures_read),
        ON_UPPER_TIERS(a_normal_map_leans_a_sprite_and_is_mirrored_with_it),
        ON_EACH_TIER(glowing_pixels_shine_in_the_dark),
        ON_EACH_TIER(a_sky_box_is_upright_and_not_mirrored),
        ON_EACH_TIER(a_metal_floor_mirrors_what_the_probe_saw),
        ON_EACH_TIER(a_metal_sprite_mirrors_a_probe_that_reaches_it),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

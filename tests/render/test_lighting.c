/* Whole frames of a slate room, against Blinn-Phong worked out for the point that each pixel shows. */
#include "game/life.h"
#include "level/trace.h"
#include "studio.h"

#define DIM "ambientIntensity='0.1' sunIntensity='0' "

static const char ROOM[] = "#########\n"
                           "#.......#\n"
                           "#...@...#\n"
                           "#.......#\n"
                           "#########";

/* The start is at 4.5,2.5. */
static const Camera CORNER = {{{1.7f, 1.6f, 0.6f}}, 20, 10, 70};

typedef struct {
    vec3s position, color;
    float radius;
} Lamp;

/* Colours are linear. */
typedef struct {
    vec3s ambient, sun, to_sun;
    float specular;
    Lamp lamps[4];
} Lighting;

static const vec3s DIM_AMBIENT = {{0.1f, 0.1f, 0.1f}};

static void add_light(vec3s *sum, vec3s albedo, float specular, vec3s color, vec3s to_light, Ray view,
                      vec3s normal)
{
    float facing = glm_max(glms_vec3_dot(normal, to_light), 0);
    vec3s halfway = glms_vec3_normalize(glms_vec3_sub(to_light, view.direction));
    float highlight = specular * powf(glm_max(glms_vec3_dot(normal, halfway), 0), 32);
    *sum = v3_along(*sum, glms_vec3_mul(color, glms_vec3_adds(albedo, highlight)), facing);
}

static Color shade(const Lighting *lighting, Ray view, RayHit hit)
{
    vec3s albedo = light_in(stage_color('S'));
    vec3s sum = glms_vec3_mul(albedo, lighting->ambient);
    add_light(&sum, albedo, lighting->specular, lighting->sun, glms_vec3_normalize(lighting->to_sun), view,
              hit.normal);
    for (const Lamp *lamp = lighting->lamps; lamp < lighting->lamps + 4 && lamp->radius > 0; lamp++) {
        vec3s offset = glms_vec3_sub(lamp->position, hit.point);
        float fade = fade_at(offset, lamp->radius);
        add_light(&sum, albedo, lighting->specular, glms_vec3_scale(lamp->color, fade),
                  glms_vec3_normalize(offset), view, hit.normal);
    }
    return color_of_light(sum);
}

/* A few pixels on the edges between faces may go either way. */
static void assert_lit(Stage *stage, Scene scene, Lighting lighting)
{
    const Image *frame = stage_capture(stage, scene, FRAME_SIZE);
    int wrong = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            Ray view = lens_ray(scene.camera, FRAME_SIZE, v2((float)x + 0.5f, (float)y + 0.5f));
            Color expected = shade(&lighting, view, level_trace(sim_terrain(stage->sim), view).ray);
            wrong += color_distance(*image_pixel(frame, x, y), expected) > 2;
        }
    assert_in_range(wrong, 0, 8);
}

static Scene from_the_corner(const Stage *stage, float blend)
{
    return (Scene){stage->sim, CORNER, blend};
}

static void ambient_light_has_its_colour_and_is_scaled_by_the_tile(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){"<TileDefinition name='Floor' extends='Floor' light='0.5'/>", ROOM,
                                          "ambientColor='255,51,0' ambientIntensity='2' sunIntensity='0'"});
    assert_lit(stage, from_the_corner(stage, 1), (Lighting){v3(1, light_of(51), 0)});
}

static void the_sun_lights_the_faces_that_are_turned_to_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = ROOM});
    Lighting usual = {v3(0.35f, 0.35f, 0.35f), v3(0.85f, 0.85f, 0.85f), v3(-2, -1, 1), 0.15f};
    assert_lit(stage, from_the_corner(stage, 1), usual);
    assert_lit(stage, (Scene){stage->sim, {v3(7, 3.2f, 0.6f), 205, 10, 70}}, usual);
}

static void the_sun_may_be_kept_out_of_doors(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Yard' extends='Floor' isSky='true'/>", "@y",
        "ambientIntensity='0' sunIntensity='1' sunDirection='0,0,-1' specular='0' sunShinesIndoors='false'",
        "<Legend><Glyph symbol='y' tile='Yard'/></Legend>"});
    Camera camera = {v3(1, 0.5f, 0.9f), 90, 90, 70};
    const Image *frame = photograph(stage, camera);
    assert_letter(color_towards(frame, camera, v3(0.7f, 0.5f, 0)), 'K');
    assert_letter(color_towards(frame, camera, v3(1.3f, 0.5f, 0)), 'S');
}

static void point_lights_add_up_and_fade_to_their_radius(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Red'><Light color='255,0,0' intensity='2' radius='3' height='0.25'/></ActorDefinition>"
        "<ActorDefinition name='Blue'><Light color='0,51,255' radius='5' height='0.5'/></ActorDefinition>",
        ROOM, DIM "specular='0.5'"});
    /* The first is behind the camera. */
    const vec3s offsets[] = {{{-3.3f, -1, 0}}, {{0, 1, 0}}, {{-1, -1, 0}}, {{3, 0, 0}}};
    Lighting lighting = {DIM_AMBIENT, .specular = 0.5f};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        vec3s place = stage_spawn(stage, i % 2 ? "Blue" : "Red", offsets[i], 0)->position;
        lighting.lamps[i] = i % 2 ? (Lamp){v2_with_z(v3_xy(place), 0.5f), v3(0, light_of(51), 1), 5}
                                  : (Lamp){v2_with_z(v3_xy(place), 0.25f), v3(2, 0, 0), 3};
        assert_lit(stage, from_the_corner(stage, 1), lighting);
    }
}

/* At this size the low tier works light out for cells of up to 8 pixels, some of which reach into a wall. The
 * walls themselves are left out, since a texel of the floor's shadow map reaches a little way up them. */
static void a_large_picture_is_lit_rightly_up_to_the_foot_of_a_slanting_wall(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Lamp'><Light radius='9'/></ActorDefinition>"
        "<TileDefinition name='Floor' extends='Floor' wallTexture='slate.png'/>",
        NULL, DIM "ceilingHeight='2' lightFalloff='false' specular='0.2'",
        "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='5,5,0'/><SpawnInfo actor='Lamp' position='7,5,1'/></SpawnInfos>",
        .sectors = "<Sector tile='Floor' points='0,5 6,0.5 11,5.5 5,10'/>"});
    Lighting lighting = {DIM_AMBIENT, .specular = 0.2f, .lamps = {{v3(7, 5, 1), v3(1, 1, 1), 9}}};
    const Int2 size = {1280, 720};
    Camera camera = {v3(4, 5, 0.6f), 5, 5, 70};
    const Image *frame = stage_capture(stage, (Scene){stage->sim, camera, 1}, size);
    int wrong = 0;
    for (int y = 0; y < size.y; y++)
        for (int x = y % 7; x < size.x; x += 7) {
            Ray view = lens_ray(camera, size, v2((float)x + 0.5f, (float)y + 0.5f));
            RayHit hit = level_trace(sim_terrain(stage->sim), view).ray;
            wrong += hit.normal.z != 0 &&
                     color_distance(*image_pixel(frame, x, y), shade(&lighting, view, hit)) > 8;
        }
    assert_in_range(wrong, 0, 8);
}

static void paint_black(Scratch *scratch)
{
    stage_paint(scratch, "black.png", "K", 1);
}

static void the_highlight_is_where_a_mirror_would_show_the_light(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<TileDefinition name='Floor' extends='Floor' floorTexture='black.png'/>", ROOM,
                    "ambientIntensity='0' sunIntensity='1' sunDirection='-1,0,-1' specular='1'",
                    .add_files = paint_black});
    Camera camera = {v3(3, 2.5f, 0.5f), 15, 50, 50};
    const Image *frame = photograph(stage, camera);
    Color peak = color_towards(frame, camera, v3(3.5f, 2.5f, 0));
    assert_near(peak.r, shown_as(sqrtf(0.5f)), 1.5);
    for (int i = 0; i < frame->width * frame->height; i++) assert_true(frame->pixels[i].r <= peak.r + 1);
    assert_true(color_towards(frame, camera, v3(3.3f, 2.7f, 0)).r < peak.r - 30);
}

static Stage *open_with_flash(void)
{
    return stage_open((StagePlan){"<WeaponDefinition name='Rifle' extends='Rifle' windUpTime='0.1'>"
                                  "<Flash color='255,255,0' intensity='2' radius='3' seconds='0.1'/>"
                                  "</WeaponDefinition>",
                                  ROOM, DIM "specular='0'"});
}

static void a_muzzle_flashes_at_the_strike_and_fades(void **state)
{
    (void)state;
    Stage *stage = open_with_flash();
    vec3s muzzle = v3(4.625f, 2.5f, 0.5f);
    stage_run(stage, 6, (Command){.buttons = BUTTON_FIRE});
    assert_lit(stage, from_the_corner(stage, 1), (Lighting){DIM_AMBIENT});
    stage_wait(stage, 1);
    assert_lit(stage, from_the_corner(stage, 0),
               (Lighting){DIM_AMBIENT, .lamps = {{muzzle, v3(2, 2, 0), 3}}});
    stage_wait(stage, 3);
    assert_lit(stage, from_the_corner(stage, 0),
               (Lighting){DIM_AMBIENT, .lamps = {{muzzle, v3(1, 1, 0), 3}}});
    stage_wait(stage, 3);
    assert_lit(stage, from_the_corner(stage, 0), (Lighting){DIM_AMBIENT});
}

static void a_shot_that_death_prevents_has_no_flash(void **state)
{
    (void)state;
    Stage *stage = open_with_flash();
    stage_run(stage, 2, (Command){.buttons = BUTTON_FIRE});
    life_end(stage->sim, stage_player(stage));
    /* Up to the tick when it would have struck, and past it. */
    for (int tick = 2; tick <= 8; tick++) {
        assert_lit(stage, from_the_corner(stage, 1), (Lighting){DIM_AMBIENT});
        stage_wait(stage, 1);
    }
}

static void a_projectile_carries_its_light_until_its_burst_has_faded(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<WeaponDefinition name='Launcher' extends='Launcher'><Flash intensity='0'/></WeaponDefinition>"
        "<ActorDefinition name='Bolt' extends='Bolt'><Light color='0,255,255' radius='2'/></ActorDefinition>",
        ROOM, DIM "specular='0'"});
    stage_run(stage, 5, (Command){.buttons = BUTTON_FIRE, .weapon = 2});
    const Actor *bolt = stage_find(stage, "Bolt");
    Lamp halfway = {glms_vec3_sub(bolt->position, v3(0.05f, 0, 0)), v3(0, 1, 1), 2};
    assert_lit(stage, from_the_corner(stage, 0.5f), (Lighting){DIM_AMBIENT, .lamps = {halfway}});

    for (int tick = 0; tick < 60 && actor_is(bolt, ACTOR_ALIVE); tick++) stage_wait(stage, 1);
    stage_wait(stage, 15);
    Lamp fading = {bolt->position, v3(0, 0.5f, 0.5f), 2};
    assert_lit(stage, from_the_corner(stage, 0), (Lighting){DIM_AMBIENT, .lamps = {fading}});
    stage_wait(stage, 15);
    assert_lit(stage, from_the_corner(stage, 0), (Lighting){DIM_AMBIENT});
}

static void of_too_many_lights_the_nearest_are_kept(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Spark'><Light radius='0.2' height='0.5'/></ActorDefinition>"
                    "<ActorDefinition name='Torch'><Light radius='2' height='0.5'/></ActorDefinition>",
                    ROOM, DIM "specular='0'"});
    for (int i = 0; i < 200; i++) stage_spawn(stage, "Spark", v3(2, 0, 0), 0);
    stage_spawn(stage, "Torch", v3(-1, 0, 0), 0);
    assert_lit(stage, from_the_corner(stage, 1),
               (Lighting){DIM_AMBIENT, .lamps = {{v3(3.5f, 2.5f, 0.5f), v3(1, 1, 1), 2}}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ambient_light_has_its_colour_and_is_scaled_by_the_tile),
        cmocka_unit_test(the_sun_lights_the_faces_that_are_turned_to_it),
        cmocka_unit_test(the_sun_may_be_kept_out_of_doors),
        cmocka_unit_test(point_lights_add_up_and_fade_to_their_radius),
        cmocka_unit_test(a_large_picture_is_lit_rightly_up_to_the_foot_of_a_slanting_wall),
        cmocka_unit_test(the_highlight_is_where_a_mirror_would_show_the_light),
        cmocka_unit_test(a_muzzle_flashes_at_the_strike_and_fades),
        cmocka_unit_test(a_shot_that_death_prevents_has_no_flash),
        cmocka_unit_test(a_projectile_carries_its_light_until_its_burst_has_faded),
        cmocka_unit_test(of_too_many_lights_the_nearest_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

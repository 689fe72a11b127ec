/* Shadows, against rays traced through the level. */
#include "level/trace.h"
#include "puppet.h"

#define LAMP_AT(place) "<SpawnInfo actor='Lamp' position='" place "'/>"
#define LAMP "<ActorDefinition name='Lamp'><Light radius='9'/></ActorDefinition>"
#define NO_SUN "ambientIntensity='0.05' sunIntensity='0' "

static const float AMBIENT = 0.05f;

/* The sun is a lamp far off, that does not fade. */
typedef struct {
    vec3s position;
    float radius;
    float blur; /* so near to a shadow's edge, a point may go either way */
} Source;

/* The lower it is, the longer a texel of its shadow lies on the floor. */
static Source sun_towards(vec3s way)
{
    return (Source){glms_vec3_scale(way, 1e6f), INFINITY, 0.065f / glms_vec3_normalize(way).z};
}

static bool is_lit(Terrain terrain, vec3s point, Source source)
{
    vec3s offset = glms_vec3_sub(source.position, point);
    LevelHit hit =
        level_trace(terrain, (Ray){point, glms_vec3_normalize(offset), glm_min(glms_vec3_norm(offset), 50)});
    return !hit.ray.hit || hit.is_sky;
}

/* 1 in the light, 0 in shadow, and NONE near an edge of either. */
static int exposure(Terrain terrain, RayHit hit, Source source)
{
    vec3s across = v3(fabsf(hit.normal.z) - hit.normal.y, hit.normal.x, 0),
          along = glms_vec3_cross(hit.normal, across);
    vec3s point = v3_along(hit.point, hit.normal, 0.002f);
    int lit = is_lit(terrain, point, source);
    for (int i = 0; i < 8; i++) {
        vec2s turn = glms_vec2_scale(trig_heading(45 * (float)i), source.blur);
        vec3s way = v3_along(glms_vec3_scale(across, turn.x), along, turn.y);
        /* The foot of a wall is no excuse: that is where a shadow would come loose. */
        if (level_trace(terrain, (Ray){point, glms_vec3_normalize(way), source.blur}).ray.hit) continue;
        if (is_lit(terrain, glms_vec3_add(point, way), source) != lit) return NONE;
    }
    return lit;
}

static LevelHit seen_at(const Stage *stage, Camera camera, int x, int y)
{
    return level_trace(sim_terrain(stage->sim),
                       lens_ray(camera, FRAME_SIZE, v2((float)x + 0.5f, (float)y + 0.5f)));
}

static bool is_near_outline(const Stage *stage, Camera camera, int x, int y, RayHit hit)
{
    for (int i = 0; i < 4; i++) {
        LevelHit other = seen_at(stage, camera, x + (i & 1 ? 2 : -2), y + (i & 2 ? 2 : -2));
        if (other.is_sky || glms_vec3_dot(other.ray.normal, hit.normal) < 0.99f ||
            fabsf(glms_vec3_dot(glms_vec3_sub(other.ray.point, hit.point), hit.normal)) > 0.01f)
            return true;
    }
    return false;
}

/* Returns how many pixels face the light and are in shadow, and how many are lit. */
static Int2 assert_shadows(Stage *stage, Camera camera, Source source)
{
    const Image *frame = photograph(stage, camera);
    int counts[2] = {0}, wrong = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = y % 2; x < frame->width; x += 2) {
            LevelHit hit = seen_at(stage, camera, x, y);
            if (hit.is_sky || is_near_outline(stage, camera, x, y, hit.ray)) continue;
            int lit = exposure(sim_terrain(stage->sim), hit.ray, source);
            if (lit == NONE) continue;
            vec3s offset = glms_vec3_sub(source.position, hit.ray.point);
            float falling = glm_max(glms_vec3_dot(glms_vec3_normalize(offset), hit.ray.normal), 0) *
                            fade_at(offset, source.radius);
            float expected = shown_as(light_of(stage_color('S').g) * (AMBIENT + falling * (float)lit));
            counts[lit] += falling > 0.05f;
            if (fabsf((float)image_pixel(frame, x, y)->g - expected) > 4 && wrong++ < 3)
                print_error("%g,%g,%g shows %d, and not %g\n", hit.ray.point.x, hit.ray.point.y,
                            hit.ray.point.z, image_pixel(frame, x, y)->g, expected);
        }
    assert_int_equal(wrong, 0);
    return (Int2){counts[0], counts[1]};
}

/* An open yard, 8 by 7, with a pillar 1.5 high near the middle. */
static Stage *open_yard(Tier tier, bool of_sectors, const char *light, const char *spawns)
{
    return stage_open((StagePlan){
        MATT_SLATE LAMP "<TileDefinition name='Floor' extends='Floor' isSky='true' wallTexture='slate.png'/>"
                        "<TileDefinition name='Post' extends='Floor' floorHeight='1.5'/>",
        of_sectors ? NULL : "########\n#......#\n#......#\n#..p...#\n#......#\n#......#\n########",
        text("ceilingHeight='2' lightFalloff='false' %s", light),
        text("%s<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1.5,1.5,0'/>%s</SpawnInfos>",
             of_sectors ? "" : "<Legend><Glyph symbol='p' tile='Post'/></Legend>", spawns),
        .sectors = of_sectors ? "<Sector tile='Floor' points='1,1 7,0.5 7.5,6 0.7,6.2'/>"
                                "<Sector tile='Post' points='3,3.3 3.8,2.9 4.1,3.8 3.3,4.1'/>"
                              : NULL,
        .tier = tier});
}

static void assert_yard(Stage *stage, Source source)
{
    const Camera cameras[] = {{v3(6.5f, 1.5f, 1.8f), 140, 30, 70},
                              {v3(1.5f, 5.5f, 1.2f), -30, 20, 70},
                              {v3(5, 3.6f, 0.6f), 180, 30, 50}};
    Int2 all = {0};
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        Int2 counts = assert_shadows(stage, cameras[i], source);
        all = (Int2){all.x + counts.x, all.y + counts.y};
    }
    assert_true(all.x > 1000 && all.y > 1000);
}

static void the_sun_leaves_it_dark_behind_a_pillar_and_lit_beside_it(void **state)
{
    for (int of_sectors = 0; of_sectors < 2; of_sectors++)
        assert_yard(open_yard(tier_of(state), of_sectors,
                              "ambientIntensity='0.05' sunIntensity='1' sunDirection='2,1,-3'", ""),
                    sun_towards(v3(-2, -1, 3)));
}

static void a_lamp_leaves_it_dark_behind_a_pillar_and_lit_beside_it(void **state)
{
    for (int of_sectors = 0; of_sectors < 2; of_sectors++)
        assert_yard(open_yard(tier_of(state), of_sectors, NO_SUN, LAMP_AT("1.8,3.2,1.1")),
                    (Source){v3(1.8f, 3.2f, 1.1f), 9, 0.3f});
}

static void a_breakable_pillar_casts_a_shadow_until_it_is_gone(void **state)
{
    Stage *stage = stage_open((StagePlan){
        MATT_SLATE LAMP "<TileDefinition name='Floor' extends='Floor' isSky='true'/>",
        "########\n#......#\n#......#\n#......#\n#......#\n#......#\n########", "ceilingHeight='2' " NO_SUN,
        "<Volumes><Volume from='3,3,0' to='4,4,1.5' wallTexture='slate.png'/></Volumes>"
        "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1.5,1.5,0'/>" LAMP_AT(
            "1.8,3.2,1.1") "</SpawnInfos>",
        .tier = tier_of(state)});
    Source lamp = {v3(1.8f, 3.2f, 1.1f), 9, 0.3f};
    assert_yard(stage, lamp);
    carve_cut(&stage->sim->world.ruins.standing, (Cut){{56, 56, 12}, 24 * 16}, NULL, 0);
    assert_int_equal(assert_shadows(stage, (Camera){v3(5, 3.6f, 0.6f), 180, 30, 50}, lamp).x, 0);
}

/* A bridge crosses a yard that lies far from the origin. */
static Stage *open_bridge(Tier tier, const char *light, const char *spawns)
{
    return stage_open((StagePlan){
        MATT_SLATE LAMP "<TileDefinition name='Floor' extends='Floor' isSky='true' wallTexture='slate.png'/>",
        NULL, text("ceilingHeight='3' lightFalloff='false' sunShinesIndoors='false' %s", light),
        text("<SpawnInfos><SpawnInfo actor='SpawnPoint' position='901,901,0'/>%s</SpawnInfos>", spawns),
        .sectors = "<Sector tile='Floor' points='900,900 916,900 916,908 900,908'/>"
                   "<Sector tile='Floor' points='910,900 911,900 911.5,908 910.5,908'>"
                   "<Slab bottom='1' top='1.125'/></Sector>",
        .tier = tier});
}

static void a_bridge_shades_what_is_under_it(void **state)
{
    Camera camera = {v3(914, 902, 2), 150, 30, 60};
    Int2 counts = assert_shadows(open_bridge(tier_of(state), NO_SUN, LAMP_AT("910,904,2.5")), camera,
                                 (Source){v3(910, 904, 2.5f), 9, 0.2f});
    assert_true(counts.x > 500 && counts.y > 500);
    for (int is_low = 0; tier_of(state) > TIER_LOW && is_low < 2; is_low++) {
        Stage *stage = open_bridge(
            tier_of(state),
            text("ambientIntensity='0.05' sunIntensity='1' sunDirection='%d,0,-1'", 2 * is_low), "");
        counts = assert_shadows(stage, camera, sun_towards(v3(-2.0f * (float)is_low, 0, 1)));
        assert_true(counts.x > 300 && counts.y > 500);
    }
}

/* The player faces a door, beyond which is another room. Both are open to the sky. */
static Stage *open_rooms(Tier tier, const char *light, const char *spawns)
{
    return stage_open((StagePlan){
        MATT_SLATE LAMP
        "<TileDefinition name='Floor' extends='Floor' isSky='true'/>"
        "<ActorDefinition name='Mote'><Light radius='0.1'/></ActorDefinition>"
        "<TileDefinition name='Door' extends='Floor' isSky='false' ceilingHeight='0' wallTexture='slate.png'>"
        "<Trigger on='use' action='OpenDoor'/></TileDefinition>",
        "###########\n#....#....#\n#....#....#\n#...@D....#\n#....#....#\n#....#....#\n###########",
        text("ceilingHeight='2' %s", light),
        text("<Legend><Glyph symbol='D' tile='Door'/></Legend><SpawnInfos>%s</SpawnInfos>", spawns),
        .has_stock_actions = true, .tier = tier});
}

static void open_the_door(Stage *stage)
{
    stage_run(stage, 1, (Command){.buttons = BUTTON_USE});
    stage_wait(stage, 2 * TICK_RATE);
}

static void a_lamp_shines_through_a_door_only_once_it_is_open(void **state)
{
    /* With four nearer lights, the high tier falls back on the cubes that it keeps. */
    for (int others = 0; others <= (tier_of(state) == TIER_HIGH ? 4 : 0); others += 4) {
        Stage *stage = open_rooms(tier_of(state), NO_SUN, LAMP_AT("7.5,3.4,1"));
        Source lamp = {v3(7.5f, 3.4f, 1), 9, 0.25f};
        Camera camera = {v3(1.5f, 2, 1.5f), 25, 25, 70};
        for (int i = 0; i < others; i++) stage_spawn(stage, "Mote", v3(-1, -0.5f, 0.7f), 0);
        assert_int_equal(assert_shadows(stage, camera, lamp).y, 0);
        open_the_door(stage);
        assert_true(assert_shadows(stage, camera, lamp).y > 200);
    }
}

static void the_sun_shines_through_a_door_only_once_it_is_open(void **state)
{
    Stage *stage = open_rooms(
        tier_of(state),
        "ambientIntensity='0.05' sunIntensity='1' sunDirection='-3,0,-2' sunShinesIndoors='false'", "");
    Camera camera = {v3(2.5f, 2, 1.5f), 35, 35, 50};
    int before = assert_shadows(stage, camera, sun_towards(v3(3, 0, 2))).y;
    open_the_door(stage);
    assert_true(assert_shadows(stage, camera, sun_towards(v3(3, 0, 2))).y > before + 200);
}

static void add_actors(Scratch *scratch)
{
    puppet_write(scratch);
    stage_paint(scratch, "ring.png", "GGG/G.G/GGG", 8);
}

/* A ring and a puppet's body are both a tile square. */
static Stage *open_with_actors(Tier tier, const char *light, const char *spawns)
{
    return stage_open((StagePlan){
        MATT_SLATE LAMP
        "<ActorDefinition name='Ring' visible='true'>"
        "<Visuals spriteSheet='ring.png' pivot='0.5,0' renderLit='true'/></ActorDefinition>"
        "<ActorDefinition name='Puppet' visible='true'>"
        "<Visuals model='Models/puppet.gltf' modelScale='2' renderLit='true'/></ActorDefinition>"
        "<ActorDefinition name='Stout' visible='true'><Collision radius='0.5' height='1'/>"
        "<Visuals spriteSheet='ring.png' size='0.01,0.01' renderLit='true'/></ActorDefinition>",
        "##########\n#........#\n#........#\n#.@......#\n#........#\n#...#....#\n#........#\n##########",
        text("ceilingHeight='4' %s", light), text("<SpawnInfos>%s</SpawnInfos>", spawns),
        .add_files = add_actors, .tier = tier});
}

static bool shows_light(const Image *frame, Camera camera, vec3s point)
{
    return color_towards(frame, camera, point).g > 75;
}

static void assert_actors_cast(Tier tier, const char *light, const char *spawns, vec3s source)
{
    for (int is_ring = 0; is_ring < 2; is_ring++) {
        Stage *stage = open_with_actors(tier, light, spawns);
        vec3s foot = stage_spawn(stage, is_ring ? "Ring" : "Puppet", v3(2, 0, 0), 180)->position;
        Camera camera = {glms_vec3_add(foot, v3(1, 0, 2.5f)), 180, 85, 60};
        const Image *frame = photograph(stage, camera);
        const struct {
            vec3s offset;
            bool is_lit;
        } points[] = {{v3(0, 0, 0.1f), false},
                      {v3(0, 0.35f, 0.85f), false},
                      {v3(0, 0, 0.5f), is_ring},
                      {v3(0, 0.65f, 0.5f), true},
                      {v3(0, 0, 1.15f), true}};
        for (int i = 0; i < COUNT_OF(points); i++) {
            vec3s through = glms_vec3_add(foot, points[i].offset),
                  way = glms_vec3_normalize(glms_vec3_sub(through, source));
            assert_int_equal(shows_light(frame, camera, v3_along(through, way, -through.z / way.z)),
                             points[i].is_lit);
        }
    }
}

static void sprites_and_models_cast_shadows_from_their_feet(void **state)
{
    assert_actors_cast(tier_of(state), "ambientIntensity='0.05' sunIntensity='1' sunDirection='2,0,-3'", "",
                       v3(-2e4f, 4.5f, 3e4f));
    if (tier_of(state) == TIER_HIGH)
        assert_actors_cast(TIER_HIGH, NO_SUN, LAMP_AT("2.5,4.5,3"), v3(2.5f, 4.5f, 3));
}

/* Each stands east of the pillar, with its northern half beyond the pillar's northern face. */
static void assert_actors_receive(Tier tier, const char *light, const char *spawns)
{
    for (int is_ring = 0; is_ring < 2; is_ring++) {
        Stage *stage = open_with_actors(tier, light, spawns);
        vec3s foot = stage_spawn(stage, is_ring ? "Ring" : "Puppet", v3(4, -1.5f, 0), 180)->position;
        Camera camera = {v3(5.1f, 3.1f, 0.5f), 0, 0, 70};
        const Image *frame = photograph(stage, camera);
        for (int side = -1; side <= 1; side += 2) {
            Color seen = color_towards(frame, camera, glms_vec3_add(foot, v3(0, 0.35f * (float)side, 0.8f)));
            assert_true(seen.g > seen.r + 50);
            assert_int_equal(seen.g > 100, side > 0);
        }
    }
}

static void sprites_and_models_receive_shadows(void **state)
{
    assert_actors_receive(tier_of(state), NO_SUN, LAMP_AT("2.5,3,1"));
    if (tier_of(state) > TIER_LOW)
        assert_actors_receive(tier_of(state),
                              "ambientIntensity='0.05' sunIntensity='1' sunDirection='1,0,-1'", "");
}

static void a_blob_lies_under_an_actor_and_fades_as_it_rises(void **state)
{
    int before = 0;
    for (int height = 0; height < 3; height++) {
        Stage *stage = open_with_actors(tier_of(state), PLAIN_LIGHT, "");
        stage_spawn(stage, "Stout", v3(3, 0, (float)height), 0);
        Camera camera = {near_start(stage, 1, 0, 2), 0, 45, 50};
        const Image *frame = photograph(stage, camera);
        int under = color_towards(frame, camera, near_start(stage, 3, 0.2f, 0)).g;
        assert_in_range(under, before + 10, stage_color('S').g - 10);
        assert_letter(color_towards(frame, camera, near_start(stage, 3, 0.6f, 0)), 'S');
        assert_letter(color_towards(frame, camera, near_start(stage, 2.55f, 0.45f, 0)), 'S');
        before = under;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_UPPER_TIERS(the_sun_leaves_it_dark_behind_a_pillar_and_lit_beside_it),
        ON_EACH_TIER(a_breakable_pillar_casts_a_shadow_until_it_is_gone),
        ON_EACH_TIER(a_lamp_leaves_it_dark_behind_a_pillar_and_lit_beside_it),
        ON_EACH_TIER(a_bridge_shades_what_is_under_it),
        ON_EACH_TIER(a_lamp_shines_through_a_door_only_once_it_is_open),
        ON_UPPER_TIERS(the_sun_shines_through_a_door_only_once_it_is_open),
        ON_UPPER_TIERS(sprites_and_models_cast_shadows_from_their_feet),
        ON_EACH_TIER(sprites_and_models_receive_shadows),
        ON_EACH_TIER(a_blob_lies_under_an_actor_and_fades_as_it_rises),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

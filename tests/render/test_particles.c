/* Particles, against their paths worked out in small steps; and the marks that they leave. */
#include "studio.h"

#define RED "count='10' color='255,0,0' size='0.2' cone='0' "
#define ON_FIRE                                       \
    "<WeaponDefinition name='Rifle' extends='Rifle'>" \
    "<Emit on='Fire' emitter='Test' forward='1' height='0.5'/></WeaponDefinition>"
#define ON_RAY \
    "<WeaponDefinition name='Rifle' extends='Rifle'><Emit on='Ray' emitter='Test'/></WeaponDefinition>"

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "sheet.png", "RG/BY", 8);
    stage_paint(scratch, "red.png", "R", 8);
}

static Stage *open_with_emitter(Tier tier, const char *emitter, const char *user)
{
    return stage_open((StagePlan){text("<EmitterDefinition name='Test' %s/>%s", emitter, user), NULL,
                                  PLAIN_LIGHT "ceilingHeight='8'", .add_files = paint, .tier = tier});
}

/* Returns where the particles are born. They are then one tick old. */
static vec3s fire(Stage *stage)
{
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
    array_each (const Event, event, &stage->sim->events)
        if (event->cue == CUE_FIRE) return glms_vec3_add(event->position, v3(1, 0, 0.5f));
    fail_msg("no shot was fired");
    abort();
}

static Camera from_the_side(const Stage *stage)
{
    return (Camera){near_start(stage, 2.5f, -4, 1), 90, 0, 45};
}

typedef struct {
    float gravity, drag, bounce;
} Motion;

static vec3s place_after(vec3s from, float speed, Motion motion, int ticks)
{
    enum { STEPS = 200 };
    double x = 0, z = from.z, forward = speed, up = 0, step = 1.0 / TICK_RATE / STEPS;
    for (int i = 0; i < ticks * STEPS; i++) {
        forward -= forward * motion.drag * step;
        up -= (motion.gravity + up * motion.drag) * step;
        x += forward * step;
        z += up * step;
        if (z < 0) z = 0, forward *= motion.bounce, up = fabs(up) * motion.bounce;
    }
    return v3(from.x + (float)x, from.y, (float)z);
}

static void assert_path(Tier tier, Motion motion, int ticks_per_frame)
{
    Stage *stage = open_with_emitter(tier,
                                     text(RED "speed='3' lifetime='9' gravity='%g' drag='%g' bounce='%g'",
                                          motion.gravity, motion.drag, motion.bounce),
                                     ON_FIRE);
    vec3s from = fire(stage);
    int checks = 0;
    for (int ticks = 1; ticks <= TICK_RATE; ticks += ticks_per_frame) {
        vec3s place = place_after(from, 3, motion, ticks);
        const Image *frame = photograph(stage, from_the_side(stage));
        /* Any lower, the floor may hide some of it. */
        if (place.z > 0.1f) assert_patch_at(frame, from_the_side(stage), 'R', place);
        checks += place.z > 0.1f;
        stage_wait(stage, ticks_per_frame);
    }
    assert_true(checks >= 3);
}

static void a_particle_follows_gravity_and_drag(void **state)
{
    assert_path(tier_of(state), (Motion){-2, 0}, 19);
    assert_path(tier_of(state), (Motion){1, 2}, 7);
}

static void a_particle_bounces_alike_at_any_frame_rate(void **state)
{
    for (int ticks = 2; ticks <= 18; ticks *= 3) assert_path(tier_of(state), (Motion){6, 0.3f, 0.8f}, ticks);
}

static void a_particle_runs_through_its_sheet_and_dies_on_time(void **state)
{
    Stage *stage = open_with_emitter(
        tier_of(state), "count='10' size='0.5' spriteSheet='sheet.png' cellCount='2,2' lifetime='0.99'",
        ON_FIRE);
    vec3s place = fire(stage);
    for (int cell = 0; cell < 4; cell++)
        for (int end = 0; end < 2; end++) {
            assert_hue(color_towards(photograph(stage, from_the_side(stage)), from_the_side(stage), place),
                       "RGBY"[cell]);
            stage_wait(stage, end ? 2 : 13);
        }
    assert_letter(color_towards(photograph(stage, from_the_side(stage)), from_the_side(stage), place), 'S');
    assert_int_equal(facts_of(stage).particles, 0);
}

static void a_particle_is_upright_and_grows(void **state)
{
    Stage *stage = open_with_emitter(tier_of(state),
                                     "count='10' size='0' lastSize='1.6' spriteSheet='sheet.png'", ON_FIRE);
    vec3s place = fire(stage);
    stage_wait(stage, 29);
    const Image *frame = photograph(stage, from_the_side(stage));
    for (int i = 0; i < 4; i++) {
        vec3s way = v3(i & 1 ? 1 : -1, 0, i & 2 ? -1 : 1);
        assert_hue(color_towards(frame, from_the_side(stage), v3_along(place, way, 0.35f)), "RGBY"[i]);
        assert_hue(color_towards(frame, from_the_side(stage), v3_along(place, way, 0.45f)), 'K');
    }
}

static void a_full_ring_gives_way_to_the_newest(void **state)
{
    Stage *stage = open_with_emitter(
        tier_of(state), "count='5000' color='255,0,0' size='0.1' way='up' cone='0' speed='1' lifetime='9'",
        ON_FIRE);
    for (int shot = 0; shot < 3; shot++) {
        vec3s place = fire(stage);
        stage_wait(stage, 35);
        const Image *frame = photograph(stage, from_the_side(stage));
        assert_hue(color_towards(frame, from_the_side(stage), glms_vec3_add(place, v3(0, 0, 0.6f))), 'R');
        assert_hue(color_towards(frame, from_the_side(stage), glms_vec3_add(place, v3(0, 0, 1.2f))),
                   shot ? 'R' : 'K');
        assert_hue(color_towards(frame, from_the_side(stage), glms_vec3_add(place, v3(0, 0, 1.8f))), 'K');
    }
}

/* Red runs unbroken from one x to the other, and no further. */
static void assert_streak(Stage *stage, float from, float to, float height)
{
    const Image *frame = photograph(stage, from_the_side(stage));
    for (int i = 0; i < 40; i++) {
        float x = 0.5f + 0.1f * (float)i;
        if (fabsf(x - from) > 0.15f && fabsf(x - to) > 0.15f)
            assert_hue(color_towards(frame, from_the_side(stage), near_start(stage, x, 0, height)),
                       x > from && x < to ? 'R' : 'K');
    }
}

static void a_beam_reaches_what_the_ray_hit(void **state)
{
    Stage *stage = open_with_emitter(
        tier_of(state), "perTile='60' size='0.1' color='255,0,0' addsLight='true' brightness='0.25'", ON_RAY);
    stage_spawn(stage, "Dummy", v3(3.25f, 0, 0), 0);
    fire(stage);
    assert_streak(stage, 0, 3, 0.5f);
}

static void a_trail_is_as_long_as_its_particles_live(void **state)
{
    Stage *stage = open_with_emitter(
        tier_of(state), "perTile='80' size='0.1' color='255,0,0' lifetime='0.25'",
        "<ActorDefinition name='Bolt' extends='Bolt'><Emit emitter='Test'/></ActorDefinition>");
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE, .weapon = 2});
    stage_wait(stage, 34);
    vec3s bolt = stage_offset(stage, stage_find(stage, "Bolt"));
    assert_true(bolt.x > 3 && bolt.x < 4);
    assert_streak(stage, bolt.x - 1.5f, bolt.x, bolt.z);
}

static Stage *open_range(Tier tier, const char *rows)
{
    return stage_open(
        (StagePlan){"<EmitterDefinition name='Test'>"
                    "<Decal image='red.png' size='0.4' reach='9'/></EmitterDefinition>" ON_FIRE
                    "<TileDefinition name='Door' extends='Floor' ceilingHeight='0' wallTexture='slate.png'>"
                    "<Trigger on='shoot' action='OpenDoor'/></TileDefinition>",
                    rows, PLAIN_LIGHT "ceilingHeight='3'", "<Legend><Glyph symbol='D' tile='Door'/></Legend>",
                    .add_files = paint, .has_stock_actions = true, .tier = tier});
}

static void assert_mark(Stage *stage, vec3s centre)
{
    Camera camera = {near_start(stage, 0.5f, 0.9f, 0.9f), -25, 0, 50};
    const Image *frame = photograph(stage, camera);
    for (int i = 0; i < 4; i++) {
        vec3s way = v3(0, i & 1 ? 1 : -1, i & 2 ? 1 : -1);
        assert_hue(color_towards(frame, camera, v3_along(centre, way, 0.15f)), 'R');
        assert_hue(color_towards(frame, camera, v3_along(centre, way, 0.25f)), 'K');
    }
}

static void a_decal_lies_on_the_wall(void **state)
{
    Stage *stage = open_range(tier_of(state), "...#\n@..#\n...#");
    float height = fire(stage).z;
    stage_wait(stage, TICK_RATE);
    assert_mark(stage, near_start(stage, 2.5f, 0, height));
}

static void a_decal_rides_a_door(void **state)
{
    Stage *stage = open_range(tier_of(state), "...#.\n@..D.\n...#.");
    float height = fire(stage).z;
    stage_wait(stage, 20);
    float risen = sim_terrain(stage->sim).sectors[stage->sim->world.movers.items[0].sector].ceiling;
    assert_true(risen > 0.6f);
    assert_mark(stage, near_start(stage, 2.5f, 0, height + risen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_TIER(a_particle_follows_gravity_and_drag),
        ON_TIER(a_particle_bounces_alike_at_any_frame_rate, TIER_LOW),
        ON_EACH_TIER(a_particle_runs_through_its_sheet_and_dies_on_time),
        ON_TIER(a_particle_is_upright_and_grows, TIER_LOW),
        ON_TIER(a_full_ring_gives_way_to_the_newest, TIER_LOW),
        ON_EACH_TIER(a_beam_reaches_what_the_ray_hit),
        ON_TIER(a_trail_is_as_long_as_its_particles_live, TIER_LOW),
        ON_EACH_TIER(a_decal_lies_on_the_wall),
        ON_TIER(a_decal_rides_a_door, TIER_LOW),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

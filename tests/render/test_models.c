/* Where a skinned model's vertices go, and how it is lit. */
#include "game/life.h"
#include "puppet.h"

#define SWINGS(mode) "<AnimationGroup name='Walk' playbackMode='" mode "'/>"

static Stage *open_with_puppet(Tier tier, const char *visuals, const char *light,
                               void (*add_files)(Scratch *))
{
    return stage_open(
        (StagePlan){text("<ActorDefinition name='Puppet' extends='Dummy' visible='true' corpseLifetime='9'>"
                         "<Visuals model='Models/puppet.gltf' %s</Visuals></ActorDefinition>",
                         visuals),
                    NULL, text("ceilingHeight='8' %s", light), .add_files = add_files, .tier = tier});
}

static Camera audience(const Stage *stage)
{
    return (Camera){near_start(stage, 0, 0, 0.8f), 0, 0, 50};
}

static void assert_arm(Stage *stage, const Actor *puppet, float degrees, float scale)
{
    const Image *frame = photograph(stage, audience(stage));
    vec3s right = v3(puppet->facing.y, -puppet->facing.x, 0), up = v3(0, 0, 1);
    vec3s hand = v3_along(v3_along(puppet->position, up, scale * (0.5f + 0.5f * cosf(glm_rad(degrees)))),
                          right, scale * 0.5f * sinf(glm_rad(degrees)));
    assert_patch_at(frame, audience(stage), 'R', hand);
    assert_hue(color_towards(frame, audience(stage), v3_along(puppet->position, up, scale * 0.25f)), 'G');
}

static void a_skinned_vertex_is_where_the_clip_puts_it(void **state)
{
    Stage *stage =
        open_with_puppet(tier_of(state), "modelScale='1.5'>" SWINGS("Loop"), PLAIN_LIGHT, puppet_write);
    const Actor *puppet = stage_spawn(stage, "Puppet", v3(3, 0.3f, 0), 150);
    for (int tick = 0; tick < 100; tick += 11) {
        assert_arm(stage, puppet, 1.5f * (float)(tick % 60), 1.5f);
        stage_wait(stage, 11);
    }
}

/* The low tier lights so small a model at its vertices. */
static void a_fine_model_is_lit_alike_by_vertex_and_by_pixel(void **state)
{
    (void)state;
    Color seen[2];
    for (Tier tier = TIER_LOW; tier <= TIER_MEDIUM; tier++) {
        Stage *stage = stage_open((StagePlan){
            "<ActorDefinition name='Puppet' visible='true'><Visuals model='Models/puppet.gltf' modelScale='0.2' renderLit='true'/></ActorDefinition>"
            "<ActorDefinition name='Lamp'><Light radius='3' height='0.5'/></ActorDefinition>",
            NULL, "ambientIntensity='0.02' sunIntensity='0' fogColor='200,0,0' fogDensity='0.2'",
            .add_files = puppet_write, .tier = tier});
        vec3s body = glms_vec3_add(stage_spawn(stage, "Puppet", v3(2, 0, 0), 180)->position, v3(0, 0, 0.05f));
        stage_spawn(stage, "Lamp", v3(1, 1, 0), 0);
        Camera camera = {glms_vec3_add(body, v3(-1, 0, 0)), 0, 0, 20};
        seen[tier] = color_towards(photograph(stage, camera), camera, body);
    }
    assert_true(seen[TIER_MEDIUM].g > 90 && seen[TIER_MEDIUM].r > 60);
    assert_color(seen[TIER_LOW], seen[TIER_MEDIUM]);
}

static void with_no_groups_a_model_plays_its_clips_by_name(void **state)
{
    Stage *stage = open_with_puppet(tier_of(state), ">", PLAIN_LIGHT, puppet_write);
    Actor *puppet = stage_spawn(stage, "Puppet", v3(2, 0, 0), 180);
    stage_wait(stage, 30);
    assert_arm(stage, puppet, 45, 1);
}

static void each_instance_has_its_own_moment_of_a_clip(void **state)
{
    Stage *stage = open_with_puppet(tier_of(state), ">" SWINGS("PingPong"), PLAIN_LIGHT, puppet_write);
    stage_spawn(stage, "Puppet", v3(3, -1, 0), 180);
    stage_wait(stage, 70);
    stage_spawn(stage, "Puppet", v3(2.9f, 0.5f, 0), 180);
    stage_wait(stage, 30);
    const Image *frame = photograph(stage, audience(stage));
    assert_hue(color_towards(frame, audience(stage), near_start(stage, 3, -0.75f, 0.933f)), 'R');
    assert_hue(color_towards(frame, audience(stage), near_start(stage, 2.9f, 0.854f, 0.854f)), 'R');
}

static void standing_blends_into_walking_with_speed(void **state)
{
    Stage *stage = open_with_puppet(
        tier_of(state),
        "><AnimationGroup name='Walk' clip='Lean'/><AnimationGroup name='Idle' clip='Stand'/>", PLAIN_LIGHT,
        puppet_write);
    Actor *puppet = stage_spawn(stage, "Puppet", v3(2, 0, 0), 180);
    for (int halves = 0; halves <= 2; halves++) {
        puppet->velocity.x = 1.5f * (float)halves;
        assert_arm(stage, puppet, 45 * (float)halves, 1);
    }
}

static void death_fades_in_and_holds_its_end(void **state)
{
    Stage *stage = open_with_puppet(
        tier_of(state),
        "><AnimationGroup name='Walk' clip='Stand'/><AnimationGroup name='Death' clip='Lean'/>", PLAIN_LIGHT,
        puppet_write);
    Actor *puppet = stage_spawn(stage, "Puppet", v3(2, 0, 0), 180);
    life_end(stage->sim, puppet);
    assert_arm(stage, puppet, 0, 1);
    stage_wait(stage, 4);
    assert_arm(stage, puppet, 50.3f, 1);
    stage_wait(stage, 2 * TICK_RATE);
    assert_arm(stage, puppet, 90, 1);
}

static void write_mirrored(Scratch *scratch)
{
    puppet_write(scratch);
    puppet_write_with(scratch, "'scale':[-1,1,1],", "", "puppet.png");
}

static void a_model_is_lit_from_the_side_that_faces_the_light_even_when_mirrored(void **state)
{
    for (int i = 0; i < 4; i++) {
        Stage *stage =
            open_with_puppet(tier_of(state), "renderLit='true'>",
                             "ambientIntensity='0' specular='0' sunIntensity='0.5' sunDirection='1,0,-1'",
                             i & 1 ? write_mirrored : puppet_write);
        stage_spawn(stage, "Puppet", v3(2, 0, 0), i & 2 ? 0 : 180);
        Color seen = color_towards(photograph(stage, audience(stage)), audience(stage),
                                   near_start(stage, 2, 0, 0.25f));
        assert_near(seen.g, shown_as(0.5f * sqrtf(0.5f)), 4);
    }
}

static void write_one_sided(Scratch *scratch)
{
    puppet_write(scratch);
    puppet_write_with(scratch, "", "", "puppet.png");
}

static void a_material_with_one_side_shows_only_its_front(void **state)
{
    for (int faces_us = 0; faces_us < 2; faces_us++) {
        Stage *stage = open_with_puppet(tier_of(state), ">", PLAIN_LIGHT, write_one_sided);
        stage_spawn(stage, "Puppet", v3(2, 0, 0), faces_us ? 180 : 0);
        assert_int_equal(patch_of(photograph(stage, audience(stage)), 'G').area > 0, faces_us);
    }
}

static void write_with_spaces(Scratch *scratch)
{
    puppet_write_with(scratch, "", "", "./../Skins/old%20coat.png");
    stage_paint(scratch, "Skins/old coat.png", "R/G", 8);
}

static void a_texture_is_named_by_a_relative_uri(void **state)
{
    Stage *stage = open_with_puppet(tier_of(state), ">", PLAIN_LIGHT, write_with_spaces);
    assert_arm(stage, stage_spawn(stage, "Puppet", v3(2, 0, 0), 180), 0, 1);
}

static void write_with_clear_texture(Scratch *scratch)
{
    puppet_write(scratch);
    paint_plain(scratch, "Models/puppet.png", (Color){255, 255, 0, 20});
}

static void an_opaque_material_ignores_the_alpha_of_its_texture(void **state)
{
    Stage *stage = open_with_puppet(tier_of(state), ">", PLAIN_LIGHT, write_with_clear_texture);
    stage_spawn(stage, "Puppet", v3(2, 0, 0), 180);
    assert_hue(
        color_towards(photograph(stage, audience(stage)), audience(stage), near_start(stage, 2, 0, 0.25f)),
        'Y');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_TIER(a_skinned_vertex_is_where_the_clip_puts_it),
        ON_TIER(with_no_groups_a_model_plays_its_clips_by_name, TIER_LOW),
        ON_TIER(each_instance_has_its_own_moment_of_a_clip, TIER_LOW),
        ON_TIER(standing_blends_into_walking_with_speed, TIER_LOW),
        ON_TIER(death_fades_in_and_holds_its_end, TIER_LOW),
        ON_EACH_TIER(a_model_is_lit_from_the_side_that_faces_the_light_even_when_mirrored),
        ON_EACH_TIER(a_material_with_one_side_shows_only_its_front),
        ON_TIER(a_texture_is_named_by_a_relative_uri, TIER_LOW),
        ON_TIER(an_opaque_material_ignores_the_alpha_of_its_texture, TIER_LOW),
        cmocka_unit_test(a_fine_model_is_lit_alike_by_vertex_and_by_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

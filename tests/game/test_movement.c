/* Speeds, jumps, crouching and impulses, and actors in each other's way. */
#include "game/life.h"
#include "support/stage.h"

enum { FULL = COMMAND_FULL_SPEED };

static const float SPEEDS[] = {2, 5, 8, 11, 14, 17, 29, 60, 500, 1e5f};

static Stage *open_with_physics(const char *attributes)
{
    char xml[256];
    snprintf(xml, sizeof xml,
             "<ActorDefinition name='Marine' extends='Marine'><Physics %s/></ActorDefinition>", attributes);
    return stage_open((StagePlan){xml, .map_attributes = "ceilingHeight='5'"});
}

/* By the ground that it covers, once it has had time to settle. */
static vec2s top_velocity(Stage *stage, Command command)
{
    stage_player(stage)->position = stage->start;
    stage_run(stage, 60, command);
    vec2s from = v3_xy(stage_player(stage)->position);
    stage_run(stage, 15, command);
    return glms_vec2_scale(glms_vec2_sub(v3_xy(stage_player(stage)->position), from), 4);
}

static float top_speed(Stage *stage, Command command)
{
    return glms_vec2_norm(top_velocity(stage, command));
}

static void each_gait_has_its_speed(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    assert_near(top_speed(stage, (Command){FULL}), 2, 0.002);
    assert_near(top_speed(stage, (Command){FULL / 2}), 1, 0.01);
    assert_near(top_speed(stage, (Command){FULL, .buttons = BUTTON_SPRINT}), 6, 0.002);
    assert_near(top_speed(stage, (Command){FULL, .buttons = BUTTON_CROUCH}), 1, 0.002);
    assert_near(top_speed(stage, (Command){FULL, .pitch = command_angle(-80)}), 2, 0.002);
    assert_near(top_speed(stage, (Command){INT8_MIN}), 2, 0.002);
    assert_near(top_speed(stage, (Command){0}), 0, 0);
}

static void the_top_speed_is_the_same_in_every_direction(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    for (int yaw = 0; yaw < 360; yaw += 50)
        for (int forward = -1; forward <= 1; forward++)
            for (int left = -1; left <= 1; left++) {
                Command command = {(int8_t)(forward * FULL), (int8_t)(left * FULL),
                                   command_angle((float)yaw)};
                vec2s way = glms_vec2_rotate(v2((float)forward, (float)left), glm_rad((float)yaw));
                assert_near(glms_vec2_distance(top_velocity(stage, command), glms_vec2_scale_as(way, 2)), 0,
                            0.002);
            }
}

static void a_definition_may_change_sideways_and_diagonal_speed(void **state)
{
    (void)state;
    Stage *stage = open_with_physics("fastDiagonals='true'");
    assert_near(top_speed(stage, (Command){FULL, FULL}), 2 * sqrt(2), 0.002);
    assert_near(top_speed(stage, (Command){INT8_MIN}), 2, 0.002);
    stage = open_with_physics("sideSpeed='0.5'");
    assert_near(top_speed(stage, (Command){0, FULL}), 1, 0.002);
    assert_near(top_speed(stage, (Command){FULL}), 2, 0.002);
    stage = open_with_physics("fastDiagonals='true' sideSpeed='0.75'");
    assert_near(top_speed(stage, (Command){FULL, -FULL}), 2.5, 0.002);
    assert_near(top_speed(open_with_physics("drag='0'"), (Command){FULL}), 0, 0);
}

static void a_jump_rises_as_gravity_allows_and_once_for_each_press(void **state)
{
    (void)state;
    Stage *stage = open_with_physics("jumpSpeed='5'");
    const Actor *player = stage_player(stage);
    float highest = 0;
    int airborne = 0;
    for (int tick = 0; tick < 180; tick++) {
        stage_run(stage, 1, (Command){.buttons = BUTTON_JUMP});
        highest = glm_max(highest, player->position.z);
        airborne += !actor_is(player, ACTOR_GROUNDED);
    }
    assert_near(highest, 5.0 * 5.0 / (2 * 14), 0.001);
    assert_near(airborne, 2 * 5.0 / 14 * TICK_RATE, 1);

    for (int tick = 0; tick < 180; tick++) {
        stage_run(stage, 1, (Command){.buttons = tick % 2 ? BUTTON_JUMP : 0});
        assert_true(player->position.z <= highest);
    }
}

static void a_low_ceiling_admits_a_croucher_and_keeps_it_down(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<TileDefinition name='Duct' extends='Floor' ceilingHeight='0.45'/>", "@__....",
                    .map_children = "<Legend><Glyph symbol='_' tile='Duct'/></Legend>"});
    const Actor *player = stage_player(stage);
    const ActorDef *def = actor_def(stage->sim->defs, player);
    stage_run(stage, 60, (Command){FULL});
    assert_near(player->position.x, 0.75, 0.002);
    stage_run(stage, 60, (Command){FULL, .buttons = BUTTON_CROUCH});
    assert_true(player->position.x > 1.25f);
    assert_near(actor_eye(player, def).z, 0.5 * 0.55, 1e-5);

    stage_run(stage, 30, (Command){.buttons = BUTTON_JUMP});
    for (int tick = 0; tick < 300 && player->position.x < 3.25f; tick++) {
        assert_true(player->position.z + actor_body(player, def).height < 0.451f);
        stage_run(stage, 1, (Command){FULL});
    }
    stage_run(stage, 30, (Command){FULL});
    assert_near(player->stance, 1, 0);
}

static void an_actor_too_tall_for_its_room_walks_on_the_floor_at_full_speed(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Marine' extends='Marine'><Collision height='1.5'/></ActorDefinition>"});
    assert_near(top_speed(stage, (Command){FULL}), 2, 0.002);
    assert_near(stage_player(stage)->position.z, 0, 0);
    stage_run(stage, 30, (Command){.buttons = BUTTON_CROUCH});
    assert_near(top_speed(stage, (Command){FULL}), 2, 0.002);
}

static void an_impulse_slides_its_size_over_the_drag(void **state)
{
    (void)state;
    const struct {
        const char *physics;
        float drag;
    } cases[] = {{"drag='1'", 1}, {"drag='9'", 9}, {"drag='100'", 100}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_with_physics(cases[i].physics);
        life_hurt(stage->sim, stage_player(stage), (Blow){.impulse = v3(6, -8, 3)});
        stage_wait(stage, 700);
        vec3s expected = glms_vec3_divs(v3(6, -8, 0), cases[i].drag);
        assert_near(glms_vec3_distance(stage_offset(stage, stage_player(stage)), expected), 0, 0.002);
    }
}

static void a_walker_that_ignores_the_level_keeps_its_height(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Ghost' extends='Dummy'><Collision collidesWithWorld='false'/></ActorDefinition>"});
    Actor *ghost = stage_spawn(stage, "Ghost", v3(15, 0, 0), 0);
    for (int i = 0; i < 2; i++) {
        life_hurt(stage->sim, ghost, (Blow){.impulse = v3(10, 0, -5)});
        stage_wait(stage, 90);
    }
    assert_near(glms_vec3_distance(stage_offset(stage, ghost), v3(17, 0, 0)), 0, 0.002);
}

static void a_player_is_blocked_by_any_actor_at_any_speed(void **state)
{
    (void)state;
    const char *names[] = {"Dummy", "Pillar"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Stage *stage = open_with_physics("drag='0'");
        const Actor *other = stage_spawn(stage, names[i], v3(2, 0, 0), 0);
        for (int j = 0; j < COUNT_OF(SPEEDS); j++) {
            stage_player(stage)->position = stage->start;
            stage_player(stage)->velocity = v3(SPEEDS[j], 0, 0);
            stage_wait(stage, 60);
            assert_near(stage_offset(stage, stage_player(stage)).x, 1.5, 0.002);
            assert_near(stage_offset(stage, other).x, 2, 0);
        }
    }
}

static void thrown_actors_never_pass_through_each_other(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Puck' extends='Dummy'><Physics drag='0'/></ActorDefinition>"});
    for (int i = 0; i < COUNT_OF(SPEEDS); i++)
        for (int is_head_on = 0; is_head_on <= 1; is_head_on++) {
            Actor *left = stage_spawn(stage, "Puck", v3(11, 0, 0), 0);
            Actor *right = stage_spawn(stage, "Puck", v3(14, 0, 0), 0);
            left->velocity.x = SPEEDS[i];
            right->velocity.x = is_head_on ? -SPEEDS[i] : 0;
            for (int tick = 0; tick < 120; tick++) {
                stage_wait(stage, 1);
                if (left->position.x >= right->position.x) fail_msg("they cross at speed %g", SPEEDS[i]);
            }
            life_remove(stage->sim, left);
            life_remove(stage->sim, right);
        }
}

static void a_player_slides_round_a_cylinder(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *pillar = stage_spawn(stage, "Pillar", v3(2, -0.2f, 0), 0), *player = stage_player(stage);
    for (int tick = 0; tick < 90; tick++) {
        stage_run(stage, 1, (Command){FULL, .buttons = BUTTON_SPRINT});
        assert_true(glms_vec3_distance(player->position, pillar->position) >= 0.5f);
    }
    assert_true(stage_offset(stage, player).x > 5 && stage_offset(stage, player).y > 0.29f);
}

static void a_box_has_flat_sides_and_corners(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Crate' extends='Pillar'><Collision shape='box' radius='1'/></ActorDefinition>"});
    stage_spawn(stage, "Crate", v3(3, 0.9f, 0), 0);
    const Actor *player = stage_player(stage);
    stage_run(stage, 120, (Command){FULL});
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
    assert_near(glms_vec3_distance(stage_offset(stage, player), v3(1.75f, 0, 0)), 0, 0.002);
    assert_near(stage_offset(stage, stage_find(stage, "BulletHit")).x, 1.95, 1e-4);

    stage_run(stage, 60, (Command){FULL, FULL});
    assert_near(stage_offset(stage, player).x, 1.75, 0.002);
    assert_near(player->velocity.y, sqrt(2), 0.002);
}

static void an_actor_can_be_stood_on_until_it_goes(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.map_attributes = "ceilingHeight='5'"});
    const Actor *rider = stage_spawn(stage, "Dummy", v3(0, 0, 2), 0);
    stage_wait(stage, 60);
    assert_near(rider->position.z, 0.75, 0.001);
    stage_run(stage, 90, (Command){FULL});
    assert_near(rider->position.z, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gait_has_its_speed),
        cmocka_unit_test(the_top_speed_is_the_same_in_every_direction),
        cmocka_unit_test(a_definition_may_change_sideways_and_diagonal_speed),
        cmocka_unit_test(a_jump_rises_as_gravity_allows_and_once_for_each_press),
        cmocka_unit_test(a_low_ceiling_admits_a_croucher_and_keeps_it_down),
        cmocka_unit_test(an_actor_too_tall_for_its_room_walks_on_the_floor_at_full_speed),
        cmocka_unit_test(an_impulse_slides_its_size_over_the_drag),
        cmocka_unit_test(a_walker_that_ignores_the_level_keeps_its_height),
        cmocka_unit_test(a_player_is_blocked_by_any_actor_at_any_speed),
        cmocka_unit_test(thrown_actors_never_pass_through_each_other),
        cmocka_unit_test(a_player_slides_round_a_cylinder),
        cmocka_unit_test(a_box_has_flat_sides_and_corners),
        cmocka_unit_test(an_actor_can_be_stood_on_until_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

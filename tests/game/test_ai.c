/* Whom a monster goes after, and for how long. */
#include "game/life.h"
#include "support/stage.h"

/* Long enough for any actor's turn to look. */
enum { A_LOOK = 32 };

static const char TWO_ROOMS[] = "@.....d.\n"
                                "########\n"
                                "........";

static const Actor *target_of(const Stage *stage, const Actor *actor)
{
    return world_actor(&stage->sim->world, actor->target);
}

static void hide_player(Stage *stage)
{
    stage_player(stage)->position.y -= 2;
}

static void a_demon_runs_at_what_it_sees_and_strikes_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *demon = stage_spawn(stage, "Demon", v3(9, 0, 0), 140);
    stage_wait(stage, 60);
    assert_near(glms_vec3_norm(demon->velocity), 6, 0.05);
    assert_near(stage_player(stage)->health, 100, 0);
    stage_wait(stage, 60);
    float health = stage_player(stage)->health;
    stage_wait(stage, 120);
    assert_near(health - stage_player(stage)->health, 4 * 5, 0);
    assert_near(glms_vec3_norm(stage_offset(stage, demon)), 1, 0.5);
}

static void a_demon_sees_only_within_its_radius_and_angle(void **state)
{
    (void)state;
    const struct {
        float distance, yaw;
        bool sees;
    } cases[] = {{9.9f, 180, true}, {10.1f, 180, false}, {5, 121, true}, {5, -121, true},
                 {5, 119, false},   {5, -119, false},    {1, 0, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_open((StagePlan){0});
        const Actor *demon = stage_spawn(stage, "Demon", v3(cases[i].distance, 0, 0), cases[i].yaw);
        stage_wait(stage, A_LOOK);
        assert_int_equal(target_of(stage, demon) != NULL, cases[i].sees);
    }
}

static void a_demon_picks_the_nearest_living_enemy_that_no_wall_hides(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = "@.......\n"
                                                  "......##\n"
                                                  "......#."});
    const Actor *demon = stage_spawn(stage, "Demon", v3(7, 0, 0), -130);
    stage_spawn(stage, "Marine", v3(7, -2, 0), 0);
    stage_spawn(stage, "Dummy", v3(6, 0.2f, 0), 0);
    stage_spawn(stage, "Pillar", v3(5, 0.2f, 0), 0);
    life_end(stage->sim, stage_spawn(stage, "Marine", v3(4, 0, 0), 0));
    const Actor *nearest = stage_spawn(stage, "Marine", v3(2, 0, 0), 0);
    stage_wait(stage, A_LOOK);
    assert_ptr_equal(target_of(stage, demon), nearest);
}

static void a_demon_turns_no_faster_than_its_turn_speed(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *demon = stage_spawn(stage, "Demon", v3(5, 0, 0), 10);
    stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
    float yaw = actor_yaw(demon);
    stage_wait(stage, 15);
    assert_near(actor_yaw(demon) - yaw, 90, 0.05);
}

static void a_chaser_gives_up_some_time_after_losing_sight(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = TWO_ROOMS});
    const Actor *demon = stage_find(stage, "Demon");
    stage_wait(stage, 20);
    hide_player(stage);
    stage_wait(stage, 59);
    assert_non_null(target_of(stage, demon));
    stage_wait(stage, A_LOOK + 2);
    assert_null(target_of(stage, demon));
    stage_wait(stage, 90);
    assert_near(glms_vec3_norm(demon->velocity), 0, 0);
    assert_near(stage_player(stage)->health, 100, 0);
}

static void a_pursuer_never_gives_up(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Demon' extends='Demon'><AI behavior='pursue'/></ActorDefinition>",
                    TWO_ROOMS});
    stage_wait(stage, 20);
    hide_player(stage);
    stage_wait(stage, 600);
    assert_ptr_equal(target_of(stage, stage_find(stage, "Demon")), stage_player(stage));
    assert_near(stage_player(stage)->health, 100, 0);
}

static void a_demon_forgets_a_dead_target(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = TWO_ROOMS});
    stage_wait(stage, 20);
    assert_non_null(target_of(stage, stage_find(stage, "Demon")));
    life_end(stage->sim, stage_player(stage));
    stage_wait(stage, A_LOOK);
    assert_null(target_of(stage, stage_find(stage, "Demon")));
}

static void a_demon_turns_on_whoever_hurts_it(void **state)
{
    (void)state;
    for (uint8_t weapon = 1; weapon <= 3; weapon++) {
        Stage *stage = stage_open((StagePlan){0});
        const Actor *demon = stage_spawn(stage, "Demon", v3(1.4f, 0, 0), 0);
        stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE, .weapon = weapon});
        stage_wait(stage, 90);
        assert_ptr_equal(target_of(stage, demon), stage_player(stage));
        assert_true(stage_player(stage)->health < 100);
    }
}

static void a_demon_fights_its_own_kind_once_hurt_by_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    Actor *first = stage_spawn(stage, "Demon", v3(12, 0, 0), 0);
    const Actor *second = stage_spawn(stage, "Demon", v3(14, 0, 0), 180);
    stage_wait(stage, 60);
    assert_near(first->health + second->health, 200, 0);
    life_hurt(stage->sim, first, (Blow){1, .attacker = world_id_of(&stage->sim->world, second)});
    stage_wait(stage, 120);
    assert_true(first->health < 99 && second->health < 100);
}

static void a_monster_aims_its_shots_down_from_a_ledge(void **state)
{
    (void)state;
    const char *weapons[] = {"Rifle", "Launcher"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        char xml[512];
        snprintf(xml, sizeof xml,
                 "<TileDefinition name='Ledge' extends='Floor' floorHeight='2'/>"
                 "<ActorDefinition name='Sentry' extends='Demon'><Physics runSpeed='0'/>"
                 "<Inventory><Weapon name='%s'/></Inventory></ActorDefinition>",
                 weapons[i]);
        Stage *stage = stage_open(
            (StagePlan){xml, "@....S", "ceilingHeight='4'",
                        "<Legend><Glyph symbol='S' tile='Ledge' actor='Sentry' yaw='180'/></Legend>"});
        stage_wait(stage, 90);
        assert_true(stage_player(stage)->health < 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demon_runs_at_what_it_sees_and_strikes_it),
        cmocka_unit_test(a_demon_sees_only_within_its_radius_and_angle),
        cmocka_unit_test(a_demon_picks_the_nearest_living_enemy_that_no_wall_hides),
        cmocka_unit_test(a_demon_turns_no_faster_than_its_turn_speed),
        cmocka_unit_test(a_chaser_gives_up_some_time_after_losing_sight),
        cmocka_unit_test(a_pursuer_never_gives_up),
        cmocka_unit_test(a_demon_forgets_a_dead_target),
        cmocka_unit_test(a_demon_turns_on_whoever_hurts_it),
        cmocka_unit_test(a_demon_fights_its_own_kind_once_hurt_by_it),
        cmocka_unit_test(a_monster_aims_its_shots_down_from_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

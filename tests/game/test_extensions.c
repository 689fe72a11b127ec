/* The Doomenstein samples' own attributes, where they are features of ours. */
#include "game/afflictions.h"
#include "game/life.h"
#include "support/stage.h"

static Stage *open_sample(const char *name)
{
    return stage_open(
        (StagePlan){.game = stage_sample(name), .rules.is_god_mode = true, .allows_warnings = true});
}

static void a_magazine_empties_and_reloads(void **state)
{
    (void)state;
    const struct {
        const char *sample;
        int rounds;
        float reload_seconds;
    } games[] = {{"waves", 7, 1}, {"no-config", 12, 1.75f}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Stage *stage = open_sample(games[i].sample);
        const Actor *player = stage_player(stage);
        int refire = ticks_in(actor_weapon(stage->sim->defs, player)->refire_time);
        stage_run(stage, games[i].rounds * refire + ticks_in(games[i].reload_seconds) - 2,
                  (Command){.buttons = BUTTON_FIRE});
        assert_int_equal(player->strike_total, games[i].rounds);
        stage_run(stage, 4, (Command){.buttons = BUTTON_FIRE});
        assert_int_equal(player->strike_total, games[i].rounds + 1);
    }
}

static void a_boss_summons_its_brood_every_period(void **state)
{
    (void)state;
    Stage *stage = open_sample("waves");
    stage_spawn(stage, "Vassago", v3(5, 0, 0), 180);
    stage_wait(stage, 290);
    assert_int_equal(stage_count(stage, "Soul"), 0);
    stage_wait(stage, 45);
    assert_int_equal(stage_count(stage, "Soul"), 5);
}

static void a_freezing_shot_slows_for_its_period(void **state)
{
    (void)state;
    Stage *stage = open_sample("waves");
    const Actor *player = stage_player(stage);
    float top_speed = actor_def(stage->sim->defs, player)->physics.walk_speed;
    Actor *shot = stage_spawn(stage, "FreezeProjectile", v3(0.5f, 0, 0.3f), 180);
    shot->velocity = v3(-3.5f, 0, 0);
    stage_run(stage, 110, (Command){COMMAND_FULL_SPEED});
    assert_near(player->velocity.x / top_speed, 0.2, 0.01);
    stage_run(stage, 70, (Command){COMMAND_FULL_SPEED});
    assert_near(player->velocity.x / top_speed, 1, 0.01);
}

static void enough_damage_staggers(void **state)
{
    (void)state;
    Stage *stage = open_sample("stagger");
    Actor *demon = stage_spawn(stage, "Demon", v3(10, 0, 0), 180);
    life_hurt(stage->sim, demon, (Blow){30});
    assert_false(afflictions_stun(stage->sim, demon));
    life_hurt(stage->sim, demon, (Blow){15});
    stage_wait(stage, 175);
    assert_near(stage_offset(stage, demon).x, 10, 0);
    stage_wait(stage, 60);
    assert_true(stage_offset(stage, demon).x < 9.5f);
}

static void gravity_pulls_bodies_and_spares_a_glowing_shot(void **state)
{
    (void)state;
    Stage *stage = open_sample("heights");
    stage_player(stage)->position.z = 0.3f;
    actor_set(stage_player(stage), ACTOR_GROUNDED, false);
    stage_run(stage, 6, (Command){.buttons = BUTTON_FIRE, .weapon = 2});
    assert_near(stage_player(stage)->velocity.z, -10 * 0.1, 1e-3);

    const Actor *shot = stage_find(stage, "PlasmaProjectile");
    float climb = shot->velocity.z;
    stage_wait(stage, 10);
    assert_near(shot->velocity.z, climb, 0);
    assert_true(actor_is(shot, ACTOR_ALIVE) && actor_def(stage->sim->defs, shot)->has_light);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_magazine_empties_and_reloads),
        cmocka_unit_test(a_boss_summons_its_brood_every_period),
        cmocka_unit_test(a_freezing_shot_slows_for_its_period),
        cmocka_unit_test(enough_damage_staggers),
        cmocka_unit_test(gravity_pulls_bodies_and_spares_a_glowing_shot),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

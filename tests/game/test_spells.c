/* Our own spells, statuses and skills. */
#include "game/afflictions.h"
#include "game/life.h"
#include "support/yard.h"

static const Command FIREBALL = {.buttons = BUTTON_SPELL_1}, FROST_NOVA = {.buttons = BUTTON_SPELL_2},
                     CHAIN_LIGHTNING = {.buttons = BUTTON_SPELL_3}, BULWARK = {.buttons = BUTTON_SPELL_4};

static void inflict(Stage *stage, Actor *victim, const char *status)
{
    afflict(stage->sim, victim, defs_find(stage->sim->defs, DEF_STATUS, status), stage_person(stage)->actor);
}

static bool is_tinted(const Stage *stage, const Actor *actor)
{
    Color tint = afflictions_tint(stage->sim, actor);
    return tint.r < 255 || tint.b < 255;
}

static void each_spell_waits_for_its_own_cooldown(void **state)
{
    (void)state;
    const int seconds[SPELL_LIMIT] = {6, 12, 10, 15};
    Stage *stage = yard_open((StagePlan){0});
    for (int tick = 0; tick < 16 * TICK_RATE; tick++) {
        stage_run(stage, 1,
                  (Command){.buttons = BUTTON_SPELL_1 | BUTTON_SPELL_2 | BUTTON_SPELL_3 | BUTTON_SPELL_4});
        for (int place = 0; place < SPELL_LIMIT; place++) {
            int cooldown = seconds[place] * TICK_RATE;
            assert_int_equal(stage_person(stage)->spell_ticks[place], (tick / cooldown + 1) * cooldown);
        }
    }
    assert_near(stage_player(stage)->health, 100, 0);
}

static void a_fireball_burns_all_round_it_for_three_seconds(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    stage_spawn(stage, "Brute", v3(2, 0, 0), 180);
    const Actor *bystander = stage_spawn(stage, "Brute", v3(2, 1.5f, 0), 180);
    stage_run(stage, 12, FIREBALL);
    float health = bystander->health;
    int hit_tick = stage_person(stage)->hit_tick;
    assert_true(health < 420 && is_tinted(stage, bystander));
    stage_wait(stage, 4 * TICK_RATE);
    assert_near(health - bystander->health, 10 * 3 * actor_def(stage->sim->defs, bystander)->status_time,
                2.5);
    assert_false(is_tinted(stage, bystander));
    assert_int_equal(stage_person(stage)->hit_tick, hit_tick);
}

static void a_death_by_burning_is_the_casters_kill(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    inflict(stage, stage_spawn(stage, "Wisp", v3(3, 0, 0), 0), "Burning");
    stage_wait(stage, 3 * TICK_RATE);
    assert_int_equal(stage_person(stage)->kills, 1);
}

static void a_frost_nova_reaches_enemies_all_round_and_no_friend(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    const Actor *behind = stage_spawn(stage, "Demon", v3(-3, 0, 0), 0),
                *far = stage_spawn(stage, "Demon", v3(7, 0, 0), 0),
                *chicken = stage_spawn(stage, "Chicken", v3(0, 1, 0), 0);
    stage_run(stage, 1, FROST_NOVA);
    assert_true(is_tinted(stage, behind) && behind->velocity.x < -1);
    assert_false(is_tinted(stage, far) || is_tinted(stage, chicken) || is_tinted(stage, stage_player(stage)));
}

static void slowness_wears_off(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    inflict(stage, stage_player(stage), "Slowed");
    stage_run(stage, 290, (Command){COMMAND_FULL_SPEED});
    assert_near(stage_player(stage)->velocity.x, 4 * 0.3, 0.01);
    stage_run(stage, 40, (Command){COMMAND_FULL_SPEED});
    assert_near(stage_player(stage)->velocity.x, 4, 0.01);
}

static void lightning_strikes_six_enemies_once_each(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    const Actor *chicken = stage_spawn(stage, "Chicken", v3(3, -1, 0), 0), *demons[7];
    for (int i = 0; i < 7; i++) demons[i] = stage_spawn(stage, "Demon", v3(3, 2.0f * (float)i, 0), 0);
    stage_run(stage, 1, CHAIN_LIGHTNING);
    for (int i = 0; i < 7; i++) {
        assert_near(90 - demons[i]->health, i < 6 ? 44 : 0, 4);
        assert_int_equal(afflictions_stun(stage->sim, demons[i]), i < 6);
    }
    assert_near(chicken->health, 40, 0);
}

static void lightning_jumps_neither_a_wall_nor_a_wide_gap(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){.rows = "@........#.."});
    const Actor *first = stage_spawn(stage, "Demon", v3(8, 0, 0), 0),
                *walled = stage_spawn(stage, "Demon", v3(10, 0, 0), 0);
    stage_player(stage)->position.x += 5;
    const Actor *far = stage_spawn(stage, "Demon", v3(2, 0, 0), 0);
    stage_run(stage, 1, CHAIN_LIGHTNING);
    assert_true(first->health < 90);
    assert_near(walled->health + far->health, 180, 0);
}

static void a_stunned_player_can_do_nothing_even_with_another_weapon(void **state)
{
    (void)state;
    const Command everything = {COMMAND_FULL_SPEED, .buttons = BUTTON_FIRE | BUTTON_JUMP | BUTTON_SPELL_1,
                                .weapon = LANCE};
    Stage *stage = yard_open((StagePlan){0});
    inflict(stage, stage_player(stage), "Stunned");
    stage_run(stage, 70, everything);
    assert_near(glms_vec3_norm(stage_offset(stage, stage_player(stage))), 0, 0);
    assert_int_equal(stage_player(stage)->strike_total + stage_person(stage)->spell_ticks[0], 0);
    stage_run(stage, 5, everything);
    assert_int_equal(stage_player(stage)->strike_total, 1);
}

static void pain_does_not_cut_a_stun_short(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){"<ActorDefinition name='Demon' extends='Demon' painChance='1'/>"});
    yard_let_think(stage, "Demon");
    Actor *demon = stage_spawn(stage, "Demon", v3(4, 0, 0), 180);
    inflict(stage, demon, "Stunned");
    life_hurt(stage->sim, demon, (Blow){1, .attacker = stage_person(stage)->actor});
    stage_wait(stage, 70);
    assert_near(stage_offset(stage, demon).x, 4, 0);
    stage_wait(stage, 40);
    assert_true(stage_offset(stage, demon).x < 3);
}

static void nobody_can_be_kept_stunned(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    Actor *demon = stage_spawn(stage, "Demon", v3(4, 0, 0), 180);
    int stunned = 0;
    for (int tick = 0; tick < 2 * ticks_in(1.2f + 2); tick++) {
        inflict(stage, demon, "Stunned");
        stunned += afflictions_stun(stage->sim, demon);
        stage_wait(stage, 1);
    }
    assert_int_equal(stunned, 2 * ticks_in(1.2f));
}

static void a_bulwark_rises_in_a_corridor_and_blocks_it_until_it_is_shot_through(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){.rows = "@......"});
    const Actor *demon = stage_spawn(stage, "Demon", v3(5, 0, 0), 180);
    const Voxels *wall = &stage->sim->world.ruins.standing;
    stage_run(stage, 1, BULWARK);
    assert_int_equal(stage_count(stage, "BulwarkDust"), 1);
    stage_wait(stage, 7);
    assert_in_range(wall->bounds.high.z, 1, VOXELS_PER_TILE / 2);
    stage_wait(stage, 20);
    assert_in_range(wall->bounds.high.z, 20, 24);
    assert_int_equal(wall->bounds.high.y - wall->bounds.low.y, VOXELS_PER_TILE);

    stage_run(stage, 20, (Command){COMMAND_FULL_SPEED, .buttons = BUTTON_FIRE});
    assert_true(demon->health == 90 && stage_offset(stage, stage_player(stage)).x < 1.3f);
    stage_run(stage, 3 * TICK_RATE, (Command){.buttons = BUTTON_FIRE});
    assert_true(demon->health < 90);
}

static void a_bulwark_with_no_room_costs_nothing(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){.rows = "...@#..."});
    stage_run(stage, 1, BULWARK);
    assert_int_equal(stage->sim->world.ruins.rising_walls.count, 0);
    stage_run(stage, 1, (Command){.yaw = command_angle(180), .buttons = BUTTON_SPELL_4});
    assert_int_equal(stage->sim->world.ruins.rising_walls.count, 1);
}

static void each_skill_is_harder_than_the_last(void **state)
{
    (void)state;
    float health = 100, speed = 0;
    int attacks = 0;
    for (int skill = 1; skill <= 5; skill++) {
        Stage *stage = yard_open((StagePlan){
            "<WeaponDefinition name='DemonClaws' extends='DemonClaws' meleeDamage='0' meleeImpulse='0'/>",
            .rules.skill = skill});
        yard_let_think(stage, "Demon");
        const Actor *demon = stage_spawn(stage, "Demon", v3(12, 0, 0), 180);
        life_hurt(stage->sim, stage_player(stage), (Blow){10});
        stage_wait(stage, 80);
        assert_true(stage_player(stage)->health < health && -demon->velocity.x > speed);
        health = stage_player(stage)->health;
        speed = -demon->velocity.x;
        stage_wait(stage, 20 * TICK_RATE);
        assert_true(demon->strike_total > attacks);
        attacks = demon->strike_total;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spell_waits_for_its_own_cooldown),
        cmocka_unit_test(a_fireball_burns_all_round_it_for_three_seconds),
        cmocka_unit_test(a_death_by_burning_is_the_casters_kill),
        cmocka_unit_test(a_frost_nova_reaches_enemies_all_round_and_no_friend),
        cmocka_unit_test(slowness_wears_off),
        cmocka_unit_test(lightning_strikes_six_enemies_once_each),
        cmocka_unit_test(lightning_jumps_neither_a_wall_nor_a_wide_gap),
        cmocka_unit_test(a_stunned_player_can_do_nothing_even_with_another_weapon),
        cmocka_unit_test(pain_does_not_cut_a_stun_short),
        cmocka_unit_test(nobody_can_be_kept_stunned),
        cmocka_unit_test(a_bulwark_rises_in_a_corridor_and_blocks_it_until_it_is_shot_through),
        cmocka_unit_test(a_bulwark_with_no_room_costs_nothing),
        cmocka_unit_test(each_skill_is_harder_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* The bot against our own monsters, in an open hall. */
#include "support/yard.h"

#define UNDYING(name) \
    "<ActorDefinition name='" name "' extends='" name "' health='1e6' painChance='0' statusTime='0'/>"

static Stage *open_hall(const char *definitions)
{
    Stage *stage = yard_open((StagePlan){definitions});
    stage->match.is_autoplay = true;
    return stage;
}

static Actor *set_on_it(Stage *stage, const char *name, float x, float y)
{
    return yard_set_on_player(stage, name, v3(x, y, 0), trig_yaw_of(v2(-x, -y)));
}

static void it_dodges_what_one_who_stands_still_is_hit_by(void **state)
{
    (void)state;
    static const char *const attackers[] = {"Cinder", "Brute", "Demon", "Spider"};
    Stage *stage = open_hall(UNDYING("Cinder") UNDYING("Brute") UNDYING("Demon") UNDYING("Spider"));
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        float damage[2];
        for (int plays = 0; plays < 2; plays++) {
            yard_restart(stage, 1);
            bots_free(&stage->match.bots);
            stage->match.is_autoplay = plays;
            set_on_it(stage, attackers[i], 6, 0);
            stage_wait(stage, 20 * TICK_RATE);
            damage[plays] = stage_person(stage)->damage_taken;
        }
        assert_true(damage[0] > 60.0f && damage[1] < damage[0] / 3.0f);
    }
}

static void it_beats_a_crowd_with_spells_and_without_bombing_itself(void **state)
{
    (void)state;
    Stage *stage = open_hall(NULL);
    for (int i = 0; i < 48; i++)
        set_on_it(stage, "Demon", 8.0f + (float)(i % 6), (float)(i % 48 - i % 6) / 6.0f - 4.0f);
    int bombs = *stage_item(stage, "Bombs");
    stage_wait(stage, 40 * TICK_RATE);
    const Player *player = stage_person(stage);
    assert_int_equal(player->deaths, 0);
    assert_int_equal(player->kills, 48);
    assert_true(*stage_item(stage, "Bombs") < bombs);
    assert_true(player->spell_ticks[0] > 0 && player->spell_ticks[2] > 0);
}

static int first_hit(Stage *stage, const Actor *victim, int patience)
{
    int start = stage->sim->world.tick;
    while (victim->hurt_tick < 0 && stage->sim->world.tick - start < patience) stage_wait(stage, 1);
    return victim->hurt_tick < 0 ? NONE : victim->hurt_tick - start;
}

static void it_needs_time_to_react_and_more_at_a_low_skill(void **state)
{
    (void)state;
    Stage *stage = open_hall(NULL);
    int delays[2];
    for (int i = 0; i < 2; i++) {
        yard_restart(stage, 1);
        bots_free(&stage->match.bots);
        stage->sim->world.rules.skill = i == 0 ? 1 : SKILL_COUNT;
        stage_person(stage)->seat.is_bot = true;
        delays[i] = first_hit(stage, stage_spawn(stage, "Brute", v3(3, 0, 0), 0), 3 * TICK_RATE);
    }
    assert_in_range(delays[1], TICK_RATE / 6, TICK_RATE / 2);
    assert_in_range(delays[0], 2 * TICK_RATE / 3, 2 * TICK_RATE);
}

static void it_does_not_know_of_a_quiet_enemy_behind_it(void **state)
{
    (void)state;
    Stage *stage = open_hall(NULL);
    assert_int_equal(first_hit(stage, stage_spawn(stage, "Demon", v3(-5, 0, 0), 0), 2 * TICK_RATE), NONE);
    assert_int_not_equal(first_hit(stage, stage_spawn(stage, "Demon", v3(5, 0, 0), 0), 2 * TICK_RATE), NONE);
}

static void it_fetches_health_only_when_it_is_hurt(void **state)
{
    (void)state;
    Stage *stage = open_hall(NULL);
    stage_spawn(stage, "HealthFlask", v3(-8, 5, 0), 0);
    stage_wait(stage, 3 * TICK_RATE);
    assert_near(glms_vec3_norm(stage_offset(stage, stage_player(stage))), 0.0, 0.01);
    stage_player(stage)->health = 40.0f;
    stage_wait(stage, 3 * TICK_RATE);
    assert_near(stage_player(stage)->health, 75.0, 0.01);
}

static void a_damaged_memory_is_dropped(void **state)
{
    (void)state;
    Stage *stage = open_hall(NULL);
    stage_wait(stage, 1);
    Bots *bots = &stage->match.bots;
    Memory *memory = bots->memories.items;
    memory->errand = (Errand){DEED_USE, 1 << 20};
    array_push(&memory->route.legs, (Leg){1 << 30, 1 << 30});
    bots->checked = 0;
    stage_wait(stage, 1);
    assert_int_equal(memory->route.legs.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_dodges_what_one_who_stands_still_is_hit_by),
        cmocka_unit_test(it_beats_a_crowd_with_spells_and_without_bombing_itself),
        cmocka_unit_test(it_needs_time_to_react_and_more_at_a_low_skill),
        cmocka_unit_test(it_does_not_know_of_a_quiet_enemy_behind_it),
        cmocka_unit_test(it_fetches_health_only_when_it_is_hurt),
        cmocka_unit_test(a_damaged_memory_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

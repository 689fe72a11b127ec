/* Items: their hooks, how they stack, and where their chains end. */
#include "descent/range.h"
#include "game/afflictions.h"
#include "game/hooks.h"

static void hurt(Stage *stage, ActorId victim, ActorId attacker, float damage)
{
    life_hurt(stage->sim, range_actor(stage, victim), (Blow){damage, .attacker = attacker});
}

static ActorId player_id(const Stage *stage)
{
    return stage_person(stage)->actor;
}

/* Something of all that a hook can wait for, and a figure of all that came of it. */
static float outcome_of_a_brawl(Stage *stage, int item, int copies)
{
    range_restart(stage);
    stage_person(stage)->loadout.items[item] = copies;
    ActorId self = player_id(stage), strong = range_place(stage, "Dummy", 2, 0),
            weak = range_place(stage, "Dummy", 0, 2);
    range_actor(stage, weak)->health = DUMMY_HEALTH / 4;
    afflict(stage->sim, range_actor(stage, weak), defs_find(stage->library.defs, DEF_STATUS, "Burning"),
            self);
    afflict(stage->sim, range_actor(stage, weak), defs_find(stage->library.defs, DEF_STATUS, "Slowed"), self);
    stage_player(stage)->health = 40.0f;
    stage_person(stage)->spell_ticks[1] = 100 * TICK_RATE;
    for (int i = 0; i < 8; i++) {
        hurt(stage, strong, self, 30.0f);
        hurt(stage, weak, self, 30.0f);
        hurt(stage, range_place(stage, "Frail", 1, 1), self, 30.0f);
        hurt(stage, self, strong, 3.0f);
    }
    hooks_run(stage->sim, stage_player(stage), (Happening){HOOK_CLEAR});
    stage_run(stage, 50, (Command){.buttons = BUTTON_JUMP});

    const Player *player = stage_person(stage);
    WeaponDef gun = guns_compose(stage->library.defs, actor_weapon(stage->library.defs, stage_player(stage)),
                                 &player->loadout);
    float outcome = range_harm(stage, strong) + (DUMMY_HEALTH / 4 - range_actor(stage, weak)->health) +
                    stage_player(stage)->health + player->loadout.armor - (float)player->spell_ticks[1] +
                    gun_figures_output(guns_figures(stage->library.defs, &gun));
    array_each (const Affliction, affliction, &stage->sim->world.afflictions)
        outcome += (float)affliction->end_tick;
    return outcome;
}

static void each_item_does_some_good(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    float without = outcome_of_a_brawl(stage, 0, 0);
    for (int i = 0; i < stage->library.defs->items.count; i++) {
        const ItemDef *item = &stage->library.defs->items.items[i];
        if (item->description && outcome_of_a_brawl(stage, i, 3) < without + 5.0f)
            fail_msg("%s does nothing", item->header.name);
    }
}

static void copies_add_up(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    ActorId dummy = range_place(stage, "Dummy", 3, 0);
    *stage_item(stage, "Fang") = 3;
    *stage_item(stage, "ThornCrown") = 2;
    hurt(stage, player_id(stage), dummy, 12.0f);
    hurt(stage, range_place(stage, "Frail", 0, 3), player_id(stage), 1.0f);
    stage_wait(stage, 3);
    assert_near(stage_player(stage)->health, 100 - 12 + 3, 1e-3);
    assert_near(range_harm(stage, dummy), 2 * 5 * 12, 1e-2);
}

static void one_item_sets_off_another(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    *stage_item(stage, "IronBoot") = *stage_item(stage, "Fang") = 1;
    *stage_item(stage, "PowderHorn") = 3;
    stage_player(stage)->health = 50.0f;
    range_place(stage, "Frail", 2.5f, 0);
    range_place(stage, "Frail", 5, 0);
    stage_run(stage, TICK_RATE, (Command){.buttons = BUTTON_JUMP});
    assert_int_equal(stage_person(stage)->kills, 2);
    assert_near(stage_player(stage)->health, 52.0, 0.0);
}

static void a_hook_that_feeds_itself_ends_after_three_links(void **state)
{
    (void)state;
    Stage *stage = range_open("<ItemDefinition name='Echo'><Hook on='hit' spawns='Gash'/></ItemDefinition>");
    *stage_item(stage, "Echo") = 1;
    ActorId dummy = range_place(stage, "Dummy", 3, 0);
    hurt(stage, dummy, player_id(stage), 1.0f);
    stage_wait(stage, TICK_RATE);
    assert_near(range_harm(stage, dummy), 1 + 3 * 30, 1e-2);
}

static void a_mods_hook_answers_only_the_gun(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_fit(stage, "Brand");
    ActorId dummy = range_place(stage, "Dummy", 2, 0);
    stage_run(stage, 1, (Command){.buttons = BUTTON_SPELL_2});
    assert_true(range_harm(stage, dummy) > 0.0f);
    assert_false(afflictions_has(stage->sim, range_actor(stage, dummy),
                                 defs_find(stage->library.defs, DEF_STATUS, "Burning")));
}

static void ninety_nine_of_everything_stays_bounded(void **state)
{
    (void)state;
    Stage *stage = range_open("<ActorDefinition name='Wall' extends='Dummy' health='1e9'/>");
    for (int i = 0; i < stage->library.defs->items.count; i++)
        if (stage->library.defs->items.items[i].description) stage_person(stage)->loadout.items[i] = 99;
    static const char *const mods[] = {"Eggs", "Halo", "Burst", "Storm"};
    for (int i = 0; i < COUNT_OF(mods); i++) range_fit(stage, mods[i]);
    for (int i = 0; i < 12; i++)
        range_place(stage, i % 2 ? "Wall" : "Frail", (float)(2 + i % 4), (float)(i % 3 - 1));
    int most = 0;
    for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
        stage_run(stage, 1, (Command){.buttons = tick < TICK_RATE / 2 ? BUTTON_FIRE : 0});
        most = int_max(most, range_count_actors(stage));
    }
    assert_in_range(most, 100, 5000);
    assert_in_range(range_count_actors(stage), 13, 13 + 8);
    assert_near(stage_player(stage)->health, 100.0, 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_does_some_good),
        cmocka_unit_test(copies_add_up),
        cmocka_unit_test(one_item_sets_off_another),
        cmocka_unit_test(a_hook_that_feeds_itself_ends_after_three_links),
        cmocka_unit_test(a_mods_hook_answers_only_the_gun),
        cmocka_unit_test(ninety_nine_of_everything_stays_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

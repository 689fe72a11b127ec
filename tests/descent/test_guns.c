/* The Ruinbolt: its mods, alone and in every combination, and how they are taken. */
#include "descent/range.h"
#include "game/afflictions.h"
#include "game/offers.h"

/* Past what 36 shots, 15 times a second, leave in the air and on the walls. */
enum { MOST_ACTORS = 1500 };

static WeaponDef fitted_gun(const Stage *stage)
{
    return *guns_fitted(stage->sim, stage_player(stage),
                        actor_weapon(stage->library.defs, stage_player(stage)));
}

/* Counts in a base of each slot's own size. False past the last combination. */
static bool fit_combination(Stage *stage, int number)
{
    const Defs *defs = stage->library.defs;
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        int mods[64], count = 0;
        for (int i = 0; i < defs->gun_mods.count; i++)
            if (defs->gun_mods.items[i].slot == slot) mods[count++] = i;
        if (count == 0) return false;
        stage_person(stage)->loadout.mods[slot] = mods[number % count] + 1;
        number /= count;
    }
    return number == 0;
}

static void every_combination_does_damage_and_then_settles(void **state)
{
    (void)state;
    Stage *stage = range_open(
        "<ActorDefinition name='Hatchling' extends='Hatchling' lifetime='0.5' corpseLifetime='0'/>");
    int number = 0;
    for (; range_restart(stage), fit_combination(stage, number); number++) {
        ActorId dummy = range_place(stage, "Dummy", 1.5f, 0);
        for (int tick = 0; tick < 3 * TICK_RATE && range_harm(stage, dummy) == 0.0f; tick++)
            range_fire(stage, 1);
        if (range_harm(stage, dummy) <= 0.0f) fail_msg("combination %d does no damage", number);
        for (int tick = 0; range_count_actors(stage) > 2; tick++) {
            if (tick > 5 * TICK_RATE || range_count_actors(stage) > MOST_ACTORS)
                fail_msg("combination %d does not settle", number);
            stage_wait(stage, 1);
        }
        assert_near(stage_player(stage)->health, 100.0, 0.0);
    }
    assert_int_equal(number, 9 * 7 * 7 * 8);
}

static void the_figures_on_the_card_are_what_the_gun_does(void **state)
{
    (void)state;
    static const char *const builds[][3] = {
        {"Bolts", "Single", "Steady"},      {"Slugs", "Twin", "Burst"},
        {"Laser", "Scatter", "Siege"},      {"Saws", "Hydra", "Repeater"},
        {"Skulls", "Marksman", "Flywheel"}, {"Lightning", "Twin", "Capacitor"}};
    Stage *stage = range_open("");
    for (int i = 0; i < COUNT_OF(builds); i++) {
        range_restart(stage);
        for (int slot = 0; slot < 3; slot++) range_fit(stage, builds[i][slot]);
        ActorId dummy = range_place(stage, "Dummy", 1.5f, 0);
        range_fire(stage, 3 * TICK_RATE);
        float before = range_harm(stage, dummy);
        range_fire(stage, 10 * TICK_RATE);
        WeaponDef gun = fitted_gun(stage);
        float promised = gun_figures_output(guns_figures(stage->library.defs, &gun));
        assert_near((range_harm(stage, dummy) - before) / 10.0f, promised, 0.08 * promised);
    }
}

static void a_laser_and_a_scatter_make_a_laser_shotgun(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_fit(stage, "Laser");
    range_fit(stage, "Scatter");
    ActorId near = range_place(stage, "Dummy", 1.5f, 0), far = range_place(stage, "Dummy", 2.5f, 0);
    range_fire(stage, 1);
    assert_int_equal(fitted_gun(stage).rays.count, 7);
    assert_near(range_harm(stage, near), 7 * 15 * 0.36, 2.0);
    assert_near(range_harm(stage, far), 7 * 15 * 0.36, 2.0);
}

static void eggs_and_a_brand_make_burning_eggs_that_hatch_fighting_chickens(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_fit(stage, "Eggs");
    range_fit(stage, "Brand");
    ActorId dummy = range_place(stage, "Dummy", 4, 0);
    range_fire(stage, 1);
    stage_wait(stage, TICK_RATE / 2);
    assert_true(afflictions_has(stage->sim, range_actor(stage, dummy),
                                defs_find(stage->library.defs, DEF_STATUS, "Burning")));
    assert_int_equal(stage_count(stage, "Hatchling"), 1);

    stage_wait(stage, 4 * TICK_RATE);
    float once_burnt_out = range_harm(stage, dummy);
    stage_wait(stage, 2 * TICK_RATE);
    assert_true(range_harm(stage, dummy) > once_burnt_out + 8.0f);
    range_fire(stage, 6 * TICK_RATE);
    assert_in_range(stage_count(stage, "Hatchling"), 8, 9);
}

static void a_hydra_gives_each_shot_its_own_enemy(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_fit(stage, "Slugs");
    range_fit(stage, "Hydra");
    ActorId dummies[] = {range_place(stage, "Dummy", 5, -1.6f), range_place(stage, "Dummy", 4, 0),
                         range_place(stage, "Dummy", 5, 1.7f)};
    ActorId behind = range_place(stage, "Dummy", -1.5f, 0);
    range_fire(stage, 1);
    for (int i = 0; i < COUNT_OF(dummies); i++) assert_near(range_harm(stage, dummies[i]), 51 * 0.42, 1.5);
    assert_near(range_harm(stage, behind), 0.0, 0.0);
}

static void a_capacitor_charges_while_it_rests(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_fit(stage, "Slugs");
    range_fit(stage, "Capacitor");
    ActorId dummy = range_place(stage, "Dummy", 3, 0);
    range_fire(stage, 1);
    float first = range_harm(stage, dummy);
    range_fire(stage, TICK_RATE / 2);
    assert_near(first / (range_harm(stage, dummy) - first), 5.0, 0.7);
}

static bool is_only_numbers(const Tuning *tuning, const Hooks *hooks)
{
    return hooks->count == 0 && tuning->shots == 1 && tuning->burst == 1 &&
           tuning->aim_cone + tuning->push + tuning->wind_up + tuning->spin_up + tuning->rest_boost == 0.0f;
}

static void there_are_enough_mods_and_items_and_few_only_change_numbers(void **state)
{
    (void)state;
    const Defs *defs = range_open("")->library.defs;
    const DescentDef *rules = &defs->modes.items[defs_find(defs, DEF_MODE, "descent")].descent;
    int dull_mods = 0, dull_items = 0;
    array_each (const Lot, lot, &rules->mods) {
        const GunModDef *mod =
            &defs->gun_mods.items[defs->actors.items[lot->actor.index].pickup.gun_mod.index];
        dull_mods += mod->weapon.index == NONE && is_only_numbers(&mod->tuning, &mod->hooks);
    }
    array_each (const Lot, lot, &rules->items) {
        const ItemDef *item =
            &defs->items.items[defs->actors.items[lot->actor.index].pickup.gifts.items[0].item.index];
        dull_items += is_only_numbers(&item->tuning, &item->hooks);
        assert_true(item->limit > 1 && item->icon.index != NONE);
    }
    assert_true(rules->mods.count >= 24 && 4 * dull_mods <= rules->mods.count);
    assert_true(rules->items.count >= 24 && 4 * dull_items <= rules->items.count);
}

static void each_mod_has_its_own_look_and_sound_on_the_gun(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    IntArray pictures = {0}, sounds = {0};
    array_each (const GunModDef, mod, &stage->library.defs->gun_mods) {
        int picture = mod->hud.idle->clip.frames[0].picture, sound = mod->cues.sounds.items[0].file.index;
        assert_false(picture == NONE || sound == NONE || int_array_has(&pictures, picture) ||
                     int_array_has(&sounds, sound));
        array_push(&pictures, picture);
        array_push(&sounds, sound);

        range_restart(stage);
        range_fit(stage, mod->header.name);
        bool is_heard = false;
        for (int tick = 0; tick < TICK_RATE / 2; tick++) {
            range_fire(stage, 1);
            array_each (const Event, event, &stage->sim->events)
                is_heard |= event->cue == CUE_FIRE && event->cues == &mod->cues;
        }
        assert_true(is_heard);
    }
    array_free(&pictures);
    array_free(&sounds);
}

static void a_mod_is_taken_only_by_choice_and_leaves_the_old_one(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_place(stage, "LaserMod", 1, 0);
    stage_run(stage, 20, (Command){.forward = COMMAND_FULL_SPEED});
    stage_run(stage, 40, (Command){.forward = -COMMAND_FULL_SPEED / 2});
    stage_run(stage, 2, (Command){.buttons = BUTTON_USE, .yaw = command_angle(180)});
    assert_int_equal(fitted_gun(stage).rays.count, 0);

    stage_wait(stage, 1);
    stage_run(stage, 10, (Command){.buttons = BUTTON_USE});
    assert_int_equal(fitted_gun(stage).rays.count, 1);
    assert_int_equal(stage_count(stage, "LaserMod"), 0);
    assert_int_equal(stage_count(stage, "BoltsMod"), 1);
}

static void taking_one_item_withdraws_its_rivals_but_no_mod(void **state)
{
    (void)state;
    Stage *stage = range_open("");
    range_place(stage, "FangPrize", 2, 0);
    range_place(stage, "PrismPrize", 2, 1);
    range_place(stage, "LaserMod", 2, -1);
    stage_run(stage, 5, (Command){.buttons = BUTTON_USE});
    assert_int_equal(*stage_item(stage, "Fang"), 1);
    assert_int_equal(*stage_item(stage, "Prism") + stage_count(stage, "PrismPrize"), 0);
    assert_int_equal(stage_count(stage, "LaserMod"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_does_damage_and_then_settles),
        cmocka_unit_test(the_figures_on_the_card_are_what_the_gun_does),
        cmocka_unit_test(a_laser_and_a_scatter_make_a_laser_shotgun),
        cmocka_unit_test(eggs_and_a_brand_make_burning_eggs_that_hatch_fighting_chickens),
        cmocka_unit_test(a_hydra_gives_each_shot_its_own_enemy),
        cmocka_unit_test(a_capacitor_charges_while_it_rests),
        cmocka_unit_test(there_are_enough_mods_and_items_and_few_only_change_numbers),
        cmocka_unit_test(each_mod_has_its_own_look_and_sound_on_the_gun),
        cmocka_unit_test(a_mod_is_taken_only_by_choice_and_leaves_the_old_one),
        cmocka_unit_test(taking_one_item_withdraws_its_rivals_but_no_mod),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

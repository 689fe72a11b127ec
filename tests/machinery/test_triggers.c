/* What sets a trigger off. Each firing sinks a counter, a sector out of the way, by one. */
#include "game/life.h"
#include "machinery/corridor.h"

#define DEFINITIONS                                                                   \
    "<ActionDefinition name='Count'><Move offset='-1' speed='0'/></ActionDefinition>" \
    "<TextureDefinition name='red.png' switchesTo='green.png'/>"                      \
    "<ItemDefinition name='Red'/><ItemDefinition name='Blue'/><ItemDefinition name='Skull'/>"
#define COUNT(attributes) "<Trigger action='Count' target='counter' " attributes "/>"
#define SWITCH "isSolid='true' wallTexture='red.png'"

/* The cell is at x = 2 to 3, with open floor on both sides. */
static Stage *open_round(void **state, Cell cell, const char *spawns, const char *triggers)
{
    return corridor_open(state,
                         (Corridor){{{"", .length = 2}, cell, {"", .length = 4}, {SOLID}, {"tag='counter'"}},
                                    DEFINITIONS,
                                    spawns,
                                    triggers,
                                    .start = 1.5f});
}

static int firings(Stage *stage)
{
    stage_wait(stage, 1);
    return int_round(-sector_at(stage, 8.5f)->floor);
}

static void use_needs_reach_aim_and_a_fresh_press(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("repeats='true'")}, NULL, NULL);
    tap(stage, BUTTON_USE, 180);
    tap(stage, BUTTON_FIRE, 0);
    assert_int_equal(firings(stage), 0);
    stage_run(stage, 10, (Command){.buttons = BUTTON_USE});
    assert_int_equal(firings(stage), 1);
    walk_to(stage, 0.8f);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 2);
    walk_to(stage, 0.7f);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 2);
}

static void use_stops_at_a_shut_door(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{""}, {SHUT}, {"", "<Trigger action='Exit'/>"}},
                                        "<ActorDefinition name='Marine' extends='Marine' useRange='3'/>"});
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
    sector_at(stage, 1.5f)->ceiling = 1;
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_WON);
}

static void a_pillar_works_once_from_all_its_sides(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("")}, NULL, NULL);
    tap(stage, BUTTON_USE, 0);
    stage_player(stage)->position.x = 3.5f;
    tap(stage, BUTTON_USE, 180);
    assert_int_equal(firings(stage), 1);
}

static void a_cell_is_crossed_by_entering_it(void **state)
{
    for (int repeats = 0; repeats < 2; repeats++) {
        Stage *stage =
            open_round(state, (Cell){"", repeats ? COUNT("on='cross' repeats='true'") : COUNT("on='cross'")},
                       NULL, NULL);
        walk_to(stage, 1.9f);
        assert_int_equal(firings(stage), 0);
        walk_to(stage, 3.5f);
        assert_int_equal(firings(stage), 1);
        walk_to(stage, 1.5f);
        assert_int_equal(firings(stage), 1 + repeats);
    }
}

static void a_shot_counts_unless_someone_takes_it(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{"", .length = 7}, {SOLID, COUNT("on='shoot'")}, {"tag='counter'"}},
                                        DEFINITIONS,
                                        SPAWN("Dummy", 6.5, "")});
    tap(stage, BUTTON_FIRE, 0);
    assert_int_equal(firings(stage), 0);
    life_end(stage->sim, stage_find(stage, "Dummy"));
    stage_wait(stage, 30);
    tap(stage, BUTTON_FIRE, 0);
    assert_int_equal(firings(stage), 1);
}

static void a_bump_needs_contact(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("on='bump'")}, NULL, NULL);
    walk_to(stage, 1.65f);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 0);
    walk_to(stage, 2);
    assert_int_equal(firings(stage), 1);
}

static void each_is_for_players_monsters_or_anyone(void **state)
{
    const char *triggers[] = {COUNT("on='cross' repeats='true' by='players'"),
                              COUNT("on='cross' repeats='true' by='monsters'"),
                              COUNT("on='cross' repeats='true' by='anyone'")};
    for (int by = BY_PLAYERS; by <= BY_ANYONE; by++) {
        Stage *stage =
            open_round(state, (Cell){"", triggers[by]}, SPAWN("Demon", 6.5, "orientation='180,0,0'"), NULL);
        walk_to(stage, 0.4f);
        stage_wait(stage, 2 * TICK_RATE);
        assert_int_equal(firings(stage), by != BY_PLAYERS);
        life_end(stage->sim, stage_find(stage, "Demon"));
        walk_to(stage, 2.5f);
        assert_int_equal(firings(stage), by == BY_ANYONE ? 2 : 1);
    }
}

static void a_delay_is_exact_and_does_not_pile_up(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("delay='1' repeats='true'")}, NULL, NULL);
    tap(stage, BUTTON_USE, 0);
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, TICK_RATE - 4);
    assert_int_equal(firings(stage), 0);
    assert_int_equal(firings(stage), 1);
    stage_wait(stage, 2 * TICK_RATE);
    assert_int_equal(firings(stage), 1);
}

static void heights_pick_who_is_level_with_it(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("heights='0.5~1'")}, NULL, NULL);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 0);
    sector_at(stage, 1.5f)->floor = 0.5f;
    stage_wait(stage, 1);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 1);
}

static void a_lock_needs_each_part_and_names_what_is_missing(void **state)
{
    Stage *stage = open_round(state, (Cell){SOLID, COUNT("key='Red Blue|Skull'")}, NULL, NULL);
    const char *keys[] = {"Red", "Skull"}, *missing[] = {"Red", "Blue"};
    for (int i = 0; i < 2; i++) {
        tap(stage, BUTTON_USE, 0);
        assert_int_equal(firings(stage), 0);
        assert_int_equal(stage_person(stage)->notice.kind, NOTICE_LOCKED);
        assert_int_equal(stage_person(stage)->notice.subject,
                         defs_find(stage->sim->defs, DEF_ITEM, missing[i]));
        stage_person(stage)->loadout.items[defs_find(stage->sim->defs, DEF_ITEM, keys[i])] = 1;
    }
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 1);
}

static void deaths_are_awaited_by_group_or_kind(void **state)
{
    static const struct {
        const char *trigger;
        int totals[4];
    } cases[] = {
        {COUNT("on='death' group='guards'"), {1, 1, 1, 1}},
        {COUNT("on='death' group='guards' repeats='true'"), {1, 1, 2, 2}},
        {COUNT("on='lastDeath' group='guards'"), {0, 0, 1, 1}},
        {COUNT("on='lastDeath' actor='Dummy'"), {0, 1, 1, 1}},
        {COUNT("on='lastDeath'"), {0, 0, 0, 1}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_round(state, (Cell){SOLID},
                                  SPAWN("Dummy", 3.5, "group='guards'") SPAWN("Dummy", 4.5, "")
                                      SPAWN("Demon", 5.5, "group='guards'") SPAWN("Demon", 6.5, ""),
                                  cases[i].trigger);
        for (int dead = 0; dead < 4; dead++) {
            life_end(stage->sim, &stage->sim->world.actors.items[1 + dead]);
            stage_wait(stage, 1);
            assert_int_equal(firings(stage), cases[i].totals[dead]);
        }
    }
}

static void a_boss_brings_its_trigger_and_actions_chain(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{"", .length = 3}},
            "<ActionDefinition name='Triumph' message='Done' also='SecretExit'/>"
            "<ActorDefinition name='Boss' extends='Dummy' health='10'><Trigger on='lastDeath' action='Triumph'/></ActorDefinition>",
            SPAWN("Boss", 2.5, "")});
    tap(stage, BUTTON_FIRE, 0);
    assert_int_equal(stage_person(stage)->notice.kind, NOTICE_ACTION);
    assert_int_equal(stage->sim->world.exit, EXIT_SECRET);
}

static void a_switch_stays_down_or_springs_back(void **state)
{
    const char *triggers[] = {COUNT(""), COUNT("repeats='true'"), COUNT("repeats='true' delay='0.5'")};
    for (int i = 0; i < COUNT_OF(triggers); i++) {
        Stage *stage = open_round(state, (Cell){SWITCH, triggers[i]}, NULL, NULL);
        tap(stage, BUTTON_USE, 0);
        assert_int_equal(stage->sim->world.switches.count, 1);
        stage_wait(stage, TICK_RATE - 2);
        assert_int_equal(stage->sim->world.switches.count, 1);
        stage_wait(stage, 1);
        assert_int_equal(stage->sim->world.switches.count, i == 0);
    }
}

static void a_switch_waits_until_it_can_work(void **state)
{
    Stage *stage = open_round(state, (Cell){SWITCH, COUNT("")}, NULL,
                              "<Trigger on='start' action='Lift' target='counter'/>");
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(stage->sim->world.switches.count, 0);
    stage_wait(stage, 4 * TICK_RATE);
    tap(stage, BUTTON_USE, 0);
    assert_int_equal(firings(stage), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(use_needs_reach_aim_and_a_fresh_press),
        IN_BOTH_FORMS(use_stops_at_a_shut_door),
        IN_BOTH_FORMS(a_pillar_works_once_from_all_its_sides),
        IN_BOTH_FORMS(a_cell_is_crossed_by_entering_it),
        IN_BOTH_FORMS(a_shot_counts_unless_someone_takes_it),
        IN_BOTH_FORMS(a_bump_needs_contact),
        IN_BOTH_FORMS(each_is_for_players_monsters_or_anyone),
        IN_BOTH_FORMS(a_delay_is_exact_and_does_not_pile_up),
        IN_BOTH_FORMS(heights_pick_who_is_level_with_it),
        IN_BOTH_FORMS(a_lock_needs_each_part_and_names_what_is_missing),
        IN_BOTH_FORMS(deaths_are_awaited_by_group_or_kind),
        IN_BOTH_FORMS(a_boss_brings_its_trigger_and_actions_chain),
        IN_BOTH_FORMS(a_switch_stays_down_or_springs_back),
        IN_BOTH_FORMS(a_switch_waits_until_it_can_work),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

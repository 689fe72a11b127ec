/* What floors do by themselves: hurt, hide secrets, carry, blow and slip. */
#include "machinery/corridor.h"

#define DOLL "<ActorDefinition name='Doll' extends='Dummy' isDoll='true'/>"

static void a_hazard_hurts_a_player_on_it_at_its_own_pace(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{"damage='5' damagePeriod='0.5'", .length = 3}, {""}},
                                        "<ItemDefinition name='Suit' seconds='9' guardsFromFloors='true'/>",
                                        SPAWN("Dummy", 2.5, "")});
    stage_wait(stage, 2 * TICK_RATE - 10);
    assert_near(stage_player(stage)->health, 80, 0);
    tap(stage, BUTTON_JUMP, 0);
    stage_wait(stage, 20);
    assert_near(stage_player(stage)->health, 80, 0);
    stage_person(stage)->loadout.items[0] = 1000;
    stage_wait(stage, 2 * TICK_RATE);
    assert_near(stage_player(stage)->health, 80, 0);
    assert_near(stage_find(stage, "Dummy")->health, 100, 0);
}

static void a_last_floor_wins_the_map_and_never_kills(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{"damage='60' exitHealth='10'"}}});
    stage_wait(stage, TICK_RATE);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
    stage_wait(stage, 1);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_WON);
    assert_near(stage_player(stage)->health, 1, 0);
}

static void a_secret_counts_once(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{""}, {"isSecret='true'", .length = 2}, {""}, {"isSecret='true'"}}});
    walk_to(stage, 3.5f);
    walk_to(stage, 0.5f);
    assert_int_equal(stage->sim->world.tally.secrets.found, 1);
    assert_int_equal(stage->sim->world.tally.secrets.total, 2);
    assert_int_equal(stage_person(stage)->notice.kind, NOTICE_SECRET);
}

static void a_conveyor_carries_at_its_speed(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){{{"conveyor='1.5,0' floorScroll='1,0'", .length = 9}}, NULL, SPAWN("Dummy", 2.5, "")});
    stage_wait(stage, 2 * TICK_RATE);
    assert_near(stage_player(stage)->velocity.x, 1.5, 1e-3);
    assert_near(stage_find(stage, "Dummy")->position.x, 2.5 + 1.5 * (2 - 0.1), 0.02);
    assert_near(stage->sim->world.scrolls.items[0].offset.x, 2, 1e-3);
}

static void a_carried_doll_acts_for_the_player(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{""},
             {SOLID},
             {"conveyor='2,0'", .length = 2},
             {"conveyor='2,0'", "<Trigger on='cross' action='Exit' key='Key'/>"}},
            DOLL
            "<ItemDefinition name='Key'/><ActorDefinition name='KeyPickup'><Collision radius='0.1'/><Pickup><Item name='Key'/></Pickup></ActorDefinition>",
            SPAWN("Doll", 2.5, "") SPAWN("KeyPickup", 3.5, "")});
    stage_wait(stage, 40);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
    stage_wait(stage, 20);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_WON);
}

static void crushing_a_doll_kills_the_player(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){{{""}, {"", "<Trigger on='start' action='Crusher'/>"}}, DOLL, SPAWN("Doll", 1.5, "")});
    stage_wait(stage, 160);
    assert_int_equal(stage_person(stage)->deaths, 1);
}

static void wind_blows_players_and_by_half_on_the_floor(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{"wind='10,0'", .length = 9}}, NULL, SPAWN("Dummy", 7.5, "")});
    stage_wait(stage, TICK_RATE);
    float on_the_floor = stage_player(stage)->velocity.x;
    assert_near(on_the_floor, 0.5, 0.05);
    tap(stage, BUTTON_JUMP, 0);
    stage_wait(stage, 25);
    assert_near(stage_player(stage)->velocity.x, 2 * on_the_floor, 0.02);
    assert_near(stage_find(stage, "Dummy")->position.x, 7.5, 0);
}

static void a_slab_is_a_floor_to_the_wind_and_spares_from_what_is_under_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        .map_children = "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='0.5,0.5,1'/></SpawnInfos>",
        .sectors =
            "<Sector points='0,0 9,0 9,1 0,1' ceilingHeight='2' wind='10,0' conveyor='3,0' damage='5'><Slab bottom='0.9' top='1'/></Sector>"});
    stage_wait(stage, TICK_RATE);
    assert_near(stage_player(stage)->velocity.x, 0.5, 0.05);
    assert_near(stage_player(stage)->health, 100, 0);
}

static void ice_lengthens_a_slide(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{"grip='0.1'", .length = 9}}});
    stage_player(stage)->velocity.x = 2;
    stage_wait(stage, 10 * TICK_RATE);
    assert_near(stage_player(stage)->position.x, 0.5 + 2 / (10 * 0.1), 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(a_hazard_hurts_a_player_on_it_at_its_own_pace),
        IN_BOTH_FORMS(a_last_floor_wins_the_map_and_never_kills),
        IN_BOTH_FORMS(a_secret_counts_once),
        IN_BOTH_FORMS(a_conveyor_carries_at_its_speed),
        IN_BOTH_FORMS(a_carried_doll_acts_for_the_player),
        IN_BOTH_FORMS(crushing_a_doll_kills_the_player),
        IN_BOTH_FORMS(wind_blows_players_and_by_half_on_the_floor),
        cmocka_unit_test(a_slab_is_a_floor_to_the_wind_and_spares_from_what_is_under_it),
        IN_BOTH_FORMS(ice_lengthens_a_slide),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

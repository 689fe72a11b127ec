/* Doors and lifts, and those who ride them or stand in their way. */
#include "game/life.h"
#include "machinery/corridor.h"

#define USE(action) "<Trigger on='use' action='" action "' repeats='true'/>"
#define COIN "<ActorDefinition name='Coin'><Collision radius='0.1'/><Pickup health='1'/></ActorDefinition>"

static const float OPEN = 1.9375f, STEP = 2.0f * TICK_SECONDS;
enum { SWING_TICKS = 59 };

static void a_door_opens_waits_and_shuts(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{""}, {SHUT, USE("Door")}, {""}}});
    assert_false(walk_to(stage, 1));
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, 29);
    assert_near(sector_at(stage, 1.5f)->ceiling, 1, 1e-4);
    stage_wait(stage, SWING_TICKS - 30 + 4 * TICK_RATE);
    assert_near(sector_at(stage, 1.5f)->ceiling, OPEN, 0);
    stage_wait(stage, 1);
    assert_near(sector_at(stage, 1.5f)->ceiling, OPEN - STEP, 1e-4);
    stage_wait(stage, SWING_TICKS - 1);
    assert_near(sector_at(stage, 1.5f)->ceiling, 0, 0);
    assert_int_equal(stage->sim->world.movers.count, 0);

    tap(stage, BUTTON_USE, 0);
    assert_true(walk_to(stage, 2.5f));
}

static void using_a_moving_door_turns_it_round(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{""}, {SHUT, USE("Door")}, {""}}});
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, 28);
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, 13);
    assert_near(sector_at(stage, 1.5f)->ceiling, 16 * STEP, 1e-4);
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, TICK_RATE);
    assert_near(sector_at(stage, 1.5f)->ceiling, OPEN, 0);
}

static void leaning_on_a_door_does_not_shut_it(void **state)
{
    Stage *stage = corridor_open(
        state, (Corridor){{{""}, {SHUT, "<Trigger on='bump' action='Door' repeats='true'/>"}, {""}}});
    assert_true(walk_to(stage, 2.5f));
}

static void a_door_reopens_on_whoever_blocks_it(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{""}, {SHUT, USE("Door")}, {""}}});
    tap(stage, BUTTON_USE, 0);
    assert_true(walk_to(stage, 0.85f));
    int reopenings = 0;
    for (int tick = 0; tick < 12 * TICK_RATE; tick++) {
        float before = sector_at(stage, 1.5f)->ceiling;
        stage_wait(stage, 1);
        assert_true(sector_at(stage, 1.5f)->ceiling > 0.74f);
        reopenings += tick > TICK_RATE && before < OPEN && sector_at(stage, 1.5f)->ceiling == OPEN;
    }
    assert_int_equal(reopenings, 2);
    assert_near(stage_player(stage)->health, 100, 0);
}

static void a_closing_door_waits_for_the_living_alone(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{""}, {"", USE("CloseDoor")}, {""}},
                                                   COIN,
                                                   SPAWN("Dummy", 1.5, "") SPAWN("Coin", 1.2, "")});
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, 2 * TICK_RATE);
    assert_near(sector_at(stage, 1.5f)->ceiling, 0.75f + STEP / 2, STEP / 2 + 1e-3);
    life_end(stage->sim, stage_find(stage, "Dummy"));
    stage_wait(stage, 30);
    assert_near(sector_at(stage, 1.5f)->ceiling, 0, 0);
}

static float door_after_a_chase(void **state, const char *trigger)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{"", .length = 3}, {SHUT, trigger}, {"", .length = 2}},
            "<ItemDefinition name='Key'/><ActorDefinition name='Demon' extends='Demon'><AI giveUpTime='60'/></ActorDefinition>",
            SPAWN("Demon", 5.5, "")});
    life_hurt(stage->sim, stage_find(stage, "Demon"), (Blow){1, .attacker = stage_person(stage)->actor});
    stage_wait(stage, 3 * TICK_RATE);
    assert_int_equal(stage_find(stage, "Demon")->position.x<3, sector_at(stage, 3.5f)->ceiling> 0);
    return sector_at(stage, 3.5f)->ceiling;
}

static void monsters_open_the_doors_that_they_may(void **state)
{
    assert_near(door_after_a_chase(state, "<Trigger action='Door' repeats='true' by='anyone'/>"), OPEN, 0);
    assert_near(door_after_a_chase(state, "<Trigger action='Door' repeats='true'/>"), 0, 0);
    assert_near(door_after_a_chase(state, "<Trigger action='Door' by='anyone' key='Key'/>"), 0, 0);
}

static void a_sliding_corpse_opens_no_door(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{""}, {SHUT, USE("Door")}, {""}},
            "<ActorDefinition name='Marine' extends='Marine'><Physics corpseSlides='true'/></ActorDefinition>",
            SPAWN("Dummy", 2.5, "")});
    ActorId killer = world_id_of(&stage->sim->world, stage_find(stage, "Dummy"));
    life_hurt(stage->sim, stage_player(stage), (Blow){500, v3(10, 0, 0), killer});
    stage_wait(stage, 30);
    assert_near(stage_player(stage)->position.x, 0.75, 0.01);
    assert_near(sector_at(stage, 1.5f)->ceiling, 0, 0);
}

static void a_lift_fetches_the_player(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{""}, {"floorHeight='1'", USE("Lift")}, {"floorHeight='1'"}}});
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, 29);
    assert_near(sector_at(stage, 1.5f)->floor, 0, 0);
    assert_true(walk_to(stage, 1.5f));
    stage_wait(stage, 30 + 3 * TICK_RATE + 16 - stage->sim->world.tick);
    assert_near(stage_player(stage)->position.z, 0.5, 1e-4);
    assert_true(walk_to(stage, 2.5f));
    assert_near(stage_player(stage)->position.z, 1, 0);
}

static void everything_rides_a_lift_down_and_up(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{"floorHeight='1' tag='lift'", .length = 5}, {""}},
            COIN "<ActorDefinition name='Corpse' extends='Dummy' dieOnSpawn='true' corpseLifetime='-1'/>",
            SPAWN("Dummy", 1.5, "") SPAWN("Corpse", 2.5, "") SPAWN("Coin", 3.5, "") SPAWN("Pillar", 4.5, ""),
            "<Trigger on='start' action='Lift' target='lift'/>"});
    float lowest = 1;
    for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
        stage_wait(stage, 1);
        lowest = glm_min(lowest, sector_at(stage, 0.5f)->floor);
        array_each (const Actor, actor, &stage->sim->world.actors)
            assert_near(actor->position.z, sector_at(stage, 0.5f)->floor, 0);
    }
    assert_near(lowest, 0, 0);
    assert_near(sector_at(stage, 0.5f)->floor, 1, 0);
}

static void a_lift_goes_back_rather_than_press_a_head_into_a_lintel(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{"ceilingHeight='1'"}, {"floorHeight='1'", USE("Lift")}}});
    tap(stage, BUTTON_USE, 0);
    assert_true(walk_to(stage, 0.9f));
    stage_wait(stage, 30);
    for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
        stage_wait(stage, 1);
        assert_true(sector_at(stage, 1.5f)->floor < 0.26f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(a_door_opens_waits_and_shuts),
        IN_BOTH_FORMS(using_a_moving_door_turns_it_round),
        IN_BOTH_FORMS(leaning_on_a_door_does_not_shut_it),
        IN_BOTH_FORMS(a_door_reopens_on_whoever_blocks_it),
        IN_BOTH_FORMS(a_closing_door_waits_for_the_living_alone),
        IN_BOTH_FORMS(monsters_open_the_doors_that_they_may),
        IN_BOTH_FORMS(a_sliding_corpse_opens_no_door),
        IN_BOTH_FORMS(a_lift_fetches_the_player),
        IN_BOTH_FORMS(everything_rides_a_lift_down_and_up),
        IN_BOTH_FORMS(a_lift_goes_back_rather_than_press_a_head_into_a_lintel),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* Corridors that cannot be won without one of the bot's skills. */
#include "machinery/corridor.h"

#define ON(event, action, more) "<Trigger on='" event "' action='" action "' " more "/>"
#define EXIT_CELL                   \
    {                               \
        "", ON("cross", "Exit", "") \
    }
#define KEY                                                                                   \
    "<ItemDefinition name='Key'/><ActorDefinition name='KeyPickup'><Collision radius='0.2'/>" \
    "<Pickup><Item name='Key'/></Pickup></ActorDefinition>"

static bool wins(void **state, Corridor corridor)
{
    corridor.rules.is_god_mode = true;
    Stage *stage = corridor_open(state, corridor);
    const World *world = &stage->sim->world;
    Bots bots = {0};
    while (world->outcome == OUTCOME_PLAYING && world->tick < 60 * TICK_RATE) {
        uint64_t before = world_hash(world);
        Command command = bots_command(&bots, stage->sim, 0);
        assert_int_equal(world_hash(world), before);
        stage_run(stage, 1, command);
    }
    bots_free(&bots);
    return world->outcome == OUTCOME_WON;
}

static void it_goes_back_for_a_key(void **state)
{
    Corridor corridor = {
        {{"", .length = 6}, {SHUT, ON("use", "Door", "key='Key' repeats='true'")}, {""}, EXIT_CELL},
        KEY,
        .start = 4.5f};
    assert_false(wins(state, corridor));
    corridor.spawns = SPAWN("KeyPickup", 0.5, "");
    assert_true(wins(state, corridor));
}

static void it_fetches_a_key_before_a_drop_that_has_no_way_back(void **state)
{
    assert_true(
        wins(state, (Corridor){{{"", .length = 6},
                                {"floorHeight='-2'", .length = 5},
                                {"floorHeight='-2' ceilingHeight='-2'", ON("use", "OpenDoor", "")},
                                {"floorHeight='-2'", .length = 2},
                                {"floorHeight='-2' ceilingHeight='-2'", ON("use", "OpenDoor", "key='Key'")},
                                {"floorHeight='-2'", ON("cross", "Exit", ""), 2}},
                               KEY,
                               SPAWN("KeyPickup", 0.5, ""),
                               .start = 4.5f}));
}

static void it_kills_the_one_who_holds_the_key(void **state)
{
    assert_true(wins(
        state,
        (Corridor){{{"", .length = 6}, {SHUT, ON("use", "Door", "key='Key'")}, {""}, EXIT_CELL},
                   KEY "<ActorDefinition name='Keeper' extends='Dummy' faction='Neutral' drops='KeyPickup'/>",
                   SPAWN("Keeper", 0.5, ""),
                   .start = 4.5f}));
}

static void it_presses_or_shoots_a_far_switch(void **state)
{
    const char *switches[] = {ON("use", "OpenDoor", "target='gate'"),
                              ON("shoot", "OpenDoor", "target='gate'")};
    for (int i = 0; i < COUNT_OF(switches); i++)
        assert_true(
            wins(state,
                 (Corridor){{{SOLID, switches[i]}, {"", .length = 5}, {SHUT " tag='gate'"}, {""}, EXIT_CELL},
                            .start = 4.5f}));
}

static void it_calls_a_lift_and_rides_it(void **state)
{
    assert_true(wins(state, (Corridor){{{"", .length = 2},
                                        {"floorHeight='1'", ON("use", "Lift", "repeats='true'")},
                                        {"floorHeight='1'"},
                                        {"floorHeight='1'", ON("cross", "Exit", "")}}}));
}

static void it_takes_a_teleport(void **state)
{
    assert_true(wins(
        state,
        (Corridor){
            {{""}, {"", ON("cross", "Teleport", "target='there'")}, {SOLID}, {"", .length = 2}, EXIT_CELL},
            .spawns = SPAWN("TeleportSpot", 3.5, "group='there'")}));
}

static void it_kills_a_group_to_open_the_way(void **state)
{
    assert_true(
        wins(state, (Corridor){{{"", .length = 6}, {SHUT " tag='gate'"}, {""}, EXIT_CELL},
                               "<ActorDefinition name='Idol' extends='Dummy' faction='Neutral'/>",
                               SPAWN("Idol", 0.5, "group='idols'") SPAWN("Idol", 1.5, "group='idols'"),
                               ON("lastDeath", "OpenDoor", "group='idols' target='gate'"),
                               .start = 4.5f}));
}

static void it_shoots_what_blocks_its_way(void **state)
{
    assert_true(wins(state, (Corridor){{{"", .length = 6}, EXIT_CELL},
                                       "<ActorDefinition name='Keg' extends='Pillar' isShootable='true'/>",
                                       SPAWN("Keg", 3.5, "")}));
}

static void it_leaps_a_pit_that_is_not_too_wide(void **state)
{
    Corridor corridor = {
        {{"", .length = 4}, {"floorHeight='-3'", .length = 1}, {"", .length = 2}, EXIT_CELL}};
    assert_true(wins(state, corridor));
    corridor.cells[1].length = 4;
    assert_true(wins(state, corridor));
    corridor.config = "allowsJumping='false'";
    assert_false(wins(state, corridor));
}

static void it_jumps_onto_a_ledge(void **state)
{
    Corridor corridor = {
        {{"", .length = 3}, {"floorHeight='0.5'", .length = 2}, EXIT_CELL},
        "<ActorDefinition name='Marine' extends='Marine'><Physics jumpSpeed='4.2'/></ActorDefinition>"};
    assert_true(wins(state, corridor));
    corridor.config = "allowsJumping='false'";
    assert_false(wins(state, corridor));
}

static void it_drops_off_a_slab_and_turns_back_under_it(void **state)
{
#define UNDER_A_SLAB "floorHeight='-2'", "<Slab bottom='-0.25' top='0'/>"
    assert_true(wins(state, (Corridor){{{"", .length = 2},
                                        {UNDER_A_SLAB ON("cross", "Exit", "heights='-2'")},
                                        {UNDER_A_SLAB, 3},
                                        {"floorHeight='-2'", .length = 3}}}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(it_goes_back_for_a_key),
        IN_BOTH_FORMS(it_fetches_a_key_before_a_drop_that_has_no_way_back),
        IN_BOTH_FORMS(it_kills_the_one_who_holds_the_key),
        IN_BOTH_FORMS(it_presses_or_shoots_a_far_switch),
        IN_BOTH_FORMS(it_calls_a_lift_and_rides_it),
        IN_BOTH_FORMS(it_jumps_onto_a_ledge),
        IN_BOTH_FORMS(it_takes_a_teleport),
        IN_BOTH_FORMS(it_kills_a_group_to_open_the_way),
        IN_BOTH_FORMS(it_shoots_what_blocks_its_way),
        IN_BOTH_FORMS(it_leaps_a_pit_that_is_not_too_wide),
        cmocka_unit_test_prestate(it_drops_off_a_slab_and_turns_back_under_it, &(int){1}),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

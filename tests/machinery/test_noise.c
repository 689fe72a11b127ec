/* Whom a shot wakes. Every listener has its back to the player. */
#include "machinery/corridor.h"

#define LISTENER                                                                              \
    "<ActorDefinition name='Demon' extends='Demon'><AI hearingRadius='8'/></ActorDefinition>" \
    "<WeaponDefinition name='Club' extends='Club' isLoud='false'/>"

static bool shot_wakes(Stage *stage)
{
    tap(stage, BUTTON_FIRE, 180);
    stage_wait(stage, 35);
    return stage_find(stage, "Demon")->target.generation != 0;
}

static void noise_passes_an_open_door_and_not_a_shut_one(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{""}, {SHUT, "<Trigger action='OpenDoor'/>"}, {"", .length = 5}},
                                        LISTENER,
                                        SPAWN("Demon", 5.5, "")});
    assert_false(shot_wakes(stage));
    tap(stage, BUTTON_USE, 0);
    stage_wait(stage, TICK_RATE);
    assert_int_equal(stage_find(stage, "Demon")->target.generation, 0);
    assert_true(shot_wakes(stage));
}

static void a_quiet_weapon_or_a_distant_one_wakes_nobody(void **state)
{
    assert_false(
        shot_wakes(corridor_open(state, (Corridor){{{"", .length = 10}}, LISTENER, SPAWN("Demon", 9, "")})));
    Stage *stage = corridor_open(state, (Corridor){{{"", .length = 10}}, LISTENER, SPAWN("Demon", 8, "")});
    stage_run(stage, 1, (Command){.weapon = 3});
    assert_false(shot_wakes(stage));
    stage_run(stage, 1, (Command){.weapon = 1});
    assert_true(shot_wakes(stage));
}

static void one_in_ambush_wakes_only_if_it_can_then_see(void **state)
{
    Corridor corridor = {{{""}, {"floorHeight='1.5'"}, {"", .length = 5}}, LISTENER, SPAWN("Demon", 5.5, "")};
    assert_true(shot_wakes(corridor_open(state, corridor)));
    corridor.spawns = SPAWN("Demon", 5.5, "isInAmbush='true'");
    assert_false(shot_wakes(corridor_open(state, corridor)));
    corridor.cells[1].attributes = "";
    assert_true(shot_wakes(corridor_open(state, corridor)));
}

static bool is_heard_in(const char *sectors, const char *lines)
{
    Arena arena = {0};
    Stage *stage = stage_open(
        (StagePlan){LISTENER,
                    .map_children = arena_format(&arena,
                                                 "<Lines>%s</Lines><SpawnInfos>" SPAWN("SpawnPoint", 0.5, "")
                                                     SPAWN("Demon", 5.5, "") "</SpawnInfos>",
                                                 lines),
                    .sectors = sectors});
    arena_free(&arena);
    return shot_wakes(stage);
}

#define HALL "<Sector points='0,0 7,0 7,1 0,1'/>"
#define MUFFLER(x) "<Line from='" #x ",0' to='" #x ",1' muffles='true'/>"

static void noise_stops_at_the_second_muffling_line(void **state)
{
    (void)state;
    const char *rooms =
        "<Sector points='0,0 2,0 2,1 0,1'/><Sector points='2,0 4,0 4,1 2,1'/><Sector points='4,0 7,0 7,1 4,1'/>";
    assert_true(is_heard_in(rooms, MUFFLER(2)));
    assert_true(is_heard_in(rooms, MUFFLER(4)));
    assert_false(is_heard_in(rooms, MUFFLER(2) MUFFLER(4)));
    assert_true(is_heard_in(HALL, MUFFLER(2)));
    assert_false(is_heard_in(HALL, MUFFLER(2) MUFFLER(4)));
}

static void a_wall_or_door_laid_across_a_sector_stops_noise(void **state)
{
    (void)state;
    assert_false(is_heard_in(HALL "<Sector points='2,0 3,0 3,1 2,1' tile='Wall'/>", ""));
    assert_false(is_heard_in(HALL "<Sector points='2,0 3,0 3,1 2,1' " SHUT "/>", ""));
    assert_true(is_heard_in(HALL "<Sector points='2,0 3,0 3,0.9 2,0.9' tile='Wall'/>", ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(noise_passes_an_open_door_and_not_a_shut_one),
        IN_BOTH_FORMS(a_quiet_weapon_or_a_distant_one_wakes_nobody),
        IN_BOTH_FORMS(one_in_ambush_wakes_only_if_it_can_then_see),
        cmocka_unit_test(noise_stops_at_the_second_muffling_line),
        cmocka_unit_test(a_wall_or_door_laid_across_a_sector_stops_noise),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

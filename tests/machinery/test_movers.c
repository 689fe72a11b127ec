/* Floors, ceilings, stairs and crushers. */
#include "machinery/corridor.h"

#define AT_START(action) "<Trigger on='start' action='" action "' target='it'/>"
#define MOVE(attributes) "<ActionDefinition name='Move'><Move " attributes "/></ActionDefinition>"

/* The sector at x = 2.5 spans 1 to 3, between one of 0.5 to 4 and one of 1.5 to 2.5. */
static SectorState after_moving(void **state, const char *definitions, const char *trigger, int ticks)
{
    Stage *stage = corridor_open(state, (Corridor){{{""},
                                                    {"floorHeight='0.5' ceilingHeight='4'"},
                                                    {"floorHeight='1' ceilingHeight='3' tag='it'"},
                                                    {"floorHeight='1.5' ceilingHeight='2.5'"}},
                                                   definitions,
                                                   .triggers = trigger});
    stage_wait(stage, 1 + ticks);
    return *sector_at(stage, 2.5f);
}

static void each_named_height_is_found(void **state)
{
    static const struct {
        const char *action;
        float floor, ceiling;
    } cases[] = {
        {MOVE("to='zero'"), 0, 3},
        {MOVE("offset='0.25'"), 1.25f, 3},
        {MOVE("to='ceiling'"), 3, 3},
        {MOVE("to='lowestFloor'"), 0.5f, 3},
        {MOVE("to='highestFloor'"), 1.5f, 3},
        {MOVE("to='nextFloorUp'"), 1.5f, 3},
        {MOVE("to='nextFloorDown'"), 0.5f, 3},
        {MOVE("to='lowestCeiling'"), 2.5f, 3},
        {MOVE("to='shortestTexture' way='down'"), 0, 3},
        {MOVE("plane='ceiling' to='floor'"), 1, 1},
        {MOVE("plane='ceiling' to='highestCeiling'"), 1, 4},
        {MOVE("plane='ceiling' to='nextCeilingUp'"), 1, 4},
        {MOVE("plane='ceiling' to='nextCeilingDown'"), 1, 2.5f},
        {MOVE("plane='both' to='nextFloorUp'"), 1.5f, 3.5f},
        /* Neither passes through the other. */
        {MOVE("plane='ceiling' to='zero'"), 1, 1},
        {MOVE("to='highestCeiling'"), 3, 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SectorState end = after_moving(state, cases[i].action, AT_START("Move"), 4 * TICK_RATE);
        if (end.floor != cases[i].floor || end.ceiling != cases[i].ceiling)
            fail_msg("%s ends at %g to %g", cases[i].action, (double)end.floor, (double)end.ceiling);
    }
}

static void floors_keep_their_speed_or_jump(void **state)
{
    assert_near(after_moving(state, NULL, AT_START("LowerFloor"), 15).floor, 0.75, 1e-4);
    assert_near(after_moving(state, NULL, AT_START("RaiseFloor"), 15).floor, 1.25, 1e-4);
    assert_near(after_moving(state, MOVE("to='zero' speed='0'"), AT_START("Move"), 1).floor, 0, 0);
    assert_near(after_moving(state, MOVE("to='zero' way='up'"), AT_START("Move"), 1).floor, 0, 0);
}

static void a_door_shuts_on_a_floor_that_has_risen(void **state)
{
    SectorState end = after_moving(state, NULL, AT_START("Door") AT_START("RaiseFloor"), 8 * TICK_RATE);
    assert_near(end.floor, 1.5, 0);
    assert_near(end.ceiling, 1.5, 0);
}

static void a_cycle_runs_between_its_two_heights(void **state)
{
    const char *action = MOVE("to='highestFloor' backTo='lowestFloor' cycles='true' wait='1'");
    assert_near(after_moving(state, action, AT_START("Move"), 60).floor, 1.5, 0);
    assert_near(after_moving(state, action, AT_START("Move"), 180).floor, 0.5, 0);
    assert_near(after_moving(state, action, AT_START("Move"), 300).floor, 1.5, 0);
}

static void a_busy_sector_ignores_another_move(void **state)
{
    assert_near(after_moving(state, NULL, AT_START("LowerFloor") AT_START("RaiseFloor"), 90).floor, 0.5, 0);
}

static void stairs_rise_away_from_their_trigger(void **state)
{
    Stage *stage =
        corridor_open(state, (Corridor){{{"", .length = 2},
                                         {"tag='it'"},
                                         {"tag='it'"},
                                         {"tag='it'"},
                                         {"", "<Trigger on='cross' action='Stairs' target='it' delay='4'/>"}},
                                        .start = 4.5f});
    assert_true(walk_to(stage, 5.2f));
    assert_true(walk_to(stage, 0.5f));
    stage_wait(stage, 4 * TICK_RATE);
    for (int step = 1; step <= 3; step++)
        assert_near(sector_at(stage, 5.5f - (float)step)->floor, 0.25 * step, 0);
}

static void separate_tiles_are_steps(void **state)
{
    (void)state;
    Stage *stage = corridor_open(&(void *){NULL},
                                 (Corridor){{{"", .length = 1}, {"tag='it' isSeparate='true'", .length = 4}},
                                            .triggers = AT_START("Stairs")});
    stage_wait(stage, 3 * TICK_RATE);
    assert_true(walk_to(stage, 4.5f));
    assert_near(stage_player(stage)->position.z, 1, 0);
}

static void stairs_spread_over_the_same_floor(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        MOVE("offset='0.125' stair='0.125' spread='sameFloor'"),
        .map_children = "<Triggers>" AT_START("Move") "</Triggers><SpawnInfos>" SPAWN(
            "SpawnPoint", 3.5,
            "") "</SpawnInfos>"
                "<Lines><Line from='1,1' to='1,0'/><Line from='2,1' to='2,0'/><Line from='3,1' to='3,0'/></Lines>",
        .sectors =
            "<Sector points='0,0 1,0 1,1 0,1' tile='Floor' tag='it'/><Sector points='1,0 2,0 2,1 1,1' tile='Floor'/>"
            "<Sector points='2,0 3,0 3,1 2,1' tile='Floor'/><Sector points='3,0 4,0 4,1 3,1'/>"});
    stage_wait(stage, TICK_RATE);
    for (int i = 0; i < 4; i++)
        assert_near(sector_at(stage, (float)i + 0.5f)->floor, i < 3 ? 0.125 * (i + 1) : 0, 0);
}

static const char *floor_texture_at(const Stage *stage, float x)
{
    int texture = stage->sim->world.plays.items[sector_index(stage, x)].textures[PLANE_FLOOR];
    return stage->sim->map->level.textures.list.items[texture].path;
}

static float hazard_at(const Stage *stage, float x)
{
    return stage->sim->world.plays.items[sector_index(stage, x)].hazard.damage;
}

static void a_ring_rises_to_the_outer_floor_and_takes_its_look(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{""}, {"floorHeight='-0.5' floorTexture='green.png' damage='5'"}, {"floorHeight='1' tag='it'"}},
            MOVE("to='outerFloor' spread='ring' change='textureAndClear' changeFrom='neighbour'"),
            .triggers = AT_START("Move")});
    stage_wait(stage, 30);
    assert_string_equal(floor_texture_at(stage, 1.5f), "green.png");
    stage_wait(stage, 1);
    assert_string_equal(floor_texture_at(stage, 1.5f), "slate.png");
    assert_near(hazard_at(stage, 1.5f), 0, 0);
    assert_near(sector_at(stage, 1.5f)->floor, 0, 0);
    assert_near(sector_at(stage, 2.5f)->floor, 1, 0);
}

static void a_pad_is_the_model_from_whichever_side_it_is_entered(void **state)
{
    for (int from_east = 0; from_east < 2; from_east++) {
        Stage *stage =
            corridor_open(state, (Corridor){{{""},
                                             {"floorHeight='0.25' floorTexture='red.png' damage='1'",
                                              "<Trigger on='cross' action='Move' target='it'/>"},
                                             {""},
                                             {"tag='it'"}},
                                            MOVE("to='triggerFloor' change='textureAndHazard'"),
                                            .start = from_east ? 2.5f : 0.5f});
        assert_true(walk_to(stage, 1.5f));
        stage_wait(stage, 30);
        assert_string_equal(floor_texture_at(stage, 3.5f), "red.png");
        assert_near(hazard_at(stage, 3.5f), 1, 0);
        assert_near(sector_at(stage, 3.5f)->floor, 0.25, 0);
    }
}

static void a_crusher_slows_hurts_kills_and_goes_on(void **state)
{
    Stage *stage = corridor_open(
        state, (Corridor){{{""}, {"tag='it'"}}, NULL, SPAWN("Dummy", 1.5, ""), AT_START("Crusher")});
    const Actor *victim = stage_find(stage, "Dummy");
    stage_wait(stage, 76);
    assert_near(victim->health, 100, 0);
    stage_wait(stage, 56);
    assert_near(victim->health, 100 - 87.5 * 56 / TICK_RATE, 1e-2);
    assert_near(sector_at(stage, 1.5f)->ceiling, 0.62, 0.01);
    stage_wait(stage, 20);
    assert_false(actor_is(victim, ACTOR_ALIVE));
    stage_wait(stage, 100);
    assert_true(sector_at(stage, 1.5f)->ceiling > 1);
    assert_near(stage_player(stage)->health, 100, 0);
}

static void a_crusher_stops_and_resumes(void **state)
{
    Stage *stage = corridor_open(
        state, (Corridor){{{""}, {"tag='it'"}},
                          "<ActionDefinition name='Stop' stops='true'/>",
                          .triggers = AT_START(
                              "Crusher") "<Trigger on='start' action='Stop' target='it' delay='0.5'/>"
                                         "<Trigger on='start' action='Crusher' target='it' delay='2'/>"});
    stage_wait(stage, 121);
    assert_near(sector_at(stage, 1.5f)->ceiling, 1.5, 1e-4);
    stage_wait(stage, 30);
    assert_near(sector_at(stage, 1.5f)->ceiling, 1, 1e-4);
    stage_wait(stage, 53 + 113);
    assert_near(sector_at(stage, 1.5f)->ceiling, 2, 1e-4);
}

static void lights_take_a_level_or_a_neighbours(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{"light='0.1'"},
             {"light='0.5' tag='dark'"},
             {"light='0.5' tag='it'"},
             {"light='0.5' tag='bright'"},
             {"light='2'"}},
            "<ActionDefinition name='Dim'><SetLight to='darkest' lightEffect='strobe'/></ActionDefinition>"
            "<ActionDefinition name='Brighten'><SetLight to='brightest'/></ActionDefinition>",
            .triggers = AT_START(
                "LightsOn") "<Trigger on='start' action='Dim' target='dark'/><Trigger on='start' action='Brighten' target='bright'/>"});
    stage_wait(stage, 1);
    assert_near(sector_at(stage, 1.5f)->light, 0.1f, 0);
    assert_near(sector_at(stage, 2.5f)->light, 1, 0);
    assert_near(sector_at(stage, 3.5f)->light, 2, 0);
    assert_int_equal(stage->sim->world.plays.items[sector_index(stage, 1.5f)].shimmer.kind, SHIMMER_STROBE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(each_named_height_is_found),
        IN_BOTH_FORMS(floors_keep_their_speed_or_jump),
        IN_BOTH_FORMS(a_door_shuts_on_a_floor_that_has_risen),
        IN_BOTH_FORMS(a_cycle_runs_between_its_two_heights),
        IN_BOTH_FORMS(a_busy_sector_ignores_another_move),
        IN_BOTH_FORMS(stairs_rise_away_from_their_trigger),
        cmocka_unit_test(separate_tiles_are_steps),
        cmocka_unit_test(stairs_spread_over_the_same_floor),
        IN_BOTH_FORMS(a_ring_rises_to_the_outer_floor_and_takes_its_look),
        IN_BOTH_FORMS(a_pad_is_the_model_from_whichever_side_it_is_entered),
        IN_BOTH_FORMS(a_crusher_slows_hurts_kills_and_goes_on),
        IN_BOTH_FORMS(a_crusher_stops_and_resumes),
        IN_BOTH_FORMS(lights_take_a_level_or_a_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

/* Three rooms, one above another, with a flight of stairs to the first and a lift to the second. */
#include "game/senses.h"
#include "machinery/corridor.h"

/* The rooms span x = 0 to 4. The stairs climb eastwards along y = 0 to 1, and a gallery leads back along
 * y = 1 to 2. The lift is to the west. */
static const char TOWER[] =
    "<Sector points='0,0 4,0 4,2 0,2'><Slab bottom='2.3' top='2.4'/><Slab bottom='1.1' top='1.2'/></Sector>"
    "<Sector points='4,0 5,0 5,1 4,1' floorHeight='0.3' ceilingHeight='1.4' tag='hatch'/>"
    "<Sector points='5,0 6,0 6,1 5,1' floorHeight='0.3' ceilingHeight='2.3'/>"
    "<Sector points='6,0 7,0 7,1 6,1' floorHeight='0.6' ceilingHeight='2.3'/>"
    "<Sector points='7,0 8,0 8,1 7,1' floorHeight='0.9' ceilingHeight='2.3'/>"
    "<Sector points='4,1 8,1 8,2 4,2' floorHeight='1.2' ceilingHeight='2.3' tag='hatch'/>"
    "<Sector points='-1,1 0,1 0,2 -1,2' floorHeight='1.2' tag='hatch'>"
    "  <Trigger on='cross' action='Hoist' heights='1~1.5' delay='0.5'/>"
    "</Sector>";

static Stage *open_tower(float z)
{
    Arena arena = {0};
    Stage *stage = stage_open((StagePlan){
        "<ActionDefinition name='Hoist'><Move offset='1.2'/></ActionDefinition>"
        "<ActorDefinition name='Demon' extends='Demon'><AI hearingRadius='20' sightAngle='10'/></ActorDefinition>",
        .map_attributes = "ceilingHeight='3.6'",
        .map_children =
            arena_format(&arena,
                         "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,0.5,%g'/></SpawnInfos><Lines>"
                         "<Line from='0,0' to='4,0'><Trigger action='Exit' heights='2.4~3'/></Line></Lines>",
                         (double)z),
        .sectors = TOWER, .has_stock_actions = true});
    arena_free(&arena);
    return stage;
}

static float height_after_walking_to(Stage *stage, float x, float y)
{
    for (int tick = 0; tick < 10 * TICK_RATE; tick++) {
        vec2s way = glms_vec2_sub(v2(x, y), v3_xy(stage_player(stage)->position));
        if (glms_vec2_norm(way) < 0.05f) return stage_player(stage)->position.z;
        stage_run(stage, 1, (Command){COMMAND_FULL_SPEED, .yaw = command_angle(trig_yaw_of(way))});
    }
    return NAN;
}

static Outcome outcome_of_using_the_south_wall(Stage *stage)
{
    tap(stage, BUTTON_USE, -90);
    return stage->sim->world.outcome;
}

static void a_player_climbs_to_the_top(void **state)
{
    (void)state;
    Stage *stage = open_tower(0);
    assert_int_equal(outcome_of_using_the_south_wall(stage), OUTCOME_PLAYING);
    assert_near(height_after_walking_to(stage, 7.5f, 0.5f), 0.9f, 0);
    assert_near(height_after_walking_to(stage, 7.5f, 1.5f), 1.2f, 0);
    assert_near(height_after_walking_to(stage, 3, 1.5f), 1.2f, 0);
    assert_near(height_after_walking_to(stage, 1, 0.5f), 1.2f, 0);
    assert_int_equal(outcome_of_using_the_south_wall(stage), OUTCOME_PLAYING);
    assert_near(height_after_walking_to(stage, 1, 1.5f), 1.2f, 0);
    assert_near(height_after_walking_to(stage, -0.5f, 1.5f), 1.2f, 0);
    stage_wait(stage, 2 * TICK_RATE);
    assert_near(height_after_walking_to(stage, 1, 1.5f), 2.4f, 1e-5);
    assert_near(height_after_walking_to(stage, 1, 0.5f), 2.4f, 0);
    assert_int_equal(outcome_of_using_the_south_wall(stage), OUTCOME_WON);
}

static void a_jump_stops_at_the_slab_overhead(void **state)
{
    (void)state;
    Stage *stage = open_tower(1.2f);
    float highest = 0;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        stage_run(stage, 1, (Command){.buttons = BUTTON_JUMP});
        highest = glm_max(highest, stage_player(stage)->position.z);
    }
    assert_near(highest, 2.3 - 0.75, 1e-3);
    assert_near(stage_player(stage)->position.z, 1.2f, 0);
}

static void shots_and_sight_keep_to_their_storey(void **state)
{
    (void)state;
    for (int i = 0; i < 18; i++) {
        int own = i % 3, other = i / 3 % 3, weapon = 1 + i / 9;
        Stage *stage = open_tower(1.2f * (float)own);
        float rise = 1.2f * (float)(other - own);
        const Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, rise + 0.01f), 0);
        stage_run(stage, 1, (Command){.weapon = (uint8_t)weapon});
        stage_run(stage, 29,
                  (Command){.pitch = command_angle(trig_pitch_of(v3(2, 0, rise))), .buttons = BUTTON_FIRE});
        stage_wait(stage, 30);
        assert_int_equal(dummy->health < 100, own == other);
        const Actor *demon = stage_spawn(stage, "Demon", v3(1, 0, rise + 0.01f), 180);
        assert_int_equal(senses_sees(stage->sim, demon, stage_player(stage)), own == other);
    }
}

static unsigned storeys_woken_from_the_ground(bool shuts_the_hatches)
{
    Stage *stage = open_tower(0);
    const Actor *demons[3];
    for (int i = 0; i < 3; i++) demons[i] = stage_spawn(stage, "Demon", v3(2, 1, 1.21f * (float)i), 90);
    for (int i = 0; shuts_the_hatches && i < stage->sim->world.sectors.count; i++)
        if (stage->sim->map->machinery.sectors.items[i].tag != NO_TAG)
            stage->sim->world.sectors.items[i].ceiling = stage->sim->world.sectors.items[i].floor;
    tap(stage, BUTTON_FIRE, 180);
    stage_wait(stage, 35);
    unsigned woken = 0;
    for (int i = 0; i < 3; i++) woken |= (unsigned)(demons[i]->target.generation != 0) << i;
    return woken;
}

static void noise_takes_the_stairs_and_the_shaft(void **state)
{
    (void)state;
    assert_int_equal(storeys_woken_from_the_ground(false), 7);
    assert_int_equal(storeys_woken_from_the_ground(true), 1);
}

static void a_switch_cannot_be_used_through_a_slab(void **state)
{
    (void)state;
    for (int is_above = 0; is_above < 2; is_above++) {
        Stage *stage = stage_open((StagePlan){
            .map_children = "<SpawnInfos>" SPAWN(
                "SpawnPoint", 0.5,
                "") "</SpawnInfos><Lines><Line from='1.5,0' to='1.5,1'><Trigger action='Exit'/></Line></Lines>",
            .sectors =
                is_above
                    ? "<Sector points='0,0 1.5,0 1.5,1 0,1'/><Sector points='1,0 1.2,0 1.2,1 1,1'><Slab bottom='0.8' top='0.9'/></Sector>"
                    : "<Sector points='0,0 1.5,0 1.5,1 0,1'/><Sector points='1,0 1.2,0 1.2,1 1,1'><Slab bottom='0' top='0.9'/></Sector>",
            .has_stock_actions = true});
        tap(stage, BUTTON_USE, 0);
        assert_int_equal(stage->sim->world.outcome, is_above ? OUTCOME_WON : OUTCOME_PLAYING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_climbs_to_the_top),
        cmocka_unit_test(a_jump_stops_at_the_slab_overhead),
        cmocka_unit_test(shots_and_sight_keep_to_their_storey),
        cmocka_unit_test(noise_takes_the_stairs_and_the_shaft),
        cmocka_unit_test(a_switch_cannot_be_used_through_a_slab),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

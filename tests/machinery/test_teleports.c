/* Teleports: to a spot, on the move, and from line to line. */
#include "machinery/corridor.h"

#define PAD(action, more) "<Trigger on='cross' action='" action "' target='there' repeats='true' " more "/>"
#define SPOT(more) SPAWN("TeleportSpot", 6.5, "orientation='180,0,0' " more)

static void a_pad_sends_the_player_to_rest_on_the_spot(void **state)
{
    Stage *stage = corridor_open(state, (Corridor){{{""},
                                                    {"", PAD("Teleport", "")},
                                                    {"", .length = 3},
                                                    {"floorHeight='0.25' tag='there'", PAD("Exit", ""), 2}},
                                                   NULL,
                                                   SPAWN("TeleportSpot", 3.5, "") SPOT("")});
    walk_to(stage, 1.5f);
    const Actor *player = stage_player(stage);
    assert_near(fabsf(actor_yaw(player)), 180, 0.01);
    Command onwards = {COMMAND_FULL_SPEED, .yaw = command_angle(180)};
    stage_run(stage, 14, onwards);
    assert_near(glms_vec3_distance(player->position, v3(6.5f, 0.5f, 0.25f)), 0, 0);
    stage_run(stage, 5, onwards);
    assert_true(player->position.x < 6.5f);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
}

static void a_player_kills_whoever_is_on_the_spot(void **state)
{
    Stage *stage = corridor_open(
        state,
        (Corridor){
            {{""}, {"", PAD("Flash", "")}, {"", .length = 5}},
            "<ActionDefinition name='Flash' extends='Teleport'><Teleport effect='BulletHit'/></ActionDefinition>",
            SPOT("group='there'") SPAWN("Dummy", 6.3, "")});
    walk_to(stage, 1.5f);
    assert_near(stage_player(stage)->position.x, 6.5, 0);
    assert_false(actor_is(stage_find(stage, "Dummy"), ACTOR_ALIVE));
    assert_int_equal(stage_person(stage)->kills, 1);
    assert_int_equal(stage_count(stage, "BulletHit"), 2);
}

static void a_monster_goes_only_where_there_is_room(void **state)
{
    const char *spawns[] = {SPOT("group='there'") SPAWN("Demon", 4.5, "orientation='180,0,0'"),
                            SPOT("group='there'") SPAWN("Demon", 4.5, "orientation='180,0,0'")
                                SPAWN("Dummy", 6.5, "")};
    for (int is_taken = 0; is_taken < 2; is_taken++) {
        Stage *stage = corridor_open(
            state,
            (Corridor){
                {{"", .length = 2}, {"", PAD("Teleport", "by='monsters'")}, {"", .length = 2}, {SOLID}, {""}},
                NULL,
                spawns[is_taken]});
        stage_wait(stage, 2 * TICK_RATE);
        assert_int_equal(stage_find(stage, "Demon")->position.x > 6, !is_taken);
        if (is_taken) assert_near(stage_find(stage, "Dummy")->health, 100, 0);
    }
}

static void a_moving_arrival_leaves_the_way_that_the_spot_faces(void **state)
{
    for (int from_east = 0; from_east < 2; from_east++) {
        Stage *stage = corridor_open(
            state,
            (Corridor){
                {{"", .length = 2}, {"", PAD("Slip", "")}, {"", .length = 4}},
                "<ActionDefinition name='Slip'><Teleport arrival='moving' spot='TeleportSpot'/></ActionDefinition>",
                SPOT("group='there'"),
                .start = from_east ? 4.5f : 0.5f});
        walk_to(stage, 2.5f);
        assert_near(stage_player(stage)->position.x, 6.5, 0);
        assert_near(stage_player(stage)->velocity.x, -2, 0.01);
        assert_near(stage_player(stage)->facing.x, -1, 1e-3);
    }
}

/* The entry runs north along x = 2, and the exit east along y = 6. */
static const Actor *through_a_line(const char *arrival, float start, const char *more_lines)
{
    Arena arena = {0};
    Stage *stage = stage_open((StagePlan){
        arena_format(&arena, "<ActionDefinition name='Slip'><Teleport arrival='%s'/></ActionDefinition>",
                     arrival),
        .map_children =
            arena_format(&arena,
                         "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='%g,0.5,0'/></SpawnInfos><Lines>"
                         "<Line from='2,0' to='2,2'>" PAD(
                             "Slip", "") "</Line><Line from='5,6' to='7,6' tag='there'/>%s</Lines>",
                         (double)start, more_lines),
        .sectors = "<Sector points='0,0 9,0 9,9 0,9' tile='Floor'/>"});
    arena_free(&arena);
    walk_to(stage, 4 - start);
    return stage_player(stage);
}

static void a_line_sends_through_its_twin_from_either_side(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        bool is_reversed = i & 1, from_back = i & 2, is_cut = i & 4;
        const Actor *player =
            through_a_line(is_reversed ? "lineReversed" : "line", from_back ? 0.5f : 3.5f,
                           is_cut ? "<Line from='1,1.5' to='3,1.5'/><Line from='6,5' to='6,7'/>" : "");
        float north = is_reversed != from_back ? 1.0f : -1.0f;
        assert_near(player->position.x, is_reversed ? 5.5 : 6.5, 1e-3);
        assert_near((player->position.y - 6) * north, 0.02, 0.02);
        assert_near(player->velocity.y, 2 * north, 0.01);
        assert_near(player->facing.y, north, 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(a_pad_sends_the_player_to_rest_on_the_spot),
        IN_BOTH_FORMS(a_player_kills_whoever_is_on_the_spot),
        IN_BOTH_FORMS(a_monster_goes_only_where_there_is_room),
        IN_BOTH_FORMS(a_moving_arrival_leaves_the_way_that_the_spot_faces),
        cmocka_unit_test(a_line_sends_through_its_twin_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

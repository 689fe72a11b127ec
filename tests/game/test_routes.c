/* Actors that walk a map's route. */
#include "game/life.h"
#include "support/stage.h"

/* The player is walled in at the top left. The guard starts at the bottom left, at 0.5, 0.5. */
static const char YARD[] = "@#........\n"
                           "##........\n"
                           "....##....\n"
                           "....##....\n"
                           "....##....";

static Stage *open_route(const char *route)
{
    char children[1024];
    snprintf(children, sizeof children,
             "<Routes>%s</Routes><SpawnInfos><SpawnInfo actor='Demon' position='0.5,0.5,0' group='Guard'/>"
             "</SpawnInfos>",
             route);
    return stage_open((StagePlan){.rows = YARD, .map_children = children});
}

static bool comes_to(Stage *stage, const Actor *actor, vec2s point, int seconds)
{
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        stage_wait(stage, 1);
        if (glms_vec2_distance(v3_xy(actor->position), point) < 0.8f) return true;
    }
    return false;
}

static const char THERE_AND_BACK[] = "<Route group='Guard'><Waypoint position='8.5,0.5,0' wait='3'/>"
                                     "<Waypoint position='1.5,0.5,0'/></Route>";

static void a_guard_walks_round_a_wall_waits_and_loops(void **state)
{
    (void)state;
    Stage *stage = open_route(THERE_AND_BACK);
    const Actor *guard = stage_find(stage, "Demon");
    assert_int_equal(stage->sim->graphs.count, 1);
    assert_true(comes_to(stage, guard, v2(8.5f, 0.5f), 7));
    assert_true(guard->travelled < 11.5f);
    stage_wait(stage, TICK_RATE);
    float travelled = guard->travelled;
    stage_wait(stage, 2 * TICK_RATE);
    assert_near(guard->travelled, travelled, 0.01);
    assert_true(comes_to(stage, guard, v2(1.5f, 0.5f), 8));
    assert_true(comes_to(stage, guard, v2(8.5f, 0.5f), 8));
}

static void a_guard_keeps_its_pace_round_corners(void **state)
{
    (void)state;
    Stage *stage = open_route(THERE_AND_BACK);
    const Actor *guard = stage_find(stage, "Demon");
    stage_wait(stage, TICK_RATE);
    while (guard->position.x < 7.0f) {
        stage_wait(stage, 1);
        assert_near(glms_vec3_norm(guard->velocity), 2, 0.5);
    }
}

static void a_route_that_does_not_loop_ends_and_skips_what_cannot_be_reached(void **state)
{
    (void)state;
    Stage *stage = open_route("<Route group='Guard' loops='false'><Waypoint position='0.5,4.5,0'/>"
                              "<Waypoint position='90,90,0'/><Waypoint position='2.5,1.5,0'/>"
                              "<Waypoint position='8.5,0.5,0'/></Route>");
    const Actor *guard = stage_find(stage, "Demon");
    assert_true(comes_to(stage, guard, v2(8.5f, 0.5f), 10));
    assert_false(comes_to(stage, guard, v2(5.5f, 3.5f), 10));
}

static void a_guard_leaves_its_route_to_fight_and_takes_it_up_again(void **state)
{
    (void)state;
    Stage *stage = open_route(THERE_AND_BACK);
    const Actor *guard = stage_find(stage, "Demon");
    Actor *intruder = stage_spawn(stage, "Marine", v3(9, 0, 0), 0);
    assert_true(comes_to(stage, guard, v2(8.5f, 4.2f), 8));
    life_end(stage->sim, intruder);
    assert_true(comes_to(stage, guard, v2(8.5f, 0.5f), 4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_walks_round_a_wall_waits_and_loops),
        cmocka_unit_test(a_guard_keeps_its_pace_round_corners),
        cmocka_unit_test(a_route_that_does_not_loop_ends_and_skips_what_cannot_be_reached),
        cmocka_unit_test(a_guard_leaves_its_route_to_fight_and_takes_it_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

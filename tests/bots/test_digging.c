/* Ways that are shut by what can be broken. */
#include "support/yard.h"

static bool wins(const char *rows, const char *volumes)
{
    char children[512];
    snprintf(children, sizeof children,
             "<Legend><Glyph symbol='S' tile='CrumblingWall'/><Glyph symbol='I' tile='CorrodedWall'/>"
             "<Glyph symbol='X' tile='Threshold'/></Legend><Volumes>%s</Volumes>",
             volumes);
    Stage *stage = stage_open((StagePlan){.rows = rows,
                                          .map_children = children,
                                          .map_attributes = "ceilingHeight='2'",
                                          .game = RUINBOLT_HOME "/data"});
    const World *world = &stage->sim->world;
    stage->match.is_autoplay = true;
    while (world->outcome == OUTCOME_PLAYING && world->tick < 45 * TICK_RATE) stage_wait(stage, 1);
    return world->outcome == OUTCOME_WON;
}

static void it_breaks_through_walls(void **state)
{
    (void)state;
    assert_true(wins("@..S..X", ""));
    assert_true(wins("...SS..I...\n@..SS..I..X\n...SS..I...", ""));
    assert_true(wins("@..SSS###\n###SSS###\n###SSS..X", ""));
    assert_false(wins("@..#..X", ""));
}

static void it_gets_over_or_through_heaps(void **state)
{
    (void)state;
    assert_true(
        wins("@........X",
             "<Volume from='2,0,0' to='3,1,0.5'/><Volume from='4,0,0' to='5,1,0.8'/>"
             "<Volume from='6,0.4,0' to='6.2,0.6,2'/><Volume from='7,0,0.6' to='8,1,2' hangs='true'/>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_breaks_through_walls),
                                       cmocka_unit_test(it_gets_over_or_through_heaps)};
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

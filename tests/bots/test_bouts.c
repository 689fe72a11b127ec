/* Short matches between bots. `ruinbolt-bench bouts` plays the long ones. */
#include "support/bouts.h"
#include "support/stage.h"

static void play(Sources sources, const char *map)
{
    Diagnostics diag = {.echo = stderr};
    Library library;
    Match match;
    assert_true(library_open(&library, &sources, &diag));
    assert_true(match_start(&match, &library, (Setup){map, .seed = 1, .mode = "arena"}, NULL, false));
    Bout bout = bout_play(&match, 30 * TICK_RATE);
    assert_in_range(bout.all_kills, 12, 120);
    assert_in_range(bout.longest_stall, 0, 10 * TICK_RATE);
    match_free(&match);
    library_close(&library);
    diag_free(&diag);
}

static void they_fight_and_keep_moving_in_a_map_that_breaks(void **state)
{
    (void)state;
    play((Sources){RUINBOLT_HOME}, "Smeltery");
}

static void they_do_in_a_wad_too(void **state)
{
    (void)state;
    const char *wad = "/usr/share/games/doom/freedm.wad";
    play((Sources){RUINBOLT_HOME, .wads = {&wad, 1}}, "MAP01");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(they_fight_and_keep_moving_in_a_map_that_breaks),
                                       cmocka_unit_test(they_do_in_a_wad_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

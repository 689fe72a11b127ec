/* A game that is saved and loaded again and again stays, bit for bit, the game that never was. */
#include "base/file.h"
#include "saving.h"

enum { MOMENTS = 15, LONGEST_GAP = 90 };

/* The bot plays, unless there is a script for each run. Returns how many moments had pieces in the air. */
static int compare_runs(const Library *library, Setup setup, Script scripts[2])
{
    Match *unbroken = memory_new(1, sizeof(Match)), *broken = memory_new(1, sizeof(Match));
    assert_true(match_start(unbroken, library, setup, scripts, false));
    assert_true(match_start(broken, library, setup, scripts ? scripts + 1 : NULL, false));
    Random random = {setup.seed};
    int falling = 0;
    for (int moment = 0; moment <= MOMENTS; moment++) {
        int ticks = 1 + random_below(&random, LONGEST_GAP);
        unbroken->is_autoplay = broken->is_autoplay = true;
        saving_run(unbroken, ticks);
        saving_run(broken, ticks);
        assert_int_equal(saving_hash(broken), saving_hash(unbroken));
        if (moment == MOMENTS) break;

        Bytes bytes = saving_encode(broken);
        Diagnostics diag = {.echo = stderr};
        match_free(broken);
        assert_true(saving_resume(&bytes, broken, library, &diag));
        assert_int_equal(diag.messages.count, 0);
        assert_ptr_equal(match_next_map(broken), match_next_map(unbroken));
        assert_int_equal(saving_hash(broken), saving_hash(unbroken));
        array_free(&bytes);
        broken->script = scripts ? scripts + 1 : NULL;
        falling += broken->sim.world.ruins.pieces.count > 0;
    }
    match_free(unbroken);
    match_free(broken);
    free(unbroken);
    free(broken);
    return falling;
}

static int compare_in(Sources sources, Setup setup, Script scripts[2])
{
    Diagnostics diag = {0};
    Library library;
    sources.home = RUINBOLT_HOME;
    assert_true(library_open(&library, &sources, &diag));
    int falling = compare_runs(&library, setup, scripts);
    library_close(&library);
    diag_free(&diag);
    return falling;
}

static void in_a_tile_map(void **state)
{
    (void)state;
    compare_in((Sources){0}, (Setup){"Ashfall", .seed = 1}, NULL);
}

static void in_a_sector_map(void **state)
{
    (void)state;
    compare_in((Sources){0}, (Setup){"Crypt", .seed = 2}, NULL);
}

static void in_the_arena(void **state)
{
    (void)state;
    compare_in((Sources){0}, (Setup){"Cloister", .seed = 7, .mode = "arena", .has_bots = true, .bots = 3},
               NULL);
}

static void in_a_wad(void **state)
{
    (void)state;
    const char *wad = "/usr/share/games/doom/freedoom2.wad";
    if (!file_exists(wad)) skip();
    compare_in((Sources){.wads = {&wad, 1, 1}}, (Setup){"MAP01", .seed = 3}, NULL);
}

static void while_a_tower_falls(void **state)
{
    (void)state;
    Script scripts[2];
    Setup setup = {"Tower", .seed = 6};
    Diagnostics diag = {.echo = stderr};
    const char *mod = SAVING_TOWER;
    for (int i = 0; i < 2; i++)
        assert_true(script_load(&scripts[i], SAVING_TOWER "/topple.txt", &setup, &diag));
    assert_true(compare_in((Sources){.mods = {&mod, 1, 1}}, setup, scripts) > 0);
    for (int i = 0; i < 2; i++) script_free(&scripts[i]);
}

static void among_hunters_patrols_and_doors(void **state)
{
    (void)state;
    compare_runs(&stage_open(saving_busy_plan())->library, (Setup){"Stage", .seed = 4}, NULL);
}

static void paint_maps(Scratch *scratch)
{
    stage_paint(scratch, "first.png", "WWWWWWWWWW/WKKKKKKKGW/WKKKKKKKKW/WWWWWWWWWW", 1);
}

static void in_an_image_and_on_through_exits(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        .definitions = "<TileDefinition name='Wall' extends='Wall' mapImagePixelColor='255,255,255'/>"
                       "<TileDefinition name='Floor' extends='Floor' mapImagePixelColor='0,0,0'/>"
                       "<TileDefinition name='Out' extends='Floor' mapImagePixelColor='0,255,0'>"
                       "  <Trigger on='cross' action='Exit'/></TileDefinition>"
                       "<MapDefinition name='First' image='first.png' next='Second'><SpawnInfos>"
                       "  <SpawnInfo actor='SpawnPoint' position='1.5,1.5,0'/>"
                       "  <SpawnInfo actor='Demon' position='3.5,2.5,0' orientation='180,0,0'/>"
                       "</SpawnInfos></MapDefinition>"
                       "<MapDefinition name='Second' image='first.png'><SpawnInfos>"
                       "  <SpawnInfo actor='SpawnPoint' position='2.5,1.5,0'/></SpawnInfos></MapDefinition>",
        .add_files = paint_maps,
        .has_stock_actions = true});
    compare_runs(&stage->library, (Setup){"First", .seed = 5}, NULL);
}

static void a_copy_of_the_world_is_equal_and_its_own(void **state)
{
    (void)state;
    Stage *stage = stage_open(saving_busy_plan());
    stage_wait(stage, 60);
    assert_true(stage->sim->world.lures.count > 0);
    uint64_t before = world_hash(&stage->sim->world);
    World copy = {0};
    fields_copy(&WORLD_TABLE, &copy, &stage->sim->world);
    stage_wait(stage, 60);
    assert_int_equal(world_hash(&copy), before);
    assert_int_not_equal(world_hash(&stage->sim->world), before);
    world_free(&copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_tile_map),
        cmocka_unit_test(in_a_sector_map),
        cmocka_unit_test(in_the_arena),
        cmocka_unit_test(in_a_wad),
        cmocka_unit_test(while_a_tower_falls),
        cmocka_unit_test(among_hunters_patrols_and_doors),
        cmocka_unit_test(in_an_image_and_on_through_exits),
        cmocka_unit_test(a_copy_of_the_world_is_equal_and_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

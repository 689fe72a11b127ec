/* A save made with one edition of a game, opened with another; and a running game carried over to one. */
#include "game/afflictions.h"
#include "game/ruins.h"
#include "level/grid.h"
#include "saving.h"

static Diagnostics said;

static Stage *load_into(const Bytes *bytes, StagePlan plan)
{
    Stage *stage = stage_open(plan);
    diag_free(&said);
    said = (Diagnostics){0};
    match_free(&stage->match);
    assert_true(saving_resume(bytes, &stage->match, &stage->library, &said));
    return stage;
}

/* Saves the open stage, and loads that into a new one. */
static Stage *reopen(const Stage *stage, StagePlan plan)
{
    Bytes bytes = saving_encode(&stage->match);
    Stage *later = load_into(&bytes, plan);
    array_free(&bytes);
    return later;
}

/* As live reload does: the mod is laid over the stage, whose map it may replace. */
static void edit(Stage *stage, const char *definitions)
{
    Scratch *scratch = &stage->scratch;
    scratch_write(scratch, "edit/Definitions/Edit.xml",
                  arena_format(&scratch->arena, "<Definitions>%s</Definitions>", definitions));
    Sources sources = stage->library.sources;
    sources.mods = (FileNames){0};
    array_each (const char *, mod, &stage->library.sources.mods) array_push(&sources.mods, *mod);
    array_push(&sources.mods, scratch_path(scratch, "edit"));

    Library library;
    Match *edited = memory_new(1, sizeof *edited);
    assert_true(library_open(&library, &sources, &stage->diag));
    array_free(&sources.mods);
    assert_true(save_carry_over(&stage->match, edited, &library, &stage->diag));
    Bytes bytes = saving_encode(edited);
    match_free(edited);
    free(edited);
    match_free(&stage->match);
    library_close(&stage->library);
    stage->library = library;
    assert_true(saving_resume(&bytes, &stage->match, &stage->library, &stage->diag));
    array_free(&bytes);
}

static SectorState sector_at(const Stage *stage, float x, float y)
{
    int sector = level_sector_at(&stage->sim->map->level, v2(x, y));
    assert_int_not_equal(sector, NONE);
    return stage->sim->world.sectors.items[sector];
}

static void definitions_are_found_by_name(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        .definitions =
            "<ItemDefinition name='Shells' limit='50'/><ItemDefinition name='Key'/>"
            "<StatusDefinition name='Cold' seconds='9'/><StatusDefinition name='Hot' seconds='9'/>"
            "<ActorDefinition name='Ogre' extends='Dummy'/><ActorDefinition name='Imp' extends='Dummy'/>"});
    *stage_item(stage, "Shells") = 31;
    stage_spawn(stage, "Ogre", v3(3, 0, 0), 0)->health = 42;
    afflict(stage->sim, stage_spawn(stage, "Imp", v3(5, 0, 0), 0), 1, (ActorId){0});
    stage_run(stage, 60, (Command){.weapon = 2});

    stage = reopen(
        stage,
        (StagePlan){
            .definitions =
                "<ItemDefinition name='New'/><ItemDefinition name='Key'/><ItemDefinition name='SHELLS' limit='50'/>"
                "<StatusDefinition name='Hot' seconds='9'/>"
                "<ActorDefinition name='Imp' extends='Dummy'/><ActorDefinition name='Ogre' extends='Dummy'/>"
                "<ActorDefinition name='Marine' extends='Marine'><Inventory/></ActorDefinition>"
                "<ActorDefinition name='Knight' extends='Dummy'/>"});
    assert_int_equal(*stage_item(stage, "Shells"), 31);
    assert_int_equal(*stage_item(stage, "New"), 0);
    assert_near(stage_find(stage, "Ogre")->health, 42, 0);
    assert_near(stage_offset(stage, stage_find(stage, "Imp")).x, 5, 0);
    assert_int_equal(stage->sim->world.afflictions.count, 1);
    assert_int_equal(stage->sim->world.afflictions.items[0].status, 0);
    assert_false(saving_said(&said, "Cold"));
    assert_true(saving_said(&said, "warning: the player's weapon 'Launcher' no longer exists"));
    stage_run(stage, 30, (Command){.buttons = BUTTON_FIRE});
}

static void the_weapon_in_hand_follows_its_name(void **state)
{
    (void)state;
    const char *config = "playerActor='Hero'";
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Hero' extends='Dummy'><Inventory><Weapon name='Rifle'/><Weapon name='Club'/>"
        "<Weapon name='Launcher' isOwned='false'/></Inventory></ActorDefinition>",
        .config = config});
    stage_run(stage, 60, (Command){.weapon = 2});
    stage = reopen(
        stage,
        (StagePlan){
            "<ActorDefinition name='Hero' extends='Dummy'><Inventory><Weapon name='Launcher' isOwned='false'/>"
            "<Weapon name='Rifle'/><Weapon name='Club'/></Inventory></ActorDefinition>",
            .config = config});
    assert_string_equal(actor_weapon(stage->sim->defs, stage_player(stage))->header.name, "Club");
    assert_int_equal(stage_person(stage)->loadout.weapons, 6);
    assert_int_equal(said.messages.count, 0);
}

static void only_what_is_gone_is_dropped_with_a_warning(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ItemDefinition name='Relic'/><ActorDefinition name='Ogre' extends='Demon'/>", "@..d..o",
                    .map_children = "<Legend><Glyph symbol='o' tile='Floor' actor='Ogre'/></Legend>"});
    *stage_item(stage, "Relic") = 1;
    stage_find(stage, "Demon")->health = 7;
    assert_int_equal(stage->sim->world.tally.monsters.total, 2);

    stage = reopen(stage, (StagePlan){0});
    assert_true(saving_said(&said, "test.save: warning: the actor 'Ogre' no longer exists"));
    assert_true(saving_said(&said, "test.save: warning: the item 'Relic' no longer exists"));
    assert_int_equal(said.errors, 0);
    assert_int_equal(stage->sim->world.actors.count - stage->sim->world.free_slots.count, 2);
    assert_near(stage_find(stage, "Demon")->health, 7, 0);
    assert_int_equal(stage->sim->world.tally.monsters.total, 1);
    stage_wait(stage, 30);
}

static void a_tile_that_is_gone_is_left_open(void **state)
{
    (void)state;
    StagePlan plans[] = {
        {.rows = "@.x.", .map_children = "<Legend><Glyph symbol='x' tile='Gone'/></Legend>"},
        {.sectors =
             "<Sector tile='Floor' points='0,0 4,0 4,1 0,1'/><Sector tile='Gone' points='2,0 3,0 3,1 2,1'/>",
         .map_children = "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='0.5,0.5,0'/></SpawnInfos>"}};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        plans[i].definitions = "<TileDefinition name='Gone' extends='Wall'/>";
        Stage *stage = reopen(stage_open(plans[i]), (StagePlan){0});
        assert_true(saving_said(&said, "'Gone'"));
        assert_int_equal(said.errors, 0);
        stage_run(stage, 200, (Command){.forward = COMMAND_FULL_SPEED});
        assert_near(stage_player(stage)->position.x, 3.75, 0.01);
    }
}

static void the_saved_map_is_played_whatever_became_of_its_file(void **state)
{
    (void)state;
    StagePlan plan = saving_busy_plan();
    Stage *stage = stage_open(plan);
    stage_wait(stage, 50);
    Bytes bytes = saving_encode(&stage->match);
    stage_wait(stage, 100);
    uint64_t unbroken = saving_hash(&stage->match);

    plan.rows = "@.";
    plan.map_children = NULL;
    stage = load_into(&bytes, plan);
    stage = reopen(stage, plan);
    stage_wait(stage, 100);
    assert_int_equal(saving_hash(&stage->match), unbroken);
    assert_int_equal(said.messages.count, 0);
    array_free(&bytes);
}

static void paint_corridor(Scratch *scratch)
{
    stage_paint(scratch, "map.png", "KKKKWK", 1);
}

static void a_drawn_map_outlives_its_image_and_its_definition(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Stone' isSolid='true' wallTexture='slate.png' mapImagePixelColor='255,255,255'/>"
        "<TileDefinition name='Floor' extends='Floor' mapImagePixelColor='0,0,0'/>"
        "<MapDefinition name='Drawn' image='map.png'><SpawnInfos>"
        "<SpawnInfo actor='SpawnPoint' position='0.5,0.5,0'/></SpawnInfos></MapDefinition>",
        .add_files = paint_corridor});
    stage_start_match(stage, (Setup){"Drawn"});

    stage = reopen(stage,
                   (StagePlan){"<TileDefinition name='Moss'/><TileDefinition name='Stone' extends='Wall'/>"});
    assert_int_equal(said.messages.count, 0);
    stage_run(stage, 200, (Command){.forward = COMMAND_FULL_SPEED});
    assert_near(stage_player(stage)->position.x, 3.75, 0.01);
    assert_string_equal(stage->match.setup.map, "Drawn");
}

static void a_door_goes_on_opening_when_its_trigger_is_renumbered(void **state)
{
    (void)state;
    Stage *stage = stage_open(saving_busy_plan());
    stage_wait(stage, 60);
    assert_near(sector_at(stage, 6.5f, 1.5f).ceiling, 0.2, 0.01);
    edit(stage, "<TileDefinition name='Pit' extends='Pit' floorHeight='-3'>"
                "<Trigger on='use' action='Exit'/></TileDefinition>");
    assert_near(sector_at(stage, 3.5f, 4.5f).floor, -3, 0);
    stage_wait(stage, 60);
    assert_near(sector_at(stage, 6.5f, 1.5f).ceiling, 0.4, 0.01);
}

static void an_edited_map_shows_with_the_player_where_they_were(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = "@.....\n.d...d\n......", .rules.is_god_mode = true});
    stage_player(stage)->position = v3(4.5f, 2.5f, 0);
    stage_find(stage, "Demon")->health = 7;
    edit(
        stage,
        "<TileDefinition name='Floor' extends='Floor' light='0.25' floorHeight='0.125'/>"
        "<MapDefinition name='Stage' extends='Stage'><Rows>@.#....\n.d.....\n......d</Rows></MapDefinition>");
    assert_int_equal(level_sector_at(&stage->sim->map->level, v2(2.5f, 2.5f)), NONE);
    assert_near(glms_vec3_distance(stage_player(stage)->position, v3(4.5f, 2.5f, 0.125f)), 0, 0);
    assert_near(sector_at(stage, 0.5f, 0.5f).light, 0.25, 0);
    assert_int_equal(stage_count(stage, "Demon"), 2);
    assert_int_equal(stage->sim->world.tally.monsters.total, 2);
    array_each (const Actor, actor, &stage->sim->world.actors)
        if (actor_is(actor, ACTOR_EXISTS) && !actor->player)
            assert_near(actor->health,
                        actor->position.x == 1.5f   ? 7
                        : actor->position.x == 6.5f ? 100
                                                    : -1,
                        0);
    stage_wait(stage, 30);
}

static void a_new_light_shows_in_a_sector_of_the_same_shape(void **state)
{
    (void)state;
    Stage *stage = stage_open(saving_busy_plan());
    stage_wait(stage, 60);
    edit(stage, "<TileDefinition name='Door' extends='Door' light='0.125'/>");
    assert_near(sector_at(stage, 6.5f, 1.5f).light, 0.125, 0);
    assert_near(sector_at(stage, 6.5f, 1.5f).ceiling, 0.2, 0.01);
}

static void a_player_who_is_walled_in_goes_to_the_start(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = "@...."});
    stage_player(stage)->position.x = 3.5f;
    edit(stage, "<MapDefinition name='Stage' extends='Stage'><Rows>@..#.</Rows></MapDefinition>");
    assert_near(stage_player(stage)->position.x, 0.5, 0);
}

static void hunters_of_a_new_width_find_their_ways_again(void **state)
{
    (void)state;
    Stage *stage = stage_open(saving_busy_plan());
    stage_wait(stage, 40);
    assert_true(stage->sim->world.lures.count > 0);
    edit(stage, "<ActorDefinition name='Hunter' extends='Hunter'><Collision radius='0.4'/></ActorDefinition>"
                "<ActorDefinition name='Guard' extends='Guard'><Collision radius='0.4'/></ActorDefinition>");
    stage_wait(stage, 400);
    assert_true(glms_vec3_distance(stage_find(stage, "Hunter")->position, stage_player(stage)->position) <
                2.5f);
}

static void a_hole_outlasts_an_edit_of_its_wall(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        .game = RUINBOLT_HOME "/data",
        .rows = "@...\n....",
        .map_children = "<Volumes><Volume from='2,0,0' to='2.25,1,1' wallTexture='slate.png'/></Volumes>"});
    vec3s hole = v3(2.125f, 0.5f, 0.5f), addition = v3(2.125f, 1.5f, 0.5f);
    ruins_carve(stage->sim, hole, 0.25f, v3(1, 0, 0), (ActorId){0});
    stage_wait(stage, 2);
    edit(stage, "<MapDefinition name='Stage' extends='Stage'><Volumes>"
                "<Volume from='2,0,0' to='2.25,2,1' wallTexture='slate.png'/></Volumes></MapDefinition>");
    stage_wait(stage, 2);
    const Voxels *standing = &stage->sim->world.ruins.standing;
    assert_false(voxels_has(standing, voxel_at(hole)));
    assert_true(voxels_has(standing, voxel_at(addition)));
}

static int tear_down(void **state)
{
    diag_free(&said);
    return stage_close(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(definitions_are_found_by_name),
        cmocka_unit_test(the_weapon_in_hand_follows_its_name),
        cmocka_unit_test(only_what_is_gone_is_dropped_with_a_warning),
        cmocka_unit_test(a_tile_that_is_gone_is_left_open),
        cmocka_unit_test(the_saved_map_is_played_whatever_became_of_its_file),
        cmocka_unit_test(a_drawn_map_outlives_its_image_and_its_definition),
        cmocka_unit_test(a_door_goes_on_opening_when_its_trigger_is_renumbered),
        cmocka_unit_test(an_edited_map_shows_with_the_player_where_they_were),
        cmocka_unit_test(a_new_light_shows_in_a_sector_of_the_same_shape),
        cmocka_unit_test(a_player_who_is_walled_in_goes_to_the_start),
        cmocka_unit_test(hunters_of_a_new_width_find_their_ways_again),
        cmocka_unit_test(a_hole_outlasts_an_edit_of_its_wall),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}

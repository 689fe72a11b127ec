/* What comes to be on the automap, and what stays off it. */
#include "desk.h"
#include "match/save.h"
#include "wad/doom.h"

enum { UNSEEN = NONE };

static const char DOORS[] =
    "<ItemDefinition name='Key' symbol='▲'/>"
    "<TileDefinition name='Door' extends='Floor' ceilingHeight='0'><Trigger action='OpenDoor'/></TileDefinition>"
    "<TileDefinition name='Locked' extends='Floor' ceilingHeight='0'><Trigger action='OpenDoor' key='Key'/></TileDefinition>"
    "<TileDefinition name='Secret' extends='Floor' ceilingHeight='0'><Trigger action='OpenSecretDoor'/></TileDefinition>"
    "<TileDefinition name='Step' extends='Floor' floorHeight='0.2'/>"
    "<TileDefinition name='Goal' extends='Floor'><Trigger on='cross' action='Exit'/></TileDefinition>";

static void open_cells(void)
{
    desk_sit(stage_open((StagePlan){
        DOORS, "##L#S####\n@D_....E.\n#########",
        .map_children =
            "<Legend><Glyph symbol='D' tile='Door'/><Glyph symbol='L' tile='Locked'/><Glyph symbol='S' tile='Secret'/>"
            "<Glyph symbol='_' tile='Step'/><Glyph symbol='E' tile='Goal'/></Legend>",
        .has_stock_actions = true}));
}

/* The one that is drawn on top. */
static Landmark landmark_in(const Match *match, float x, float y)
{
    Landmarks all = {0};
    vec2s point = v2(x, y);
    landmarks_gather(&all, &match->explored, &match->sim, world_player_actor(&match->sim.world, 0),
                     (Bounds){glms_vec2_subs(point, 0.01f), glms_vec2_adds(point, 0.01f)});
    Landmark top = {.kind = (LandmarkKind)UNSEEN};
    array_each (const Landmark, landmark, &all)
        if (landmark == all.items || landmark->elevation > top.elevation ||
            (landmark->elevation == top.elevation && landmark->kind > top.kind))
            top = *landmark;
    array_free(&all);
    return top;
}

static int kind_at(float x, float y)
{
    return (int)landmark_in(&stage->match, x, y).kind;
}

static void open_the_door_and_go_in(void)
{
    tap_key(SDL_SCANCODE_E);
    desk_play(40);
    set_key(SDL_SCANCODE_W, true);
    desk_play(18);
    set_key(SDL_SCANCODE_W, false);
    desk_play(30);
}

static void a_shut_door_hides_what_lies_behind_it(void **state)
{
    (void)state;
    open_cells();
    assert_int_equal(kind_at(0, 1.5f), LANDMARK_WALL);
    assert_int_equal(kind_at(1, 1.5f), LANDMARK_DOOR);
    assert_int_equal(kind_at(7, 1.5f), UNSEEN);
    assert_int_equal(kind_at(2.5f, 2), UNSEEN);

    open_the_door_and_go_in();
    assert_int_equal(kind_at(3, 1.5f), LANDMARK_LEDGE);
    assert_int_equal(kind_at(7, 1.5f), LANDMARK_EXIT);
    assert_int_equal(kind_at(4.5f, 2), LANDMARK_WALL);
    assert_int_equal(kind_at(2.5f, 2), LANDMARK_LOCK);
    int key = defs_find(stage->library.defs, DEF_ITEM, "Key");
    assert_int_equal(landmark_in(&stage->match, 2.5f, 2).key, key);

    assert_int_equal(landmarks_key_wanted(stage->sim, stage_player(stage)), NONE);
    stage_player(stage)->position.x = 2.5f;
    stage_player(stage)->facing = v2(0, 1);
    assert_int_equal(landmarks_key_wanted(stage->sim, stage_player(stage)), key);
}

static void what_was_seen_survives_a_save_and_is_no_part_of_the_hash(void **state)
{
    (void)state;
    open_cells();
    open_the_door_and_go_in();
    move_mouse(2400, 0);
    desk_play(1);
    Bytes bytes = {0};
    Save save;
    Match *loaded = memory_new(1, sizeof *loaded);
    assert_true(save_encode(&stage->match, "", NULL, &bytes, &stage->diag) &&
                save_open_bytes(&save, &bytes, "save", &stage->diag));
    assert_true(save_resume(&save, loaded, &stage->library, NULL, false, &stage->diag));
    station_enter(&station, loaded);
    assert_int_equal(landmark_in(loaded, 7, 1.5f).kind, LANDMARK_EXIT);

    explored_free(&stage->match.explored);
    station_enter(&station, &stage->match);
    assert_int_equal(kind_at(7, 1.5f), UNSEEN);
    assert_true(world_hash(&loaded->sim.world) == world_hash(&stage->sim->world));
    match_free(loaded);
    free(loaded);
    save_close(&save);
    array_free(&bytes);
}

static void lines_that_have_gone_are_dropped(void **state)
{
    (void)state;
    open_cells();
    Explored *explored = &stage->match.explored;
    int count = explored->lines.count;
    array_push(&explored->lines, (SeenLine){v2(1e9f, -3), {~0u, ~0u}, 1 << 30});
    array_push(&explored->lines, (SeenLine){v2(9, 1.5f), {~0u, ~0u}, 1 << 30});
    array_free(&explored->places);
    desk_play(1);
    assert_int_equal(explored->lines.count, count + 1);
    assert_int_equal(kind_at(9, 1.5f), LANDMARK_WALL);
}

/* A room over a room, both open to a hall in the east. */
static void open_storeys(const char *start)
{
    char spawn[128];
    snprintf(spawn, sizeof spawn,
             "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='%s' orientation='180,0,0'/></SpawnInfos>",
             start);
    desk_sit(stage_open((StagePlan){
        .map_attributes = "ceilingHeight='3'",
        .map_children = spawn,
        .sectors =
            "<Sector points='0,0 4,0 4,2 0,2'><Slab bottom='1.3' top='1.5'/></Sector><Sector points='4,0 12,0 12,2 4,2'/>"
            "<Sector points='-3,0 0,0 0,2 -3,2' floorHeight='1.5'/>"}));
}

static void each_storey_is_seen_and_shown_apart(void **state)
{
    (void)state;
    open_storeys("2,1,0");
    assert_int_equal(kind_at(0, 1), LANDMARK_WALL);
    assert_int_equal(kind_at(-3, 1), UNSEEN);

    open_storeys("11,1,0");
    assert_int_equal(landmark_in(&stage->match, 0, 1).elevation, ELEVATION_LEVEL);
    assert_int_equal(landmark_in(&stage->match, -3, 1).elevation, ELEVATION_ABOVE);
    stage_player(stage)->position = v3(2, 1, 1.5f);
    assert_int_equal(landmark_in(&stage->match, -3, 1).elevation, ELEVATION_LEVEL);
    assert_int_equal(landmark_in(&stage->match, 0, 1).elevation, ELEVATION_BELOW);
    assert_int_equal(kind_at(4, 1), UNSEEN);
    desk_play(10);
    assert_int_equal(kind_at(4, 1), LANDMARK_LEDGE);
}

static void a_breakable_wall_shows_and_hides_what_is_behind_until_it_is_broken(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){"<TileDefinition name='Cracked' extends='Wall' isBreakable='true'/>",
                                    "@..C....",
                                    .map_children = "<Legend><Glyph symbol='C' tile='Cracked'/></Legend>"}));
    assert_int_equal(kind_at(3, 0.5f), LANDMARK_BREAKABLE);
    assert_int_equal(kind_at(8, 0.5f), UNSEEN);
    voxels_fill(&stage->sim->world.ruins.standing, (VoxelBox){{48, 0, 0}, {64, 16, 16}}, NONE);
    desk_play(20);
    assert_int_equal(kind_at(3, 0.5f), UNSEEN);
    assert_int_equal(kind_at(8, 0.5f), LANDMARK_WALL);
}

static void a_wad_keeps_its_secret_and_unmapped_lines(void **state)
{
    const struct {
        const char *line;
        int kind;
    } doors[] = {{"special=1;", LANDMARK_DOOR},
                 {"special=26;", LANDMARK_LOCK},
                 {"special=11;", LANDMARK_EXIT},
                 {"special=1;secret=true;", LANDMARK_WALL},
                 {"dontdraw=true;", UNSEEN}};
    desk_leave(state);
    for (int i = 0; i < COUNT_OF(doors); i++) {
        doom_build((Row){{{128, 0, 128}, {192, 0, 0, .line = doors[i].line}, {256, 0, 128}}});
        desk_sit(&doom);
        assert_int_equal(kind_at(2, 0), doors[i].kind);
        assert_int_equal(kind_at(4, 0), UNSEEN);
    }
    doom_close(state);
}

static void a_wads_map_pickup_and_its_known_lines_show_what_is_unseen(void **state)
{
    desk_leave(state);
    doom_build(
        (Row){{{128, 0, 128}, {192, 0, 0}, {256, 0, 128, .line = "mapped=true;"}}, THING(2026, 0, 0, "")});
    desk_sit(&doom);
    assert_int_equal(kind_at(3, 0), LANDMARK_WALL);
    assert_int_equal(kind_at(4, 0), UNSEEN);
    desk_play(2);
    assert_true(kind_at(4, 0) == LANDMARK_WALL && landmark_in(&doom.match, 4, 0).is_unseen);
    doom_close(state);
}

static void the_full_map_zooms_and_pans_instead_of_changing_weapon_and_turning(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    tap_key(SDL_SCANCODE_TAB);
    turn_wheel(1);
    set_key(SDL_SCANCODE_RSHIFT, true);
    move_mouse(200, -200);
    desk_play(5);
    assert_true(station.automap.zoom > 0 && station.automap.pan.x > 1 && station.automap.pan.y > 1);
    assert_int_equal(stage_player(stage)->weapon_slot, 0);
    assert_near(desk_scene().camera.yaw, 0, 0);

    set_key(SDL_SCANCODE_RSHIFT, false);
    set_key(SDL_SCANCODE_W, true);
    desk_play(60);
    assert_near(glms_vec2_norm(station.automap.pan), 0, 0.1);
    tap_key(SDL_SCANCODE_M);
    turn_wheel(-1);
    desk_play(1);
    assert_int_equal(station.automap.mode, AUTOMAP_OVERLAY);
    assert_int_equal(stage_player(stage)->weapon_slot, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shut_door_hides_what_lies_behind_it),
        cmocka_unit_test(what_was_seen_survives_a_save_and_is_no_part_of_the_hash),
        cmocka_unit_test(lines_that_have_gone_are_dropped),
        cmocka_unit_test(each_storey_is_seen_and_shown_apart),
        cmocka_unit_test(a_breakable_wall_shows_and_hides_what_is_behind_until_it_is_broken),
        cmocka_unit_test(a_wad_keeps_its_secret_and_unmapped_lines),
        cmocka_unit_test(a_wads_map_pickup_and_its_known_lines_show_what_is_unseen),
        cmocka_unit_test(the_full_map_zooms_and_pans_instead_of_changing_weapon_and_turning),
    };
    return cmocka_run_group_tests(tests, NULL, desk_leave);
}

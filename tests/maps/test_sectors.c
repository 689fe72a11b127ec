/* Sector maps as they are written: polygons, holes, tiles and lines. */
#include "machinery/corridor.h"

#define ROOM "<Sector points='0,0 8,0 8,8 0,8' tile='Floor'/>"

/* The player starts at 0.5,0.5. */
static Stage *open_map(const char *sectors, const char *lines)
{
    Arena arena = {0};
    Stage *stage = stage_open((StagePlan){
        "<TileDefinition name='Pad' extends='Floor' light='0.5' floorHeight='0.25'><Trigger on='cross' action='LightsOn'/></TileDefinition>",
        .map_children = arena_format(
            &arena, "<Lines>%s</Lines><SpawnInfos>" SPAWN("SpawnPoint", 0.5, "") "</SpawnInfos>", lines),
        .add_files = corridor_paint, .sectors = sectors, .has_stock_actions = true});
    arena_free(&arena);
    return stage;
}

static const Level *level_of(const Stage *stage)
{
    return &stage->sim->map->level;
}

static void a_polygon_may_run_either_way_round(void **state)
{
    (void)state;
    const char *shapes[] = {"<Sector points='0,0 6,0 2,2 0,6'/>",
                            "<Sector points='0, 6\n2 ,2  6,0 0,0 0,6'/>"};
    for (int i = 0; i < 2; i++) {
        const Level *level = level_of(open_map(shapes[i], ""));
        assert_int_equal(level->lines.count, 4);
        assert_int_equal(level_sector_at(level, v2(1.9f, 1.9f)), 0);
        assert_int_equal(level_sector_at(level, v2(2.1f, 2.1f)), NONE);
    }
}

static void a_hole_shows_what_was_there_before(void **state)
{
    (void)state;
    const Level *level = level_of(
        open_map("<Sector points='0,0 9,0 9,9 0,9'><Hole points='7,7 8,7 8,8 7,8'/></Sector>"
                 "<Sector points='1,1 6,1 6,6 1,6' tile='Floor'><Hole points='2,2 5,2 5,5 2,5'/></Sector>"
                 "<Sector points='3,3 4,3 4,4 3,4' tile='Wall'/>",
                 ""));
    const int expected[] = {0, 1, 2, NONE, 2, 1, 0, NONE, 0};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(level_sector_at(level, v2((float)i + 0.5f, (float)i + 0.5f)), expected[i]);
    assert_int_equal(level->lines.count, 20);
    assert_int_equal(level->sectors.items[2].floor_texture, level->sectors.items[0].floor_texture);
}

static void rooms_join_along_part_of_a_slanted_wall(void **state)
{
    (void)state;
    Stage *stage = open_map("<Sector points='0,-3 1,-3 4,6 0,6'/><Sector points='2,0 6,0 6,1 2.336,1'/>", "");
    assert_true(walk_to(stage, 5.5f));
    int openings = 0;
    array_each (const Line, line, &level_of(stage)->lines) openings += line->sectors[BACK] != NONE;
    assert_int_equal(openings, 1);
}

static void a_secret_that_is_cut_in_two_is_still_one(void **state)
{
    (void)state;
    Stage *stage = open_map(
        ROOM "<Sector points='2,0 7,0 7,1 2,1' isSecret='true'/><Sector points='4,0 5,0 5,8 4,8'/>", "");
    assert_int_equal(sector_index(stage, 3), sector_index(stage, 6));
    assert_int_equal(stage->sim->world.tally.secrets.total, 1);
}

static void a_tile_gives_the_defaults(void **state)
{
    (void)state;
    Stage *stage = open_map(
        ROOM
        "<Sector points='2,0 3,0 3,1 2,1' tile='Pad' floorHeight='0.125' ceilingHeight='3'><Slab bottom='1' top='2'/></Sector>"
        "<Sector points='4,0 5,0 5,1 4,1' tile='Pad'/>",
        "");
    assert_int_equal(level_of(stage)->slabs.count, 1);
    assert_near(sector_at(stage, 2.5f)->floor, 0.125, 0);
    assert_near(sector_at(stage, 4.5f)->floor, 0.25, 0);
    assert_true(walk_to(stage, 2.5f));
    assert_near(sector_at(stage, 2.5f)->light, 1, 0);
    assert_near(sector_at(stage, 4.5f)->light, 0.5, 0);
}

static void a_line_dresses_the_part_of_a_wall_that_it_lies_along(void **state)
{
    (void)state;
    const Level *level =
        level_of(open_map(ROOM, "<Line from='8,2' to='8,3' middleTexture='red.png' offset='0.25,0.5'/>"));
    int dressed = 0;
    for (int i = 0; i < level->lines.count; i++) {
        WallFace face = level->looks.items[i].faces[FRONT][WALL_MIDDLE];
        if (!name_equals(level->textures.list.items[face.texture].path, "red.png")) continue;
        dressed++;
        assert_near(level->lines.items[i].segment.start.y, 3, 0);
        assert_near(glms_vec2_distance(face.offset, v2(0.25f, 0.5f)), 0, 0);
    }
    assert_int_equal(dressed, 1);
    assert_int_equal(level->lines.count, 6);
}

static void a_fence_stops_whom_it_names_and_never_a_shot(void **state)
{
    (void)state;
    const char *fences[] = {"<Line from='2,0' to='2,8'/>", "<Line from='2,0' to='2,8' blocks='monsters'/>",
                            "<Line from='2,0' to='2,8' blocks='walkers'/>",
                            "<Line from='2,0' to='2,8' blocks='bodies' middleTexture='red.png'/>"};
    for (int i = 0; i < COUNT_OF(fences); i++) {
        Stage *stage = open_map(ROOM, fences[i]);
        Actor *dummy = stage_spawn(stage, "Dummy", v3(4, 0, 0), 0);
        tap(stage, BUTTON_FIRE, 0);
        assert_near(dummy->health, 90, 0);
        dummy->position.y = 4;
        dummy->velocity.x = -35;
        assert_int_equal(walk_to(stage, 3), i < 2);
        assert_int_equal(dummy->position.x < 2, i < 1);
    }
}

static void a_one_way_line_works_from_its_right(void **state)
{
    (void)state;
    Stage *stage =
        open_map(ROOM "<Sector points='1,0.75 3,0.75 3,2' tile='Floor'/>",
                 "<Line from='2,0' to='2,8' isOneWay='true'><Trigger on='cross' action='Exit'/></Line>");
    walk_to(stage, 3);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
    walk_to(stage, 1);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_WON);
    assert_int_equal(stage->sim->map->machinery.triggers.count, 1);
}

static void a_lines_trigger_acts_on_the_sector_behind_it(void **state)
{
    (void)state;
    Stage *stage = open_map(ROOM "<Sector points='1,0 2,0 2,1 1,1' " SHUT "/>",
                            "<Line from='1,0' to='1,1'><Trigger action='OpenDoor'/></Line>");
    tap(stage, BUTTON_USE, 0);
    assert_true(walk_to(stage, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polygon_may_run_either_way_round),
        cmocka_unit_test(a_hole_shows_what_was_there_before),
        cmocka_unit_test(rooms_join_along_part_of_a_slanted_wall),
        cmocka_unit_test(a_secret_that_is_cut_in_two_is_still_one),
        cmocka_unit_test(a_tile_gives_the_defaults),
        cmocka_unit_test(a_line_dresses_the_part_of_a_wall_that_it_lies_along),
        cmocka_unit_test(a_fence_stops_whom_it_names_and_never_a_shot),
        cmocka_unit_test(a_one_way_line_works_from_its_right),
        cmocka_unit_test(a_lines_trigger_acts_on_the_sector_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}

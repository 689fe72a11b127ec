#include "desk.h"

static void open_freedoom(void)
{
    const char *wad = "freedoom2.wad";
    desk_open_game((Sources){.wads = {&wad, 1}});
}

static Map load(const char *name)
{
    const Library *library = &desk.workshop.library;
    Map map;
    assert_true(map_load(&map, library_find_map(library, name), library->defs, library->content));
    return map;
}

static const char *texture_of(const Map *map, int texture)
{
    return texture == NONE ? "" : map->level.textures.list.items[texture].path;
}

static void assert_same_places(const Map *wad, const Map *xml)
{
    array_each (const Line, line, &wad->level.lines)
        for (int side = FRONT; side <= BACK; side++) {
            vec2s point = segment_beside(line->segment, side == FRONT ? -0.01f : 0.01f);
            int theirs = level_sector_at(&wad->level, point), ours = level_sector_at(&xml->level, point);
            assert_int_equal(ours == NONE, theirs == NONE);
            if (ours == NONE) continue;
            Sector a = wad->level.sectors.items[theirs], b = xml->level.sectors.items[ours];
            assert_memory_equal(&a.start, &b.start, 2 * sizeof(float));
            assert_near(b.start.light, a.start.light, 1e-3);
            assert_string_equal(texture_of(wad, a.floor_texture), texture_of(xml, b.floor_texture));
            assert_int_equal(wad->machinery.sectors.items[theirs].tag,
                             xml->machinery.sectors.items[ours].tag);
            assert_int_equal(wad->machinery.sectors.items[theirs].is_secret,
                             xml->machinery.sectors.items[ours].is_secret);
        }
    assert_int_equal(xml->machinery.triggers.count, wad->machinery.triggers.count);
}

static void assert_same_walls(const Map *wad, const Map *xml)
{
    int compared = 0;
    for (int i = 0; i < wad->level.lines.count; i++)
        for (int k = 0; k < xml->level.lines.count; k++) {
            Segment a = wad->level.lines.items[i].segment, b = xml->level.lines.items[k].segment;
            if (!is_same_place(a.start, b.start) || !is_same_place(a.end, b.end)) continue;
            for (int side = FRONT; side <= BACK; side++, compared++) {
                WallFace theirs = wad->level.looks.items[i].faces[side][WALL_MIDDLE],
                         ours = xml->level.looks.items[k].faces[side][WALL_MIDDLE];
                assert_string_equal(texture_of(wad, theirs.texture), texture_of(xml, ours.texture));
                if (ours.texture == NONE) continue;
                assert_int_equal(ours.peg, theirs.peg);
                assert_true(is_same_place(ours.offset, theirs.offset));
            }
        }
    assert_true(compared > wad->level.lines.count * 19 / 10);
}

static void a_wad_map_saves_as_xml_that_plays_the_same(void **state)
{
    (void)state;
    open_freedoom();
    assert_true(map_file_open(&desk.file, &desk.workshop, "MAP01"));
    Map wad = load("MAP01");
    assert_same_places(&wad, desk_compile());
    assert_same_walls(&wad, desk_compile());
    map_free(&wad);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_holds(desk_read("user/mods/freedoom2-edits/Definitions/MAP01.xml"), "<Sector ");

    open_freedoom();
    Match match;
    assert_true(match_start(&match, &desk.workshop.library,
                            (Setup){.map = "MAP01", .rules = {.is_god_mode = true, .has_no_monsters = true}},
                            NULL, false));
    assert_int_equal(desk.workshop.diag.errors, 0);
    assert_true(match.map.def->sectors.count > 0);
    assert_string_equal(match_next_map(&match)->header.name, "MAP02");
    match.is_autoplay = true;
    for (match.ticks_left = 120 * TICK_RATE; !match_is_over(&match);) match_tick(&match, (Command){0});
    assert_int_equal(match.sim.world.outcome, OUTCOME_WON);
    match_free(&match);
}

static void a_new_map_for_a_wad_has_its_textures(void **state)
{
    (void)state;
    open_freedoom();
    assert_true(map_file_create(&desk.file, &desk.workshop, "Mine", FORM_SECTORS));
    assert_holds(texture_of(desk_compile(), desk_compile()->level.sectors.items[0].floor_texture),
                 WAD_FLAT_PREFIX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {DESK_TEST(a_wad_map_saves_as_xml_that_plays_the_same),
                                       DESK_TEST(a_new_map_for_a_wad_has_its_textures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "level/grid.h"
#include "support/geometry.h"
#include "support/layout_reference.h"

static void an_empty_level_is_solid(void **state)
{
    Layout layout = {0};
    (void)state;
    assert_int_equal(level_sector_at(layout_finish(&layout).level, v2(0, 0)), NONE);
    layout_free(&layout);
}

static void sectors_are_found_round_a_hole_and_within_a_tile(void **state)
{
    Layout layout = {0};
    (void)state;
    int room = layout_add_sector(&layout, 0, 2), plinth = layout_add_sector(&layout, 1, 2);
    layout_add_polygon(&layout, (vec2s[]){v2(-10, -10), v2(10, -10), v2(0, 10)}, 3, room, NONE);
    layout_add_rectangle(&layout, v2(-4, -8), v2(0, -4), NONE, room);
    layout_add_rectangle(&layout, v2(1.1f, 1.1f), v2(1.2f, 1.2f), plinth, room);
    const Level *level = layout_finish(&layout).level;

    assert_int_equal(level_sector_at(level, v2(-6, -6)), room);
    assert_int_equal(level_sector_at(level, v2(-2, -6)), NONE);
    assert_int_equal(level_sector_at(level, v2(1.15f, 1.15f)), plinth);
    assert_int_equal(level_sector_at(level, v2(1.05f, 1.05f)), room);
    assert_int_equal(level_sector_at(level, v2(4.999f, 0)), room);
    assert_int_equal(level_sector_at(level, v2(5, 0)), room);
    assert_int_equal(level_sector_at(level, v2(5.001f, 0)), NONE);
    assert_int_equal(level_sector_at(level, v2(1e30f, 0)), NONE);
    assert_int_equal(level_sector_at(level, v2(0, -1e30f)), NONE);
    assert_int_equal(level_sector_at(level, v2(NAN, NAN)), NONE);
    layout_free(&layout);
}

static void one_look_finds_lines_wherever_a_count_of_them_does(void **state)
{
    Layout layout = {0};
    (void)state;
    int room = layout_add_sector(&layout, 0, 2);
    layout_add_polygon(&layout, (vec2s[]){v2(-10, -10), v2(10, -10), v2(0, 10)}, 3, room, NONE);
    layout_add_rectangle(&layout, v2(0.4f, -3.6f), v2(0.6f, -3.4f), NONE, room);
    const LevelGrid *grid = &layout_finish(&layout).level->grid;
    for (int y = -104; y <= 104; y++)
        for (int x = -104; x <= 104; x++)
            for (int i = 0; i < 8; i++) {
                vec2s point = v2((float)x / 8, (float)y / 8);
                float reach = 0.33f * (float)i;
                assert_int_equal(grid_has_lines_near(grid, point, reach),
                                 grid_count_lines_near(grid, point, reach) > 0);
            }
    layout_free(&layout);
}

/* The grid finds its sectors along one height of each row; every float near that height is tried. */
static void a_corner_at_any_height_misleads_no_tile(void **state)
{
    (void)state;
    for (int i = 0; i < 4096; i++) {
        float y = 4000.0f + (float)i / 4096;
        vec2s corners[] = {v2(5.25f, y), v2(5.75f, y + 2), v2(4.75f, y + 2)};
        Layout layout = {0};
        int room = layout_add_sector(&layout, 0, 2);
        layout_add_rectangle(&layout, v2(0, 3998), v2(8, 4005), room, NONE);
        layout_add_polygon(&layout, corners, 3, NONE, room);
        assert_int_equal(level_sector_at(layout_finish(&layout).level, v2(2.5f, 4000.5f)), room);
        layout_free(&layout);
    }
}

static void a_wall_of_no_thickness_has_a_room_on_each_side(void **state)
{
    Random random = {8};
    (void)state;
    for (int i = 0; i < 200; i++) {
        Layout layout = layout_anywhere(&random);
        layout_add_rectangle(&layout, v2(-4, -4), v2(0, 4), layout_add_sector(&layout, 0, 2), NONE);
        layout_add_rectangle(&layout, v2(0, -4), v2(4, 4), layout_add_sector(&layout, 0, 2), NONE);
        const Level *level = layout_finish(&layout).level;
        for (int j = 0; j < 200; j++) {
            vec2s point = draw_xy(&random, 3.99f);
            if (fabsf(point.x) > 1e-3f)
                assert_int_equal(level_sector_at(level, layout_to_world(&layout, point)), point.x > 0);
        }
        layout_free(&layout);
    }
}

static void sectors_agree_with_the_cells_they_came_from(void **state)
{
    Random random = {9};
    int open_places = 0;
    (void)state;
    for (int i = 0; i < 200; i++) {
        Layout layout;
        Terrain terrain = i % 4 ? layout_slanted_maze(&layout, &random) : layout_tile_maze(&layout, &random);
        for (int j = 0; j < 1000; j++) {
            const LayoutCell *near = &layout.cells.items[random_below(&random, layout.cells.count)];
            vec2s point =
                glms_vec2_add(near->corners[0], draw_xy(&random, draw_magnitude(&random, 1e-4f, 3)));
            const LayoutCell *cell = reference_cell_at(&layout, (Point){point.x, point.y}, 1e-6);
            if (!cell) continue;
            int sector = level_sector_at(terrain.level, point);
            assert_int_equal(sector == NONE, cell->is_solid);
            if (sector == NONE) continue;
            open_places++;
            assert_close(terrain.sectors[sector].floor, cell->gap.floor);
            assert_close(terrain.sectors[sector].ceiling, cell->gap.ceiling);
        }
        layout_free(&layout);
    }
    assert_between(open_places, 50000, 150000);
}

static bool lists_line(const LevelGrid *grid, vec2s point, int line)
{
    Int2 tile = grid_tile_at(grid, point);
    LineRun run = grid_lines_in_row(grid, tile.y, tile.x, tile.x);
    for (const int *index = run.first; index < run.end; index++)
        if (*index == line) return true;
    return false;
}

static void a_line_is_listed_in_every_tile_that_it_nears(void **state)
{
    Random random = {10};
    (void)state;
    for (int i = 0; i < 40; i++) {
        Layout layout;
        const Level *level =
            (i % 4 ? layout_slanted_maze(&layout, &random) : layout_tile_maze(&layout, &random)).level;
        for (int j = 0; j < 20000; j++) {
            int line = random_below(&random, level->lines.count);
            Segment segment = level->lines.items[line].segment;
            vec2s point = glms_vec2_lerp(segment.start, segment.end, random_between(&random, 0, 1));
            point = glms_vec2_add(point, draw_xy(&random, GRID_MARGIN * 0.9f));
            assert_true(lists_line(&level->grid, point, line));
        }
        layout_free(&layout);
    }
}

static void a_gap_lies_above_the_highest_solid_below(void **state)
{
    static const struct {
        float z;
        Gap gap;
    } cases[] = {{-5, {0, 1}},      {0.5f, {0, 1}},    {1.2f, {0, 1}},
                 {1.5f, {1.5f, 3}}, {3.5f, {3.5f, 5}}, {9, {3.5f, 5}}};
    Layout layout = {0};
    (void)state;
    int sector = layout_add_sector(&layout, 0, 5);
    layout_add_slab(&layout, 3, 3.5f);
    layout_add_slab(&layout, -2, -1);
    layout_add_slab(&layout, 1, 1.5f);
    Terrain terrain = layout_finish(&layout);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_close(terrain_gap(terrain, sector, cases[i].z).floor, cases[i].gap.floor);
        assert_close(terrain_gap(terrain, sector, cases[i].z).ceiling, cases[i].gap.ceiling);
    }
    layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_level_is_solid),
        cmocka_unit_test(sectors_are_found_round_a_hole_and_within_a_tile),
        cmocka_unit_test(one_look_finds_lines_wherever_a_count_of_them_does),
        cmocka_unit_test(a_corner_at_any_height_misleads_no_tile),
        cmocka_unit_test(a_wall_of_no_thickness_has_a_room_on_each_side),
        cmocka_unit_test(sectors_agree_with_the_cells_they_came_from),
        cmocka_unit_test(a_line_is_listed_in_every_tile_that_it_nears),
        cmocka_unit_test(a_gap_lies_above_the_highest_solid_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

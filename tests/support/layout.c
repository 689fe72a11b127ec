#include "support/layout.h"

#include "level/grid.h"
#include "maps/tile_level.h"
#include "maps/tile_readers.h"
#include "support/geometry.h"

#include <string.h>

enum { TILE_MAZE_SIDE = 10, SLANTED_MAZE_SIDE = 7 };
static const char GLYPHS[] = "#.123456789~vnsSD";

Layout layout_anywhere(Random *random)
{
    Layout layout = {.radians = random_between(random, -GLM_PIf, GLM_PIf)};
    if (random_below(random, 4) == 0) layout.radians = random_below(random, 8) * GLM_PI_4;
    if (random_below(random, 2) == 0) return layout;
    vec2s side = draw_xy(random, 1);
    layout.shift = v2(copysignf(1000, side.x) + side.x, copysignf(1000, side.y) + side.y);
    return layout;
}

static vec2s turned(double x, double y, double radians)
{
    return v2((float)(x * cos(radians) - y * sin(radians)), (float)(x * sin(radians) + y * cos(radians)));
}

vec2s layout_turn(const Layout *layout, vec2s direction)
{
    return turned(direction.x, direction.y, layout->radians);
}

vec2s layout_to_world(const Layout *layout, vec2s point)
{
    return glms_vec2_add(layout_turn(layout, point), layout->shift);
}

vec2s layout_from_world(const Layout *layout, vec2s point)
{
    return turned((double)point.x - layout->shift.x, (double)point.y - layout->shift.y, -layout->radians);
}

int layout_add_sector(Layout *layout, float floor, float ceiling)
{
    array_push(&layout->level.sectors,
               (Sector){{floor, ceiling, 1}, .first_slab = layout->level.slabs.count});
    return layout->level.sectors.count - 1;
}

void layout_add_slab(Layout *layout, float bottom, float top)
{
    array_push(&layout->level.slabs, (Slab){bottom, top});
    array_last(&layout->level.sectors)->slab_count++;
}

static void add_edge(Level *level, vec2s from, vec2s to, int left, int right)
{
    if (right != NONE)
        level_add_line(level, (Line){{from, to}, {right, left}});
    else if (left != NONE)
        level_add_line(level, (Line){{to, from}, {left, NONE}});
}

void layout_add_polygon(Layout *layout, const vec2s *corners, int count, int inside, int outside)
{
    for (int i = 0; i < count; i++)
        add_edge(&layout->level, layout_to_world(layout, corners[i]),
                 layout_to_world(layout, corners[(i + 1) % count]), inside, outside);
}

void layout_add_rectangle(Layout *layout, vec2s low, vec2s high, int inside, int outside)
{
    layout_add_polygon(layout, (vec2s[]){low, v2(high.x, low.y), high, v2(low.x, high.y)}, 4, inside,
                       outside);
}

Terrain layout_finish(Layout *layout)
{
    level_build_grid(&layout->level);
    array_each (const Sector, sector, &layout->level.sectors) array_push(&layout->states, sector->start);
    return (Terrain){&layout->level, layout->states.items};
}

static TileDef tile_of(char glyph)
{
    TileDef tile = {.is_solid = glyph == '#', .is_walkable = glyph != '~', .has_ceiling_height = true};
    tile.is_sky = glyph == 's' || glyph == 'S';
    tile.ceiling.image.name = "ceiling.png";
    tile.floor_height = glyph >= '1' && glyph <= '9' ? (float)(glyph - '0') / 8 : 0;
    tile.ceiling_height = glyph == 'D' ? 0 : glyph == 'v' ? 0.5f : glyph == 'n' || glyph == 'S' ? 1 : 2;
    return tile;
}

static LayoutCell cell_of_tile(Int2 square, TileDef tile)
{
    float x = (float)square.x, y = (float)square.y;
    return (LayoutCell){{v2(x, y), v2(x + 1, y), v2(x + 1, y + 1), v2(x, y + 1)},
                        4,
                        tile.is_solid,
                        {tile.floor_height, tile.ceiling_height}};
}

Terrain layout_tiles(Layout *layout, const char *rows)
{
    *layout = (Layout){0};
    Defs defs = {0};
    for (const char *glyph = GLYPHS; *glyph; glyph++) array_push(&defs.tiles, tile_of(*glyph));

    int width = (int)strcspn(rows, "|"), height = ((int)strlen(rows) + 1) / (width + 1);
    MapDef def = {0};
    MapSource source = {.def = &def};
    assert_true(tile_grid_create(&source.grid, (Int2){width, height}, 1, (Origin){0}, NULL));
    for (int i = 0; i < width * height; i++) {
        Int2 square = {i % width, i / width};
        char glyph = rows[i + square.y];
        *tile_grid_at(&source.grid, square, 0) = (int)(strchr(GLYPHS, glyph) - GLYPHS);
        array_push(&layout->cells, cell_of_tile(square, tile_of(glyph)));
    }
    Map map = {0};
    tile_level_build(&map, &source, &defs, NULL);
    layout->level = map.level;
    machinery_free(&map.machinery);
    map_source_free(&source);
    array_free(&defs.tiles);
    return layout_finish(layout);
}

static bool is_on_border(int x, int y, int side)
{
    return x == 0 || y == 0 || x == side - 1 || y == side - 1;
}

Terrain layout_tile_maze(Layout *layout, Random *random)
{
    static const char choices[] = "###.........12247vnsS";
    char rows[TILE_MAZE_SIDE * (TILE_MAZE_SIDE + 1)], *next = rows;
    for (int y = 0; y < TILE_MAZE_SIDE; y++) {
        for (int x = 0; x < TILE_MAZE_SIDE; x++)
            *next++ =
                choices[is_on_border(x, y, TILE_MAZE_SIDE) ? 0 : random_below(random, sizeof choices - 1)];
        *next++ = y < TILE_MAZE_SIDE - 1 ? '|' : '\0';
    }
    return layout_tiles(layout, rows);
}

/* Returns its sector. */
static int add_triangle(Layout *layout, Random *random, bool is_solid, vec2s a, vec2s b, vec2s c)
{
    LayoutCell cell = {{a, b, c}, 3, is_solid || random_below(random, 8) == 0, {0, 2}};
    if (random_below(random, 3) == 0) cell.gap.floor = random_between(random, -0.3f, 0.6f);
    if (random_below(random, 5) == 0) cell.gap.ceiling = random_between(random, 0.7f, 3);
    if (random_below(random, 5) == 0) {
        cell.slab.bottom = random_between(random, 0, 1.4f);
        cell.slab.top = cell.slab.bottom + draw_magnitude(random, 0.02f, 0.5f);
    }
    array_push(&layout->cells, cell);
    if (cell.is_solid) return NONE;
    int sector = layout_add_sector(layout, cell.gap.floor, cell.gap.ceiling);
    if (cell.slab.top > 0) layout_add_slab(layout, cell.slab.bottom, cell.slab.top);
    return sector;
}

/* A shaken lattice, with each square cut along its rising diagonal. */
Terrain layout_slanted_maze(Layout *layout, Random *random)
{
    enum { SIDE = SLANTED_MAZE_SIDE };
    *layout = layout_anywhere(random);
    float scale = random_between(random, 0.7f, 3);
    vec2s at[SIDE + 1][SIDE + 1];
    for (int y = 0; y <= SIDE; y++)
        for (int x = 0; x <= SIDE; x++)
            at[y][x] = layout_to_world(
                layout,
                glms_vec2_scale(glms_vec2_add(v2((float)x, (float)y), draw_xy(random, 0.22f)), scale));

    int lower[SIDE][SIDE], upper[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool is_solid = is_on_border(x, y, SIDE);
            lower[y][x] = add_triangle(layout, random, is_solid, at[y][x], at[y][x + 1], at[y + 1][x + 1]);
            upper[y][x] = add_triangle(layout, random, is_solid, at[y][x], at[y + 1][x + 1], at[y + 1][x]);
            add_edge(&layout->level, at[y][x], at[y + 1][x + 1], upper[y][x], lower[y][x]);
            if (y > 0) add_edge(&layout->level, at[y][x], at[y][x + 1], lower[y][x], upper[y - 1][x]);
            if (x > 0) add_edge(&layout->level, at[y][x], at[y + 1][x], lower[y][x - 1], upper[y][x]);
        }
    }
    return layout_finish(layout);
}

vec3s layout_draw_place(const Layout *layout, Random *random)
{
    const LayoutCell *cell;
    do {
        cell = &layout->cells.items[random_below(random, layout->cells.count)];
    } while (cell->is_solid);
    vec2s place = cell->corners[0];
    for (int i = 1; i < cell->corner_count; i++)
        place = glms_vec2_lerp(place, cell->corners[i], random_between(random, 0.05f, 0.8f));
    return v2_with_z(place, random_between(random, cell->gap.floor, cell->gap.ceiling));
}

void layout_free(Layout *layout)
{
    level_free(&layout->level);
    array_free(&layout->states);
    array_free(&layout->cells);
}

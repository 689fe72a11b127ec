/* grid.h: which lines touch each tile, and which sector a point is in. */
#pragma once
#include "level/level.h"

/* A line is listed in every tile that it comes this close to, so rounding never hides one. */
#define GRID_MARGIN (1.0f / 256.0f)

/* Line indices. Across several tiles, one line may appear more than once. */
typedef struct {
    const int *first, *end;
} LineRun;

/* Tiles of the grid, counted from its origin; both corners are included. */
typedef struct {
    Int2 low, high;
} TileRect;

void level_build_grid(Level *level);
/* Only so much of that as grid_lines_in_row needs. */
void level_index_lines(Level *level);

/* NONE in a wall, or outside the level. */
int level_sector_at(const Level *level, vec2s point);

static inline bool grid_contains(const LevelGrid *grid, Int2 tile)
{
    return (unsigned)tile.x < (unsigned)grid->size.x && (unsigned)tile.y < (unsigned)grid->size.y;
}

static inline Int2 grid_tile_at(const LevelGrid *grid, vec2s point)
{
    return (Int2){int_floor(point.x) - grid->origin.x, int_floor(point.y) - grid->origin.y};
}

/* The tiles within `reach` of a point. Beyond the grid it gives the nearest tiles of the border. */
static inline TileRect grid_tiles_near(const LevelGrid *grid, vec2s point, float reach)
{
    float x = point.x - (float)grid->origin.x, y = point.y - (float)grid->origin.y;
    float right = (float)(grid->size.x - 1), top = (float)(grid->size.y - 1);
    return (TileRect){{(int)glm_clamp(x - reach, 0, right), (int)glm_clamp(y - reach, 0, top)},
                      {(int)glm_clamp(x + reach, 0, right), (int)glm_clamp(y + reach, 0, top)}};
}

static inline LineRun grid_lines_in_row(const LevelGrid *grid, int y, int first_x, int last_x)
{
    const int *row = grid->first_line + (ptrdiff_t)y * grid->size.x;
    return (LineRun){grid->lines + row[first_x], grid->lines + row[last_x + 1]};
}

static inline int grid_line_count(const LevelGrid *grid, TileRect tiles)
{
    int count = 0;
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun run = grid_lines_in_row(grid, y, tiles.low.x, tiles.high.x);
        count += (int)(run.end - run.first);
    }
    return count;
}

/* In the tiles within `reach` of the point. */
int grid_count_lines_near(const LevelGrid *grid, vec2s point, float reach);

/* Whether any of the tiles within `reach` of the point has a line. Far from every line, one look tells. */
static inline bool grid_has_lines_near(const LevelGrid *grid, vec2s point, float reach)
{
    float x = point.x - (float)grid->origin.x, y = point.y - (float)grid->origin.y;
    bool is_inside = x >= 0.0f && y >= 0.0f && x < (float)grid->size.x && y < (float)grid->size.y;
    if (is_inside && reach < 1.0f - GRID_MARGIN &&
        !(grid->marks[(int)y * grid->size.x + (int)x] & TILE_IS_NEAR_LINES))
        return false;
    return grid_count_lines_near(grid, point, reach) > 0;
}

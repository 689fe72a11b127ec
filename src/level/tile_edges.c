#include "level/tile_edges.h"

static bool is_corner(vec2s point)
{
    return point.x == (float)int_floor(point.x) && point.y == (float)int_floor(point.y);
}

static bool lies_between_tiles(Segment segment)
{
    return is_corner(segment.start) && is_corner(segment.end) &&
           (segment.start.x == segment.end.x) != (segment.start.y == segment.end.y);
}

/* Returns how many edges it takes, or NONE unless each is free and parts the tiles as the line's sides say.
 */
static int enter_line(LevelGrid *grid, const Line *line, int index)
{
    Bounds bounds = segment_bounds(line->segment);
    Int2 low = grid_tile_at(grid, bounds.low), high = grid_tile_at(grid, bounds.high);
    TileEdge edge = low.x == high.x ? EDGE_WEST : EDGE_SOUTH;
    int along = edge == EDGE_WEST ? grid->size.x : 1, across = edge == EDGE_WEST ? 1 : grid->size.x;
    int own_side = segment_side(line->segment, glms_vec2_adds(bounds.low, 0.5f)) > 0.0f ? BACK : FRONT;
    int count = high.x - low.x + high.y - low.y;
    for (int i = 0, tile = low.y * grid->size.x + low.x; i < count; i++, tile += along) {
        int *entry = &grid->edge_lines[tile * EDGE_COUNT + (int)edge];
        if (*entry != NONE || grid->sector[tile] != line->sectors[own_side] ||
            grid->sector[tile - across] != line->sectors[!own_side])
            return NONE;
        *entry = index;
    }
    return line->sectors[FRONT] != line->sectors[BACK] ? count : 0;
}

static int mark_parting(LevelGrid *grid, int tile, int before, TileMark side, TileMark facing_side)
{
    if (grid->sector[tile] == grid->sector[before]) return 0;
    grid->marks[tile] |= side;
    grid->marks[before] |= facing_side;
    return 1;
}

/* Returns how many edges lie between different sectors; NONE if a sector reaches the grid's border. */
static int mark_tiles(LevelGrid *grid)
{
    int count = 0;
    for (int y = 0, tile = 0; y < grid->size.y; y++)
        for (int x = 0; x < grid->size.x; x++, tile++) {
            if (grid->sector[tile] == NONE)
                grid->marks[tile] |= TILE_IS_SOLID;
            else if (x == 0 || y == 0 || x == grid->size.x - 1 || y == grid->size.y - 1)
                return NONE;
            if (x > 0) count += mark_parting(grid, tile, tile - 1, TILE_ENDS_WEST, TILE_ENDS_EAST);
            if (y > 0)
                count += mark_parting(grid, tile, tile - grid->size.x, TILE_ENDS_SOUTH, TILE_ENDS_NORTH);
        }
    return count;
}

static bool enter_lines(Level *level)
{
    int partings = 0;
    for (int i = 0; i < level->lines.count; i++) {
        int count = enter_line(&level->grid, &level->lines.items[i], i);
        if (count == NONE) return false;
        partings += count;
    }
    return partings == mark_tiles(&level->grid);
}

void tile_edges_find(Level *level)
{
    array_each (const Line, line, &level->lines)
        if (!lies_between_tiles(line->segment)) return;
    LevelGrid *grid = &level->grid;
    int count = grid->size.x * grid->size.y * EDGE_COUNT;
    grid->edge_lines = memory_new((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) grid->edge_lines[i] = NONE;
    if (enter_lines(level)) return;
    free(grid->edge_lines);
    grid->edge_lines = NULL;
}

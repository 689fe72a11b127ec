#include "level/grid.h"

#include "level/tile_edges.h"
#include "level/topology.h"

/* Each tile knows the sector at this point of it, which is chosen to lie on no likely line. */
static const vec2s PROBE = {{0.4871373f, 0.5309417f}};

static void measure(Level *level)
{
    vec2s low = level->lines.count ? level->lines.items[0].segment.start : v2(0, 0), high = low;
    array_each (const Line, line, &level->lines) {
        low = glms_vec2_minv(low, glms_vec2_minv(line->segment.start, line->segment.end));
        high = glms_vec2_maxv(high, glms_vec2_maxv(line->segment.start, line->segment.end));
    }
    LevelGrid *grid = &level->grid;
    grid->origin = (Int2){int_floor(low.x) - 1, int_floor(low.y) - 1};
    grid->size = (Int2){int_floor(high.x) + 2 - grid->origin.x, int_floor(high.y) + 2 - grid->origin.y};
}

/* Counts the line in each tile that it touches or, once `lines` exists, lists it there. */
static void enter_line(LevelGrid *grid, Segment segment, int index)
{
    vec2s a = segment.start.y <= segment.end.y ? segment.start : segment.end;
    vec2s b = segment.start.y <= segment.end.y ? segment.end : segment.start;
    for (int y = int_floor(a.y - GRID_MARGIN); y <= int_floor(b.y + GRID_MARGIN); y++) {
        float from = a.x, to = b.x;
        if (b.y > a.y) {
            from = glm_lerp(a.x, b.x, glm_clamp_zo(((float)y - GRID_MARGIN - a.y) / (b.y - a.y)));
            to = glm_lerp(a.x, b.x, glm_clamp_zo(((float)y + 1 + GRID_MARGIN - a.y) / (b.y - a.y)));
        }
        int row = (y - grid->origin.y) * grid->size.x - grid->origin.x;
        for (int x = int_floor(glm_min(from, to) - GRID_MARGIN);
             x <= int_floor(glm_max(from, to) + GRID_MARGIN); x++) {
            if (grid->lines)
                grid->lines[--grid->first_line[row + x]] = index;
            else
                grid->first_line[row + x]++;
        }
    }
}

static vec2s probe_of(const LevelGrid *grid, Int2 tile)
{
    return v2((float)(tile.x + grid->origin.x) + PROBE.x, (float)(tile.y + grid->origin.y) + PROBE.y);
}

/* In double precision the products are all but exact, so lines that meet agree on where they do. */
static double exact_side(Segment segment, vec2s point)
{
    return ((double)segment.end.x - segment.start.x) * ((double)point.y - segment.start.y) -
           ((double)segment.end.y - segment.start.y) * ((double)point.x - segment.start.x);
}

/* Where a path crosses a line. */
typedef struct {
    double fraction;
    double drift; /* how the fraction grows as the path shifts to its left */
    int near_sector;
} Meeting;

/* A path through a vertex counts as passing to its left. Of two lines back to back, the facing one is first.
 */
static bool is_sooner(Meeting a, Meeting b)
{
    if (fabs(a.fraction - b.fraction) > 1e-11) return a.fraction < b.fraction;
    return a.drift != b.drift ? a.drift < b.drift : b.near_sector == NONE;
}

/* The sector at `point`, given the sector at `known` and every line that may lie between them: it is on the
 * facing side of the first line in the way. */
static int sector_from(const Level *level, vec2s point, vec2s known, int sector, LineRun run)
{
    Segment path = {point, known};
    Meeting first = {INFINITY, 0, sector};
    for (const int *index = run.first; index < run.end; index++) {
        const Line *line = &level->lines.items[*index];
        Segment wall = line->segment;
        double here = exact_side(wall, point), there = exact_side(wall, known);
        if ((here > 0) == (there > 0) || line->sectors[FRONT] == line->sectors[BACK]) continue;
        double start_side = exact_side(path, wall.start), end_side = exact_side(path, wall.end);
        if ((start_side > 0) == (end_side > 0)) continue;

        double ahead = glms_vec2_dot(glms_vec2_sub(wall.end, wall.start), glms_vec2_sub(known, point));
        Meeting meeting = {here / (here - there), ahead / (end_side - start_side),
                           line->sectors[here > 0 ? BACK : FRONT]};
        if (is_sooner(meeting, first)) first = meeting;
    }
    return first.near_sector;
}

static void find_tile_sectors(Level *level)
{
    LevelGrid *grid = &level->grid;
    for (int y = 0; y < grid->size.y; y++) {
        int *row = grid->sector + (ptrdiff_t)y * grid->size.x;
        row[grid->size.x - 1] = NONE;
        for (int x = grid->size.x - 2; x >= 0; x--)
            row[x] = sector_from(level, probe_of(grid, (Int2){x, y}), probe_of(grid, (Int2){x + 1, y}),
                                 row[x + 1], grid_lines_in_row(grid, y, x, x + 1));
    }
}

void level_index_lines(Level *level)
{
    level_free_index(level);
    measure(level);
    LevelGrid *grid = &level->grid;
    int tile_count = grid->size.x * grid->size.y;
    grid->first_line = memory_new((size_t)tile_count + 1, sizeof(int));

    for (int i = 0; i < level->lines.count; i++) enter_line(grid, level->lines.items[i].segment, i);
    for (int tile = 1; tile <= tile_count; tile++) grid->first_line[tile] += grid->first_line[tile - 1];
    grid->lines = memory_new((size_t)grid->first_line[tile_count], sizeof(int));
    for (int i = level->lines.count - 1; i >= 0; i--) enter_line(grid, level->lines.items[i].segment, i);
}

static void mark_tiles_near_lines(const LevelGrid *grid)
{
    Int2 size = grid->size;
    for (int y = 0; y < size.y; y++) {
        uint8_t *marks = grid->marks + (ptrdiff_t)y * size.x;
        marks[0] = marks[size.x - 1] = TILE_IS_NEAR_LINES;
        for (int row = int_max(y - 1, 0); row <= int_min(y + 1, size.y - 1); row++) {
            const int *first_line = grid->first_line + (ptrdiff_t)row * size.x;
            for (int x = 1; x < size.x - 1; x++)
                marks[x] |= first_line[x - 1] < first_line[x + 2] ? TILE_IS_NEAR_LINES : 0;
        }
    }
}

void level_build_grid(Level *level)
{
    level_index_lines(level);
    level_build_topology(level);
    LevelGrid *grid = &level->grid;
    int tile_count = grid->size.x * grid->size.y;
    grid->sector = memory_new((size_t)tile_count, sizeof(int));
    grid->marks = memory_new((size_t)tile_count, 1);
    mark_tiles_near_lines(grid);
    find_tile_sectors(level);
    tile_edges_find(level);
}

int level_sector_at(const Level *level, vec2s point)
{
    const LevelGrid *grid = &level->grid;
    Int2 tile = grid_tile_at(grid, point);
    if (!grid_contains(grid, tile)) return NONE;
    int sector = grid->sector[tile.y * grid->size.x + tile.x];
    LineRun run = grid_lines_in_row(grid, tile.y, tile.x, tile.x);
    return run.first == run.end ? sector : sector_from(level, point, probe_of(grid, tile), sector, run);
}

int grid_count_lines_near(const LevelGrid *grid, vec2s point, float reach)
{
    return grid_line_count(grid, grid_tiles_near(grid, point, reach));
}

#include "level/topology.h"

#include "collide/sweep.h"

/* Counts the line for its sectors or, once `lines` exists, lists it there. */
static void enter_line(Topology *topology, const Line *line, int index)
{
    for (int side = FRONT; side <= BACK; side++) {
        int sector = line->sectors[side];
        if (sector == NONE || (side == BACK && sector == line->sectors[FRONT])) continue;
        if (topology->lines) {
            topology->lines[--topology->first_line[sector]] = index;
            continue;
        }
        Bounds *bounds = &topology->bounds[sector];
        if (topology->first_line[sector]++ == 0) bounds->low = bounds->high = line->segment.start;
        bounds->low = glms_vec2_minv(bounds->low, glms_vec2_minv(line->segment.start, line->segment.end));
        bounds->high = glms_vec2_maxv(bounds->high, glms_vec2_maxv(line->segment.start, line->segment.end));
    }
}

void level_build_topology(Level *level)
{
    int count = level->sectors.count;
    Topology topology = {memory_new((size_t)count + 1, sizeof(int)), NULL,
                         memory_new((size_t)count, sizeof(Bounds))};
    for (int i = 0; i < level->lines.count; i++) enter_line(&topology, &level->lines.items[i], i);
    for (int sector = 1; sector <= count; sector++)
        topology.first_line[sector] += topology.first_line[sector - 1];
    topology.lines = memory_new((size_t)topology.first_line[count], sizeof(int));
    for (int i = level->lines.count - 1; i >= 0; i--) enter_line(&topology, &level->lines.items[i], i);
    level->topology = topology;
}

int sector_storey_at(const Level *level, int sector, float z)
{
    int storey = 0, count = int_min(level->sectors.items[sector].slab_count, STOREY_LIMIT - 1);
    while (storey < count && sector_slab(level, sector, storey)->top <= z + GRID_MARGIN) storey++;
    return storey;
}

Gap terrain_storey_gap(Terrain terrain, int sector, int storey)
{
    return terrain_gap(terrain, sector,
                       storey == 0 ? -INFINITY : sector_slab(terrain.level, sector, storey - 1)->top);
}

static void add_once(IntArray *sectors, int sector)
{
    if (sector != NONE && !int_array_has(sectors, sector)) array_push(sectors, sector);
}

void level_sectors_under(const Level *level, Body body, IntArray *sectors)
{
    sectors->count = 0;
    add_once(sectors, level_sector_at(level, v3_xy(body.base)));
    TileRect tiles = grid_tiles_near(&level->grid, v3_xy(body.base), body.radius);
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun run = grid_lines_in_row(&level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = run.first; index < run.end; index++) {
            const Line *line = &level->lines.items[*index];
            if (line->sectors[BACK] == NONE || overlap_segment(body, line->segment).depth <= 0.0f) continue;
            add_once(sectors, line->sectors[FRONT]);
            add_once(sectors, line->sectors[BACK]);
        }
    }
}

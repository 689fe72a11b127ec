#include "check/areas.h"

#include "level/grid.h"
#include "maps/regions.h"

static int sector_beside(const Level *level, int side)
{
    return level->lines.items[side / 2].sectors[side % 2];
}

/* Where the sides round a region disagree on what fills it, each of their sectors is kept whole. */
static void join_unclosed_sectors(const Level *level, const Regions *regions, int *roots, Arena *arena)
{
    int side_count = 2 * level->lines.count;
    bool *is_mixed = arena_new(arena, bool, side_count);
    int *whole_roots = arena_new(arena, int, level->sectors.count); /* plus one */
    for (int side = 0; side < side_count; side++) {
        roots[side] = regions_root(regions, side);
        is_mixed[roots[side]] |= sector_beside(level, side) != sector_beside(level, roots[side]);
    }
    for (int side = 0; side < side_count; side++)
        if (is_mixed[roots[side]] && sector_beside(level, side) != NONE)
            whole_roots[sector_beside(level, side)] = side + 1;
    for (int side = 0; side < side_count; side++)
        if (sector_beside(level, side) != NONE && whole_roots[sector_beside(level, side)] > 0)
            roots[side] = whole_roots[sector_beside(level, side)] - 1;
}

static int add_area(Areas *areas, int sector)
{
    int area = areas->list.count;
    array_push(&areas->list, (Area){sector, areas->storey_count});
    array_push(&areas->by_sector, (Tagged){sector, area});
    areas->storey_count += areas_storeys(areas, area);
    return area;
}

Areas areas_find(const Level *level)
{
    Edges edges = {0};
    array_each (const Line, line, &level->lines) array_push(&edges, (Edge){line->segment, NONE});
    Regions regions = regions_find(&edges, NULL);
    Arena arena = {0};
    int side_count = 2 * level->lines.count, *roots = arena_new(&arena, int, side_count);
    join_unclosed_sectors(level, &regions, roots, &arena);

    Areas areas = {level};
    for (int side = 0; side < side_count; side++) {
        int sector = sector_beside(level, side);
        array_push(&areas.of_sides, roots[side] == side && sector != NONE ? add_area(&areas, sector) : NONE);
    }
    for (int side = 0; side < side_count; side++) {
        if (sector_beside(level, side) == NONE) continue;
        areas.of_sides.items[side] = areas.of_sides.items[roots[side]];
        array_push(&areas.lines, (Tagged){areas.of_sides.items[side], side / 2});
    }
    tag_index_finish(&areas.lines);
    tag_index_finish(&areas.by_sector);
    arena_free(&arena);
    regions_free(&regions);
    array_free(&edges);
    return areas;
}

void areas_free(Areas *areas)
{
    array_free(&areas->list);
    array_free(&areas->of_sides);
    array_free(&areas->lines);
    array_free(&areas->by_sector);
}

int areas_at(const Areas *areas, vec2s point)
{
    int sector = level_sector_at(areas->level, point);
    TagRun pieces = tag_index_find(&areas->by_sector, sector);
    int side = pieces.count > 1 ? regions_side_east_of(areas->level, point) : NONE;
    if (side != NONE && sector_beside(areas->level, side) == sector) return areas->of_sides.items[side];
    return pieces.count > 0 ? pieces.items[0].index : NONE;
}

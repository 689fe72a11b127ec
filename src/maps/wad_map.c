#include "maps/wad_map.h"

#include "maps/density.h"
#include "maps/doom_units.h"

static const float FURTHEST_COORDINATE = 32768.0f;

static bool report(const WadMap *map, const char *lump, const char *kind, int index, const char *other_kind,
                   int other, int count)
{
    diag_error(map->wads->diag, map->origin,
               "%s of %s is inconsistent: %s %d refers to %s %d, and there are %d",
               wads_map_lump(map->wads, map->marker, "TEXTMAP") != NONE ? "TEXTMAP" : lump, map->name, kind,
               index, other_kind, other, count);
    return false;
}

static bool check_line(const WadMap *map, int index)
{
    const WadLine *line = &map->lines.items[index];
    for (int i = 0; i < 2; i++) {
        if (!index_fits(line->vertices[i], map->vertices.count))
            return report(map, "LINEDEFS", "line", index, "vertex", line->vertices[i], map->vertices.count);
        if (line->sides[i] == NONE) continue;
        if (!index_fits(line->sides[i], map->sides.count))
            return report(map, "LINEDEFS", "line", index, "side", line->sides[i], map->sides.count);
        int sector = map->sides.items[line->sides[i]].sector;
        if (!index_fits(sector, map->sectors.count))
            return report(map, "SIDEDEFS", "side", line->sides[i], "sector", sector, map->sectors.count);
    }
    return true;
}

static bool check_map(const WadMap *map)
{
    if (map->lines.count == 0 || map->lines.count > LEVEL_LINE_LIMIT) {
        diag_error(map->wads->diag, map->origin,
                   "%s has %d lines in LINEDEFS; it needs from 1 to the limit of %d", map->name,
                   map->lines.count, LEVEL_LINE_LIMIT);
        return false;
    }
    array_each (const vec2s, vertex, &map->vertices) {
        if (fabsf(vertex->x) <= FURTHEST_COORDINATE && fabsf(vertex->y) <= FURTHEST_COORDINATE) continue;
        diag_error(map->wads->diag, map->origin,
                   "TEXTMAP of %s has a vertex past the limit of %g units from the origin", map->name,
                   (double)FURTHEST_COORDINATE);
        return false;
    }
    double length = 0.0;
    for (int i = 0; i < map->lines.count; i++) {
        if (!check_line(map, i)) return false;
        const int *ends = map->lines.items[i].vertices;
        length += (double)glms_vec2_distance(map->vertices.items[ends[0]], map->vertices.items[ends[1]]);
    }
    return density_check_length(length * (double)TILES_PER_UNIT, map->name, map->origin, map->wads->diag);
}

bool wad_map_read(WadMap *map, const Wads *wads, const char *name, Origin asked_at)
{
    *map = (WadMap){.wads = wads, .marker = wad_list_find(&wads->maps, name), .name = name};
    if (map->marker == NONE) {
        diag_error(wads->diag, asked_at, "no WAD has a map named '%s'", name);
        return false;
    }
    map->origin = wads_origin(wads, map->marker);
    int text = wads_map_lump(wads, map->marker, "TEXTMAP");
    return (text != NONE ? wad_map_read_udmf(map, text) : wad_map_read_binary(map)) && check_map(map);
}

void wad_map_free(WadMap *map)
{
    array_free(&map->vertices);
    array_free(&map->lines);
    array_free(&map->sides);
    array_free(&map->sectors);
    array_free(&map->things);
    arena_free(&map->arena);
}

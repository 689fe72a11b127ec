#include "maps/map.h"

#include "level/grid.h"
#include "maps/tile_level.h"
#include "maps/tile_things.h"

static bool place_things(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    const DefHeader *header = &source->def->header;
    TileSpace space = {&source->grid, defs, &map->level};
    Thing fallback = {.actor = defs->spawn_point};
    if (!tile_any_open_spot(space, &fallback.position)) {
        diag_error(diag, header->origin, "the map '%s' has no open tile", header->name);
        return false;
    }
    array_each (const Thing, written, &source->things) {
        Thing thing = *written;
        Things *list = thing.actor == defs->spawn_point ? &map->starts : &map->things;
        if (tile_thing_settle(&thing, space, diag)) array_push(list, thing);
    }
    if (map->starts.count > 0) return true;
    diag_warning(diag, header->origin, "the map '%s' has no SpawnPoint; players start at %g,%g", header->name,
                 (double)fallback.position.x, (double)fallback.position.y);
    array_push(&map->starts, fallback);
    return true;
}

bool map_compile(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    *map = (Map){.def = source->def};
    tile_level_build(&map->level, source, defs, diag);
    if (map->level.lines.count > LEVEL_LINE_LIMIT) {
        diag_error(diag, map->def->header.origin, "the map '%s' has more than the limit of %d lines",
                   map->def->header.name, LEVEL_LINE_LIMIT);
    } else if (source->things.count > MAP_THING_LIMIT) {
        diag_error(diag, map->def->header.origin, "the map '%s' has %d actors, past the limit of %d",
                   map->def->header.name, source->things.count, MAP_THING_LIMIT);
    } else {
        level_build_grid(&map->level);
        if (place_things(map, source, defs, diag)) return true;
    }
    map_free(map);
    return false;
}

bool map_load(Map *map, const MapDef *def, const Defs *defs, Content *content)
{
    *map = (Map){0};
    MapSource source;
    bool is_loaded = map_source_load(&source, def, defs, content) &&
                     map_compile(map, &source, defs, content_diagnostics(content));
    map_source_free(&source);
    return is_loaded;
}

void map_free(Map *map)
{
    level_free(&map->level);
    array_free(&map->things);
    array_free(&map->starts);
    *map = (Map){0};
}

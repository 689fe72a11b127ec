#include "maps/map.h"

#include "level/grid.h"
#include "maps/sector_level.h"
#include "maps/texture_rules.h"
#include "maps/tile_level.h"
#include "maps/tile_things.h"
#include "maps/volumes.h"
#include "maps/wad_level.h"

int map_add_sector(Map *map, Sector sector)
{
    array_push(&map->level.sectors, sector);
    array_push(&map->machinery.sectors, sector_rules_plain());
    return map->level.sectors.count - 1;
}

int map_add_line(Map *map, Line line)
{
    level_add_line(&map->level, line);
    array_push(&map->machinery.lines, (LineRules){NO_TAG, NONE, NONE, line.segment});
    return map->level.lines.count - 1;
}

const Thing *map_find_spot(const Map *map, int actor, int tag)
{
    const Thing *in_sector = NULL;
    array_each (const Thing, thing, &map->things) {
        if (thing->actor != actor) continue;
        if (thing->group == tag) return thing;
        int sector = level_sector_at(&map->level, v3_xy(thing->position));
        if (!in_sector && sector != NONE && map->machinery.sectors.items[sector].tag == tag)
            in_sector = thing;
    }
    return in_sector;
}

static bool is_in_a_sector(const Map *map, const Thing *thing, const Defs *defs, Diagnostics *diag)
{
    if (level_sector_at(&map->level, v3_xy(thing->position)) != NONE) return true;
    diag_warning_at(
        diag, thing->origin, v3_xy(thing->position), "the %s at %g,%g is in no open sector, and is skipped",
        defs->actors.items[thing->actor].header.name, (double)thing->position.x, (double)thing->position.y);
    return false;
}

/* Just in front of the first wall that has room there. */
static bool any_open_spot(const Level *level, vec3s *spot)
{
    array_each (const Line, line, &level->lines) {
        vec2s left = glms_vec2_normalize(v2_left(glms_vec2_sub(line->segment.end, line->segment.start)));
        vec2s point = v2_along(glms_vec2_lerp(line->segment.start, line->segment.end, 0.5f), left, -0.5f);
        int sector = level_sector_at(level, point);
        if (sector == NONE ||
            level->sectors.items[sector].start.ceiling - level->sectors.items[sector].start.floor < 0.9f)
            continue;
        *spot = v2_with_z(point, level->sectors.items[sector].start.floor);
        return true;
    }
    return false;
}

static bool place_things(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    const DefHeader *header = &source->def->header;
    TileSpace space = {&source->grid, defs, &map->level};
    bool has_tiles = source->form == SOURCE_TILES;
    array_each (const Thing, written, &source->things) {
        Thing thing = *written;
        thing.group = machinery_tag(&map->machinery, thing.group_name);
        Things *list = thing.actor == defs->spawn_point ? &map->starts : &map->things;
        if (has_tiles ? tile_thing_settle(&thing, space, diag) : is_in_a_sector(map, &thing, defs, diag))
            array_push(list, thing);
    }
    if (map->starts.count > 0) return true;

    Thing fallback = {.actor = defs->spawn_point};
    if (!(has_tiles ? tile_any_open_spot(space, &fallback.position)
                    : any_open_spot(&map->level, &fallback.position))) {
        diag_error(diag, header->origin, "the map '%s' has no open %s", header->name,
                   has_tiles ? "tile" : "sector");
        return false;
    }
    diag_warning_at(diag, header->origin, v3_xy(fallback.position),
                    "the map '%s' has no SpawnPoint; players start at %g,%g", header->name,
                    (double)fallback.position.x, (double)fallback.position.y);
    array_push(&map->starts, fallback);
    return true;
}

/* The map's own, and those of each kind of actor that stands in it. */
static void add_other_triggers(Map *map, const Defs *defs)
{
    array_each (const TriggerDef, trigger, &map->def->triggers)
        machinery_add_written_trigger(&map->machinery, trigger, defs, NONE);
    for (int actor = 0; actor < defs->actors.count; actor++)
        array_each (const TriggerDef, def, &defs->actors.items[actor].triggers) {
            int trigger = machinery_add_written_trigger(&map->machinery, def, defs, NONE);
            if (trigger != NONE) map->machinery.triggers.items[trigger].actor = actor;
        }
}

static bool build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    const DefHeader *header = &map->def->header;
    int thing_count = source->things.count + source->wad.things.count;
    if (thing_count > MAP_THING_LIMIT) {
        diag_error(diag, header->origin, "the map '%s' has %d actors, past the limit of %d", header->name,
                   thing_count, MAP_THING_LIMIT);
        return false;
    }
    if (source->form == SOURCE_WAD) {
        wad_level_build(map, &source->wad, defs);
        return true;
    }
    (source->form == SOURCE_TILES ? tile_level_build : sector_level_build)(map, source, defs, diag);
    if (map->level.lines.count > LEVEL_LINE_LIMIT) {
        diag_error(diag, header->origin, "the map '%s' has more than the limit of %d lines", header->name,
                   LEVEL_LINE_LIMIT);
        return false;
    }
    level_build_grid(&map->level);
    return true;
}

bool map_compile(Map *map, const MapSource *source, const Defs *defs, Content *content)
{
    Diagnostics *diag = content_diagnostics(content);
    Ref sky = source->def->atmosphere.sky;
    *map = (Map){.def = source->def, .sky = sky.index != NONE ? sky.name : NULL};
    if (!build(map, source, defs, diag) || !volumes_build(map, source, defs, diag) ||
        !place_things(map, source, defs, diag)) {
        map_free(map);
        return false;
    }
    array_each (const Chamber, chamber, &source->chambers) array_push(&map->chambers, *chamber);
    add_other_triggers(map, defs);
    machinery_finish(&map->machinery, &map->level, defs);
    texture_rules_build(map, defs, content);
    return true;
}

bool map_load(Map *map, const MapDef *def, const Defs *defs, Content *content)
{
    return map_load_seeded(map, def, defs, content, 0);
}

bool map_load_seeded(Map *map, const MapDef *def, const Defs *defs, Content *content, uint64_t seed)
{
    *map = (Map){0};
    MapSource source;
    bool is_loaded =
        map_source_load_seeded(&source, def, defs, content, seed) && map_compile(map, &source, defs, content);
    if (is_loaded) {
        map->tiles = source.grid;
        source.grid.tiles = NULL;
    }
    map_source_free(&source);
    return is_loaded;
}

void map_free(Map *map)
{
    level_free(&map->level);
    machinery_free(&map->machinery);
    array_free(&map->notices);
    array_free(&map->wall_fabrics);
    array_free(&map->things);
    array_free(&map->starts);
    array_free(&map->chambers);
    array_free(&map->arena_starts);
    free(map->tiles.tiles);
    *map = (Map){0};
}

vec3s map_place_of(const Map *map, const Thing *thing)
{
    vec3s place = thing->position;
    int sector = level_sector_at(&map->level, v3_xy(place));
    if (sector != NONE) place.z = glm_max(place.z, map->level.sectors.items[sector].start.floor);
    return place;
}

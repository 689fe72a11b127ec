#include "maps/source.h"

#include "level/level.h"
#include "maps/floor.h"
#include "maps/sector_level.h"
#include "maps/tile_readers.h"

bool tile_grid_create(TileGrid *grid, Int2 size, int layer_count, Origin origin, Diagnostics *diag)
{
    if (size.x > LEVEL_SIDE_LIMIT || size.y > LEVEL_SIDE_LIMIT) {
        diag_error(diag, origin, "the map is %d x %d tiles, past the limit of %d x %d", size.x, size.y,
                   LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
        return false;
    }
    if (layer_count > MAP_LAYER_LIMIT) {
        diag_error(diag, origin, "the map has %d layers, past the limit of %d", layer_count, MAP_LAYER_LIMIT);
        return false;
    }
    *grid = (TileGrid){size, layer_count,
                       memory_new((size_t)size.x * (size_t)size.y * (size_t)layer_count, sizeof(int))};
    return true;
}

static unsigned skills_in(Range range)
{
    unsigned skills = 0;
    for (int skill = 1; skill <= SKILL_COUNT; skill++)
        skills |= (unsigned)((float)skill >= range.low && (float)skill <= range.high) << (skill - 1);
    return skills;
}

void map_source_redefine(MapSource *source, const MapDef *def, Diagnostics *diag)
{
    source->def = def;
    source->things.count = 0;
    array_each (const SpawnDef, spawn, &def->spawns) {
        if (!spawn->actor.name) diag_warning(diag, spawn->origin, "the spawn names no actor, and is skipped");
        if (spawn->actor.index == NONE) continue;
        array_push(&source->things,
                   (Thing){spawn->actor.index, spawn->position, spawn->velocity, spawn->orientation.x,
                           spawn->orientation.y, spawn->origin, ~skills_in(spawn->skills), spawn->group,
                           .is_in_ambush = spawn->is_in_ambush});
    }
}

static bool copy_drawn_tiles(MapSource *source, Diagnostics *diag)
{
    TileGrid drawn = source->def->drawn;
    if (!tile_grid_create(&source->grid, drawn.size, drawn.layer_count, source->def->header.origin, diag))
        return false;
    memcpy(source->grid.tiles, drawn.tiles,
           (size_t)(drawn.size.x * drawn.size.y * drawn.layer_count) * sizeof(int));
    return true;
}

bool map_source_load(MapSource *source, const MapDef *def, const Defs *defs, Content *content)
{
    return map_source_load_seeded(source, def, defs, content, 0);
}

static bool read_tiles(MapSource *source, const Defs *defs, Content *content, uint64_t seed)
{
    const MapDef *def = source->def;
    Diagnostics *diag = content_diagnostics(content);
    bool has_images = def->image.name || def->layers.count > 0;
    if (def->rows.text && has_images)
        diag_warning(diag, def->header.origin, "the map '%s' has <Rows>, so its image is ignored",
                     def->header.name);
    if (def->has_floor) return floor_generate(source, defs, seed, diag);
    if (def->rows.text) return tile_rows_read(source, diag);
    if (def->drawn.tiles) return copy_drawn_tiles(source, diag);
    if (has_images) return tile_images_read(source, defs, content);
    diag_error(diag, def->header.origin, "the map '%s' needs an image, <Layers>, <Rows> or <Sectors>",
               def->header.name);
    return false;
}

bool map_source_load_seeded(MapSource *source, const MapDef *def, const Defs *defs, Content *content,
                            uint64_t seed)
{
    *source = (MapSource){0};
    Diagnostics *diag = content_diagnostics(content);
    map_source_redefine(source, def, diag);
    source->form = def->wad_map.name ? SOURCE_WAD : def->sectors.count > 0 ? SOURCE_SECTORS : SOURCE_TILES;
    if (source->form != SOURCE_TILES && (def->rows.text || def->image.name || def->layers.count > 0))
        diag_warning(diag, def->header.origin, "the map '%s' is made of sectors, so its tiles are ignored",
                     def->header.name);
    if (source->form != SOURCE_SECTORS && def->lines.count > 0)
        diag_warning(diag, def->lines.items[0].origin, "<Lines> are ignored in a map without <Sectors>");
    if (source->form == SOURCE_WAD)
        return wad_map_read(&source->wad, content_wads(content), def->wad_map.name, def->wad_map.origin);
    if (source->form == SOURCE_SECTORS)
        return outlines_read(&source->outlines, def, diag) && sector_level_arrange(source, diag);
    return read_tiles(source, defs, content, seed);
}

int map_source_count_starts(const MapSource *source, const Defs *defs)
{
    int count = 0;
    array_each (const Thing, thing, &source->things) count += thing->actor == defs->spawn_point;
    array_each (const WadThing, thing, &source->wad.things) {
        int def = defs_find_doom_number(defs, DOOM_THING, thing->type);
        count += def != NONE && defs->actors.items[def].is_arena_start;
    }
    return count;
}

void map_source_free(MapSource *source)
{
    free(source->grid.tiles);
    outlines_free(&source->outlines);
    array_free(&source->pieces);
    regions_free(&source->regions);
    wad_map_free(&source->wad);
    array_free(&source->things);
    array_free(&source->chambers);
    *source = (MapSource){0};
}

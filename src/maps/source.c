#include "maps/source.h"

#include "level/level.h"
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

bool map_source_load(MapSource *source, const MapDef *def, const Defs *defs, Content *content)
{
    *source = (MapSource){.def = def};
    Diagnostics *diag = content_diagnostics(content);
    array_each (const SpawnDef, spawn, &def->spawns) {
        if (!spawn->actor.name) diag_warning(diag, spawn->origin, "the spawn names no actor, and is skipped");
        if (spawn->actor.index == NONE) continue;
        array_push(&source->things, (Thing){spawn->actor.index, spawn->position, spawn->velocity,
                                            spawn->orientation.x, spawn->orientation.y, spawn->origin});
    }
    bool has_images = def->image.name || def->layers.count > 0;
    if (def->rows.text && has_images)
        diag_warning(diag, def->header.origin, "the map '%s' has <Rows>, so its image is ignored",
                     def->header.name);
    if (def->rows.text) return tile_rows_read(source, diag);
    if (has_images) return tile_images_read(source, defs, content);
    diag_error(diag, def->header.origin, "the map '%s' needs an image, <Layers> or <Rows>", def->header.name);
    return false;
}

void map_source_free(MapSource *source)
{
    free(source->grid.tiles);
    array_free(&source->things);
    *source = (MapSource){0};
}

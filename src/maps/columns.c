#include "maps/columns.h"

static const float UPPER_FLOOR_THICKNESS = 1.0f / 16.0f;
static const TileDef UNKNOWN_TILE = {.is_walkable = true, .light = 1.0f, .ground.grip = 1.0f};

typedef struct {
    const MapSource *source;
    const Defs *defs;
    Level *level;
    Diagnostics *diag;
    float ceiling; /* of tiles that give none */
} Builder;

static const TileDef *tile_at(const Builder *builder, Int2 square, int layer)
{
    int tile = *tile_grid_at(&builder->source->grid, square, layer);
    return tile == NONE ? &UNKNOWN_TILE : &builder->defs->tiles.items[tile];
}

/* A breakable tile is open to the level, and filled with voxels. */
static bool is_firm(const TileDef *tile)
{
    return tile->is_solid && !tile->is_breakable;
}

static float usual_ceiling(const MapSource *source, const Defs *defs)
{
    const TileGrid *grid = &source->grid;
    if (source->def->has_ceiling_height) return source->def->ceiling_height;
    float ceiling = 1.0f;
    for (int i = 0; i < grid->size.x * grid->size.y; i++) {
        const TileDef *tile = grid->tiles[i] == NONE ? &UNKNOWN_TILE : &defs->tiles.items[grid->tiles[i]];
        if (tile->is_solid) ceiling = glm_max(ceiling, tile->tile_height);
    }
    return ceiling;
}

static int texture_of(const Builder *builder, const TileDef *tile, TileFace face)
{
    const MapDef *map = builder->source->def;
    if (face.image.name) return pictures_add(&builder->level->textures, (Picture){.path = face.image.name});
    if (!face.has_cell || face.cell.x < 0 || face.cell.y < 0) return NONE;

    Int2 count = map->sheet_cell_count;
    if (!map->sheet.name)
        diag_error(builder->diag, map->header.origin, "the map '%s' needs a spriteSheetTexture for its tiles",
                   map->header.name);
    else if (face.cell.x >= count.x || face.cell.y >= count.y)
        diag_warning(builder->diag, tile->header.origin,
                     "cell %d,%d of the tile '%s' is outside the %d x %d sheet of the map '%s'", face.cell.x,
                     face.cell.y, tile->header.name, count.x, count.y, map->header.name);
    else
        return pictures_add(&builder->level->textures, (Picture){map->sheet.name, face.cell, count});
    return NONE;
}

int column_texture(const MapSource *source, Level *level, Diagnostics *diag, const TileDef *tile,
                   TileFace face)
{
    return texture_of(&(Builder){source, NULL, level, diag}, tile, face);
}

static int texture_or(const Builder *builder, const TileDef *tile, TileFace face, int otherwise)
{
    int texture = texture_of(builder, tile, face);
    return texture != NONE ? texture : otherwise;
}

static Column column_of_tile(const Builder *builder, const TileDef *tile)
{
    int wall = texture_of(builder, tile, tile->wall);
    int floor = texture_or(builder, tile, tile->floor, tile->is_solid ? wall : NONE);
    int ceiling = tile->is_sky ? NONE : texture_of(builder, tile, tile->ceiling);
    SectorState state = {tile->is_solid ? tile->tile_height : tile->floor_height,
                         tile->has_ceiling_height ? tile->ceiling_height : builder->ceiling, tile->light};
    if (!tile->is_solid && state.floor > state.ceiling)
        diag_warning(
            builder->diag, tile->header.origin, "the floor of %s, at %g, is above its ceiling, at %g",
            tile->header.name ? arena_format(&builder->diag->arena, "the tile '%s'", tile->header.name)
                              : "this sector",
            (double)state.floor, (double)state.ceiling);
    state.ceiling = glm_max(state.ceiling, state.floor);

    return (Column){.tile = tile,
                    .is_solid = tile->is_solid && (!tile->has_tile_height || state.floor == state.ceiling),
                    .is_walkable = tile->is_walkable,
                    .sector = {state, floor, ceiling},
                    .wall_texture = wall != NONE || tile->is_solid ? wall : floor,
                    .upper_texture = texture_or(builder, tile, tile->upper, wall != NONE ? wall : ceiling)};
}

/* The texture of the plane between two layers: that of the open tile that looks at it, or of the solid one.
 */
static int top_texture(const Builder *builder, const TileDef *below, const TileDef *above)
{
    return texture_or(builder, above, above->floor, column_of_tile(builder, below).sector.floor_texture);
}

static void add_slab(const Builder *builder, Column *column, Slab slab)
{
    array_push(&builder->level->slabs, slab);
    column->sector.slab_count++;
}

static Column column_of_layers(const Builder *builder, Int2 square)
{
    int count = builder->source->grid.layer_count;
    const TileDef *ground = tile_at(builder, square, 0), *highest = tile_at(builder, square, count - 1);
    int floor = 0;
    while (floor < count && is_firm(ground) && tile_at(builder, square, floor) == ground) floor++;

    Column column = column_of_tile(builder, ground);
    column.is_solid = floor == count;
    if (column.is_solid) return column;
    column.sector = (Sector){{(float)floor, (float)count, ground->light},
                             top_texture(builder, ground, tile_at(builder, square, floor)),
                             column_of_tile(builder, highest).sector.ceiling_texture,
                             .first_slab = builder->level->slabs.count};

    for (int layer = int_max(floor, 1); layer < count; layer++) {
        const TileDef *tile = tile_at(builder, square, layer), *below = tile_at(builder, square, layer - 1);
        const TileDef *above = tile_at(builder, square, int_min(layer + 1, count - 1));
        int side = column_of_tile(builder, tile).wall_texture,
            underside = texture_or(builder, below, below->ceiling, side);
        float z = (float)layer;
        if (is_firm(tile))
            add_slab(builder, &column,
                     (Slab){z, z + 1.0f, top_texture(builder, tile, above), underside, side});
        else if (!tile->is_solid && !tile->is_open_air && tile != &UNKNOWN_TILE && !below->is_solid)
            add_slab(builder, &column,
                     (Slab){z - UPPER_FLOOR_THICKNESS, z, texture_of(builder, tile, tile->floor), underside,
                            side});
    }
    return column;
}

static int compare_slabs(const void *a, const void *b)
{
    const Slab *first = a, *second = b;
    return first->top != second->top ? (first->top > second->top) - (first->top < second->top)
                                     : (first->bottom > second->bottom) - (first->bottom < second->bottom);
}

Column column_of_sector(const SectorDef *sector, const MapSource *source, Level *level, Diagnostics *diag)
{
    Builder builder = {source, NULL, level, diag,
                       source->def->has_ceiling_height ? source->def->ceiling_height : 1.0f};
    const TileDef *tile = &sector->tile;
    Column column = column_of_tile(&builder, tile);
    int floor = column.sector.floor_texture, underside = texture_or(&builder, tile, tile->ceiling, floor);
    column.sector.first_slab = level->slabs.count;
    array_each (const SlabDef, slab, &sector->slabs) {
        if (slab->top <= slab->bottom) {
            diag_error(diag, slab->origin, "the slab's top, at %g, must be above its bottom, at %g",
                       (double)slab->top, (double)slab->bottom);
            continue;
        }
        add_slab(&builder, &column,
                 (Slab){slab->bottom, slab->top,
                        texture_or(&builder, tile, (TileFace){slab->top_texture}, floor),
                        texture_or(&builder, tile, (TileFace){slab->bottom_texture}, underside),
                        texture_or(&builder, tile, (TileFace){slab->side_texture}, column.wall_texture)});
    }
    if (column.sector.slab_count > 1)
        qsort(level->slabs.items + column.sector.first_slab, (size_t)column.sector.slab_count, sizeof(Slab),
              compare_slabs);
    return column;
}

enum { DIGITS_PER_TILE = 8, KEY_SIZE = MAP_LAYER_LIMIT * DIGITS_PER_TILE + 1 };

/* A name that is the same for squares with the same stack of tiles. */
static size_t write_key(const TileGrid *grid, Int2 square, char key[KEY_SIZE])
{
    size_t length = 0;
    for (int layer = 0; layer < grid->layer_count; layer++) {
        for (int rest = *tile_grid_at(grid, square, layer) + 1; rest > 0; rest /= 26)
            key[length++] = (char)('a' + rest % 26);
        key[length++] = ' ';
    }
    key[length] = '\0';
    return length;
}

/* The kind of column that a low wall becomes under the ceiling of an open one, or a breakable wall in its
 * room. */
static int kind_under(const Builder *builder, Columns *columns, const TileDef *tile, int open_kind)
{
    Column column = column_of_tile(builder, tile), open = columns->kinds.items[open_kind];
    SectorState *state = &column.sector.start;
    if (!tile->has_ceiling_height) state->ceiling = glm_max(open.sector.start.ceiling, state->floor);
    if (tile->is_breakable) {
        *state = (SectorState){open.sector.start.floor,
                               tile->has_ceiling_height ? tile->ceiling_height : open.sector.start.ceiling,
                               open.sector.start.light};
        column.sector.floor_texture = texture_or(builder, tile, tile->floor, open.sector.floor_texture);
        column.wall_texture = open.wall_texture;
    }
    column.is_solid = state->floor >= state->ceiling;
    column.sector.ceiling_texture =
        tile->is_sky ? NONE : texture_or(builder, tile, tile->ceiling, open.sector.ceiling_texture);
    array_push(&columns->kinds, column);
    return columns->kinds.count - 1;
}

static bool lacks_ceiling(const TileDef *tile)
{
    return tile->is_solid && tile->has_tile_height && !tile->is_sky && !tile->ceiling.image.name &&
           !tile->ceiling.has_cell;
}

/* Each open tile's ceiling spreads over the nearest walls that stop short and have none of their own, and its
 * floor too under those that break. A shut door has no room to give. */
static void roof_low_walls(const Builder *builder, Columns *columns)
{
    typedef struct {
        Int2 square;
        int open_kind;
    } Roofed;
    const TileGrid *grid = &builder->source->grid;
    int first_roofed_kind = columns->kinds.count;
    ARRAY(Roofed) queue = {0};
    for (int i = 0; i < grid->size.x * grid->size.y; i++) {
        Int2 square = {i % grid->size.x, i / grid->size.x};
        if (!tile_at(builder, square, 0)->is_solid) array_push(&queue, (Roofed){square, columns->kind_at[i]});
    }

    NameTable by_key = {0};
    Arena keys = {0};
    for (int next = 0; next < queue.count; next++)
        for (int side = 0; side < TILE_SIDE_COUNT; side++) {
            Roofed to = {tile_beside(queue.items[next].square, side), queue.items[next].open_kind};
            if (!tile_grid_contains(grid, to.square)) continue;
            const TileDef *tile = tile_at(builder, to.square, 0);
            int *kind = &columns->kind_at[to.square.y * grid->size.x + to.square.x];
            const Sector *open = &columns->kinds.items[to.open_kind].sector;
            if (*kind >= first_roofed_kind ||
                !(tile->is_breakable ? open->start.ceiling > open->start.floor : lacks_ceiling(tile)))
                continue;

            const char *key =
                arena_format(&keys, "%d %d %a %d", *kind, open->ceiling_texture, (double)open->start.ceiling,
                             tile->is_breakable ? to.open_kind : NONE);
            if (names_find(&by_key, key) == NONE)
                names_set(&by_key, key, kind_under(builder, columns, tile, to.open_kind));
            *kind = names_find(&by_key, key);
            array_push(&queue, to);
        }
    names_free(&by_key);
    arena_free(&keys);
    array_free(&queue);
}

Columns columns_build(const MapSource *source, const Defs *defs, Level *level, Diagnostics *diag)
{
    const TileGrid *grid = &source->grid;
    Builder builder = {source, defs, level, diag, usual_ceiling(source, defs)};
    Columns columns = {.kind_at = memory_new((size_t)grid->size.x * (size_t)grid->size.y, sizeof(int))};
    NameTable by_key = {0};
    Arena keys = {0};

    for (int i = 0; i < grid->size.x * grid->size.y; i++) {
        Int2 square = {i % grid->size.x, i / grid->size.x};
        char key[KEY_SIZE];
        size_t length = write_key(grid, square, key);
        columns.kind_at[i] = names_find(&by_key, key);
        if (columns.kind_at[i] != NONE) continue;

        columns.kind_at[i] = columns.kinds.count;
        names_set(&by_key, arena_text(&keys, key, length), columns.kinds.count);
        Column column = grid->layer_count > 1 ? column_of_layers(&builder, square)
                                              : column_of_tile(&builder, tile_at(&builder, square, 0));
        array_push(&columns.kinds, column);
    }
    names_free(&by_key);
    arena_free(&keys);
    if (grid->layer_count == 1) roof_low_walls(&builder, &columns);
    return columns;
}

void columns_free(Columns *columns)
{
    array_free(&columns->kinds);
    free(columns->kind_at);
}

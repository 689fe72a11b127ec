#include "maps/volumes.h"

#include "level/grid.h"
#include "maps/columns.h"

#include <string.h>

/* The rest is left for rubble. */
enum { MOST_CHUNKS = CHUNK_LIMIT / 2 };

typedef struct {
    Level *level;
    const MapSource *source;
    const Defs *defs;
    Diagnostics *diag;
    int64_t chunk_count;
    bool lacks_fabrics;
} Builder;

static int texture_or(const Builder *builder, Ref image, int otherwise)
{
    return image.name ? pictures_add(&builder->level->textures, (Picture){.path = image.name}) : otherwise;
}

static bool is_same_fabric(const Fabric *a, const Fabric *b)
{
    return memcmp(a->textures, b->textures, sizeof a->textures) == 0 && a->material == b->material &&
           a->hangs == b->hangs;
}

/* Either texture may be NONE, for the material's. */
static int fabric_of(Builder *builder, Ref named, int side, int top, bool hangs)
{
    static const MaterialDef plain = {.hardness = 1.0f};
    int index = named.name ? named.index : builder->defs->config.material.index;
    const MaterialDef *material = index == NONE ? &plain : &builder->defs->materials.items[index];
    if (side == NONE) side = texture_or(builder, material->wall, NONE);
    if (top == NONE) top = texture_or(builder, material->top, side);
    Fabric fabric = {
        {side, top, texture_or(builder, material->inside, side)}, index, material->hardness, hangs};

    Level *level = builder->level;
    for (int i = 0; i < level->fabrics.count; i++)
        if (is_same_fabric(&level->fabrics.items[i], &fabric)) return i;
    builder->lacks_fabrics |= level->fabrics.count == FABRIC_LIMIT;
    if (!builder->lacks_fabrics) array_push(&level->fabrics, fabric);
    return level->fabrics.count - 1;
}

static void add_volume(Builder *builder, vec3s low, vec3s high, int fabric)
{
    /* Outwards, so that it meets floors and ceilings of any height; inwards for a hollow. */
    float slack = (fabric == NONE ? 0.999f : 0.001f) * VOXEL_SIZE;
    VoxelBox box = {voxel_at(glms_vec3_adds(low, slack)), voxel_at(glms_vec3_adds(high, VOXEL_SIZE - slack))};
    builder->chunk_count += voxel_box_volume(voxel_box_chunks(box));
    if (!voxel_box_is_empty(box)) array_push(&builder->level->volumes, (Volume){box, fabric});
}

static void add_tile(Builder *builder, Int2 square, int layer, const TileDef *tile, int fabric)
{
    vec2s low = v2((float)square.x, (float)square.y);
    int sector = level_sector_at(builder->level, glms_vec2_adds(low, 0.5f));
    if (sector == NONE) return;
    SectorState room = builder->level->sectors.items[sector].start;
    Gap span = {room.floor, tile->has_tile_height ? glm_min(tile->tile_height, room.ceiling) : room.ceiling};
    if (builder->source->grid.layer_count > 1) span = (Gap){(float)layer, (float)layer + 1.0f};
    add_volume(builder, v2_with_z(low, span.floor), v2_with_z(glms_vec2_adds(low, 1.0f), span.ceiling),
               fabric);
}

static void add_tiles(Builder *builder)
{
    const TileGrid *grid = &builder->source->grid;
    int area = grid->size.x * grid->size.y, last_tile = NONE, fabric = NONE;
    for (int i = 0; i < area * grid->layer_count; i++) {
        const TileDef *tile = grid->tiles[i] == NONE ? NULL : &builder->defs->tiles.items[grid->tiles[i]];
        if (!tile || !tile->is_breakable) continue;
        if (grid->tiles[i] != last_tile)
            fabric =
                fabric_of(builder, tile->material,
                          column_texture(builder->source, builder->level, builder->diag, tile, tile->wall),
                          NONE, tile->hangs);
        last_tile = grid->tiles[i];
        add_tile(builder, (Int2){i % grid->size.x, i % area / grid->size.x}, i / area, tile, fabric);
    }
}

static void add_written_volume(Builder *builder, const VolumeDef *def)
{
    vec3s low = glms_vec3_minv(def->from, def->to), high = glms_vec3_maxv(def->from, def->to);
    if (glms_vec3_min(glms_vec3_sub(high, low)) <= 0.0f) {
        diag_warning_at(builder->diag, def->origin, v3_xy(low),
                        "the volume is flat, and is skipped; from and to must differ in x, y and z");
        return;
    }
    int side = texture_or(builder, def->wall, NONE), top = texture_or(builder, def->top, NONE);
    int fabric = def->is_hollow ? NONE : fabric_of(builder, def->material, side, top, def->hangs);
    if (fabric != NONE && builder->level->fabrics.items[fabric].textures[FABRIC_SIDE] == NONE)
        diag_warning_at(builder->diag, def->origin, v3_xy(low),
                        "the volume is invisible: neither it nor its material has a wallTexture");
    add_volume(builder, low, high, fabric);
}

bool volumes_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    Builder builder = {&map->level, source, defs, diag};
    if (source->form == SOURCE_TILES) add_tiles(&builder);
    array_each (const VolumeDef, def, &source->def->volumes) add_written_volume(&builder, def);
    for (int i = 0; i < defs->weapons.count; i++)
        if (defs->weapons.items[i].has_wall)
            array_push(&map->wall_fabrics, (Int2){i, fabric_of(&builder, defs->weapons.items[i].wall.material,
                                                               NONE, NONE, false)});

    const DefHeader *header = &source->def->header;
    if (builder.chunk_count > MOST_CHUNKS)
        diag_error(diag, header->origin,
                   "the map '%s' has more than the limit of %d cubic tiles of breakable wall", header->name,
                   MOST_CHUNKS);
    if (builder.lacks_fabrics)
        diag_error(diag, header->origin, "the map '%s' has more than the limit of %d kinds of breakable wall",
                   header->name, FABRIC_LIMIT);
    return builder.chunk_count <= MOST_CHUNKS && !builder.lacks_fabrics;
}

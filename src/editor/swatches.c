#include "editor/swatches.h"

enum { ICON_SIDE = 64 };

void swatches_free(Swatches *swatches)
{
    materials_free(&swatches->materials);
    pictures_free(&swatches->pictures);
    array_free(&swatches->swatches);
    atlas_free(&swatches->atlas);
    arena_free(&swatches->arena);
    *swatches = (Swatches){0};
}

static Image icon_of(const Image *image, Arena *arena)
{
    PixelRect part = image_trim(image, (PixelRect){0, 0, image->width, image->height});
    int longest = int_max(int_max(part.width, part.height), ICON_SIDE);
    Image icon = {int_max(part.width * ICON_SIDE / longest, 1),
                  int_max(part.height * ICON_SIDE / longest, 1)};
    icon.pixels = arena_new(arena, Color, icon.width * icon.height);
    for (int y = 0; y < icon.height; y++)
        for (int x = 0; x < icon.width; x++)
            *image_pixel(&icon, x, y) = *image_pixel(image, part.x + x * part.width / icon.width,
                                                     part.y + y * part.height / icon.height);
    return icon;
}

static int find(Swatches *swatches, Picture picture)
{
    int index = pictures_add(&swatches->pictures, picture);
    if (index < swatches->swatches.count) return index;
    Image image = materials_picture(&swatches->materials, &picture);
    Swatch *swatch = arena_new(&swatches->arena, Swatch, 1);
    vec2s tiles = glms_vec2_divs(v2((float)image.width, (float)image.height), DOOM_UNITS_PER_TILE);
    *swatch = (Swatch){pattern_of(&image, &swatches->arena),
                       {image.width, image.height},
                       picture.cell_count.x > 0 ? v2(1, 1) : tiles,
                       icon_of(&image, &swatches->arena)};
    array_push(&swatches->swatches, swatch);
    image_free(&image);
    return index;
}

Swatch *swatches_image(Swatches *swatches, const char *path)
{
    if (!path) return NULL;
    int index = find(swatches, (Picture){path});
    return swatches->swatches.items[index];
}

Swatch *swatches_face(Swatches *swatches, const MapDef *map, TileFace face)
{
    Int2 cell = face.cell, count = map->sheet_cell_count;
    if (face.image.name || !face.has_cell) return swatches_image(swatches, face.image.name);
    if (!map->sheet.name || cell.x < 0 || cell.y < 0 || cell.x >= count.x || cell.y >= count.y) return NULL;
    int index = find(swatches, (Picture){map->sheet.name, cell, count});
    return swatches->swatches.items[index];
}

Swatch *swatches_tile(Swatches *swatches, const MapDef *map, const TileDef *tile)
{
    bool is_shut = tile->has_ceiling_height && tile->ceiling_height <= tile->floor_height;
    Swatch *swatch = is_shut && tile->triggers.count > 0 ? swatches_face(swatches, map, tile->upper) : NULL;
    if (!swatch && (tile->is_solid || is_shut)) swatch = swatches_face(swatches, map, tile->wall);
    const Defs *defs = swatches->materials.defs;
    if (!swatch && tile->is_breakable && defs->materials.count > 0)
        swatch = swatches_image(swatches, defs->materials.items[int_max(tile->material.index, 0)].wall.name);
    return swatch ? swatch : swatches_face(swatches, map, tile->floor);
}

Swatch *swatches_actor(Swatches *swatches, int actor)
{
    const Defs *defs = swatches->materials.defs;
    const VisualsDef *visuals = actor == NONE ? NULL : &defs->actors.items[actor].visuals;
    const AnimationGroup *group = visuals ? visuals->poses[POSE_DEFAULT] : NULL;
    const Clip *clip = group ? animation_group_clip(group, v3(-1, 0, 0)) : NULL;
    if (!clip || clip->count == 0 || clip->frames->picture == NONE) return NULL;
    int index = find(swatches, defs->pictures.list.items[clip->frames->picture]);
    return swatches->swatches.items[index];
}

static AtlasRegion upload(Swatches *swatches, const Image *image)
{
    return atlas_add(&swatches->atlas, image, NULL, (PixelRect){0, 0, image->width, image->height});
}

AtlasRegion swatches_icon(Swatches *swatches, Swatch *swatch)
{
    if (!swatch->region.texture) swatch->region = upload(swatches, &swatch->icon);
    return swatch->region;
}

AtlasRegion swatches_disc(Swatches *swatches)
{
    if (swatches->disc.texture) return swatches->disc;
    const float radius = ICON_SIDE / 2.0f;
    Image image = image_new(ICON_SIDE, ICON_SIDE);
    for (int y = 0; y < ICON_SIDE; y++)
        for (int x = 0; x < ICON_SIDE; x++) {
            float inside = radius - glms_vec2_norm(v2((float)x + 0.5f - radius, (float)y + 0.5f - radius));
            *image_pixel(&image, x, y) = (Color){255, 255, 255, (uint8_t)(255 * glm_clamp_zo(inside / 1.5f))};
        }
    swatches->disc = upload(swatches, &image);
    image_free(&image);
    return swatches->disc;
}

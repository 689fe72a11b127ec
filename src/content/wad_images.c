#include "content/wad_images.h"

#include "content/png.h"

#include <string.h>

enum {
    FLAT_SIDE = 64,
    TEXTURE_HEADER_SIZE = 22,
    TEXTURE_PART_SIZE = 10,
    PATCH_HEADER_SIZE = 8,
    LAST_POST = 255,
    MOST_COATS = 4
};

static void report_damage(const Wads *wads, int lump, const char *what)
{
    diag_error(wads->diag, wads_origin(wads, lump), "the lump %s is damaged: %s",
               wads->lumps.items[lump].name, what);
}

static void read_palette(Wads *wads, int lump, const Bytes *bytes)
{
    if (bytes->count < 3 * COUNT_OF(wads->palette)) {
        report_damage(wads, lump, "it has fewer than 256 colours");
        return;
    }
    for (size_t i = 0; i < (size_t)COUNT_OF(wads->palette); i++)
        wads->palette[i] =
            (Color){bytes->items[3 * i], bytes->items[3 * i + 1], bytes->items[3 * i + 2], 255};
}

/* The number of records that the lump begins by promising, or 0 if it has no room for them. */
static int record_count(const Wads *wads, int lump, const Bytes *bytes, int record_size)
{
    int count = bytes->count >= 4 ? wad_i32(bytes->items) : -1;
    if (count >= 0 && count <= (bytes->count - 4) / record_size) return count;
    report_damage(wads, lump, "it is shorter than its count says");
    return 0;
}

static void read_patch_names(Wads *wads, int lump, const Bytes *bytes)
{
    wads->patch_names.count = 0;
    for (size_t i = 0, count = (size_t)record_count(wads, lump, bytes, WAD_NAME_LENGTH); i < count; i++)
        array_push(&wads->patch_names, wad_name(&wads->arena, bytes->items + 4 + i * WAD_NAME_LENGTH));
}

static bool read_texture(Wads *wads, const Bytes *bytes, int offset)
{
    if (offset < 0 || offset > bytes->count - TEXTURE_HEADER_SIZE) return false;
    const unsigned char *record = bytes->items + offset, *part = record + TEXTURE_HEADER_SIZE;
    WadTexture texture = {
        {wad_i16(record + 12), wad_i16(record + 14)}, wads->parts.count, wad_u16(record + 20)};
    if (texture.part_count > (bytes->count - offset - TEXTURE_HEADER_SIZE) / TEXTURE_PART_SIZE ||
        int_min(texture.size.x, texture.size.y) < 1 ||
        int_max(texture.size.x, texture.size.y) > IMAGE_SIDE_LIMIT)
        return false;

    for (int i = 0; i < texture.part_count; i++, part += TEXTURE_PART_SIZE) {
        if (wad_u16(part + 4) >= wads->patch_names.count) return false;
        array_push(&wads->parts, (TexturePart){wads->patch_names.items[wad_u16(part + 4)],
                                               {wad_i16(part), wad_i16(part + 2)}});
    }
    wad_list_add(&wads->textures, wad_name(&wads->arena, record), wads->composites.count);
    array_push(&wads->composites, texture);
    return true;
}

static void read_textures(Wads *wads, int lump, const Bytes *bytes)
{
    /* Textures may not share their parts' bytes, which would let a small lump ask for any amount of memory.
     */
    int most_parts = wads->parts.count + bytes->count / TEXTURE_PART_SIZE;
    for (size_t i = 0, count = (size_t)record_count(wads, lump, bytes, 4);
         i < count && wads->parts.count <= most_parts; i++)
        if (!read_texture(wads, bytes, wad_i32(bytes->items + 4 + 4 * i)))
            report_damage(wads, lump, "a texture has a bad offset, size or patch number");
}

void wad_read_image_tables(Wads *wads, int first_lump)
{
    static const struct {
        const char *name;
        void (*read)(Wads *wads, int lump, const Bytes *bytes);
    } tables[] = {{"PLAYPAL", read_palette},
                  {"PNAMES", read_patch_names},
                  {"TEXTURE1", read_textures},
                  {"TEXTURE2", read_textures}};

    Bytes bytes = {0};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        int lump = names_find(&wads->by_name, tables[i].name);
        if (lump >= first_lump && wads_read(wads, lump, &bytes)) tables[i].read(wads, lump, &bytes);
    }
    array_free(&bytes);
}

void wad_add_plain_texture(Wads *wads, const char *name)
{
    wad_list_add(&wads->textures, name, wads->composites.count);
    array_push(&wads->composites, (WadTexture){.first_part = wads->parts.count, .part_count = 1});
    array_push(&wads->parts, (TexturePart){.patch = name});
}

/* Posts may overlap, and columns may share them, so a column that paints itself over and over counts as
 * damaged. */
static bool paint_column(const Wads *wads, const Bytes *bytes, int at, Image *image, int x)
{
    int budget = MOST_COATS * (image->height + LAST_POST);
    for (int top = -1; at >= 0 && at < bytes->count && budget > 0; at += bytes->items[at + 1] + 4) {
        if (bytes->items[at] == LAST_POST) return true;
        if (at + 3 > bytes->count || at + 3 + bytes->items[at + 1] > bytes->count) return false;
        /* A tall patch reaches past row 254 with a top that is not below the last, and counts on from it. */
        top = bytes->items[at] + (bytes->items[at] <= top ? top : 0);
        if (top >= image->height) return true;
        for (int i = 0; i < int_min(bytes->items[at + 1], image->height - top); i++)
            *image_pixel(image, x, top + i) = wads->palette[bytes->items[at + 3 + i]];
        budget -= 1 + bytes->items[at + 1];
    }
    return false;
}

static Image decode_patch(const Wads *wads, int lump, const Bytes *bytes)
{
    Int2 size = bytes->count >= PATCH_HEADER_SIZE ? (Int2){wad_i16(bytes->items), wad_i16(bytes->items + 2)}
                                                  : (Int2){0};
    if (int_min(size.x, size.y) < 1 || int_max(size.x, size.y) > IMAGE_SIDE_LIMIT ||
        PATCH_HEADER_SIZE + 4 * size.x > bytes->count) {
        report_damage(wads, lump, "it is not a picture");
        return (Image){0};
    }
    Image image = image_new(size.x, size.y);
    image.pivot = (Int2){wad_i16(bytes->items + 4), wad_i16(bytes->items + 6)};
    bool is_whole = true;
    for (int x = 0; x < image.width; x++)
        is_whole &=
            paint_column(wads, bytes, wad_i32(bytes->items + PATCH_HEADER_SIZE + 4 * (size_t)x), &image, x);
    if (!is_whole) report_damage(wads, lump, "a column runs past its end");
    return image;
}

static Image decode_flat(const Wads *wads, int lump, const Bytes *bytes)
{
    if (bytes->count < FLAT_SIDE * FLAT_SIDE) {
        report_damage(wads, lump, "it is too short for a flat");
        return (Image){0};
    }
    int side = FLAT_SIDE;
    while (side < IMAGE_SIDE_LIMIT && 4 * side * side <= bytes->count) side *= 2;
    Image image = image_new(side, side);
    for (int i = 0; i < side * side; i++) image.pixels[i] = wads->palette[bytes->items[i]];
    return image;
}

static Image load_lump(const Wads *wads, int lump, bool is_flat)
{
    Bytes bytes = {0};
    Image image = {0};
    if (lump == NONE || !wads_read(wads, lump, &bytes)) {
        array_free(&bytes);
        return image;
    }
    if (png_has_signature(&bytes)) {
        image = image_decode(&bytes, wads_origin(wads, lump), wads->lumps.items[lump].name, wads->diag);
        image.pivot = png_pivot(&bytes);
    } else {
        image = (is_flat ? decode_flat : decode_patch)(wads, lump, &bytes);
    }
    array_free(&bytes);
    return image;
}

static void paint_over(Image *image, const Image *patch, Int2 at)
{
    for (int y = int_max(-at.y, 0); y < int_min(patch->height, image->height - at.y); y++)
        for (int x = int_max(-at.x, 0); x < int_min(patch->width, image->width - at.x); x++)
            if (image_pixel(patch, x, y)->a > 0)
                *image_pixel(image, at.x + x, at.y + y) = *image_pixel(patch, x, y);
}

static Image load_texture(const Wads *wads, const char *name)
{
    int index = wad_list_find(&wads->textures, name);
    if (index == NONE) return (Image){0};
    const WadTexture *texture = &wads->composites.items[index];
    if (texture->size.x == 0) return load_lump(wads, names_find(&wads->by_name, name), false);

    Origin origin = {array_last(&wads->files)->shown, 0};
    Image image = image_new(texture->size.x, texture->size.y);
    int64_t budget = (int64_t)IMAGE_SIDE_LIMIT * IMAGE_SIDE_LIMIT;
    for (int i = 0; i < texture->part_count; i++) {
        if (budget <= 0) {
            diag_error(wads->diag, origin,
                       "the patches of the texture %s are past the limit of %d x %d pixels in all", name,
                       IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
            break;
        }
        const TexturePart *part = &wads->parts.items[texture->first_part + i];
        int lump = names_find(&wads->by_name, part->patch);
        if (lump == NONE)
            diag_warning(wads->diag, origin, "the texture %s needs the missing patch %s", name, part->patch);
        Image patch = load_lump(wads, lump, false);
        paint_over(&image, &patch, part->position);
        budget -= (int64_t)patch.width * patch.height + (lump == NONE ? 0 : wads->lumps.items[lump].size);
        image_free(&patch);
    }
    return image;
}

static const char *after(const char *path, const char *prefix)
{
    return name_starts_with(path, prefix) ? path + strlen(prefix) : NULL;
}

bool wad_has_path(const Wads *wads, const char *path)
{
    if (after(path, WAD_FLAT_PREFIX))
        return wad_list_find(&wads->flats, after(path, WAD_FLAT_PREFIX)) != NONE;
    if (after(path, WAD_TEXTURE_PREFIX))
        return wad_list_find(&wads->textures, after(path, WAD_TEXTURE_PREFIX)) != NONE;
    return after(path, WAD_PREFIX) && names_find(&wads->by_name, after(path, WAD_PREFIX)) != NONE;
}

Image wad_load_image(const Wads *wads, const char *path)
{
    if (after(path, WAD_FLAT_PREFIX))
        return load_lump(wads, wad_list_find(&wads->flats, after(path, WAD_FLAT_PREFIX)), true);
    if (after(path, WAD_TEXTURE_PREFIX)) return load_texture(wads, after(path, WAD_TEXTURE_PREFIX));
    return load_lump(wads, names_find(&wads->by_name, path + strlen(WAD_PREFIX)), false);
}

int wad_texture_height(const Wads *wads, const char *name)
{
    int index = wad_list_find(&wads->textures, name);
    return index == NONE ? 0 : wads->composites.items[index].size.y;
}

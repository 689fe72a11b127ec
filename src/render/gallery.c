#include "render/gallery.h"

enum { STAND_IN_SIDE = 64 };

Gallery gallery_create(Content *content, const Pictures *pictures)
{
    size_t count = (size_t)pictures->list.count;
    return (Gallery){content, pictures, pictures->list.count, memory_new(count, sizeof(Sprite)),
                     .coverings = memory_new(count, sizeof(Covering))};
}

void gallery_free(Gallery *gallery)
{
    for (int i = 0; i < gallery->count; i++)
        if (gallery->coverings[i].texture) glDeleteTextures(1, &gallery->coverings[i].texture);
    free(gallery->sprites);
    free(gallery->coverings);
    atlas_free(&gallery->atlas);
    array_each (Image, sheet, &gallery->sheets) image_free(sheet);
    array_free(&gallery->sheets);
    names_free(&gallery->sheets_by_path);
    *gallery = (Gallery){0};
}

static Image make_stand_in(void)
{
    Image image = image_new(STAND_IN_SIDE, STAND_IN_SIDE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_pixel(&image, x, y) = (x ^ y) & 8 ? (Color){118, 104, 122, 255} : (Color){84, 78, 90, 255};
    return image;
}

static const Image *load_sheet(Gallery *gallery, const char *path)
{
    if (names_find(&gallery->sheets_by_path, path) == NONE) {
        names_set(&gallery->sheets_by_path, path, gallery->sheets.count);
        array_push(&gallery->sheets, image_load(gallery->content, path));
    }
    return &gallery->sheets.items[names_find(&gallery->sheets_by_path, path)];
}

static Image load_picture(Gallery *gallery, const Picture *picture)
{
    Image image = {0};
    if (picture->packed) {
        const PackedFrame *frame = picture->packed;
        const Image *sheet = load_sheet(gallery, picture->path);
        if (sheet->pixels) image = image_new(frame->whole.x, frame->whole.y);
        image_paste(&image, frame->offset, sheet,
                    (PixelRect){frame->position.x, frame->position.y, frame->size.x, frame->size.y});
    } else if (picture->cell_count.x == 0) {
        image = image_load(gallery->content, picture->path);
    } else {
        const Image *sheet = load_sheet(gallery, picture->path);
        if (sheet->pixels) image = image_crop(sheet, image_cell(sheet, picture->cell, picture->cell_count));
    }
    return image.pixels ? image : make_stand_in();
}

const Sprite *gallery_sprite(Gallery *gallery, int picture)
{
    Sprite *sprite = &gallery->sprites[picture];
    if (sprite->region.texture) return sprite;

    Image image = load_picture(gallery, &gallery->pictures->list.items[picture]);
    PixelRect kept = image_trim(&image, (PixelRect){0, 0, image.width, image.height});
    float width = (float)image.width, height = (float)image.height;
    *sprite = (Sprite){atlas_add(&gallery->atlas, &image, kept),
                       {(float)kept.x / width, (float)kept.y / height, (float)(kept.x + kept.width) / width,
                        (float)(kept.y + kept.height) / height},
                       {image.width, image.height},
                       image.pivot};
    image_free(&image);
    return sprite;
}

const Covering *gallery_covering(Gallery *gallery, int picture)
{
    Covering *covering = &gallery->coverings[picture];
    if (covering->texture) return covering;

    const Picture *source = &gallery->pictures->list.items[picture];
    Image image = load_picture(gallery, source);
    vec2s size = glms_vec2_divs(v2((float)image.width, (float)image.height), DOOM_UNITS_PER_TILE);
    *covering = (Covering){gl_texture_create(&image, true), source->cell_count.x == 0 ? size : v2(1, 1)};
    image_free(&image);
    return covering;
}

#include "content/image.h"

#include "base/file.h"
#include "content/png.h"
#include "content/wad_images.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>
#include <xxhash.h>

enum { CHANNELS = 4 };

Image image_new(int width, int height)
{
    return (Image){width, height, memory_new((size_t)width * (size_t)height, sizeof(Color))};
}

Image image_decode(const Bytes *bytes, Origin origin, const char *name, Diagnostics *diag)
{
    Image image = {0};
    if (stbi_info_from_memory(bytes->items, bytes->count, &image.width, &image.height, NULL) &&
        int_max(image.width, image.height) > IMAGE_SIDE_LIMIT) {
        diag_error(diag, origin, "%s is %d x %d, past the limit of %d x %d", name, image.width, image.height,
                   IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
        return (Image){0};
    }
    if (png_has_signature(bytes) && png_is_cut_short(bytes)) {
        diag_error(diag, origin, "cannot read %s as an image: it is cut short", name);
        return (Image){0};
    }
    image.pixels = (Color *)stbi_load_from_memory(bytes->items, bytes->count, &image.width, &image.height,
                                                  NULL, CHANNELS);
    if (image.pixels) return image;
    /* The library gives no size for an image that it finds too large itself. */
    if (strstr(stbi_failure_reason(), "large"))
        diag_error(diag, origin, "%s is past the limit of %d x %d", name, IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    else
        diag_error(diag, origin, "cannot read %s as an image: %s", name, stbi_failure_reason());
    return (Image){0};
}

Image image_load(Content *content, const char *path)
{
    if (name_starts_with(path, WAD_PREFIX)) return wad_load_image(content_wads(content), path);
    ContentFile file = content_find(content, path);
    Bytes bytes = {0};
    Image image = {0};
    if (file.mounted && content_read(content, file, IMAGE_FILE_LIMIT, &bytes))
        image = image_decode(&bytes, (Origin){file.shown, 0}, "it", content_diagnostics(content));
    array_free(&bytes);
    return image;
}

static void collect(void *bytes, void *data, int size)
{
    bytes_append(bytes, data, (size_t)size);
}

bool image_save_png(const Image *image, const char *path, Diagnostics *diag)
{
    Bytes png = {0};
    stbi_write_png_to_func(collect, &png, image->width, image->height, CHANNELS, image->pixels, 0);
    bool saved = file_write(path, &png, diag);
    array_free(&png);
    return saved;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

uint64_t image_hash(const Image *image)
{
    return XXH3_64bits(image->pixels, (size_t)image->width * (size_t)image->height * sizeof(Color));
}

PixelRect image_cell(const Image *sheet, Int2 cell, Int2 cell_count)
{
    int left = cell.x * sheet->width / cell_count.x, right = (cell.x + 1) * sheet->width / cell_count.x;
    int top = cell.y * sheet->height / cell_count.y, bottom = (cell.y + 1) * sheet->height / cell_count.y;
    return (PixelRect){left, top, int_max(right - left, 1), int_max(bottom - top, 1)};
}

PixelRect image_trim(const Image *image, PixelRect within)
{
    Int2 low = {image->width, image->height}, high = {-1, -1};
    for (int y = within.y; y < within.y + within.height; y++)
        for (int x = within.x; x < within.x + within.width; x++) {
            if (image_pixel(image, x, y)->a == 0) continue;
            low = (Int2){int_min(low.x, x), int_min(low.y, y)};
            high = (Int2){int_max(high.x, x), y};
        }
    if (high.x < 0) return (PixelRect){within.x, within.y, 0, 0};
    return (PixelRect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void image_paste(Image *onto, Int2 position, const Image *image, PixelRect part)
{
    int width = int_min(part.width, int_min(image->width - part.x, onto->width - position.x));
    int height = int_min(part.height, int_min(image->height - part.y, onto->height - position.y));
    for (int y = 0; width > 0 && y < height; y++)
        memcpy(image_pixel(onto, position.x, position.y + y), image_pixel(image, part.x, part.y + y),
               (size_t)width * sizeof(Color));
}

Image image_crop(const Image *image, PixelRect part)
{
    Image cropped = image_new(part.width, part.height);
    image_paste(&cropped, (Int2){0, 0}, image, part);
    return cropped;
}

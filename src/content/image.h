/* image.h: pictures as pixels in memory. */
#pragma once
#include "base/fields.h"
#include "content/content.h"

enum { IMAGE_SIDE_LIMIT = 8192, IMAGE_FILE_LIMIT = 512 << 20 };

/* Row 0 is the top. All zeros is no image. */
typedef struct {
    int width, height;
    Color *pixels;
    Int2 pivot; /* where a WAD's picture stands, from its top left */
} Image;

typedef struct {
    int x, y, width, height;
} PixelRect;

static inline Color *image_pixel(const Image *image, int x, int y)
{
    return &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
}

/* Clear, until it is painted. */
Image image_new(int width, int height);
/* No image when the file is missing, or, after an error, when it is unreadable or too large. */
Image image_load(Content *content, const char *path);
/* `name` is what to call it in an error. */
Image image_decode(const Bytes *bytes, Origin origin, const char *name, Diagnostics *diag);
bool image_save_png(const Image *image, const char *path, Diagnostics *diag);
void image_free(Image *image);
/* Of its pixels. */
uint64_t image_hash(const Image *image);

/* One of the equal cells of a sheet, counted from the top left. It has at least one pixel. */
PixelRect image_cell(const Image *sheet, Int2 cell, Int2 cell_count);
/* The least part of `within` that holds all that is not clear. It may be empty. */
PixelRect image_trim(const Image *image, PixelRect within);
/* Leaves out whatever lies outside either image. */
void image_paste(Image *onto, Int2 position, const Image *image, PixelRect part);
Image image_crop(const Image *image, PixelRect part);

/* raster.h: flat shapes drawn into an image by the CPU. Without a GPU that is several times faster than
 * OpenGL's way, and needs no polygon to be cut into triangles. Positions are pixels from the top left. */
#pragma once
#include "base/array.h"
#include "content/image.h"

enum { PATTERN_SIDE = 64, PATTERN_LEVELS = 7 };

/* A picture that repeats, at every halving of its side. */
typedef struct {
    Color *levels[PATTERN_LEVELS];
} Pattern;

/* Its pixels are in `arena`. */
Pattern pattern_of(const Image *image, Arena *arena);

typedef struct {
    const Pattern *pattern; /* NULL for the plain tint */
    Color tint;             /* 128 leaves a pattern's colour as it is */
    vec2s period;           /* of the pattern */
    bool is_hatched;
} Paint;

/* Set the first three members. A pixel comes out the same whatever the clip, so an image can be made in
 * parts. */
typedef struct {
    Image *image;
    Int2 origin; /* the position of the image's top left pixel */
    PixelRect clip;
    IntArray crossings;
} Raster;

void raster_free(Raster *raster);

void raster_box(Raster *raster, vec2s low, vec2s high, const Paint *paint);
/* Add each edge of a shape, and then fill it by the even-odd rule. */
void raster_add_edge(Raster *raster, vec2s from, vec2s to);
void raster_fill(Raster *raster, const Paint *paint);
/* A smooth one, a pixel wide. */
void raster_line(Raster *raster, vec2s from, vec2s to, Color color);

#include "editor/raster.h"

enum { FRACTION_BITS = 16, HATCH_PERIOD = 8 };

/* The mean of a part of the image, as it would look over black. */
static Color mean_of(const Image *image, PixelRect part)
{
    int sums[3] = {0};
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            Color pixel = *image_pixel(image, x, y);
            if (pixel.a > 0) sums[0] += pixel.r, sums[1] += pixel.g, sums[2] += pixel.b;
        }
    int count = part.width * part.height;
    return (Color){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count), (uint8_t)(sums[2] / count), 255};
}

Pattern pattern_of(const Image *image, Arena *arena)
{
    Pattern pattern;
    Image larger = *image;
    for (int level = 0, side = PATTERN_SIDE; level < PATTERN_LEVELS; level++, side /= 2) {
        pattern.levels[level] = arena_new(arena, Color, side * side);
        for (int i = 0; i < side * side; i++)
            pattern.levels[level][i] =
                mean_of(&larger, image_cell(&larger, (Int2){i % side, i / side}, (Int2){side, side}));
        larger = (Image){side, side, pattern.levels[level]};
    }
    return pattern;
}

void raster_free(Raster *raster)
{
    array_free(&raster->crossings);
}

static uint8_t tinted(uint8_t value, uint8_t tint)
{
    return (uint8_t)int_min(value * tint >> 7, 255);
}

/* Where in the pattern a pixel's middle is, as a fraction of 2 to the 32. */
static uint32_t phase_at(int position, uint32_t step)
{
    return (uint32_t)position * step + step / 2;
}

static void pattern_span(const Raster *raster, int y, int left, int end, const Paint *paint)
{
    int level = 0;
    while (level < PATTERN_LEVELS - 1 && (float)(PATTERN_SIDE >> level) > paint->period.x) level++;
    int bits = PATTERN_LEVELS - 1 - level, shift = FRACTION_BITS - bits;
    uint32_t across = (uint32_t)(0x1p32 / glm_max(paint->period.x, 2.0f)),
             down = (uint32_t)(0x1p32 / glm_max(paint->period.y, 2.0f));
    const Color *texels = paint->pattern->levels[level] +
                          (phase_at(raster->origin.y + y, down) >> FRACTION_BITS >> shift << bits);
    Color row[PATTERN_SIDE], tint = paint->tint, *pixel = image_pixel(raster->image, left, y);
    uint32_t phase = phase_at(raster->origin.x + left, across);
    bool is_long = end - left > 1 << bits;
    for (int i = 0; is_long && i < 1 << bits; i++)
        row[i] = (Color){tinted(texels[i].r, tint.r), tinted(texels[i].g, tint.g),
                         tinted(texels[i].b, tint.b), 255};
    for (int x = left; x < end; x++, phase += across) {
        uint32_t i = phase >> FRACTION_BITS >> shift;
        *pixel++ = is_long ? row[i]
                           : (Color){tinted(texels[i].r, tint.r), tinted(texels[i].g, tint.g),
                                     tinted(texels[i].b, tint.b), 255};
    }
}

static void blend(Color *pixel, Color color, int alpha)
{
    pixel->r = (uint8_t)(pixel->r + (color.r - pixel->r) * alpha / 255);
    pixel->g = (uint8_t)(pixel->g + (color.g - pixel->g) * alpha / 255);
    pixel->b = (uint8_t)(pixel->b + (color.b - pixel->b) * alpha / 255);
}

static void fill_span(const Raster *raster, int y, int left, int end, const Paint *paint)
{
    if (left >= end) return;
    Color *row = image_pixel(raster->image, 0, y), tint = paint->tint;
    if (paint->pattern) pattern_span(raster, y, left, end, paint);
    for (int x = left; !paint->pattern && x < end; x++) row[x] = tint;
    for (int x = left; paint->is_hatched && x < end; x++)
        if ((unsigned)(x + y + raster->origin.x + raster->origin.y) % HATCH_PERIOD == 0)
            blend(&row[x], (Color){150, 200, 255}, 110);
}

/* The first pixel whose middle is at or after the position, within the clip. */
static int column_from(const Raster *raster, float x)
{
    return int_clamp(-int_floor(0.5f - x) - raster->origin.x, raster->clip.x,
                     raster->clip.x + raster->clip.width);
}

static int row_from(const Raster *raster, float y)
{
    return int_clamp(-int_floor(0.5f - y) - raster->origin.y, raster->clip.y,
                     raster->clip.y + raster->clip.height);
}

void raster_box(Raster *raster, vec2s low, vec2s high, const Paint *paint)
{
    int left = column_from(raster, low.x), end = column_from(raster, high.x);
    for (int y = row_from(raster, low.y), bottom = row_from(raster, high.y); y < bottom; y++)
        fill_span(raster, y, left, end, paint);
}

void raster_add_edge(Raster *raster, vec2s from, vec2s to)
{
    vec2s top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    for (int y = row_from(raster, top.y), end = row_from(raster, bottom.y); y < end; y++) {
        float x =
            top.x + (bottom.x - top.x) * ((float)(y + raster->origin.y) + 0.5f - top.y) / (bottom.y - top.y);
        array_push(&raster->crossings, y << FRACTION_BITS | column_from(raster, x));
    }
}

void raster_fill(Raster *raster, const Paint *paint)
{
    const int mask = (1 << FRACTION_BITS) - 1;
    array_sort(&raster->crossings, int_compare);
    for (int i = 0; i + 1 < raster->crossings.count; i += 2) {
        const int *pair = raster->crossings.items + i;
        fill_span(raster, pair[0] >> FRACTION_BITS, pair[0] & mask, pair[1] & mask, paint);
    }
    raster->crossings.count = 0;
}

static void plot(const Raster *raster, Int2 place, Color color, float share)
{
    const PixelRect *clip = &raster->clip;
    if ((unsigned)(place.x - clip->x) < (unsigned)clip->width &&
        (unsigned)(place.y - clip->y) < (unsigned)clip->height)
        blend(image_pixel(raster->image, place.x, place.y), color, (int)((float)color.a * share));
}

void raster_line(Raster *raster, vec2s from, vec2s to, Color color)
{
    int major = fabsf(to.y - from.y) > fabsf(to.x - from.x), minor = !major;
    vec2s start = from.raw[major] < to.raw[major] ? from : to,
          finish = from.raw[major] < to.raw[major] ? to : from;
    int (*const pixel_from)(const Raster *, float) = major ? row_from : column_from;
    int origin[] = {raster->origin.x, raster->origin.y}, first = pixel_from(raster, start.raw[major]),
        end = pixel_from(raster, finish.raw[major]);
    if (first >= end) return;
    float slope = (finish.raw[minor] - start.raw[minor]) / (finish.raw[major] - start.raw[major]);
    /* One that runs along an axis is kept sharp. */
    if (slope == 0.0f) start.raw[minor] = floorf(start.raw[minor]) + 0.5f;
    for (int along = first; along < end; along++) {
        float across =
            start.raw[minor] + slope * ((float)(along + origin[major]) + 0.5f - start.raw[major]) - 0.5f;
        int near = int_floor(across), place = near - origin[minor];
        float share = across - (float)near;
        plot(raster, major ? (Int2){place, along} : (Int2){along, place}, color, 1.0f - share);
        if (share > 0.0f)
            plot(raster, major ? (Int2){place + 1, along} : (Int2){along, place + 1}, color, share);
    }
}

/* studio.h: tests that run on each tier, and finding things in their pictures. */
#pragma once
#include "lens.h"

/* Slate is then matt on every tier, given a map with no specular. */
#define MATT_SLATE "<TextureDefinition name='slate.png' isBlinnPhong='true' specular='0'/>"

// clang-format off
#define ON_TIER(test, tier) {#test " (" #tier ")", test, NULL, NULL, &(Tier){tier}}
// clang-format on
#define ON_UPPER_TIERS(test) ON_TIER(test, TIER_MEDIUM), ON_TIER(test, TIER_HIGH)
#define ON_EACH_TIER(test) ON_TIER(test, TIER_LOW), ON_UPPER_TIERS(test)

static inline Tier tier_of(void **state)
{
    return *(const Tier *)*state;
}

/* It lasts for the next few calls. */
__attribute__((format(printf, 1, 2))) static inline const char *text(const char *format, ...)
{
    static char texts[8][4096];
    static int next;
    char *into = texts[next++ % COUNT_OF(texts)];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(into, sizeof texts[0], format, values);
    va_end(values);
    assert_in_range(length, 0, sizeof texts[0] - 1);
    return into;
}

static inline void paint_plain(Scratch *scratch, const char *name, Color color)
{
    Diagnostics diag = {.echo = stderr};
    assert_true(image_save_png(&(Image){1, 1, &color}, scratch_path(scratch, name), &diag));
    diag_free(&diag);
}

static inline vec3s light_in(Color color)
{
    return v3(light_of(color.r), light_of(color.g), light_of(color.b));
}

static inline Color color_of_light(vec3s light)
{
    return (Color){(uint8_t)int_round(shown_as(light.x)), (uint8_t)int_round(shown_as(light.y)),
                   (uint8_t)int_round(shown_as(light.z)), 255};
}

/* The share of a lamp's light that reaches so far from it. */
static inline float fade_at(vec3s offset, float radius)
{
    return powf(glm_max(1 - glms_vec3_norm2(offset) / (radius * radius), 0), 2);
}

/* A frame to compare with the next. Free it. */
static inline Image copy_of(const Image *frame)
{
    return image_crop(frame, (PixelRect){0, 0, frame->width, frame->height});
}

static inline int count_differences(const Image *a, const Image *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) count += color_distance(a->pixels[i], b->pixels[i]) > 8;
    return count;
}

/* The letter of the nearest corner of the colour cube, which tone mapping and bloom leave alone. */
static inline char hue_of(Color color)
{
    return "KRGYBMCW"[(color.r > 170) + 2 * (color.g > 170) + 4 * (color.b > 170)];
}

#define assert_hue(color, letter) assert_string_equal(((char[]){hue_of(color), 0}), ((char[]){letter, 0}))

typedef struct {
    int area;
    vec2s centre;
} Patch;

/* All the pixels of one hue. */
static inline Patch patch_of(const Image *frame, char letter)
{
    Patch patch = {0};
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            if (hue_of(*image_pixel(frame, x, y)) != letter) continue;
            patch.area++;
            patch.centre = glms_vec2_add(patch.centre, v2((float)x + 0.5f, (float)y + 0.5f));
        }
    patch.centre = glms_vec2_divs(patch.centre, (float)patch.area);
    return patch;
}

#define assert_patch_near(frame, camera, letter, point, pixels)                                             \
    assert_near(glms_vec2_distance(patch_of(frame, letter).centre, pixel_towards(frame, camera, point)), 0, \
                pixels)
#define assert_patch_at(frame, camera, letter, point) assert_patch_near(frame, camera, letter, point, 1)

/* Offsets are from the player's start. */
static inline vec3s near_start(const Stage *stage, float x, float y, float z)
{
    return glms_vec3_add(stage->start, v3(x, y, z));
}

static inline FrameFacts facts_of(const Stage *stage)
{
    return renderer_facts(stage->screen.renderer);
}

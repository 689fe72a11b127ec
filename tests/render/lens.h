/* lens.h: which pixel shows which point, worked out apart from the renderer's matrices. */
#pragma once
#include "collide/ray.h"
#include "support/stage.h"

#define FRAME_SIZE ((Int2){160, 120})

/* With this light, and no other, a surface shows its texture's own colours. */
#define PLAIN_LIGHT "ambientIntensity='1' sunIntensity='0' "

typedef struct {
    vec3s ahead, right, up;
    float focal_length; /* in pixels */
} Lens;

static inline Lens lens_of(Camera camera, Int2 size)
{
    float yaw = glm_rad(camera.yaw), pitch = glm_rad(camera.pitch);
    vec3s ahead = v3(cosf(yaw) * cosf(pitch), sinf(yaw) * cosf(pitch), -sinf(pitch));
    vec3s right = v3(sinf(yaw), -cosf(yaw), 0);
    return (Lens){ahead, right, glms_vec3_cross(right, ahead),
                  (float)size.y / 2 / tanf(glm_rad(camera.field_of_view) / 2)};
}

/* `pixel` is from the top left corner of a frame of that size. */
static inline Ray lens_ray(Camera camera, Int2 size, vec2s pixel)
{
    Lens lens = lens_of(camera, size);
    vec3s way = glms_vec3_scale(lens.ahead, lens.focal_length);
    way = v3_along(v3_along(way, lens.right, pixel.x - (float)size.x / 2), lens.up,
                   (float)size.y / 2 - pixel.y);
    return (Ray){camera.position, glms_vec3_normalize(way), 1000};
}

/* From the top left corner. The point must be in the picture. */
static inline vec2s pixel_towards(const Image *frame, Camera camera, vec3s point)
{
    Lens lens = lens_of(camera, (Int2){frame->width, frame->height});
    vec3s offset = glms_vec3_sub(point, camera.position);
    float scale = lens.focal_length / glms_vec3_dot(offset, lens.ahead);
    float x = (float)frame->width / 2 + glms_vec3_dot(offset, lens.right) * scale;
    float y = (float)frame->height / 2 - glms_vec3_dot(offset, lens.up) * scale;
    assert_true(scale > 0 && x >= 0 && x < (float)frame->width && y >= 0 && y < (float)frame->height);
    return v2(x, y);
}

static inline Color color_towards(const Image *frame, Camera camera, vec3s point)
{
    vec2s pixel = pixel_towards(frame, camera, point);
    return *image_pixel(frame, int_floor(pixel.x), int_floor(pixel.y));
}

/* A free camera, with no HUD. */
static inline const Image *photograph(Stage *stage, Camera camera)
{
    return stage_capture(stage, (Scene){stage->sim, camera, 1.0f}, FRAME_SIZE);
}

/* sRGB, from 0 to 255, and linear light, from 0 to 1. */
static inline float light_of(float shown)
{
    return shown <= 10.31f ? shown / 3294.6f : powf((shown / 255 + 0.055f) / 1.055f, 2.4f);
}

static inline float shown_as(float light)
{
    return 255 * (light <= 0.0031308f ? light * 12.92f : 1.055f * powf(glm_min(light, 1), 1 / 2.4f) - 0.055f);
}

static inline int color_distance(Color a, Color b)
{
    return int_max(int_max(abs(a.r - b.r), abs(a.g - b.g)), abs(a.b - b.b));
}

#define assert_color(color, ...) assert_color_at(color, __VA_ARGS__, __FILE__, __LINE__)
#define assert_letter(color, letter) assert_color(color, stage_color(letter))

static inline void assert_color_at(Color color, Color expected, const char *file, int line)
{
    if (color_distance(color, expected) <= 2) return;
    print_error("the colour is %d,%d,%d, and not %d,%d,%d\n", color.r, color.g, color.b, expected.r,
                expected.g, expected.b);
    _fail(file, line);
}

#include "render/light_sheet.h"

#include <string.h>

/* llvmpipe shades blocks of four by four pixels, so parts begin at their corners. */
enum { SHEET_WIDTH = 1024, SHEET_HEIGHT = 512, BLOCK = 4 };

/* The usual cell is this part of the picture's height. A small thing has finer ones, to keep the fewest along
 * each side; a large one has coarser, up to twice the size, from so many on. */
enum { CELLS_IN_HEIGHT = 180, FEWEST_CELLS = 8, MANY_CELLS = 32 };

typedef struct SheetPart {
    vec4s in_sheet, in_picture; /* in clip space: the low corner, then the high */
    vec3s normal;
    float plane; /* how far it is along its normal from the eye */
    vec3s low;
    float sector_light;
    vec3s high;
    float is_sunlit;
    vec3s bend;
    float wrap;
    Color finish;
    uint8_t lights[LIGHTS_PER_SURFACE];
} SheetPart;

static const GlAttribute ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(SheetPart, in_sheet), false},
    {4, GL_FLOAT, offsetof(SheetPart, in_picture), false},
    {4, GL_FLOAT, offsetof(SheetPart, normal), false},
    {4, GL_FLOAT, offsetof(SheetPart, low), false},
    {4, GL_FLOAT, offsetof(SheetPart, high), false},
    {4, GL_FLOAT, offsetof(SheetPart, bend), false},
    {4, GL_UNSIGNED_BYTE, offsetof(SheetPart, finish), false},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(SheetPart, lights), true},
};

LightSheet light_sheet_create(void)
{
    return (LightSheet){gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(SheetPart), true)};
}

void light_sheet_free(LightSheet *sheet)
{
    gl_stream_free(&sheet->stream);
    glDeleteTextures(1, &sheet->texture);
    glDeleteFramebuffers(1, &sheet->framebuffer);
    for (int i = 0; i < SHEET_VARIANTS; i++) array_free(&sheet->parts[i]);
}

void light_sheet_begin(LightSheet *sheet, const View *view, Int2 size)
{
    sheet->view = *view;
    sheet->size = size;
    sheet->used_height = 0;
    for (int i = 0; i < SHELF_HEIGHTS; i++) sheet->shelves[i].x = SHEET_WIDTH;
    for (int i = 0; i < SHEET_VARIANTS; i++) sheet->parts[i].count = 0;
}

static int cells_along(int pixels, int picture_height)
{
    if (picture_height <= CELLS_IN_HEIGHT) return pixels;
    int usual = (pixels * CELLS_IN_HEIGHT + picture_height - 1) / picture_height;
    int count = int_min(usual, int_max((usual + 1) / 2, MANY_CELLS));
    return int_max(count, int_min(pixels, FEWEST_CELLS));
}

static bool find_room(LightSheet *sheet, PixelRect *cells)
{
    int kind = 0;
    while (BLOCK << kind < cells->height) kind++;
    if (kind >= SHELF_HEIGHTS || cells->width > SHEET_WIDTH) return false;
    Int2 *next = &sheet->shelves[kind];
    if (next->x + cells->width > SHEET_WIDTH) {
        if (sheet->used_height + (BLOCK << kind) > SHEET_HEIGHT) return false;
        *next = (Int2){0, sheet->used_height};
        sheet->used_height += BLOCK << kind;
    }
    cells->x = next->x;
    cells->y = next->y;
    next->x += (cells->width + BLOCK - 1) / BLOCK * BLOCK;
    return true;
}

/* Where a part's cells lie in the picture, along one axis. */
typedef struct {
    float start, cell_size; /* in pixels */
    int count;
} Stretch;

/* The cells are laid over the whole thing, so that they stay where they are when more of it is hidden. */
static Stretch stretch_over(int start, int length, int shown_start, int shown_length, int picture_height)
{
    int count = cells_along(length, picture_height);
    int first = int_max(shown_start - start, 0) * count / length;
    int end = (int_min(shown_start + shown_length - start, length) * count + length - 1) / length;
    float cell_size = (float)length / (float)count;
    return (Stretch){(float)start + (float)first * cell_size, cell_size, end - first};
}

static vec4s in_clip_space(vec2s low, vec2s extent, Int2 size)
{
    float across = 2.0f / (float)size.x, up = 2.0f / (float)size.y;
    return (vec4s){{low.x * across - 1.0f, low.y * up - 1.0f, (low.x + extent.x) * across - 1.0f,
                    (low.y + extent.y) * up - 1.0f}};
}

static SheetPart part_for(const FlatThing *thing, vec3s eye)
{
    SheetPart part = {.normal = thing->normal,
                      .plane = glms_vec3_dot(glms_vec3_sub(*thing->corners, eye), thing->normal),
                      .low = glms_vec3_fill(INFINITY),
                      .sector_light = thing->sector_light,
                      .high = glms_vec3_fill(-INFINITY),
                      .is_sunlit = thing->is_sunlit,
                      .bend = thing->bend,
                      .wrap = thing->wrap,
                      .finish = thing->finish};
    for (int i = 0; i < thing->count; i++) {
        const vec3s *corner = (const vec3s *)((const char *)thing->corners + thing->stride * (size_t)i);
        part.low = glms_vec3_minv(part.low, glms_vec3_sub(*corner, eye));
        part.high = glms_vec3_maxv(part.high, glms_vec3_sub(*corner, eye));
    }
    memcpy(part.lights, thing->choice.lights, sizeof part.lights);
    return part;
}

bool light_sheet_add(LightSheet *sheet, const FlatThing *thing, SheetMapping *mapping)
{
    if (imprint_is_empty(&thing->imprint)) return true;
    PixelRect pixels = thing->imprint.bounds, shown = thing->imprint.shown;
    Stretch across = stretch_over(pixels.x, pixels.width, shown.x, shown.width, sheet->size.y),
            up = stretch_over(pixels.y, pixels.height, shown.y, shown.height, sheet->size.y);
    PixelRect cells = {0, 0, across.count, up.count};
    if (cells.width <= 0 || cells.height <= 0) return true;
    if (!find_room(sheet, &cells)) return false;

    vec2s start = v2(across.start, up.start), cell_size = v2(across.cell_size, up.cell_size);
    vec2s low = v2((float)cells.x, (float)cells.y), extent = v2((float)cells.width, (float)cells.height);
    SheetPart part = part_for(thing, sheet->view.eye);
    part.in_sheet = in_clip_space(low, extent, (Int2){SHEET_WIDTH, SHEET_HEIGHT});
    part.in_picture = in_clip_space(start, glms_vec2_mul(extent, cell_size), sheet->size);
    for (int axis = 0; axis < 2; axis++) {
        const float *from = part.in_picture.raw + axis, *to = part.in_sheet.raw + axis;
        mapping->scale.raw[axis] = (to[2] - to[0]) / (from[2] - from[0]) / 2.0f;
        mapping->offset.raw[axis] = (to[0] + 1.0f) / 2.0f - from[0] * mapping->scale.raw[axis];
    }
    array_push(&sheet->parts[2 * thing->choice.count + thing->choice.has_shadows], part);
    return true;
}

static void make_target(LightSheet *sheet)
{
    sheet->texture = gl_target_create((Int2){SHEET_WIDTH, SHEET_HEIGHT}, GL_RGBA32F, GL_NEAREST);
    gl_texture_repeat(); /* which is quicker than clamping */
    sheet->framebuffer = gl_framebuffer_create(&sheet->texture, 1, 0);
}

void light_sheet_draw(LightSheet *sheet, Shaders *shaders)
{
    if (sheet->used_height == 0) return;
    if (!sheet->texture) make_target(sheet);
    gl_bind_texture(UNIT_LIGHT_SHEET, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    glViewport(0, 0, SHEET_WIDTH, SHEET_HEIGHT);
    for (unsigned i = 0; i < SHEET_VARIANTS; i++) {
        if (sheet->parts[i].count == 0) continue;
        shaders_use(shaders, SHADER_LIGHT_SHEET, i / 2 | (i % 2 ? HAS_LAMP_SHADOWS : 0));
        gl_stream_fill(&sheet->stream, sheet->parts[i].items, sheet->parts[i].count);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, sheet->parts[i].count);
    }
    /* llvmpipe would otherwise wait in the middle of the picture, and so pass over its memory twice. */
    if (gl_is_software()) glFinish();
    gl_bind_texture(UNIT_LIGHT_SHEET, sheet->texture);
}

void light_sheet_warm_up(LightSheet *sheet, Shaders *shaders, bool has_shadows)
{
    sheet->used_height = BLOCK;
    for (int i = 0; i < SHEET_VARIANTS; i += has_shadows ? 1 : 2)
        array_push(&sheet->parts[i], (SheetPart){0});
    light_sheet_draw(sheet, shaders);
}

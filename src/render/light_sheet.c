#include "render/light_sheet.h"

#include <string.h>

/* llvmpipe shades blocks of four by four pixels, so parts begin at their corners. */
enum { SHEET_WIDTH = 1024, SHEET_HEIGHT = 512, BLOCK = 4, MOST_CORNERS = 32 };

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

/* Of projected points. Each of the picture's four sides can add a corner. */
typedef struct {
    vec3s corners[MOST_CORNERS + 4];
    int count;
} Outline;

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

void light_sheet_begin(LightSheet *sheet, const View *view, Int2 corner, Int2 size)
{
    sheet->view = *view;
    sheet->corner = corner;
    sheet->size = size;
    sheet->used_height = 0;
    for (int i = 0; i < SHELF_HEIGHTS; i++) sheet->shelves[i].x = SHEET_WIDTH;
    for (int i = 0; i < SHEET_VARIANTS; i++) sheet->parts[i].count = 0;
}

static void cut_at_side(const Outline *whole, int axis, float side, Outline *kept)
{
    kept->count = 0;
    for (int i = 0, last = whole->count - 1; i < whole->count; last = i++) {
        vec3s a = whole->corners[last], b = whole->corners[i];
        float a_inside = a.z - side * a.raw[axis], b_inside = b.z - side * b.raw[axis];
        if (a_inside * b_inside < 0.0f && kept->count < COUNT_OF(kept->corners))
            kept->corners[kept->count++] = v3_along(a, glms_vec3_sub(b, a), a_inside / (a_inside - b_inside));
        if (b_inside >= 0.0f && kept->count < COUNT_OF(kept->corners)) kept->corners[kept->count++] = b;
    }
}

/* The pixels that the outline may cover. */
static PixelRect bounds_in_picture(Outline *outline, Int2 size)
{
    for (int axis = 0; axis < 2; axis++) {
        Outline half;
        cut_at_side(outline, axis, 1.0f, &half);
        cut_at_side(&half, axis, -1.0f, outline);
    }
    vec2s low = v2(1, 1), high = v2(-1, -1), half_size = v2((float)size.x / 2.0f, (float)size.y / 2.0f);
    for (int i = 0; i < outline->count; i++) {
        vec2s point = glms_vec2_divs(v3_xy(outline->corners[i]), glm_max(outline->corners[i].z, 1e-6f));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    low = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(low, -1.0f, 1.0f), 1.0f), half_size);
    high = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(high, -1.0f, 1.0f), 1.0f), half_size);
    Int2 corner = {int_floor(low.x), int_floor(low.y)};
    return (PixelRect){corner.x, corner.y, -int_floor(-high.x) - corner.x, -int_floor(-high.y) - corner.y};
}

static int cells_along(int pixels, int picture_height)
{
    int usual = int_max(picture_height / CELLS_IN_HEIGHT, 1),
        coarsest = int_max(2 * picture_height / CELLS_IN_HEIGHT, 1);
    int count =
        int_min((pixels + usual - 1) / usual, int_max((pixels + coarsest - 1) / coarsest, MANY_CELLS));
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

static vec4s in_clip_space(PixelRect rect, Int2 size)
{
    float across = 2.0f / (float)size.x, up = 2.0f / (float)size.y;
    return (vec4s){{(float)rect.x * across - 1.0f, (float)rect.y * up - 1.0f,
                    (float)(rect.x + rect.width) * across - 1.0f, (float)(rect.y + rect.height) * up - 1.0f}};
}

static SheetMapping mapping_between(PixelRect pixels, Int2 corner, PixelRect cells)
{
    vec2s scale = v2((float)cells.width / (float)pixels.width, (float)cells.height / (float)pixels.height);
    return (SheetMapping){v2(scale.x / SHEET_WIDTH, scale.y / SHEET_HEIGHT),
                          v2(((float)cells.x - (float)(corner.x + pixels.x) * scale.x) / SHEET_WIDTH,
                             ((float)cells.y - (float)(corner.y + pixels.y) * scale.y) / SHEET_HEIGHT)};
}

bool light_sheet_add(LightSheet *sheet, const FlatThing *thing, SheetMapping *mapping)
{
    if (thing->count > MOST_CORNERS) return false;
    SheetPart part = {.normal = thing->normal,
                      .low = glms_vec3_fill(INFINITY),
                      .sector_light = thing->sector_light,
                      .high = glms_vec3_fill(-INFINITY),
                      .is_sunlit = thing->is_sunlit,
                      .bend = thing->bend,
                      .wrap = thing->wrap,
                      .finish = thing->finish};
    Outline outline;
    outline.count = thing->count;
    for (int i = 0; i < thing->count; i++) {
        const vec3s *corner = (const vec3s *)((const char *)thing->corners + thing->stride * (size_t)i);
        vec3s from_eye = glms_vec3_sub(*corner, sheet->view.eye);
        outline.corners[i] = view_project(&sheet->view, from_eye);
        part.plane = glms_vec3_dot(from_eye, thing->normal);
        part.low = glms_vec3_minv(part.low, from_eye);
        part.high = glms_vec3_maxv(part.high, from_eye);
    }
    PixelRect pixels = bounds_in_picture(&outline, sheet->size);
    if (pixels.width <= 0 || pixels.height <= 0) return true;

    PixelRect cells = {0, 0, cells_along(pixels.width, sheet->size.y),
                       cells_along(pixels.height, sheet->size.y)};
    if (!find_room(sheet, &cells)) return false;
    *mapping = mapping_between(pixels, sheet->corner, cells);
    part.in_sheet = in_clip_space(cells, (Int2){SHEET_WIDTH, SHEET_HEIGHT});
    part.in_picture = in_clip_space(pixels, sheet->size);
    memcpy(part.lights, thing->choice.lights, sizeof part.lights);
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
    gl_bind_texture(UNIT_LIGHT_SHEET, sheet->texture);
}

void light_sheet_warm_up(LightSheet *sheet, Shaders *shaders, bool has_shadows)
{
    sheet->used_height = BLOCK;
    for (int i = 0; i < SHEET_VARIANTS; i += has_shadows ? 1 : 2)
        array_push(&sheet->parts[i], (SheetPart){0});
    light_sheet_draw(sheet, shaders);
}

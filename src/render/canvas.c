#include "render/canvas.h"

/* In pixels. Without a GPU, the clear corners of a taller picture are worth leaving out. */
static const float LEAST_HEIGHT_TO_CUT = 160.0f;

typedef struct CanvasQuad {
    vec2s corner, across, down; /* in clip space */
    Rect coordinates;
    Color tint;
} CanvasQuad;

static const GlAttribute ATTRIBUTES[] = {
    {2, GL_FLOAT, offsetof(CanvasQuad, corner), false},
    {4, GL_FLOAT, offsetof(CanvasQuad, across), false},
    {4, GL_FLOAT, offsetof(CanvasQuad, coordinates), false},
    {4, GL_UNSIGNED_BYTE, offsetof(CanvasQuad, tint), false},
};

Canvas canvas_create(Shaders *shaders, Gallery *gallery)
{
    return (Canvas){.shaders = shaders,
                    .gallery = gallery,
                    .stream = gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(CanvasQuad), true)};
}

void canvas_free(Canvas *canvas)
{
    gl_stream_free(&canvas->stream);
    array_free(&canvas->quads);
}

void canvas_begin(Canvas *canvas, Int2 size)
{
    canvas->size = size;
    canvas_clip(canvas, (Rect){0, 0, (float)size.x, (float)size.y});
    canvas_turn(canvas, v2(0, 0), 0.0f);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->quads.count == 0) return;
    shaders_use(canvas->shaders, SHADER_CANVAS, canvas->texture ? HAS_DETAIL : 0);
    glBindTexture(GL_TEXTURE_2D, canvas->texture);
    gl_stream_fill(&canvas->stream, canvas->quads.items, canvas->quads.count);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, canvas->quads.count);
    canvas->quads.count = 0;
}

/* Cuts one axis of a quad, and its texture coordinates with it. False when nothing is left. */
static bool cut(float *from, float *to, float *texture_from, float *texture_to, float low, float high)
{
    float start = glm_clamp(*from, low, high), end = glm_clamp(*to, low, high);
    if (start == end || low >= high) return false;
    float rate = (*texture_to - *texture_from) / (*to - *from);
    *texture_from += (start - *from) * rate;
    *texture_to += (end - *to) * rate;
    *from = start;
    *to = end;
    return true;
}

void canvas_clip(Canvas *canvas, Rect where)
{
    canvas->clip = where;
}

void canvas_region(Canvas *canvas, AtlasRegion region, Rect where, Color tint)
{
    Rect clip = canvas->clip, *part = &region.coordinates;
    bool is_turned = canvas->turn.x != 1.0f;
    if (is_turned ? clip.left >= clip.right
                  : !cut(&where.left, &where.right, &part->left, &part->right, clip.left, clip.right) ||
                        !cut(&where.top, &where.bottom, &part->top, &part->bottom, clip.top, clip.bottom))
        return;
    if (region.texture != canvas->texture) canvas_flush(canvas);
    canvas->texture = region.texture;
    vec2s scale = v2(2.0f / (float)canvas->size.x, -2.0f / (float)canvas->size.y), turn = canvas->turn;
    vec2s corner = glms_vec2_add(canvas->pivot,
                                 trig_rotate(glms_vec2_sub(v2(where.left, where.top), canvas->pivot), turn));
    array_push(&canvas->quads,
               (CanvasQuad){glms_vec2_add(glms_vec2_mul(corner, scale), v2(-1, 1)),
                            glms_vec2_mul(trig_rotate(v2(where.right - where.left, 0), turn), scale),
                            glms_vec2_mul(trig_rotate(v2(0, where.bottom - where.top), turn), scale),
                            region.coordinates, tint});
}

void canvas_turn(Canvas *canvas, vec2s pivot, float degrees)
{
    canvas->pivot = pivot;
    canvas->turn = trig_heading(degrees);
}

void canvas_fill(Canvas *canvas, Rect where, Color color)
{
    canvas_region(canvas, (AtlasRegion){0}, where, color);
}

void canvas_picture(Canvas *canvas, int picture, Rect where, Color tint)
{
    const Sprite *sprite = gallery_sprite(canvas->gallery, picture);
    Rect kept = rect_part(where, sprite->kept);
    if (!sprite->silhouette || kept.bottom - kept.top < LEAST_HEIGHT_TO_CUT) {
        canvas_region(canvas, sprite->region, kept, tint);
        return;
    }
    for (int band = 0; band < SILHOUETTE_BANDS; band++) {
        Rect part = sprite->silhouette->bands[band];
        canvas_region(canvas,
                      (AtlasRegion){sprite->region.texture, rect_part(sprite->region.coordinates, part)},
                      rect_part(kept, part), tint);
    }
}

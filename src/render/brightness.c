#include "render/brightness.h"

/* Blending the picture with a copy of itself gives shade + lift * shade * (1 - shade), with no shader of its
 * own. */
void brightness_apply(Brightness *brightness, Canvas *canvas, float lift)
{
    Int2 size = canvas->size;
    if (lift == 0.0f) return;
    if (brightness->size.x != size.x || brightness->size.y != size.y) {
        brightness_free(brightness);
        *brightness = (Brightness){gl_target_create(size, GL_RGBA8, GL_NEAREST), size};
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
    }
    gl_bind_texture(0, brightness->copy);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size.x, size.y);

    uint8_t share = (uint8_t)int_round(255.0f * glm_min(fabsf(lift), 1.0f));
    glBlendFuncSeparate(lift > 0.0f ? GL_ONE_MINUS_DST_COLOR : GL_DST_COLOR,
                        lift > 0.0f ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    canvas_region(canvas, (AtlasRegion){brightness->copy, {0, 1, 1, 0}},
                  (Rect){0, 0, (float)size.x, (float)size.y}, (Color){share, share, share, share});
    canvas_flush(canvas);
    canvas_begin(canvas, size);
}

void brightness_free(Brightness *brightness)
{
    glDeleteTextures(1, &brightness->copy);
    *brightness = (Brightness){0};
}

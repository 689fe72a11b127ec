/* page.h: a canvas measured in screen units, of which the window is 800 tall, so that a layout fits any size.
 */
#pragma once
#include "ui/rect.h"
#include "ui/text.h"

#define PAGE_HEIGHT 800.0f

#define INK_WHITE ((Color){255, 255, 255, 255})
#define INK_BONE ((Color){232, 222, 196, 255})
#define INK_FADED ((Color){160, 152, 136, 255})
#define INK_GOLD ((Color){232, 182, 88, 255})
#define INK_BLOOD ((Color){214, 48, 40, 255})

typedef struct {
    Canvas *canvas;
    Typesetter *typesetter;
    float width, pixels_per_unit;
} Page;

Page page_of(Canvas *canvas, Typesetter *typesetter);

/* Of another height: its units are this many pixels. */
Page page_scaled(Page page, float pixels_per_unit);

/* In its own units: PAGE_HEIGHT, unless it is scaled. */
static inline float page_height(Page page)
{
    return (float)page.canvas->size.y / page.pixels_per_unit;
}

/* As canvas_clip. */
void page_clip(Page page, Rect where);
/* As canvas_turn. */
void page_turn(Page page, vec2s pivot, float degrees);

void page_fill(Page page, Rect where, Color color);
/* Does nothing when the picture is NONE. */
void page_picture(Page page, int picture, Rect where, Color tint);
/* The whole of an OpenGL texture. */
void page_texture(Page page, GLuint texture, Rect where);
/* As large as fits, in its own proportions. */
void page_icon(Page page, int picture, Rect within, Color tint);
void page_text(Page page, vec2s position, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);
float page_text_width(Page page, TextStyle style, const char *text);
/* The style, made smaller if the text would be wider than that. */
TextStyle page_fit_style(Page page, TextStyle style, const char *text, float width);
/* Text on a dark plate, which fades with it. */
void page_label(Page page, vec2s position, TextStyle style, const char *text);

static inline Color ink_faded(Color color, float opacity)
{
    return (Color){color.r, color.g, color.b, (uint8_t)((float)color.a * glm_clamp_zo(opacity))};
}

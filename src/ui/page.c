#include "ui/page.h"

Page page_of(Canvas *canvas, Typesetter *typesetter)
{
    return page_scaled((Page){canvas, typesetter}, (float)canvas->size.y / PAGE_HEIGHT);
}

Page page_scaled(Page page, float pixels_per_unit)
{
    return (Page){page.canvas, page.typesetter, (float)page.canvas->size.x / pixels_per_unit,
                  pixels_per_unit};
}

static Rect in_pixels(Page page, Rect where)
{
    float scale = page.pixels_per_unit;
    return (Rect){where.left * scale, where.top * scale, where.right * scale, where.bottom * scale};
}

void page_clip(Page page, Rect where)
{
    canvas_clip(page.canvas, in_pixels(page, where));
}

void page_turn(Page page, vec2s pivot, float degrees)
{
    canvas_turn(page.canvas, glms_vec2_scale(pivot, page.pixels_per_unit), degrees);
}

void page_fill(Page page, Rect where, Color color)
{
    if (color.a > 0) canvas_fill(page.canvas, in_pixels(page, where), color);
}

/* A picture is not even loaded while all is clipped away. */
static bool is_seen(Page page)
{
    return page.canvas->clip.left < page.canvas->clip.right;
}

void page_picture(Page page, int picture, Rect where, Color tint)
{
    if (picture != NONE && is_seen(page)) canvas_picture(page.canvas, picture, in_pixels(page, where), tint);
}

void page_texture(Page page, GLuint texture, Rect where)
{
    canvas_region(page.canvas, (AtlasRegion){texture, {0, 0, 1, 1}}, in_pixels(page, where), INK_WHITE);
}

void page_icon(Page page, int picture, Rect within, Color tint)
{
    if (picture == NONE || !is_seen(page)) return;
    Int2 pixels = gallery_sprite(page.canvas->gallery, picture)->size;
    vec2s size = v2((float)pixels.x, (float)pixels.y);
    float scale = glm_min(rect_width(within) / size.x, rect_height(within) / size.y);
    page_picture(page, picture, rect_around(rect_centre(within), glms_vec2_scale(size, scale)), tint);
}

void page_text(Page page, vec2s position, TextStyle style, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    style.height *= page.pixels_per_unit;
    text_draw(page.typesetter, page.canvas, glms_vec2_scale(position, page.pixels_per_unit), style, text);
}

float page_text_width(Page page, TextStyle style, const char *text)
{
    style.height *= page.pixels_per_unit;
    return text_width(page.typesetter, style, text) / page.pixels_per_unit;
}

TextStyle page_fit_style(Page page, TextStyle style, const char *text, float width)
{
    float full_width = page_text_width(page, style, text);
    if (full_width > width && width > 0.0f) style.height *= width / full_width;
    return style;
}

void page_label(Page page, vec2s position, TextStyle style, const char *text)
{
    float width = page_text_width(page, style, text);
    vec2s centre = v2(position.x + width * (0.5f - style.align), position.y + style.height * 0.05f);
    page_fill(page, rect_around(centre, v2(width + style.height, style.height * 1.4f)),
              ink_faded((Color){0, 0, 0, style.color.a}, 0.65f));
    page_text(page, position, style, "%s", text);
}

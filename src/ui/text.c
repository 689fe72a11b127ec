#include "ui/text.h"

#include "base/file.h"
#include "ui/opentype.h"

#include <libxml/xmlstring.h>
#include <stb_truetype.h>

/* Resizing the window makes glyphs of ever new sizes; past this many, all are dropped. */
enum { FONT_SIZE_LIMIT = 16 << 20, MOST_GLYPHS = 2048 };

static const char *const FONT_FILES[FONT_COUNT] = {"plain.ttf", "title.otf", "sans.ttf"};

typedef struct {
    AtlasRegion region;
    Rect box; /* from the pen, on the baseline */
    float advance;
} Glyph;

struct Typesetter {
    Bytes files[FONT_COUNT];
    stbtt_fontinfo fonts[FONT_COUNT];
    Atlas atlas;
    ARRAY(Glyph) glyphs;
    NameTable glyphs_by_key;
    Arena keys;
};

Typesetter *typesetter_create(const char *font_folder, Diagnostics *diag)
{
    Typesetter *typesetter = memory_new(1, sizeof *typesetter);
    for (int font = 0; font < FONT_COUNT; font++) {
        const char *path = arena_format(&typesetter->keys, "%s/%s", font_folder, FONT_FILES[font]);
        if (file_read(path, FONT_SIZE_LIMIT, &typesetter->files[font], diag) &&
            stbtt_InitFont(&typesetter->fonts[font], typesetter->files[font].items, 0))
            continue;
        diag_error(diag, (Origin){path, 0}, "cannot use it as a font");
        typesetter_destroy(typesetter);
        return NULL;
    }
    return typesetter;
}

static void drop_glyphs(Typesetter *typesetter)
{
    atlas_free(&typesetter->atlas);
    array_free(&typesetter->glyphs);
    names_free(&typesetter->glyphs_by_key);
    arena_free(&typesetter->keys);
}

void typesetter_destroy(Typesetter *typesetter)
{
    if (!typesetter) return;
    drop_glyphs(typesetter);
    for (int font = 0; font < FONT_COUNT; font++) array_free(&typesetter->files[font]);
    free(typesetter);
}

static Glyph rasterise(Typesetter *typesetter, Font font, int height, int codepoint)
{
    if (!stbtt_FindGlyphIndex(&typesetter->fonts[font], codepoint)) font = FONT_SANS;
    const stbtt_fontinfo *info = &typesetter->fonts[font];
    /* Garamond's own figures pass for letters: 1 for I, and 0 for o. */
    int index = opentype_substitute(&typesetter->files[font], "lnum", stbtt_FindGlyphIndex(info, codepoint));
    float scale = stbtt_ScaleForMappingEmToPixels(info, (float)height);
    int advance, x = 0, y = 0;
    Int2 size = {0};
    stbtt_GetGlyphHMetrics(info, index, &advance, NULL);
    unsigned char *coverage = stbtt_GetGlyphBitmap(info, scale, scale, index, &size.x, &size.y, &x, &y);

    Image image = image_new(size.x, size.y);
    for (int i = 0; i < size.x * size.y; i++) image.pixels[i] = (Color){255, 255, 255, coverage[i]};
    Glyph glyph = {atlas_add(&typesetter->atlas, &image, NULL, (PixelRect){0, 0, size.x, size.y}),
                   {(float)x, (float)y, (float)(x + size.x), (float)(y + size.y)},
                   (float)advance * scale};
    stbtt_FreeBitmap(coverage, NULL);
    image_free(&image);
    return glyph;
}

/* Moves `text` past the character. */
static const Glyph *take_glyph(Typesetter *typesetter, TextStyle style, const char **text)
{
    int size = 4, codepoint = xmlGetUTF8Char((const xmlChar *)*text, &size),
        height = int_max(int_round(style.height), 1);
    if (codepoint < 0) codepoint = '?', size = 1;
    *text += size;

    char key[40];
    int length = snprintf(key, sizeof key, "%d %d %d", (int)style.font, height, codepoint);
    int place = names_find(&typesetter->glyphs_by_key, key);
    if (place == NONE) {
        place = typesetter->glyphs.count;
        names_set(&typesetter->glyphs_by_key, arena_text(&typesetter->keys, key, (size_t)length), place);
        array_push(&typesetter->glyphs, rasterise(typesetter, style.font, height, codepoint));
    }
    return &typesetter->glyphs.items[place];
}

static void draw_run(Typesetter *typesetter, Canvas *canvas, vec2s pen, TextStyle style, const char *text)
{
    while (*text) {
        const Glyph *glyph = take_glyph(typesetter, style, &text);
        float x = roundf(pen.x), y = roundf(pen.y);
        canvas_region(
            canvas, glyph->region,
            (Rect){x + glyph->box.left, y + glyph->box.top, x + glyph->box.right, y + glyph->box.bottom},
            style.color);
        pen.x += glyph->advance;
    }
}

float text_width(Typesetter *typesetter, TextStyle style, const char *text)
{
    float width = 0.0f;
    while (*text) width += take_glyph(typesetter, style, &text)->advance;
    return width;
}

void text_draw(Typesetter *typesetter, Canvas *canvas, vec2s position, TextStyle style, const char *text)
{
    if (typesetter->glyphs.count > MOST_GLYPHS) {
        canvas_flush(canvas);
        drop_glyphs(typesetter);
    }
    vec2s pen =
        v2(position.x - text_width(typesetter, style, text) * style.align, position.y + style.height * 0.35f);

    TextStyle shadow = style;
    shadow.color = (Color){0, 0, 0, (uint8_t)(style.color.a * 3 / 4)};
    draw_run(typesetter, canvas, glms_vec2_adds(pen, glm_max(style.height / 20.0f, 1.0f)), shadow, text);
    draw_run(typesetter, canvas, pen, style, text);
}

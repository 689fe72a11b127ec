/* text.h: UTF-8 text on a canvas, rasterised at the very size that it is shown at. */
#pragma once
#include "render/canvas.h"

/* The sans is for small print, and stands in for any character that another lacks. */
typedef enum { FONT_PLAIN, FONT_TITLE, FONT_SANS, FONT_COUNT } Font;

typedef struct {
    Font font;
    float height; /* in pixels */
    Color color;
    float align; /* 0 puts the text's left end at the position, 1 its right end */
} TextStyle;

typedef struct Typesetter Typesetter;

/* NULL, after an error, when a font cannot be read. Needs an OpenGL context. */
Typesetter *typesetter_create(const char *font_folder, Diagnostics *diag);
void typesetter_destroy(Typesetter *typesetter);

float text_width(Typesetter *typesetter, TextStyle style, const char *text);
/* The position is level with the middle of the capitals. The text has a shadow, to be read over anything. */
void text_draw(Typesetter *typesetter, Canvas *canvas, vec2s position, TextStyle style, const char *text);

/* brightness.h: lightens or darkens a finished picture, and leaves black and white as they are. */
#pragma once
#include "render/canvas.h"

/* All zeros holds nothing yet. */
typedef struct {
    GLuint copy;
    Int2 size;
} Brightness;

/* Changes all of the canvas's framebuffer. At a `lift` of 1 the darkest shades double, and at -1 each is
 * squared. */
void brightness_apply(Brightness *brightness, Canvas *canvas, float lift);
void brightness_free(Brightness *brightness);

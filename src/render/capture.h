/* capture.h: a framebuffer of any size to draw a screenshot in, whatever the window's size or state. */
#pragma once
#include "render/gl.h"

typedef struct {
    Int2 size;
    GLuint framebuffer, storage[2];
} Capture;

/* Binds it. */
Capture capture_begin(Int2 size);
/* Returns what was drawn, and binds the window again. */
Image capture_end(Capture *capture);

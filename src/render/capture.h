/* capture.h: a framebuffer of any size to draw in, whatever the window's size or state. */
#pragma once
#include "render/gl.h"

typedef struct {
    Int2 size;
    GLuint color, depth, framebuffer;
} Capture;

/* It is left bound. */
Capture capture_create(Int2 size);
/* What has been drawn. */
Image capture_read(const Capture *capture);
/* If it was bound, the window is bound again. */
void capture_free(Capture *capture);

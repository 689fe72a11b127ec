/* canvas.h: flat drawing over the scene, in the order given. Positions are pixels from the top left. */
#pragma once
#include "render/gallery.h"
#include "render/shaders.h"

typedef struct {
    Int2 size;
    vec2s pivot, turn;
    Rect clip;
    Shaders *shaders;
    Gallery *gallery;
    GlStream stream;
    GLuint texture; /* of the waiting quads; 0 when they are plain */
    ARRAY(struct CanvasQuad) quads;
} Canvas;

Canvas canvas_create(Shaders *shaders, Gallery *gallery);
void canvas_free(Canvas *canvas);

void canvas_begin(Canvas *canvas, Int2 size);
/* All that follows is turned clockwise about the pivot. */
void canvas_turn(Canvas *canvas, vec2s pivot, float degrees);

/* Cuts all that follows to this part of the canvas, unless it is turned. */
void canvas_clip(Canvas *canvas, Rect where);

void canvas_fill(Canvas *canvas, Rect where, Color color);
void canvas_region(Canvas *canvas, AtlasRegion region, Rect where, Color tint);
/* Draws one of the definitions' pictures. Swap left and right to mirror it. */
void canvas_picture(Canvas *canvas, int picture, Rect where, Color tint);
/* Draws what is still waiting. */
void canvas_flush(Canvas *canvas);

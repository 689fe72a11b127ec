/* window.h: a window with an OpenGL 3.3 core context. */
#pragma once
#include "base/diag.h"
#include "base/vec.h"

#include <SDL.h>

typedef enum {
    WINDOW_FOR_A_PLAYER, /* needs a display */
    WINDOW_IF_POSSIBLE,  /* off screen where there is no display */
    WINDOW_UNSEEN,       /* only a context to draw with */
} WindowUse;

typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
} Window;

/* False, after an error, on failure. The window must be closed either way. */
bool window_open(Window *window, WindowUse use, Int2 size, bool waits_for_vsync, Diagnostics *diag);
void window_close(Window *window);

Int2 window_pixels(const Window *window);
void window_toggle_fullscreen(const Window *window);

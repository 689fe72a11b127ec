/* window.h: a window with an OpenGL 3.3 core context. */
#pragma once
#include "app/metronome.h"
#include "settings/settings.h"

#include <SDL.h>

typedef enum {
    WINDOW_FOR_A_PLAYER, /* needs a display */
    WINDOW_IF_POSSIBLE,  /* off screen where there is no display */
    WINDOW_UNSEEN,       /* only a context to draw with */
} WindowUse;

typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
    VideoSettings video; /* as last applied */
    Metronome metronome;
    double idle_seconds; /* for which the cap held back the last frame */
} Window;

/* For a window that does not follow the player's settings. */
VideoSettings window_plain(Int2 size, bool has_vsync);

/* False, after an error, on failure. The window must be closed either way. */
bool window_open(Window *window, WindowUse use, VideoSettings video, Diagnostics *diag);
void window_close(Window *window);
/* For a desktop that does not know the game from its menu entry. `home` has our assets/. */
void window_show_icon(const Window *window, const char *home, Diagnostics *diag);

Int2 window_pixels(const Window *window);

/* Makes whatever change the settings ask for. Call it each frame. */
void window_apply(Window *window, const VideoSettings *video);
/* Notes in the settings where the player has dragged the window, and to what size. Call it with every event.
 */
void window_handle(Window *window, const SDL_Event *event, VideoSettings *video);
/* Shows what has been drawn, no sooner than the frame cap allows. */
void window_present(Window *window);

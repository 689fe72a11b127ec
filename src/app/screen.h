/* screen.h: a window and all that draws a match in it. */
#pragma once
#include "app/window.h"
#include "match/match.h"
#include "render/renderer.h"
#include "ui/text.h"

typedef struct {
    const Match *match;
    int maps_entered; /* as the match had it when the renderer last changed map */
    Window window;
    Renderer *renderer;
    Typesetter *typesetter;
    Arena arena;
} Screen;

/* False, after an error, on failure. The screen must be closed either way. */
bool screen_open(Screen *screen, const Match *match, const char *home, WindowUse use, Int2 size,
                 bool waits_for_vsync);
void screen_close(Screen *screen);

/* Draws into the window, and shows it. False, after an error, when drawing has failed. */
bool screen_show(Screen *screen, const Scene *scene, bool is_paused);
/* No image, after an error, when drawing has failed. */
Image screen_capture(Screen *screen, const Scene *scene, Int2 size);

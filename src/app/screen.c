#include "app/screen.h"

#include "app/input.h"
#include "render/capture.h"
#include "ui/hud.h"
#include "ui/tally.h"

bool screen_open(Screen *screen, const Match *match, const char *home, WindowUse use, Int2 size,
                 bool waits_for_vsync)
{
    *screen = (Screen){.match = match};
    Content *content = match->library->content;
    if (!window_open(&screen->window, use, size, waits_for_vsync, content_diagnostics(content))) return false;
    screen->renderer =
        renderer_create(content, match->library->defs, arena_format(&screen->arena, "%s/shaders", home));
    screen->typesetter =
        typesetter_create(arena_format(&screen->arena, "%s/fonts", home), content_diagnostics(content));
    return screen->typesetter != NULL;
}

void screen_close(Screen *screen)
{
    typesetter_destroy(screen->typesetter);
    renderer_destroy(screen->renderer);
    window_close(&screen->window);
    arena_free(&screen->arena);
}

static void draw(Screen *screen, const Scene *scene, Int2 size, bool is_paused)
{
    const Match *match = screen->match;
    if (screen->maps_entered != match->maps_entered) renderer_enter_map(screen->renderer, &match->map);
    screen->maps_entered = match->maps_entered;
    Page page = page_of(renderer_draw(screen->renderer, scene, size), screen->typesetter);
    if (is_paused)
        pause_draw(page, INPUT_HINTS, INPUT_HINT_COUNT);
    else if (match->sim.world.outcome == OUTCOME_WON)
        tally_draw(page, &match->sim, match_next_map(match));
    else if (scene->viewer)
        hud_draw(page, scene, renderer_light_on_viewer(screen->renderer));
    canvas_flush(page.canvas);
}

bool screen_show(Screen *screen, const Scene *scene, bool is_paused)
{
    draw(screen, scene, window_pixels(&screen->window), is_paused);
    SDL_GL_SwapWindow(screen->window.handle);
    return renderer_is_sound(screen->renderer);
}

Image screen_capture(Screen *screen, const Scene *scene, Int2 size)
{
    Capture capture = capture_begin(size);
    draw(screen, scene, size, false);
    Image image = capture_end(&capture);
    if (!renderer_is_sound(screen->renderer)) image_free(&image);
    return image;
}

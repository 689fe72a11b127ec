#include "app/window.h"

#include "base/clock.h"
#include "base/file.h"
#include "content/image.h"

#include <GL/glew.h>
#include <string.h>

/* Where the driver ignores vsync, frames still need not come faster than any screen shows them. */
enum { VSYNC_FRAME_CAP = 500 };
/* Any slower, and the game could not keep time. */
enum { SLOWEST_FRAME_CAP = 10 };
enum { ICON_SIZE_LIMIT = 1 << 20 };

static bool start_video(WindowUse use, Diagnostics *diag)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (use == WINDOW_UNSEEN) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        diag_error(diag, COMMAND_LINE, "cannot start video: %s", SDL_GetError());
        return false;
    }
    /* With no display SDL quietly draws off screen, where a player could neither see the game nor end it. */
    if (use != WINDOW_FOR_A_PLAYER || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0) return true;
    diag_error(diag, COMMAND_LINE,
               "there is no display to open a window on; --headless with --ticks runs without one");
    return false;
}

VideoSettings window_plain(Int2 size, bool has_vsync)
{
    return (VideoSettings){.display = 1, .window_size = size, .has_vsync = has_vsync};
}

static int display_of(const VideoSettings *video)
{
    return video->display <= SDL_GetNumVideoDisplays() ? video->display - 1 : 0;
}

static int centre_of_display(const VideoSettings *video)
{
    return (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display_of(video));
}

/* Without a window manager nothing would make the window fill the display, so it is given that size as well.
 */
static Int2 size_for(const VideoSettings *video)
{
    SDL_Rect display;
    return video->is_fullscreen && SDL_GetDisplayBounds(display_of(video), &display) == 0
               ? (Int2){display.w, display.h}
               : video->window_size;
}

bool window_open(Window *window, WindowUse use, VideoSettings video, Diagnostics *diag)
{
    *window = (Window){.video = video};
    if (!start_video(use, diag)) return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    for (SDL_GLattr channel = SDL_GL_RED_SIZE; channel <= SDL_GL_BLUE_SIZE; channel++)
        SDL_GL_SetAttribute(channel, 8);

    Int2 size = size_for(&video);
    window->handle =
        SDL_CreateWindow("Ruinbolt", centre_of_display(&video), centre_of_display(&video), size.x, size.y,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (video.is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        diag_error(diag, COMMAND_LINE, "cannot open a window with OpenGL 3.3: %s", SDL_GetError());
        return false;
    }
    /* Without X, GLEW complains of GLX, and has loaded every function all the same. */
    GLenum status = glewInit();
    if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) {
        diag_error(diag, COMMAND_LINE, "cannot load OpenGL: %s", glewGetErrorString(status));
        return false;
    }
    SDL_GL_SetSwapInterval(video.has_vsync);
    SDL_StopTextInput();
    return true;
}

void window_show_icon(const Window *window, const char *home, Diagnostics *diag)
{
    Arena arena = {0};
    Bytes bytes = {0};
    const char *path = arena_format(&arena, "%s/assets/icon.png", home);
    if (file_read(path, ICON_SIZE_LIMIT, &bytes, diag)) {
        Image icon = image_decode(&bytes, (Origin){path, 0}, "it", diag);
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels, icon.width, icon.height, 32,
                                                                  4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
        image_free(&icon);
    }
    array_free(&bytes);
    arena_free(&arena);
}

void window_close(Window *window)
{
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *window = (Window){0};
}

Int2 window_pixels(const Window *window)
{
    Int2 size;
    SDL_GL_GetDrawableSize(window->handle, &size.x, &size.y);
    return (Int2){int_max(size.x, 1), int_max(size.y, 1)};
}

static void place(const Window *window, const VideoSettings *video)
{
    Int2 size = size_for(video);
    SDL_SetWindowFullscreen(window->handle, 0);
    SDL_SetWindowSize(window->handle, size.x, size.y);
    SDL_SetWindowPosition(window->handle, centre_of_display(video), centre_of_display(video));
    if (video->is_fullscreen) SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_apply(Window *window, const VideoSettings *video)
{
    const VideoSettings *was = &window->video;
    if (video->has_vsync != was->has_vsync) SDL_GL_SetSwapInterval(video->has_vsync);
    if (video->is_fullscreen != was->is_fullscreen || video->display != was->display ||
        video->window_size.x != was->window_size.x || video->window_size.y != was->window_size.y)
        place(window, video);
    window->video = *video;
}

void window_handle(Window *window, const SDL_Event *event, VideoSettings *video)
{
    if (event->type != SDL_WINDOWEVENT || window->video.is_fullscreen || video->is_fullscreen) return;
    if (event->window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED)
        window->video.display = video->display = event->window.data1 + 1;

    /* The size of the whole display is what is left of the full screen, not the player's choice. */
    Int2 size, whole = size_for(&(VideoSettings){.is_fullscreen = true, .display = video->display});
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    if (event->window.event == SDL_WINDOWEVENT_RESIZED && (size.x != whole.x || size.y != whole.y))
        window->video.window_size = video->window_size = size;
}

void window_present(Window *window)
{
    int cap = window->video.frame_cap > 0 ? int_max(window->video.frame_cap, SLOWEST_FRAME_CAP)
              : window->video.has_vsync   ? VSYNC_FRAME_CAP
                                          : 0;
    glFlush();
    double now = clock_seconds(), due = metronome_next(&window->metronome, now, cap > 0 ? 1.0 / cap : 0.0);
    window->idle_seconds = due - now;
    clock_sleep_until(due);
    SDL_GL_SwapWindow(window->handle);
}

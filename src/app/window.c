#include "app/window.h"

#include <GL/glew.h>
#include <string.h>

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

bool window_open(Window *window, WindowUse use, Int2 size, bool waits_for_vsync, Diagnostics *diag)
{
    *window = (Window){0};
    if (!start_video(use, diag)) return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    for (SDL_GLattr channel = SDL_GL_RED_SIZE; channel <= SDL_GL_BLUE_SIZE; channel++)
        SDL_GL_SetAttribute(channel, 8);

    window->handle =
        SDL_CreateWindow("Ruinbolt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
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
    SDL_GL_SetSwapInterval(waits_for_vsync);
    SDL_StopTextInput();
    return true;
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

void window_toggle_fullscreen(const Window *window)
{
    bool is_fullscreen = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, is_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

#include "app/folders.h"

#include "base/file.h"

#include <SDL.h>

const char *folders_home(Arena *arena)
{
    char *program_folder = SDL_GetBasePath();
    const char *base = arena_format(arena, "%s", program_folder ? program_folder : "");
    SDL_free(program_folder);
    if (file_exists(arena_format(arena, "%sshare/shaders", base)))
        return arena_format(arena, "%sshare", base);
    return file_full_path(arena_format(arena, "%s" INSTALLED_HOME, base), arena);
}

#if defined(_WIN32) || defined(__APPLE__)

const char *folders_data(Arena *arena)
{
    char *folder = SDL_GetPrefPath("", "Ruinbolt");
    const char *path = folder ? arena_text(arena, folder, SDL_strlen(folder) - 1) : NULL;
    SDL_free(folder);
    return path;
}

const char *folders_config(Arena *arena)
{
    return folders_data(arena);
}

#else

/* SDL knows only the data folder, and makes it on being asked. The standard ignores a relative path. */
static const char *xdg_folder(Arena *arena, const char *variable, const char *under_home)
{
    const char *chosen = SDL_getenv(variable), *home = SDL_getenv("HOME");
    if (chosen && *chosen == '/') return arena_format(arena, "%s/ruinbolt", chosen);
    return home && *home ? arena_format(arena, "%s/%s/ruinbolt", home, under_home) : NULL;
}

const char *folders_data(Arena *arena)
{
    return xdg_folder(arena, "XDG_DATA_HOME", ".local/share");
}

const char *folders_config(Arena *arena)
{
    return xdg_folder(arena, "XDG_CONFIG_HOME", ".config");
}

#endif

#include "content/wad_folders.h"

#include <string.h>

enum { STEAM_LIST_SIZE_LIMIT = 1 << 20 };

#ifdef _WIN32
static const char PATH_SEPARATOR[] = ";";
#else
static const char PATH_SEPARATOR[] = ":";
#endif

static const char *const SYSTEM_FOLDERS[] = {"/usr/local/share/games/doom", "/usr/share/games/doom",
                                             "/usr/share/doom", "/usr/share/freedoom"};

/* Each is a folder under the one that a variable names. */
static const char *const STEAM_HOMES[][2] = {
    {"HOME", ".steam/steam"},
    {"HOME", ".local/share/Steam"},
    {"HOME", ".var/app/com.valvesoftware.Steam/.local/share/Steam"},
    {"ProgramFiles(x86)", "Steam"},
};

static const char *const STEAM_GAMES[] = {
    "Ultimate Doom/base",          "Ultimate Doom/base/doom2", "Ultimate Doom/base/tnt",
    "Ultimate Doom/base/plutonia", "Ultimate Doom/rerelease",  "Doom 2/base",
    "Doom 2/finaldoombase",        "Final Doom/base",          "DOOM 3 BFG Edition/base/wads",
};

static void add_steam_library(FileNames *folders, const char *library, int length, Arena *arena)
{
    for (int i = 0; i < COUNT_OF(STEAM_GAMES); i++)
        array_push(folders, arena_format(arena, "%.*s/steamapps/common/%s", length, library, STEAM_GAMES[i]));
}

/* Steam lists its libraries on other disks in lines of the form: "path" "FOLDER". */
static void add_steam(FileNames *folders, const char *home, Arena *arena)
{
    static const char key[] = "\"path\"";
    if (!file_exists(home)) return;
    add_steam_library(folders, home, (int)strlen(home), arena);
    Bytes list = {0};
    Diagnostics quiet = {0};
    file_read(arena_format(arena, "%s/steamapps/libraryfolders.vdf", home), STEAM_LIST_SIZE_LIMIT, &list,
              &quiet);
    for (const char *at = (const char *)list.items;
         (at = strstr(at, key)) && (at = strchr(at + strlen(key), '"'));) {
        at++;
        add_steam_library(folders, at, (int)strcspn(at, "\""), arena);
    }
    diag_free(&quiet);
    array_free(&list);
}

FileNames wad_folders_list(Arena *arena)
{
    FileNames folders = {0};
    const char *folder = getenv("DOOMWADDIR"), *path = getenv("DOOMWADPATH"), *home = getenv("HOME");
    if (folder && *folder) array_push(&folders, folder);
    while (path && *path) {
        size_t length = strcspn(path, PATH_SEPARATOR);
        if (length > 0) array_push(&folders, arena_text(arena, path, length));
        path += length + (path[length] != '\0');
    }
    if (home) array_push(&folders, arena_format(arena, "%s/.local/share/games/doom", home));
    for (int i = 0; i < COUNT_OF(SYSTEM_FOLDERS); i++) array_push(&folders, SYSTEM_FOLDERS[i]);
    for (int i = 0; i < COUNT_OF(STEAM_HOMES); i++) {
        const char *base = getenv(STEAM_HOMES[i][0]);
        if (base) add_steam(&folders, arena_format(arena, "%s/%s", base, STEAM_HOMES[i][1]), arena);
    }
    return folders;
}

const char *wad_folders_find(const char *name, Arena *arena)
{
    const char *found = NULL;
    FileNames folders = wad_folders_list(arena);
    for (int i = 0; i < folders.count && !found; i++) {
        FileNames names = file_list(folders.items[i], arena);
        array_each (const char *, entry, &names)
            if (name_equals(*entry, name)) found = arena_format(arena, "%s/%s", folders.items[i], *entry);
        array_free(&names);
    }
    array_free(&folders);
    return found;
}

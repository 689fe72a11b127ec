#include "app/finds.h"

#include "content/wad_folders.h"

#include <string.h>

int finds_add(Finds *finds, FindKind kind, const char *path)
{
    path = file_full_path(path, &finds->arena);
    for (int i = 0; i < finds->list.count; i++)
        if (strcmp(finds->list.items[i].path, path) == 0) return i;
    array_push(&finds->list, (Find){kind, arena_format(&finds->arena, "%s", path)});
    return finds->list.count - 1;
}

static int kind_of_wad(const char *path)
{
    Bytes start = {0};
    Diagnostics quiet = {0};
    bool is_read = file_read_start(path, 4, &start, &quiet) && start.count == 4;
    int kind = !is_read                              ? NONE
               : memcmp(start.items, "IWAD", 4) == 0 ? FIND_BASE_WAD
               : memcmp(start.items, "PWAD", 4) == 0 ? FIND_WAD
                                                     : NONE;
    array_free(&start);
    diag_free(&quiet);
    return kind;
}

/* A zip without definitions is taken for one of WADs. */
static int kind_of_tree(const char *path)
{
    Diagnostics quiet = {0};
    Content *content = content_open(&quiet);
    int kind = NONE;
    if (content_add(content, path)) {
        ContentFiles files = content_list(content, 0, "Definitions");
        bool is_zip = name_ends_with(path, ".zip") || name_ends_with(path, ".pk3");
        kind = is_zip && files.count == 0 ? FIND_WAD : FIND_MOD;
        array_free(&files);
    }
    content_close(content);
    diag_free(&quiet);
    return kind;
}

int finds_add_any(Finds *finds, const char *path)
{
    int kind = kind_of_wad(path);
    if (kind == NONE && !name_ends_with(path, ".wad")) kind = kind_of_tree(path);
    return kind == NONE ? NONE : finds_add(finds, (FindKind)kind, path);
}

typedef enum { HOLDS_WADS, HOLDS_MODS, HOLDS_GAMES } Holding;

static void search_folder(Finds *finds, const char *folder, Holding holding)
{
    FileNames names = file_list(folder, &finds->arena);
    array_each (const char *, name, &names) {
        const char *path = arena_format(&finds->arena, "%s/%s", folder, *name);
        bool is_packed =
            name_ends_with(path, ".wad") || name_ends_with(path, ".zip") || name_ends_with(path, ".pk3");
        if (holding == HOLDS_GAMES && kind_of_tree(path) == FIND_MOD)
            finds_add(finds, FIND_GAME, path);
        else if (is_packed || holding == HOLDS_MODS)
            finds_add_any(finds, path);
    }
    array_free(&names);
}

void finds_search(Finds *finds, const char *own_folder)
{
    static const char *const own[] = {[HOLDS_WADS] = "wads", [HOLDS_MODS] = "mods", [HOLDS_GAMES] = "games"};
    for (int i = 0; own_folder && i < COUNT_OF(own); i++)
        search_folder(finds, arena_format(&finds->arena, "%s/%s", own_folder, own[i]), (Holding)i);
    FileNames folders = wad_folders_list(&finds->arena);
    array_each (const char *, folder, &folders) search_folder(finds, *folder, HOLDS_WADS);
    array_free(&folders);
}

void finds_free(Finds *finds)
{
    array_free(&finds->list);
    arena_free(&finds->arena);
}

#include "editor/workshop.h"

#include "base/file.h"

#include <unistd.h>

static bool is_writable_folder(const char *path)
{
    Arena arena = {0};
    bool is_writable = access(arena_format(&arena, "%s/.", path), W_OK) == 0;
    arena_free(&arena);
    return is_writable;
}

bool workshop_may_write(const Workshop *workshop, int layer)
{
    static const char *const installed[] = {".", "assets", "data"};
    if (layer >= content_layer_count(workshop->library.content)) return false;
    Arena arena = {0};
    const char *folder = arena_format(
        &arena, "%s/", file_full_path(content_layer_folder(workshop->library.content, layer), &arena));
    bool may_write = is_writable_folder(folder);
    for (int i = 0; i < COUNT_OF(installed); i++) {
        const char *ours =
            file_full_path(arena_format(&arena, "%s/%s", workshop->sources.home, installed[i]), &arena);
        may_write &= !name_starts_with(folder, arena_format(&arena, "%s/", ours));
    }
    arena_free(&arena);
    return may_write;
}

/* One game's maps would be faults in another, so each has a mod of its own. */
static const char *own_mod(Workshop *workshop, const char *user_folder)
{
    const Sources *sources = &workshop->sources;
    const char *game = sources->wads.count > 0   ? *array_last(&sources->wads)
                       : sources->mods.count > 0 ? *array_last(&sources->mods)
                                                 : sources->data;
    const char *name = game ? game + strlen(game) : "";
    while (game && name > game && (!*name || !strchr("/\\", name[-1]))) name--;
    return arena_format(&workshop->arena, "%s/mods/%.*s%sedits", user_folder ? user_folder : ".",
                        (int)strcspn(name, "./\\"), name, game ? "-" : "");
}

static void note_faults(Workshop *workshop)
{
    diag_free(&workshop->known);
    workshop->known = (Diagnostics){0};
    array_each (const Finding, finding, &workshop->diag.findings) diag_repeat(&workshop->known, finding);
}

/* Returns whether there are any. */
static bool keep_new_errors(Workshop *workshop)
{
    Diagnostics news = {0};
    diag_repeat_news(&news, &workshop->diag, &workshop->known);
    bool has_errors = news.errors > 0;
    diag_free(has_errors ? &workshop->diag : &news);
    if (has_errors) workshop->diag = news;
    return has_errors;
}

bool workshop_open(Workshop *workshop, const Sources *sources, const char *user_folder, FILE *echo)
{
    *workshop = (Workshop){.sources = *sources, .diag.echo = echo};
    workshop->sources.mods = (FileNames){0};
    array_each (const char *, mod, &sources->mods) array_push(&workshop->sources.mods, *mod);
    if (!library_open(&workshop->library, sources, &workshop->diag)) return false;

    note_faults(workshop);
    int last = content_layer_count(workshop->library.content) - 1;
    workshop->is_folder_given = workshop_may_write(workshop, last);
    workshop->folder =
        workshop->is_folder_given
            ? arena_copy(&workshop->arena, content_layer_folder(workshop->library.content, last))
            : own_mod(workshop, user_folder);
    return workshop->is_folder_given || !is_writable_folder(workshop->folder) ||
           workshop_reload(workshop, true);
}

bool workshop_reload(Workshop *workshop, bool insists)
{
    FileNames *mods = &workshop->sources.mods;
    bool has_folder = workshop->is_folder_given || (mods->count > 0 && *array_last(mods) == workshop->folder);
    if (!has_folder && is_writable_folder(workshop->folder)) array_push(mods, workshop->folder);

    Library library;
    bool is_open = library_open(&library, &workshop->sources, &workshop->diag) &&
                   (insists || !keep_new_errors(workshop));
    library_close(is_open ? &workshop->library : &library);
    if (!is_open) return false;
    workshop->library = library;
    note_faults(workshop);
    return true;
}

void workshop_close(Workshop *workshop)
{
    library_close(&workshop->library);
    array_free(&workshop->sources.mods);
    diag_free(&workshop->diag);
    diag_free(&workshop->known);
    arena_free(&workshop->arena);
}

const char *workshop_make_subfolder(Workshop *workshop, const char *name, Arena *arena)
{
    FileNames entries = file_list(workshop->folder, arena);
    array_each (const char *, entry, &entries)
        if (name_equals(*entry, name)) name = *entry;
    array_free(&entries);
    const char *folder = arena_format(arena, "%s/%s", workshop->folder, name);
    return file_is_no_link(folder, &workshop->diag) && file_make_folder(folder, &workshop->diag) ? folder
                                                                                                 : NULL;
}

Diagnostics *workshop_listen(Workshop *workshop)
{
    diag_free(&workshop->diag);
    workshop->diag = (Diagnostics){0};
    return &workshop->diag;
}

const char *workshop_fault(Workshop *workshop)
{
    Arena *arena = &workshop->diag.arena;
    array_each (const Finding, finding, &workshop->diag.findings) {
        Origin origin = finding->origin;
        if (!finding->is_error) continue;
        if (origin.file && origin.line == 0)
            return arena_format(arena, "%s: %s", origin.file, finding->cause);
        if (!origin.file || !file_exists(origin.file)) return finding->cause;
        return arena_format(arena, "%s:%d: %s", file_name(origin.file), origin.line, finding->cause);
    }
    return "it cannot be done";
}

const WrittenDef *workshop_find_map(const Workshop *workshop, const char *name, const WrittenDef *limit)
{
    const WrittenDef *found = NULL;
    array_each (const WrittenDef, def, &workshop->library.defs->written)
        if (def->kind == DEF_MAP && (!limit || def < limit) && name_equals(def->name, name)) found = def;
    return found;
}

#include "app/edit.h"
#include "app/folders.h"
#include "app/play.h"
#include "app/serve.h"
#include "base/clock.h"
#include "check/check.h"
#include "check/reference.h"
#include "check/schema.h"
#include "check/starter.h"
#include "match/save.h"

#include <SDL.h>

static bool list_maps(const Library *library, const char *mode)
{
    const Defs *defs = library->defs;
    IntArray maps = {0};
    library_list_maps(library, mode ? library_find_mode(library, mode) : NULL, &maps);
    array_each (const int, map, &maps) puts(defs->maps.items[*map].header.name);
    array_free(&maps);
    return true;
}

static void print(void (*write)(Bytes *text))
{
    Bytes text = {0};
    write(&text);
    fputs((const char *)text.items, stdout);
    array_free(&text);
}

static bool check(const Options *options, const Library *library, const Diagnostics *diag)
{
    if (options->model) return check_fit_model(library, options->model);
    check_library(library, options->map);
    printf("%d error%s, %d warning%s\n", diag->errors, diag->errors == 1 ? "" : "s", diag->warnings,
           diag->warnings == 1 ? "" : "s");
    return diag->errors == 0 && (!options->is_strict || diag->warnings == 0);
}

static bool make_mod(const char *folder, Diagnostics *diag)
{
    Arena arena = {0};
    bool is_made = starter_create(folder, folders_home(&arena), diag);
    if (is_made) printf("Made a mod. Play it with: ruinbolt play --mod \"%s\"\n", folder);
    arena_free(&arena);
    return is_made;
}

/* A save's own, unless the command line names any. NULL, after an error, when the save cannot be read. */
static Shelf *open_shelf(const Options *options, bool *is_open)
{
    const Sources *given = &options->sources;
    if (!options->load || given->data || given->mods.count > 0 || given->wads.count > 0)
        return shelf_open(given, is_open);
    Save save;
    Diagnostics diag = {.echo = stderr};
    *is_open = save_glance(&save, options->load, &diag);
    Sources sources = save_sources(&save, given->home, folders_data(&save.arena));
    Shelf *shelf = *is_open ? shelf_open(&sources, is_open) : NULL;
    save_close(&save);
    diag_free(&diag);
    return shelf;
}

/* Returns the exit status. */
static int act(const Options *given)
{
    double start_seconds = clock_seconds();
    Options at_home = *given, *options = &at_home;
    Arena arena = {0};
    options->sources.home = folders_home(&arena);

    bool is_done = options->action == ACTION_EDIT && edit(options);
    Shelf *shelf = options->action == ACTION_EDIT ? NULL : open_shelf(options, &is_done);
    const Library *library = shelf ? &shelf->library : NULL;
    bool is_mode_unknown = is_done && options->mode && !library_find_mode(library, options->mode);
    is_done &= !is_mode_unknown;
    if (is_done && (options->action == ACTION_PLAY || options->action == ACTION_JOIN))
        is_done = play(options, shelf, start_seconds);
    if (is_done && options->action == ACTION_SERVE) is_done = serve(options, shelf);
    if (is_done && options->action == ACTION_MAPS) is_done = list_maps(library, options->mode);
    if (is_done && shelf && options->action == ACTION_CHECK) is_done = check(options, library, &shelf->diag);
    shelf_release(shelf);
    arena_free(&arena);
    return is_mode_unknown ? EXIT_BAD_USAGE : is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    Diagnostics diag = {.echo = stderr};
    Options options;
    int status = EXIT_SUCCESS;
    if (!options_parse(&options, argc, argv, &diag)) {
        status = EXIT_BAD_USAGE;
    } else if (options.action == ACTION_HELP) {
        options_print_help();
    } else if (options.action == ACTION_VERSION) {
        puts("ruinbolt " RUINBOLT_VERSION);
    } else if (options.action == ACTION_REFERENCE || options.action == ACTION_SCHEMA) {
        print(options.action == ACTION_SCHEMA ? schema_write : reference_write);
    } else if (options.action == ACTION_NEW) {
        status = make_mod(options.folder, &diag) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else if (options.action == ACTION_PACK) {
        status = packed_sheet_make(options.folder, options.sheet, &diag) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        status = act(&options);
    }
    if (status == EXIT_BAD_USAGE) fputs("Try 'ruinbolt --help'.\n", stderr);
    options_free(&options);
    diag_free(&diag);
    SDL_Quit();
    return status;
}

/* Our own game names every file that ships in assets/, and nothing that does not. */
#include "content/packed_sheet.h"
#include "support/stage.h"

#include <string.h>

static const char *const FOLDERS[] = {"creatures", "hud",     "hud/descent",       "models",  "music",
                                      "sounds",    "sprites", "sprites/particles", "textures"};

static void use_picture(NameTable *used, const char *path, Arena *arena)
{
    names_set(used, path, 0);
    names_set(used, path_with_ending(arena, path, ".xml"), 0);
    for (int i = 0; i < COMPANION_COUNT; i++)
        names_set(used, path_with_ending(arena, path, COMPANION_ENDINGS[i]), 0);
}

static void every_asset_is_used_and_every_used_one_exists(void **state)
{
    (void)state;
    Diagnostics diag = {.echo = stderr};
    Library library;
    assert_true(library_open(&library, &(Sources){.home = RUINBOLT_HOME}, &diag));
    assert_int_equal(diag.errors + diag.warnings, 0);

    Arena arena = {0};
    NameTable used = {0};
    array_each (const Picture, picture, &library.defs->pictures.list)
        use_picture(&used, picture->path, &arena);
    array_each (const char *, path, &library.defs->sounds) names_set(&used, *path, 0);
    array_each (const char *, path, &library.defs->models) names_set(&used, *path, 0);

    int unused = 0;
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        ContentFiles files = content_list(library.content, 0, FOLDERS[i]);
        assert_true(files.count > 0);
        array_each (const ContentFile, file, &files) {
            const char *path = arena_format(&arena, "%s/%s", FOLDERS[i], file->name);
            if (names_find(&used, path) != NONE || !strchr(file->name, '.')) continue;
            print_error("nothing uses %s\n", path);
            unused++;
        }
        array_free(&files);
    }
    names_free(&used);
    arena_free(&arena);
    library_close(&library);
    diag_free(&diag);
    assert_int_equal(unused, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_asset_is_used_and_every_used_one_exists)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

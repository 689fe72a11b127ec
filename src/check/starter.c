#include "check/starter.h"

#include "base/file.h"
#include "base/xml.h"
#include "check/schema.h"

static const char *const FILES[] = {SCHEMA_FILE, "GameConfig.xml", "Definitions/Yard.xml"};

static bool read_files(const char *folder, const char *home, Bytes *contents, Arena *arena, Diagnostics *diag)
{
    bool is_ready = true;
    schema_write(&contents[0]);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = arena_format(arena, "%s/%s", folder, FILES[i]);
        if (file_exists(path)) {
            diag_error(diag, (Origin){path, 0},
                       "it is there already, so nothing is written: choose another folder");
            return false;
        }
        if (i > 0)
            is_ready &= file_read(arena_format(arena, "%s/data/starter/%s", home, FILES[i]), XML_SIZE_LIMIT,
                                  &contents[i], diag);
    }
    return is_ready;
}

bool starter_create(const char *folder, const char *home, Diagnostics *diag)
{
    Arena arena = {0};
    Bytes contents[COUNT_OF(FILES)] = {0};
    bool is_made = read_files(folder, home, contents, &arena, diag) &&
                   file_make_folder(arena_format(&arena, "%s/Definitions", folder), diag);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        is_made = is_made && file_write(arena_format(&arena, "%s/%s", folder, FILES[i]), &contents[i], diag);
        array_free(&contents[i]);
    }
    arena_free(&arena);
    return is_made;
}

#include "check/starter.h"

#include "base/file.h"
#include "base/xml.h"
#include "check/schema.h"

static const char *const FILES[] = {SCHEMA_FILE, "GameConfig.xml", "Definitions/Yard.xml"};

/* Hidden entries, such as those of version control, do not count. */
static bool is_free(const char *folder, Arena *arena, Diagnostics *diag)
{
    FileNames names = file_list(folder, arena);
    bool is_empty = names.count == 0;
    array_free(&names);
    if (!is_empty)
        diag_error(diag, (Origin){folder, 0}, "it is not empty, so nothing is written: choose a new folder");
    return is_empty;
}

static bool read_files(const char *home, Bytes *contents, Arena *arena, Diagnostics *diag)
{
    bool is_ready = true;
    schema_write(&contents[0]);
    for (int i = 1; i < COUNT_OF(FILES); i++)
        is_ready &= file_read(arena_format(arena, "%s/data/starter/%s", home, FILES[i]), XML_SIZE_LIMIT,
                              &contents[i], diag);
    return is_ready;
}

bool starter_create(const char *folder, const char *home, Diagnostics *diag)
{
    Arena arena = {0};
    Bytes contents[COUNT_OF(FILES)] = {0};
    bool is_made = is_free(folder, &arena, diag) && read_files(home, contents, &arena, diag) &&
                   file_make_folder(arena_format(&arena, "%s/Definitions", folder), diag);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        is_made = is_made && file_write(arena_format(&arena, "%s/%s", folder, FILES[i]), &contents[i], diag);
        array_free(&contents[i]);
    }
    arena_free(&arena);
    return is_made;
}

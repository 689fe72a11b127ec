#include "check/check.h"

#include "content/image.h"
#include "maps/map.h"

static void check_images(const Library *library)
{
    NameTable seen = {0};
    array_each (const Picture, picture, &library->defs->pictures.list) {
        if (names_find(&seen, picture->path) != NONE) continue;
        names_set(&seen, picture->path, 0);
        Image image = image_load(library->content, picture->path);
        image_free(&image);
    }
    names_free(&seen);
}

static void check_map(const Library *library, const MapDef *def)
{
    Map map;
    if (def && map_load(&map, def, library->defs, library->content)) map_free(&map);
}

void check_library(const Library *library, const char *map_name)
{
    check_images(library);
    if (map_name) {
        check_map(library, library_find_map(library, map_name));
        return;
    }
    if (library->defs->maps.count == 0)
        diag_error(content_diagnostics(library->content), COMMAND_LINE, "the game has no maps");
    array_each (const MapDef, def, &library->defs->maps)
        if (def->is_listed) check_map(library, def);
}

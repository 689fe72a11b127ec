#include "match/library.h"

#include "base/file.h"
#include "maps/source.h"

static bool add_game(Content *content, const char *location)
{
    if (!content_add(content, location)) return false;
    ContentFiles files = content_list(content, content_layer_count(content) - 1, "Definitions");
    bool has_definitions = files.count > 0;
    array_free(&files);
    if (!has_definitions)
        diag_error(content_diagnostics(content), (Origin){location, 0},
                   "it holds no game: Definitions/ is missing or empty");
    return has_definitions;
}

static FileNames copy_paths(const FileNames *paths, Arena *arena)
{
    FileNames copy = {arena_new(arena, const char *, paths->count), 0, paths->count};
    array_each (const char *, path, paths) copy.items[copy.count++] = file_full_path(*path, arena);
    return copy;
}

bool library_open(Library *library, const Sources *sources, Diagnostics *diag)
{
    *library = (Library){.content = content_open(diag)};
    library->sources =
        (Sources){arena_format(&library->arena, "%s", sources->home),
                  sources->data ? file_full_path(sources->data, &library->arena) : NULL,
                  copy_paths(&sources->mods, &library->arena), copy_paths(&sources->wads, &library->arena)};
    Arena arena = {0};
    bool is_open = content_add(library->content, arena_format(&arena, "%s/assets", sources->home));
    is_open &=
        add_game(library->content, sources->data ? sources->data
                                                 : arena_format(&arena, "%s/data%s", sources->home,
                                                                sources->wads.count > 0 ? "/doom" : ""));
    if (sources->wads.count > 0)
        is_open &= content_add_wads(library->content, sources->wads.items, sources->wads.count);
    array_each (const char *, mod, &sources->mods) is_open &= content_add(library->content, *mod);
    arena_free(&arena);
    if (is_open) library->defs = defs_load(library->content);
    return is_open;
}

void library_close(Library *library)
{
    defs_free(library->defs);
    content_close(library->content);
    arena_free(&library->arena);
    *library = (Library){0};
}

static bool are_same_paths(const FileNames *a, const FileNames *b)
{
    bool are_same = a->count == b->count;
    for (int i = 0; are_same && i < a->count; i++) are_same = strcmp(a->items[i], b->items[i]) == 0;
    return are_same;
}

bool library_has_sources(const Library *library, const Sources *sources)
{
    const Sources *own = &library->sources;
    return strcmp(own->data ? own->data : "", sources->data ? sources->data : "") == 0 &&
           are_same_paths(&own->mods, &sources->mods) && are_same_paths(&own->wads, &sources->wads);
}

static const char *add_name(const char *title, const char *path, Arena *arena)
{
    return arena_format(arena, "%s%s%s", title, *title ? ", " : "", file_name(path));
}

const char *sources_title(const Sources *sources, Arena *arena)
{
    const char *title = sources->data ? add_name("", sources->data, arena) : "";
    array_each (const char *, wad, &sources->wads) title = add_name(title, *wad, arena);
    array_each (const char *, mod, &sources->mods) title = add_name(title, *mod, arena);
    return title;
}

const MapDef *library_find_map(const Library *library, const char *name)
{
    int index = defs_find(library->defs, DEF_MAP, name);
    if (index != NONE) return &library->defs->maps.items[index];
    defs_report_unknown(library->defs, DEF_MAP, (Ref){.name = name}, true,
                        content_diagnostics(library->content));
    return NULL;
}

const ModeDef *library_find_mode(const Library *library, const char *name)
{
    const Defs *defs = library->defs;
    int index = name ? defs_find(defs, DEF_MODE, name) : defs->modes.count > 0 ? 0 : NONE;
    if (index != NONE) return &defs->modes.items[index];
    if (name)
        defs_report_unknown(defs, DEF_MODE, (Ref){.name = name}, true, content_diagnostics(library->content));
    else
        diag_error(content_diagnostics(library->content), COMMAND_LINE, "the game has no mode");
    return NULL;
}

static bool is_claimed(const Defs *defs, int map)
{
    array_each (const ModeDef, mode, &defs->modes)
        if (mode_names_map(mode, map)) return true;
    return false;
}

static bool has_several_starts(const Library *library, const MapDef *map)
{
    MapSource source;
    bool has_several = map_source_load(&source, map, library->defs, library->content) &&
                       map_source_count_starts(&source, library->defs) > 1;
    map_source_free(&source);
    return has_several;
}

/* If the default map leads to others, it and they come first. A WAD keeps its own order. */
static void put_story_first(const Defs *defs, IntArray *maps)
{
    int placed = 0, wanted = defs->config.default_map.index;
    if (wanted == NONE || defs->maps.items[wanted].wad_map.name || !defs->maps.items[wanted].next.name)
        return;
    for (int i = 0; i < maps->count; i++) {
        if (maps->items[i] != wanted) continue;
        for (; i > placed; i--) maps->items[i] = maps->items[i - 1];
        maps->items[placed++] = wanted;
        wanted = defs->maps.items[wanted].next.index;
    }
}

static bool is_offered(const Library *library, const ModeDef *mode, int map)
{
    const MapDef *def = &library->defs->maps.items[map];
    return def->is_listed && (!mode || (!is_claimed(library->defs, map) &&
                                        (!mode->has_arena || has_several_starts(library, def))));
}

void library_list_maps(const Library *library, const ModeDef *mode, IntArray *maps)
{
    maps->count = 0;
    if (mode && mode->maps.count > 0) {
        array_each (const ModeMap, entry, &mode->maps)
            if (entry->map.index != NONE) array_push(maps, entry->map.index);
        return;
    }
    for (int i = 0; i < library->defs->maps.count; i++)
        if (is_offered(library, mode, i)) array_push(maps, i);
    put_story_first(library->defs, maps);
}

/* Definitions, maps and scripts. */
#include "rig.h"
#include "targets.h"

int definitions_length(Span input)
{
    Bytes text = rig_copy(input);
    const char *config = strstr((const char *)text.items, "<GameConfig");
    int length = config ? (int)(config - (const char *)text.items) : input.count;
    array_free(&text);
    return length;
}

static void write_file(const char *path, const void *data, int size)
{
    FILE *file = fopen(path, "wb");
    require(file && fwrite(data, 1, (size_t)size, file) == (size_t)size && fclose(file) == 0);
}

/* The last map is played, in the last mode. */
bool fuzz_definitions(Span input)
{
    static const char *folder, *definitions, *config;
    if (!folder) {
        folder = scratch_path(rig_home(), "input");
        definitions = scratch_path(rig_home(), "input/Definitions/Input.xml");
        config = scratch_path(rig_home(), "input/GameConfig.xml");
    }
    int length = definitions_length(input);
    write_file(definitions, input.items, length);
    remove(config);
    if (length < input.count) write_file(config, input.items + length, input.count - length);

    Library library;
    require(library_open(&library, &(Sources){rig_home()->folder, folder}, rig_diagnostics()));
    const Defs *defs = library.defs;
    bool is_played = defs->maps.count > 0 && defs->modes.count > 0 &&
                     rig_play_map(&library, (Setup){.mode = array_last(&defs->modes)->header.name},
                                  array_last(&defs->maps));
    library_close(&library);
    return is_played;
}

bool fuzz_map(Span input)
{
    const Library *game = rig_game();
    Arena arena = {0};
    Bytes text = rig_copy(input);
    const XmlElement *root = xml_parse(&text, "input.xml", &arena, rig_diagnostics());
    bool is_played = false;
    if (root && xml_attribute(root, "name")) {
        MapDef map =
            defs_read_map(game->defs, game->content, (Ancestry){&root, 1}, &arena, rig_diagnostics());
        is_played = rig_play_map(game, (Setup){.mode = map.has_floor ? "descent" : NULL}, &map);
    }
    array_free(&text);
    arena_free(&arena);
    return is_played;
}

bool fuzz_script(Span input)
{
    const Library *game = rig_game();
    Bytes text = rig_copy(input);
    Script script;
    Setup setup = {.map = "Cell"};
    bool is_sound = script_parse(&script, (const char *)text.items, "input.txt", &setup, rig_diagnostics());
    require(is_sound || rig_diagnostics()->errors > 0);
    Match *match = memory_new(1, sizeof *match);
    bool has_started = is_sound && match_start(match, game, setup, &script, true);
    if (has_started) rig_play(match);
    match_free(match);
    free(match);
    script_free(&script);
    array_free(&text);
    return has_started;
}

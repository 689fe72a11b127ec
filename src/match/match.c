#include "match/match.h"

static bool load_any_map(Map *map, const Library *library)
{
    const Defs *defs = library->defs;
    int preferred = defs->config.default_map.index;
    if (preferred != NONE && map_load(map, &defs->maps.items[preferred], defs, library->content)) return true;
    for (int i = 0; i < defs->maps.count; i++)
        if (i != preferred && map_load(map, &defs->maps.items[i], defs, library->content)) return true;
    diag_error(content_diagnostics(library->content), COMMAND_LINE, "the game has no map that can be played");
    return false;
}

static bool load_named_map(Map *map, const Library *library, const char *name)
{
    const MapDef *def = library_find_map(library, name);
    return def && map_load(map, def, library->defs, library->content);
}

bool match_start(Match *match, const Library *library, Setup setup, Script *script, bool records)
{
    *match = (Match){.library = library, .setup = setup, .script = script, .is_recording = records};
    if (library->defs->config.player_actor.index == NONE) {
        diag_error(content_diagnostics(library->content), COMMAND_LINE,
                   "the game has no actor for the player to be");
        return false;
    }
    if (!(setup.map ? load_named_map(&match->map, library, setup.map) : load_any_map(&match->map, library)))
        return false;
    match->setup.map = match->map.def->header.name;
    sim_start(&match->sim, library->defs, &match->map, setup.rules, setup.seed, 1);
    if (records) recording_start(&match->recording, match->setup);
    return true;
}

void match_verify(Match *match)
{
    if (match->script && !match->has_gone_astray)
        match->has_gone_astray =
            !script_agrees(match->script, &match->sim.world, content_diagnostics(match->library->content));
}

void match_tick(Match *match, Command player_input)
{
    match_verify(match);
    Command command = match->script ? script_command(match->script, &match->sim.world) : player_input;
    if (match->is_recording) recording_add(&match->recording, &match->sim.world, command);

    double start = clock_seconds();
    sim_tick(&match->sim, &command);
    timings_add_since(&match->tick_timings, start);
}

void match_free(Match *match)
{
    sim_free(&match->sim);
    map_free(&match->map);
    recording_free(&match->recording);
    timings_free(&match->tick_timings);
}

#include "match/match.h"

static bool load_any_map(Map *map, const Library *library)
{
    const Defs *defs = library->defs;
    int preferred = defs->config.default_map.index;
    if (preferred != NONE && map_load(map, &defs->maps.items[preferred], defs, library->content)) return true;
    for (int i = 0; i < defs->maps.count; i++)
        if (i != preferred && defs->maps.items[i].is_listed &&
            map_load(map, &defs->maps.items[i], defs, library->content))
            return true;
    diag_error(content_diagnostics(library->content), COMMAND_LINE, "the game has no map that can be played");
    return false;
}

static bool load_named_map(Map *map, const Library *library, const char *name)
{
    const MapDef *def = library_find_map(library, name);
    return def && map_load(map, def, library->defs, library->content);
}

static void begin_map(Match *match)
{
    match->setup.map = match->map.def->header.name;
    sim_start(&match->sim, match->library->defs, &match->map, match->setup.rules,
              match->setup.seed + (uint64_t)match->maps_entered++, 1);
    player_unpack(&match->sim, 0, &match->on_entering);
}

bool match_start(Match *match, const Library *library, Setup setup, Script *script, bool records)
{
    *match = (Match){
        .library = library, .setup = setup, .script = script, .ticks_left = NONE, .is_recording = records};
    if (library->defs->config.player_actor.index == NONE) {
        diag_error(content_diagnostics(library->content), COMMAND_LINE,
                   "the game has no actor for the player to be");
        return false;
    }
    if (!(setup.map ? load_named_map(&match->map, library, setup.map) : load_any_map(&match->map, library)))
        return false;
    match->first_map = match->map.def;
    begin_map(match);
    if (records) recording_start(&match->recording, match->setup);
    return true;
}

const MapDef *match_next_map(const Match *match)
{
    const MapDef *def = match->map.def;
    int next = match->sim.world.exit == EXIT_SECRET && def->secret_next.index != NONE ? def->secret_next.index
                                                                                      : def->next.index;
    return next == NONE ? NULL : &match->library->defs->maps.items[next];
}

/* When the map cannot be loaded, the match is over, and its world stays as it was. */
static void enter_map(Match *match, const MapDef *def)
{
    Map map;
    match->has_failed = !def || !map_load(&map, def, match->library->defs, match->library->content);
    if (match->has_failed) return;
    if (match->sim.world.outcome == OUTCOME_WON)
        match->on_entering = match_next_map(match) ? player_pack(&match->sim, 0) : (Belongings){0};
    if (match->is_recording) recording_change_map(&match->recording, &match->sim.world, def->header.name);
    bot_free(&match->bot);
    sim_free(&match->sim);
    map_free(&match->map);
    match->map = map;
    begin_map(match);
}

void match_go_on(Match *match)
{
    const MapDef *next = match->sim.world.outcome == OUTCOME_WON ? match_next_map(match) : match->map.def;
    enter_map(match, next ? next : match->first_map);
}

static bool script_has_left_map(const Match *match)
{
    const World *world = &match->sim.world;
    return match->script && match->ticks_left == NONE &&
           (world->outcome != OUTCOME_PLAYING || world->tick >= script_end_tick(match->script));
}

bool match_is_over(const Match *match)
{
    if (match->has_failed) return true;
    if (match->ticks_left != NONE)
        return match->ticks_left == 0 || match->sim.world.outcome != OUTCOME_PLAYING;
    return script_has_left_map(match) && !script_next_map(match->script);
}

bool match_awaits_player(const Match *match)
{
    return !match->script && match->sim.world.outcome != OUTCOME_PLAYING;
}

void match_verify(Match *match)
{
    if (match->script && !match->has_gone_astray)
        match->has_gone_astray =
            !script_agrees(match->script, &match->sim.world, content_diagnostics(match->library->content));
}

static Command next_command(Match *match, Command player_input)
{
    if (match->script) return script_command(match->script, &match->sim.world);
    return match->is_autoplay ? bot_command(&match->bot, &match->sim, 0) : player_input;
}

void match_tick(Match *match, Command player_input)
{
    match_verify(match);
    if (script_has_left_map(match) && script_next_map(match->script)) {
        enter_map(match, library_find_map(match->library, script_next_map(match->script)));
        if (!match->has_failed) script_enter_next_map(match->script);
        return;
    }
    match->ticks_left -= match->ticks_left > 0;
    Command command = next_command(match, player_input);
    if (match->is_recording) recording_add(&match->recording, &match->sim.world, command);

    double start = clock_seconds();
    sim_tick(&match->sim, &command);
    timings_add_since(&match->tick_timings, start);
}

void match_free(Match *match)
{
    bot_free(&match->bot);
    sim_free(&match->sim);
    map_free(&match->map);
    recording_free(&match->recording);
    timings_free(&match->tick_timings);
}

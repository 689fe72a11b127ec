#include "match/match.h"

/* Short enough to be passed on by word of mouth. */
enum { SEEDS_OF_NEW_RUNS = 100000000 };

static bool load_map(Map *map, const MapDef *def, const Match *match)
{
    return def && map_load_seeded(map, def, match->library->defs, match->library->content, match->setup.seed);
}

static bool load_any_map(Match *match, const ModeDef *mode)
{
    const Library *library = match->library;
    const Defs *defs = library->defs;
    IntArray maps = {0};
    library_list_maps(library, mode, &maps);
    int preferred = defs->config.default_map.index;
    bool is_offered = mode == defs->modes.items || int_array_has(&maps, preferred);
    bool is_loaded =
        preferred != NONE && is_offered && load_map(&match->map, &defs->maps.items[preferred], match);
    for (int i = 0; i < maps.count && !is_loaded; i++)
        is_loaded = !(is_offered && maps.items[i] == preferred) &&
                    load_map(&match->map, &defs->maps.items[maps.items[i]], match);
    array_free(&maps);
    if (!is_loaded)
        diag_error(content_diagnostics(library->content), COMMAND_LINE,
                   "the game has no map that can be played");
    return is_loaded;
}

static bool is_autoplayed(const Match *match, int player)
{
    return match->is_autoplay && player <= match->setup.partners;
}

static void begin_map(Match *match, const Seat seats[PLAYER_LIMIT])
{
    match->setup.map = match->map.def->header.name;
    sim_start(&match->sim, match->library->defs, &match->map, match->setup.rules,
              match->setup.seed +
                  (uint64_t)(match->map.def->has_floor ? match->map.def->floor.depth : match->maps_entered),
              seats);
    match->maps_entered++;
    for (int i = 0; i < PLAYER_LIMIT; i++)
        if (world_has_player(&match->sim.world, i)) player_unpack(&match->sim, i, &match->on_entering[i]);
    for (int i = 0; i < match->sim.world.players.count; i++)
        if (seats[i].is_bot || is_autoplayed(match, i)) bots_prepare(&match->bots, &match->sim, i);
}

static void leave_map(Match *match)
{
    bots_free(&match->bots);
    explored_free(&match->explored);
    sim_free(&match->sim);
    map_free(&match->map);
}

/* A generated floor is played by the rules of the mode that lists it. NULL for any other map. */
static const char *mode_of_floor(const Defs *defs, const char *map)
{
    int index = map ? defs_find(defs, DEF_MAP, map) : NONE;
    array_each (const ModeDef, mode, &defs->modes)
        if (index != NONE && mode->has_descent && mode_names_map(mode, index)) return mode->header.name;
    return NULL;
}

static const ModeDef *settle_mode(Setup *setup, const Library *library)
{
    const ModeDef *mode =
        library_find_mode(library, setup->mode ? setup->mode : mode_of_floor(library->defs, setup->map));
    if (!mode) return NULL;
    setup->mode = mode->header.name;
    setup->rules.mode = (int)(mode - library->defs->modes.items);
    if (!setup->has_bots) setup->bots = mode_bots_beside(mode, setup->partners);
    setup->bots = int_min(setup->bots, PLAYER_LIMIT - 1 - setup->partners);
    setup->has_bots = true;
    if (mode->player_actor.index != NONE) return mode;
    diag_error(content_diagnostics(library->content), COMMAND_LINE,
               "the game has no actor for the player to be");
    return NULL;
}

static void begin_first_map(Match *match)
{
    match->first_map = match->map.def;
    Seat seats[PLAYER_LIMIT] = {0};
    const Setup *setup = &match->setup;
    for (int i = 0; i <= setup->partners + setup->bots; i++)
        seats[i] = i <= setup->partners ? (Seat){.is_taken = true, .team = setup->teams[i]}
                                        : (Seat){.is_taken = true, .is_bot = true};
    begin_map(match, seats);
}

bool match_start(Match *match, const Library *library, Setup setup, Script *script, bool records)
{
    *match = (Match){
        .library = library, .setup = setup, .script = script, .ticks_left = NONE, .is_recording = records};
    const ModeDef *mode = settle_mode(&match->setup, library);
    if (!mode || !(setup.map ? load_map(&match->map, library_find_map(library, setup.map), match)
                             : load_any_map(match, mode)))
        return false;
    begin_first_map(match);
    if (records) recording_start(&match->recording, match->setup);
    return true;
}

bool match_start_in(Match *match, const Library *library, Setup setup, const MapDef *map)
{
    *match = (Match){.library = library, .setup = setup, .ticks_left = NONE};
    if (!settle_mode(&match->setup, library) || !load_map(&match->map, map, match)) return false;
    begin_first_map(match);
    return true;
}

/* The mode's maps go round and round. The present one may have come with a save, so it is known by name. */
static const MapDef *next_arena(const Match *match)
{
    const MapDef *all = match->library->defs->maps.items;
    IntArray maps = {0};
    library_list_maps(match->library, sim_mode(&match->sim), &maps);
    const MapDef *next = maps.count > 0 ? &all[maps.items[0]] : match->map.def;
    for (int i = 0; i + 1 < maps.count; i++)
        if (name_equals(all[maps.items[i]].header.name, match->setup.map)) next = &all[maps.items[i + 1]];
    array_free(&maps);
    return next;
}

const MapDef *match_next_map(const Match *match)
{
    const MapDef *def = match->map.def;
    if (sim_mode(&match->sim)->has_arena) return next_arena(match);
    int next = match->sim.world.exit == EXIT_SECRET && def->secret_next.index != NONE ? def->secret_next.index
                                                                                      : def->next.index;
    return next == NONE ? NULL : &match->library->defs->maps.items[next];
}

bool match_has_ended_run(const Match *match)
{
    Outcome outcome = match->sim.world.outcome;
    return sim_mode(&match->sim)->has_descent &&
           (outcome == OUTCOME_LOST || (outcome == OUTCOME_WON && !match_next_map(match)));
}

/* When the map cannot be loaded, the match is over, and its world stays as it was. */
static void enter_map(Match *match, const MapDef *def)
{
    Map map;
    bool is_new_run = match_has_ended_run(match);
    if (is_new_run)
        match->setup.seed = (uint64_t)random_below(&(Random){match->setup.seed}, SEEDS_OF_NEW_RUNS);
    match->has_failed = !load_map(&map, def, match);
    if (match->has_failed) return;
    const World *world = &match->sim.world;
    Seat seats[PLAYER_LIMIT] = {0};
    for (int i = 0; i < world->players.count; i++) {
        seats[i] = world->players.items[i].seat;
        if (world->outcome == OUTCOME_WON && seats[i].is_taken)
            match->on_entering[i] =
                match_next_map(match) && !sim_mode(&match->sim)->has_arena && !world->rules.starts_bare
                    ? player_pack(&match->sim, i)
                    : (Belongings){0};
    }
    if (is_new_run) {
        memset(match->on_entering, 0, sizeof match->on_entering);
        match->ticks_played = 0;
    }
    if (match->is_recording) recording_change_map(&match->recording, &match->sim.world, def->header.name);
    leave_map(match);
    match->map = map;
    begin_map(match, seats);
}

void match_go_on(Match *match)
{
    const MapDef *next = match->sim.world.outcome == OUTCOME_WON ? match_next_map(match) : match->map.def;
    enter_map(match, next && !match_has_ended_run(match) ? next : match->first_map);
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

void match_gather_commands(Match *match, const Command inputs[PLAYER_LIMIT], Command commands[PLAYER_LIMIT])
{
    const World *world = &match->sim.world;
    uint32_t scripted = match->script ? match->script->players : 0;
    if (match->script) script_commands(match->script, world, commands);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (scripted >> i & 1 && !inputs[i].order) continue;
        bool is_bot =
            world_has_player(world, i) && (world->players.items[i].seat.is_bot || is_autoplayed(match, i));
        commands[i] = is_bot && !inputs[i].order ? bots_command(&match->bots, &match->sim, i) : inputs[i];
    }
}

/* Whoever takes a seat next starts afresh. */
static void admit_players(Match *match, const Command *commands)
{
    sim_admit(&match->sim, commands);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (commands[i].order != ORDER_LEAVE) continue;
        match->on_entering[i] = (Belongings){0};
        bots_forget(&match->bots, i);
    }
}

/* A run has no pause between floors. A script that has no limit of ticks says itself when to go on. */
static void descend_if_due(Match *match)
{
    if (!sim_mode(&match->sim)->has_descent || match->sim.world.outcome != OUTCOME_WON ||
        !match_next_map(match) || script_has_left_map(match))
        return;
    match_verify(match);
    match_go_on(match);
    if (match->script && script_next_map(match->script)) script_enter_next_map(match->script);
}

static void play_since(Match *match, const Command *commands, double start)
{
    match->ticks_left -= match->ticks_left > 0;
    match->ticks_played++;
    if (match->is_recording) recording_add(&match->recording, &match->sim.world, commands);
    admit_players(match, commands);
    sim_tick(&match->sim, commands);
    timings_add_since(&match->tick_timings, start);
    descend_if_due(match);
}

void match_play(Match *match, const Command commands[PLAYER_LIMIT])
{
    play_since(match, commands, clock_seconds());
}

void match_tick_all(Match *match, const Command inputs[PLAYER_LIMIT])
{
    match_verify(match);
    if (script_has_left_map(match) && script_next_map(match->script)) {
        enter_map(match, library_find_map(match->library, script_next_map(match->script)));
        if (!match->has_failed) script_enter_next_map(match->script);
        return;
    }
    double start = clock_seconds();
    Command commands[PLAYER_LIMIT];
    match_gather_commands(match, inputs, commands);
    play_since(match, commands, start);
}

void match_tick(Match *match, Command player_input)
{
    Command inputs[PLAYER_LIMIT] = {player_input};
    for (int i = 1; i < match->sim.world.players.count; i++)
        inputs[i] = command_at_rest(&match->sim.world, i);
    match_tick_all(match, inputs);
}

void match_free(Match *match)
{
    leave_map(match);
    recording_free(&match->recording);
    timings_free(&match->tick_timings);
    arena_free(&match->arena);
}

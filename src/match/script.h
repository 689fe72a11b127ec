/* script.h: input scripts, which stand in for a player. docs/command-line.md gives their form. */
#pragma once
#include "game/world.h"

typedef enum {
    VERB_LOOK,
    VERB_MOVE,
    VERB_TURN,
    VERB_PRESS,
    VERB_RELEASE,
    VERB_WEAPON,
    VERB_CHOOSE,
    VERB_JOIN,
    VERB_LEAVE,
    VERB_PLAYER,
    VERB_HASH,
    VERB_END,
    VERB_MAP,
    VERB_MODE,
    VERB_SKILL,
    VERB_SEED,
    VERB_BOTS,
    VERB_PLAYERS,
    VERB_TEAM,
    VERB_RULE,
    VERB_CUSTOM,
} Verb;

/* Each ends with NULL. A button's place in its list is its bit. */
extern const char *const VERB_NAMES[], *const BUTTON_NAMES[], *const JOINER_NAMES[];

typedef struct {
    int part; /* of the script; each is played on one map */
    int tick, line, player;
    Verb verb;
    vec2s pair;      /* look, move and turn */
    uint64_t number; /* a button, a slot, a choice, an order or a hash */
} ScriptStep;

/* How many people can play at one screen. */
enum { LOCAL_PLAYER_LIMIT = 4 };

/* What to play. A recording begins by saying this, so that it plays back by itself. */
typedef struct {
    const char *map; /* NULL for the game's first */
    uint64_t seed;
    Rules rules;      /* its mode is set from the name below */
    const char *mode; /* NULL for the default */
    bool has_bots;    /* or else the mode says how many */
    int bots;
    int partners; /* people at the first player's screen, who have the seats after that one */
    int teams[LOCAL_PLAYER_LIMIT]; /* that each of them begins in, from 1; 0 for the smallest */
} Setup;

typedef struct {
    const char *map; /* NULL for the first, whose map the Setup names */
    int end_tick;    /* where playing stops, when nothing else says */
} ScriptPart;

/* What one player is holding down. */
typedef struct {
    Command held;
    vec2s turn, unturned; /* degrees a tick, and what rounding has left over */
} ScriptHands;

/* All zeros is an empty script. */
typedef struct {
    const char *file;
    ARRAY(ScriptStep) steps; /* in order of part and tick */
    ARRAY(ScriptPart) parts;
    uint32_t players; /* a bit for each that it plays: the first, and those that it names */
    int speaker;      /* whom the lines being parsed are about */
    Arena arena;

    /* Playback. */
    int part, next_step;
    ScriptHands hands[PLAYER_LIMIT];
} Script;

/* Lays what the script says about the game over `setup`. False, after errors, when any line is wrong. The
 * script must be freed either way. */
bool script_parse(Script *script, const char *text, const char *file, Setup *setup, Diagnostics *diag);
bool script_load(Script *script, const char *path, Setup *setup, Diagnostics *diag);
void script_free(Script *script);

/* Sets the commands of its players, for the tick that is about to run. */
void script_commands(Script *script, const World *world, Command commands[PLAYER_LIMIT]);
/* False, after an error, when the script holds a hash for this tick and the world's is another. */
bool script_agrees(const Script *script, const World *world, Diagnostics *diag);

int script_end_tick(const Script *script);
/* The map of the part that follows this one, or NULL. */
const char *script_next_map(const Script *script);
void script_enter_next_map(Script *script);
/* Goes on as if it had been played up to that tick of the part; or of the first, unless the part is of the
 * map.
 */
void script_skip_to(Script *script, int part, const char *map, int tick);

/* What a player who touches nothing sends. */
Command command_at_rest(const World *world, int player);

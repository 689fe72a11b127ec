/* match.h: one running game: a map and its world, the maps that follow, and the script and recording that go
 * with them. */
#pragma once
#include "base/clock.h"
#include "bots/bot.h"
#include "game/player.h"
#include "match/explored.h"
#include "match/library.h"
#include "match/recording.h"

/* It points into itself, so it must not be moved once started. */
typedef struct {
    const Library *library;
    Setup setup; /* complete; its map is the present one */
    const MapDef *first_map;
    Map map;
    Sim sim;
    Explored explored;                    /* filled in by whoever shows the match */
    int maps_entered, ticks_played;       /* in the whole game */
    Belongings on_entering[PLAYER_LIMIT]; /* what each player starts this map with, also after losing it */
    Script *script;                       /* plays instead of its players, when not NULL */
    bool is_autoplay;                     /* bots play for those at the screen, unless a script does */
    Bots bots;
    int ticks_left; /* NONE for no limit; with one, the match also ends with its map */
    bool is_recording, has_gone_astray, has_failed;
    Recording recording;
    Timings tick_timings;
    Arena arena; /* for a map that is not the library's */
} Match;

/* Has a row for each member that play changes. */
extern const FieldTable MATCH_TABLE;

/* How many bots a mode has unless told: each partner takes the place of one. */
static inline int mode_bots_beside(const ModeDef *mode, int partners)
{
    return int_max(mode->bots - partners, 0);
}

/* With no map named, the config's default is played if the mode offers it, or else the mode's first that
 * loads. The first player, any partners and the bots are there from the start. False, after an error, when
 * nothing can be played. The match must be freed either way. */
bool match_start(Match *match, const Library *library, Setup setup, Script *script, bool records);
/* The same in the given map, which need not be the library's. */
bool match_start_in(Match *match, const Library *library, Setup setup, const MapDef *map);
void match_free(Match *match);

/* Takes a command for each seat, by which players also join and leave. Those of seats that bots or the script
 * play are replaced, unless they hold an order. A script goes on to its next map by itself. */
void match_tick_all(Match *match, const Command inputs[PLAYER_LIMIT]);
/* The two halves of that tick, for a server that relays the commands in between. */
void match_gather_commands(Match *match, const Command inputs[PLAYER_LIMIT], Command commands[PLAYER_LIMIT]);
void match_play(Match *match, const Command commands[PLAYER_LIMIT]);
/* For the first player, with any other people at rest. */
void match_tick(Match *match, Command player_input);
/* Checks the script's hash for the tick that has been reached, if it holds one. */
void match_verify(Match *match);
bool match_is_over(const Match *match);

/* Whether the map has been won or lost, and the player has to say when to go on. */
bool match_awaits_player(const Match *match);
/* In Descent, whether the one life is lost or the last floor won. Going on then begins a run with a new seed.
 */
bool match_has_ended_run(const Match *match);
/* Where the exit that was taken leads; NULL at the end of the game. */
const MapDef *match_next_map(const Match *match);
/* To the next map; after a loss, to the same; at the end of the game, to the first. */
void match_go_on(Match *match);

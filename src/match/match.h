/* match.h: one running game: a map, its world, and the script and recording that go with it. */
#pragma once
#include "base/clock.h"
#include "game/sim.h"
#include "match/library.h"
#include "match/recording.h"

/* It points into itself, so it must not be moved once started. */
typedef struct {
    const Library *library;
    Setup setup;
    Map map;
    Sim sim;
    Script *script; /* plays instead of the player, when not NULL */
    bool is_recording, has_gone_astray;
    Recording recording;
    Timings tick_timings;
} Match;

/* With no map named, the config's default is played, or else the first that loads. False, after an error,
 * when nothing can be played. The match must be freed either way. */
bool match_start(Match *match, const Library *library, Setup setup, Script *script, bool records);
void match_tick(Match *match, Command player_input);
/* Checks the script's hash for the tick that has been reached, if it holds one. */
void match_verify(Match *match);
void match_free(Match *match);

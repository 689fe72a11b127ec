/* play.h: the title and the play command, from their options to the files that they leave. */
#pragma once
#include "app/game.h"
#include "app/options.h"

/* `start_seconds` is when the program began. False, after an error, on failure. */
bool play(const Options *options, Shelf *shelf, double start_seconds);
/* The command line outranks a script, which outranks the defaults. False after an error. */
bool play_start_match(Game *game, const Options *options);

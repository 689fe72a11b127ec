/* play.h: the play command, from its options to the files that it leaves. */
#pragma once
#include "app/options.h"

/* `start_seconds` is when the program began. False, after an error, on failure. */
bool play(const Options *options, const Library *library, double start_seconds);

/* serve.h: the `serve` command. */
#pragma once
#include "app/game.h"
#include "app/options.h"

/* Until SIGTERM or SIGINT, or the end of its ticks. False, after an error, on failure. */
bool serve(const Options *options, Shelf *shelf);

/* bot.h: a player that plays by itself. It reads the world and returns a command, and changes nothing else.
 * The same world and memory always give the same command. docs/navigation.md says how it thinks. */
#pragma once
#include "bots/search.h"

/* All zeros is a bot that has just arrived in a map. Free it on leaving that map. */
typedef struct {
    Memory memory;

    /* Follows from the map and the player's body, and is built when first needed. */
    NavGraph graph;
    Sites sites;

    /* Working space. */
    Forecast forecast;
    Search search;
} Bot;

/* For the tick that is about to run. */
Command bot_command(Bot *bot, const Sim *sim, int player);
void bot_free(Bot *bot);

/* bot.h: players that play by themselves. A bot reads the world and returns a command, and changes nothing
 * else. The same world and memory always give the same command. docs/navigation.md says how it thinks. */
#pragma once
#include "bots/search.h"

/* All zeros is ready for a map. Free it on leaving that map. */
typedef struct {
    ARRAY(Memory) memories; /* by player; all that carries over from one tick to the next */

    /* Follows from the map and the player's body, and is built when first needed. */
    NavGraph graph;
    Sites sites;

    /* Working space, which they share. */
    Forecast forecast;
    Search search;
} Bots;

/* Has a row for the memories alone. They name the map's nodes, lines and actors, and no definition. */
extern const FieldTable BOTS_TABLE;

/* For the tick that is about to run. */
Command bots_command(Bots *bots, const Sim *sim, int player);
/* For a place that another player takes. */
void bots_forget(Bots *bots, int player);
void bots_free(Bots *bots);

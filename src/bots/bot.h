/* bot.h: players that play by themselves. A bot reads the world and returns a command, and changes nothing
 * else. The same world and memory always give the same command. docs/navigation.md says how it thinks. */
#pragma once
#include "bots/detours.h"
#include "bots/plan.h"

/* What follows from the map, for one kind of body. */
typedef struct {
    int def;
    NavGraph graph;
    Sites sites;
} Chart;

/* All zeros is ready for a map. Free it on leaving that map. */
typedef struct {
    /* By player; all that carries over from one tick to the next. */
    ARRAY(Memory) memories;
    ARRAY(Plan) plans;

    /* Each is built when first needed. */
    ARRAY(Chart *) charts;

    /* Working space, which they share. */
    Forecast forecast;
    Detours detours;
    uint32_t checked; /* a bit for each memory that is known to be sound */
} Bots;

/* Has rows for the memories and plans alone. They name the map's nodes, lines and actors, and no definition.
 */
extern const FieldTable BOTS_TABLE;

/* Does ahead of time the slow work of a first command. */
void bots_prepare(Bots *bots, const Sim *sim, int player);
/* For the tick that is about to run. */
Command bots_command(Bots *bots, const Sim *sim, int player);
/* For a place that another player takes. */
void bots_forget(Bots *bots, int player);
void bots_free(Bots *bots);

/* autosave.h: when to save unasked: early in each map and then now and again, but only at a moment that the
 * player would be glad to come back to. */
#pragma once
#include "match/match.h"

enum { AUTOSAVE_TICKS = 3 * 60 * TICK_RATE };

/* All zeros suits a new game. */
typedef struct {
    int maps_entered, ticks_played; /* at the last save */
    int calm_ticks;
} Autosaver;

/* Call after each tick. When it is true, it counts the game as saved. */
bool autosave_is_due(Autosaver *autosaver, const Match *match);
/* For a game that has just been loaded, or saved by the player. */
void autosave_put_off(Autosaver *autosaver, const Match *match);

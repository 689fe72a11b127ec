/* bouts.h: lets bots play a match in the Arena, and watches how they fare. */
#pragma once
#include "match/match.h"

typedef struct {
    int least_kills, all_kills;
    int longest_stall; /* the most ticks for which a living bot stayed within a tile of one spot */
    vec3s stall_spot;
} Bout;

/* A bot takes the first player's place too. The match's limits are lifted. */
Bout bout_play(Match *match, int ticks);

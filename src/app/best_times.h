/* best_times.h: the quickest that the player has won each map in, and the best score against its waves, kept
 * as times.xml in their folder. */
#pragma once
#include "match/match.h"

/* What a time is for. Texts are names. */
typedef struct {
    const char *game; /* as sources_title has it */
    const char *mode, *map;
    int skill;
    int ticks, score; /* 0 for none */
} BestTime;

typedef struct {
    ARRAY(BestTime) list;
    const char *folder;
    bool is_damaged; /* the file is then left as it is */
    Arena arena;
} BestTimes;

/* With no folder or no file there are none. The folder is borrowed. */
BestTimes best_times_read(const char *folder, Diagnostics *diag);
void best_times_free(BestTimes *times);

/* The ticks of the time that is for the same as `wanted`, or 0. */
int best_times_find(const BestTimes *times, BestTime wanted);

/* Takes the time of a map that has just been won, and writes the file if it is the best. Returns the best
 * before it, 0 if there was none, or NONE if no time counts under the game's rules. */
int best_times_offer(BestTimes *times, const Match *match, Diagnostics *diag);
/* The same for the score of a map with waves, won or lost. */
int best_times_offer_score(BestTimes *times, const Match *match, Diagnostics *diag);

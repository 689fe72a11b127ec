/* floors.h: judges generated floors, without the generator's own ideas of what joins what. */
#pragma once
#include "match/match.h"

enum { FLOOR_COUNT = 7 };

/* Of our own game, from 1. */
const MapDef *floors_map(const Library *library, int depth);

/* Each says what is wrong, or is NULL. */

/* By its tiles: every mark can be reached, no required room can be gone round, and gates seal each arena. */
const char *floors_find_fault(const MapSource *source, const Defs *defs);
/* By the graph of a started match: its player can walk to every room and mark, breaking nothing. */
const char *floors_find_unwalkable(const Sim *sim);

/* How many passages it has beyond those that it needs to be connected. */
int floors_count_loops(const MapSource *source, const Defs *defs);

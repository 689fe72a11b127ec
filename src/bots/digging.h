/* digging.h: breaking through a wall, or rubble, that is in a bot's way. */
#pragma once
#include "bots/mind.h"

/* What a tile of breakable wall costs it, in tiles of walking; 0 when it has nothing to break one with. */
float digging_cost(const Self *self);

/* Attacks whatever can be broken that holds back the intent's velocity. False when there is nothing. */
bool digging_clear_way(const Self *self, Intent *intent);

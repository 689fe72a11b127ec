/* digging.h: breaking through a wall, or rubble, that is in a bot's way. */
#pragma once
#include "bots/mind.h"

/* What a tile of breakable wall costs it, in tiles of walking; 0 when it has nothing to break one with. */
float digging_cost(const Self *self);

/* Attacks whatever can be broken that holds back the intent's velocity. False when there is nothing. Once it
 * has begun, it works at arm's length, since what it undermines may fall. */
bool digging_clear_way(const Self *self, bool has_begun, Intent *intent);

/* Stops short of a piece that is falling close by, or backs away from it. False when there is none. */
bool digging_keep_clear(const Self *self, vec2s *velocity);

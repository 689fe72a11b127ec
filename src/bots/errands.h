/* errands.h: does an errand, once the bot is at the end of its route. */
#pragma once
#include "bots/sites.h"

typedef enum { ERRAND_GOING_ON, ERRAND_DONE, ERRAND_OUT_OF_REACH } ErrandState;

ErrandState errands_perform(Memory *memory, const Self *self, const Sites *sites, Intent *intent);
/* Whether it needs doing no longer, as when its line was crossed on the way. */
bool errands_is_done(const Memory *memory, const Self *self, const Sites *sites);

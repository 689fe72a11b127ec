/* wishes.h: where a bot goes when it is not finding the way out: after an enemy, to where supplies appear, or
 * along with a person. */
#pragma once
#include "bots/mind.h"

/* Whether it leaves the exit to others, or there is none. */
bool wishes_apply(const Self *self);
/* Sets the memory's wish, or leaves it without one. */
void wishes_choose(Memory *memory, const Self *self);
/* Whether something has come up that matters more than the wish. */
bool wishes_is_stale(const Memory *memory, const Self *self);

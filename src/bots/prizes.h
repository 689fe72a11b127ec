/* prizes.h: a bot in Descent: which offers are worth taking, and where to go besides the exit. */
#pragma once
#include "bots/mind.h"

/* In tiles of detour. Nothing for a gun mod that is no better than the one fitted, or for an item with a
 * better rival. A bot that has joined someone leaves them all alone. */
float prizes_worth(const Self *self, const Actor *offer);

/* Looks at the offer and takes it. False until it is near enough. */
bool prizes_take(const Self *self, const Actor *offer, Intent *intent);

/* Towards the nearest enemy of a locked arena; or, when it is fit and the way on is clear, into an optional
 * arena. False when there is no such place. */
bool prizes_find_fight(const Self *self, vec3s *place);

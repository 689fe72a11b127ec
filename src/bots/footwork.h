/* footwork.h: where a bot steps in a fight. It weighs a dozen ways against what threatens it, the range that
 * suits its weapon, and the room that each leaves it. None of them leads over a drop or into a hazard. */
#pragma once
#include "bots/mind.h"

/* `wanted` is the velocity that its travels ask for; all zeros while it stands to fight. Returns whether it
 * has a footing, which the memory then holds, or may go as it wanted. */
bool footwork_choose(Memory *memory, const Self *self, vec2s wanted);

/* Turns a velocity aside from a body in its way. Returns that body if there is no way round it, or NULL. */
const Actor *footwork_avoid_bodies(const Memory *memory, const Self *self, vec2s *velocity);

/* How far it can safely walk that way, up to `most`. */
float footwork_room(const Self *self, vec2s way, float most);

bool footwork_is_in_hazard(const Self *self);

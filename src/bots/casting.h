/* casting.h: when a spell is worth its cooldown. */
#pragma once
#include "bots/mind.h"
#include "game/spells.h"

/* The place of the spell to cast at the foe now, or NONE. */
int casting_choose(const Memory *memory, const Self *self, const Actor *foe);

/* supplies.h: short detours for weapons, ammunition, health and armour. */
#pragma once
#include "bots/mind.h"

/* True while it is on one. */
bool supplies_gather(Memory *memory, const Self *self, Intent *intent);

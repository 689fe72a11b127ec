/* spells.h: a player's attacks that need no hand, and wait on a cooldown instead of ammunition. */
#pragma once
#include "game/sim.h"

/* NULL when the player has no spell in that place, or has yet to learn it. */
const WeaponDef *spells_known(const Sim *sim, const Player *player, int place);
/* Does nothing unless it is known and ready, and what it summons has room. */
void spells_cast(Sim *sim, Player *player, Actor *actor, int place);
/* Of a spell that is known. */
int spells_cooldown_ticks(const Sim *sim, const Player *player, int place);

/* arms.h: which of a player's weapons is in hand. A weapon's place is its index in the actor's inventory;
 * several places may share one slot, which is the number that selects them in turn. */
#pragma once
#include "game/sim.h"

void arms_take_up(Sim *sim, Player *player, Actor *actor, int place);
void arms_select_slot(Sim *sim, Player *player, Actor *actor, int slot);
/* To the next owned weapon with ammunition, or with -1 the one before. */
void arms_cycle(Sim *sim, Player *player, Actor *actor, int way);
/* Puts away a weapon that is empty, for the most preferred one that is not. */
void arms_replace_empty(Sim *sim, Player *player, Actor *actor);

/* pickups.h: a player, or a doll on the player's behalf, takes what it touches. */
#pragma once
#include "game/sim.h"

/* How far past its footprint a body takes things. Doom takes what a blocked step would have touched, and some
 * maps put a key exactly that far behind a wall. */
#define PICKUPS_REACH (1.0f / 32.0f)
/* So that what lies on a step just below can be reached. */
#define PICKUPS_REACH_DOWN 0.125f

void pickups_collect(Sim *sim, const Actor *toucher, Player *player);
/* No player's body can be taken, whatever its definition says. */
bool pickups_can_take(const Sim *sim, const Actor *item);
/* Each returns whether the player had a use for it. */
bool pickups_take(Sim *sim, Player *player, Actor *item);
bool pickups_give(Sim *sim, Player *player, const PickupDef *pickup, bool was_dropped);

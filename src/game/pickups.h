/* pickups.h: a player, or a doll on the player's behalf, takes what it touches. */
#pragma once
#include "game/sim.h"

void pickups_collect(Sim *sim, const Actor *toucher, Player *player);

/* grounds.h: what the floor does to a player who stands on it: hazards and secrets. */
#pragma once
#include "game/sim.h"

void grounds_act_on(Sim *sim, Player *player, Actor *actor);

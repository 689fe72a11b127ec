/* gait.h: how a player's command becomes walking, crouching, sliding and jumping. */
#pragma once
#include "game/sim.h"

void gait_obey(Sim *sim, Player *player, Actor *actor, Command command);
/* By at most that much of its stance, and no further than the ceiling allows. */
void gait_stand_up(Actor *actor, const ActorDef *def, float most);

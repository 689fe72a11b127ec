/* burial.h: keeps actors out of voxels, and on top of them. */
#pragma once
#include "game/sim.h"

/* Lifts the actor onto the voxels that it is inside or, with no room there, digs it a hollow. */
void burial_free(Sim *sim, Actor *actor);
/* Frees those whom this tick's changes have buried, and lowers the things that they have left in the air. */
void burial_follow_changes(Sim *sim);

/* actions.h: carries out what a trigger does. */
#pragma once
#include "game/sim.h"

/* Returns whether anything came of it. */
bool actions_perform(Sim *sim, Firing firing);

/* crushing.h: what a falling piece does to the actors that it meets. */
#pragma once
#include "game/sim.h"

void crushing_apply(Sim *sim, Piece *piece);

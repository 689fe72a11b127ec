/* tally.h: the screen that follows a map that has been won. */
#pragma once
#include "game/sim.h"
#include "ui/page.h"

/* `next` is NULL at the end of the game. */
void tally_draw(Page page, const Sim *sim, const MapDef *next);

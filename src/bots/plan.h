/* plan.h: chooses a bot's next errand, and its route there. */
#pragma once
#include "bots/search.h"

/* The search has just begun. With nothing to be done, the errand is left without a deed. */
void plan_next_errand(Memory *memory, Search *search);

/* Each ends the errand. */
void plan_note_done(Memory *memory, int now);
void plan_note_setback(Memory *memory, const NavGraph *graph);

/* tally.h: the figures of a map that has been won. */
#pragma once
#include "game/sim.h"
#include "ui/page.h"

/* How far down the page they reach. */
#define TALLY_BOTTOM 610.0f

/* Covers the screen, with a page's height in its middle. `remark` goes under the time, and may be NULL. */
void tally_draw(Page page, Rect screen, const Sim *sim, const char *remark);

typedef struct {
    char text[24];
} TimeText;

/* As minutes and seconds, after any hours. */
TimeText tally_time(int ticks);

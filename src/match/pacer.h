/* pacer.h: how many fixed ticks a frame of real time is worth. */
#pragma once
#include "game/command.h"

/* Time beyond this many ticks in one frame is dropped, so a stall is not followed by a race. */
enum { PACER_MOST_TICKS = 6 };

/* All zeros is a fresh start. */
typedef struct {
    double owed_ticks; /* from 0 to 1 between frames: how far to draw past the previous tick */
} Pacer;

static inline int pacer_advance(Pacer *pacer, double seconds)
{
    pacer->owed_ticks += fmin(seconds * TICK_RATE, PACER_MOST_TICKS);
    int due = (int)pacer->owed_ticks;
    pacer->owed_ticks -= due;
    return due;
}

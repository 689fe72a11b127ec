/* metronome.h: spaces frames evenly under a cap. */
#pragma once
#include <math.h>

/* All zeros is a fresh start. */
typedef struct {
    double beat; /* when the last frame was due */
} Metronome;

/* When to show the frame that is ready at `now`. Beats follow from each other rather than from the clock, so
 * oversleeping never adds up. A late frame starts the count again, so it is not followed by a hurried one. */
static inline double metronome_next(Metronome *metronome, double now, double period)
{
    return metronome->beat = fmax(metronome->beat + period, now);
}

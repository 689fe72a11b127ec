/* cushion.h: paces a queue that is filled over a network and emptied by a clock. Running dry lets it grow,
 * and whatever has not been needed for a while is used up, so it settles at the depth that the jitter asks
 * for. */
#pragma once
#include "game/command.h"

/* All zeros is a fresh start. */
typedef struct {
    int spare_ticks; /* since the queue last held no more than the one that was due */
} Cushion;

/* How many of the `depth` to take in this tick, leaving at most `deepest`. */
static inline int cushion_take(Cushion *cushion, int depth, int deepest)
{
    const int patience = TICK_RATE, ticks_between_extras = 4;
    cushion->spare_ticks = depth > 1 ? cushion->spare_ticks + 1 : 0;
    bool takes_extra = cushion->spare_ticks >= patience && cushion->spare_ticks % ticks_between_extras == 0;
    return int_max(int_min(depth, 1 + takes_extra), depth - deepest);
}

/* jostle.h: actors that overlap push each other apart, and walkers give way to those ahead of them. Pushing
 * alone would let a crowd collapse and jitter. */
#pragma once
#include "game/sim.h"

/* An actor that moves less than this in a tick may leave other jostling actors to be pushed, not swept. */
#define JOSTLE_LONGEST_STEP 0.25f

/* Fills in each actor's push, blocked and is_near_hard_body. */
void jostle_crowd(Sim *sim);

/* The greater of the value and 0. Compilers make a branch of that, which in a crowd cannot be predicted. */
static inline float positive_part(float value)
{
    return (value + fabsf(value)) / 2.0f;
}

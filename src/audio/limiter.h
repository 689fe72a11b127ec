/* limiter.h: turns a stereo stream down just ahead of whatever would clip, and slowly back up. */
#pragma once

enum { LIMITER_BLOCK = 64 };

#define LIMITER_CEILING 0.95f

/* All zeros is ready for use. */
typedef struct {
    float delayed[2][LIMITER_BLOCK][2]; /* block, frame, ear */
    int block, frame;                   /* the next to be played and then overwritten */
    float cut, next_cut;                /* one less the gain, at that block's start and end */
} Limiter;

/* Works in place, and delays the sound by two blocks. What is under the ceiling passes unchanged. */
void limiter_apply(Limiter *limiter, float (*frames)[2], int count);

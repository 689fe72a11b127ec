#include "audio/limiter.h"

#include <math.h>

/* Of the cut, after each block: it halves in a fifth of a second, too slowly to bend a low note. */
static const float RELEASE = 0.995f;
static const float NEGLIGIBLE_CUT = 1e-4f;

/* The gain ramps between two values that are both safe for the block, so it is safe throughout. */
static void plan_block(Limiter *limiter)
{
    float peak = LIMITER_CEILING;
    for (int block = 0; block < 2; block++)
        for (int i = 0; i < LIMITER_BLOCK; i++) {
            const float *frame = limiter->delayed[block][i];
            peak = fmaxf(peak, fmaxf(fabsf(frame[0]), fabsf(frame[1])));
        }
    limiter->cut = limiter->next_cut;
    float released = limiter->cut > NEGLIGIBLE_CUT ? limiter->cut * RELEASE : 0.0f;
    limiter->next_cut = fmaxf(released, 1.0f - LIMITER_CEILING / peak);
}

void limiter_apply(Limiter *limiter, float (*frames)[2], int count)
{
    for (int i = 0; i < count; i++) {
        float progress = (float)limiter->frame / LIMITER_BLOCK;
        float gain = 1.0f - (limiter->cut + (limiter->next_cut - limiter->cut) * progress);
        float *delayed = limiter->delayed[limiter->block][limiter->frame];
        for (int ear = 0; ear < 2; ear++) {
            float played = delayed[ear] * gain;
            delayed[ear] = frames[i][ear];
            frames[i][ear] = played;
        }
        if (++limiter->frame < LIMITER_BLOCK) continue;
        limiter->frame = 0;
        limiter->block = 1 - limiter->block;
        plan_block(limiter);
    }
}

#include "audio/muffler.h"

#include <cglm/util.h>
#include <math.h>
#include <string.h>

static const float CUTOFF_HERTZ = 900.0f, GLIDE_SECONDS = 0.12f;
/* Keeps the filter out of denormal numbers, which are slow, as it decays through silence. */
static const float BIAS = 1e-18f;

void muffler_start(Muffler *muffler, int sample_rate, bool is_hidden)
{
    muffler->is_hidden = is_hidden;
    muffler->amount = is_hidden ? 1.0f : 0.0f;
    muffler->glide = 1.0f / (GLIDE_SECONDS * (float)sample_rate);
    muffler->smoothing = 1.0f - expf(-2.0f * GLM_PIf * CUTOFF_HERTZ / (float)sample_rate);
    memset(muffler->lows, 0, sizeof muffler->lows);
}

void muffler_apply(Muffler *muffler, float (*frames)[2], int count)
{
    float glide = muffler->is_hidden ? muffler->glide : -muffler->glide;
    for (int i = 0; i < count; i++) {
        muffler->amount = glm_clamp_zo(muffler->amount + glide);
        for (int ear = 0; ear < 2; ear++) {
            float *lows = muffler->lows[ear];
            lows[0] += (frames[i][ear] + BIAS - lows[0]) * muffler->smoothing;
            lows[1] += (lows[0] - lows[1]) * muffler->smoothing;
            frames[i][ear] = glm_lerp(frames[i][ear], lows[1] * MUFFLER_GAIN, muffler->amount);
        }
    }
}

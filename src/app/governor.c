#include "app/governor.h"

#include "base/array.h"

enum { FRAMES_PER_VERDICT = 20 };

/* A step up is at most 1.6 times the pixels, so a quick frame does not become a slow one. */
static const float SCALES[] = {1.0f, 0.85f, 0.75f, 0.625f, 0.5f, 0.4f};
static const double SLOW_MS = 17.5, QUICK_MS = 10.5;

float governor_advance(Governor *governor, double frame_ms)
{
    governor->slow_frames += frame_ms > SLOW_MS;
    governor->quick_frames += frame_ms < QUICK_MS;
    if (++governor->frames == FRAMES_PER_VERDICT) {
        int step = governor->step;
        if (4 * governor->slow_frames > FRAMES_PER_VERDICT && step + 1 < COUNT_OF(SCALES)) step++;
        if (governor->quick_frames == FRAMES_PER_VERDICT && step > 0) step--;
        *governor = (Governor){step};
    }
    return SCALES[governor->step];
}

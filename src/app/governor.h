/* governor.h: lowers the render scale while frames are too slow, and raises it again when there is time. */
#pragma once

/* All zeros is full scale. */
typedef struct {
    int step; /* down from full scale */
    int frames, slow_frames, quick_frames;
} Governor;

/* Takes the time of the last frame and its tick, and returns the next scale. A lone hitch changes nothing. */
float governor_advance(Governor *governor, double frame_ms);

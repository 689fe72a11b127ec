/* loop.h: runs a match in a window: input, fixed ticks, sound, and a frame between the last two ticks. */
#pragma once
#include "app/screen.h"
#include "audio/audio.h"

typedef struct {
    Match *match;
    Screen *screen;
    Audio *audio;     /* may be NULL */
    bool is_timedemo; /* one tick a frame, and no waiting */
    Timings frame_timings;

    int maps_entered; /* as the match had it when the music last changed */
    int music;
    int idle_ticks; /* since the map was won or lost */
    bool is_paused, has_quit;
} Loop;

/* False, after an error, when drawing has failed. */
bool loop_run(Loop *loop);

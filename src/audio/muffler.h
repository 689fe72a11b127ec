/* muffler.h: makes a stereo stream sound as it does through a wall, quieter and without its treble. */
#pragma once
#include <stdatomic.h>
#include <stdbool.h>

/* What a wall leaves of the lowest notes. */
#define MUFFLER_GAIN 0.5f

typedef struct {
    atomic_bool is_hidden; /* the one member that may be set while another thread applies it */
    float amount;          /* glides to 1 while hidden, and to 0 while not */
    float glide, smoothing;
    float lows[2][2]; /* ear, stage of the filter */
} Muffler;

/* A sound that starts hidden is muffled from its first frame. */
void muffler_start(Muffler *muffler, int sample_rate, bool is_hidden);
void muffler_apply(Muffler *muffler, float (*frames)[2], int count);

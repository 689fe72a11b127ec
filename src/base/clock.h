/* clock.h: real time, for pacing and measuring. The simulation never reads it. */
#pragma once
#include "base/array.h"

/* Seconds since some fixed moment. */
double clock_seconds(void);
/* Returns at once if that time has passed. */
void clock_sleep_until(double seconds);

/* How long each of many runs of something took. Memory stays bounded however many there are. */
typedef struct {
    ARRAY(float) recent_ms;
    double total_ms;
    long count;
} Timings;

void timings_add_since(Timings *timings, double start_seconds);
double timings_mean_ms(const Timings *timings);
/* Over the last million runs. 0 when there are none. */
double timings_percentile_ms(const Timings *timings, int percent);
void timings_free(Timings *timings);

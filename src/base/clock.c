#include "base/clock.h"

#include "base/platform.h"

#include <string.h>

enum { RECENT_RUNS = 1000000 };

double clock_seconds(void)
{
    return platform_seconds();
}

void clock_sleep_until(double seconds)
{
    double left = seconds - clock_seconds();
    if (left > 0.0) platform_sleep(left);
}

void timings_add_since(Timings *timings, double start_seconds)
{
    double ms = (clock_seconds() - start_seconds) * 1e3;
    if (timings->count < RECENT_RUNS)
        array_push(&timings->recent_ms, (float)ms);
    else
        timings->recent_ms.items[timings->count % RECENT_RUNS] = (float)ms;
    timings->total_ms += ms;
    timings->count++;
}

double timings_mean_ms(const Timings *timings)
{
    return timings->count ? timings->total_ms / (double)timings->count : 0.0;
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

double timings_percentile_ms(const Timings *timings, int percent)
{
    size_t count = (size_t)timings->recent_ms.count;
    if (count == 0) return 0.0;
    float *sorted =
        memcpy(memory_new(count, sizeof *sorted), timings->recent_ms.items, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_floats);
    double ms = sorted[(count - 1) * (size_t)percent / 100];
    free(sorted);
    return ms;
}

void timings_free(Timings *timings)
{
    array_free(&timings->recent_ms);
}

/* random.h: seeded streams of random numbers (SplitMix64). Draw once per statement: compilers evaluate
 * arguments in different orders. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

typedef struct {
    float low, high;
} Range;

uint32_t random_bits(Random *random);
/* From 0 to count - 1. */
int random_below(Random *random, int count);
float random_between(Random *random, float low, float high);
float random_in(Random *random, Range range);

/* Picks one of a series by weight, in a single pass: the last for which it is true. Start `total` at 0. */
bool random_prefers(Random *random, float weight, float *total);

#include "base/random.h"

uint32_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15u;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)(mixed >> 32);
}

int random_below(Random *random, int count)
{
    return (int)((uint64_t)random_bits(random) * (uint64_t)count >> 32);
}

float random_between(Random *random, float low, float high)
{
    return low + (high - low) * (float)(random_bits(random) >> 8) * 0x1p-24f;
}

float random_in(Random *random, Range range)
{
    return random_between(random, range.low, range.high);
}

bool random_prefers(Random *random, float weight, float *total)
{
    if (weight <= 0.0f) return false;
    *total += weight;
    return random_between(random, 0.0f, *total) <= weight;
}

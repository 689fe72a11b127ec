/* mutate.h: one random change to an input, for forms that need no more knowledge than this. */
#pragma once
#include "base/array.h"
#include "base/random.h"

#define PICK(random, array) (array)[random_below(random, COUNT_OF(array))]

static inline bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

/* Replaces `length` bytes. The new ones may lie in the input itself. */
void mutate_splice(Bytes *input, int at, int length, const void *data, int size);

void mutate_bytes(Bytes *input, Random *random);
/* Changes a number or a word, or repeats or drops a line. */
void mutate_words(Bytes *input, Random *random);

/* A number that is likely to be trouble, or one close to `old`. */
double mutate_number(double old, Random *random);

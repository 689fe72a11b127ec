#include "mutate.h"

#include "base/vec.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int at, length;
} Stretch;

void mutate_splice(Bytes *input, int at, int length, const void *data, int size)
{
    Bytes result = {0};
    array_reserve(&result, input->count + size + 1);
    bytes_append(&result, input->items, (size_t)at);
    bytes_append(&result, data, (size_t)size);
    if (at + length < input->count)
        bytes_append(&result, input->items + at + length, (size_t)(input->count - at - length));
    array_free(input);
    *input = result;
}

double mutate_number(double old, Random *random)
{
    static const double edges[] = {0,    0,    1,   1,     2,     3,     0.5,   1e-3, 1e-7, 1e-20, 1e-40,
                                   31,   32,   33,  64,    90,    100,   180,   255,  256,  360,   1000,
                                   1024, 3600, 1e4, 32767, 32768, 65535, 65536, 1e6,  4e6,  1e8,   1e9};
    double sign = one_in(random, 4) ? -1.0 : 1.0;
    switch (random_below(random, 8)) {
    case 0: return old + random_below(random, 5) - 2;
    case 1: return old * (one_in(random, 2) ? 2.0 : 0.5);
    case 2: return old + sign * ldexp(1.0, -random_below(random, 22));
    case 3: return sign * random_below(random, one_in(random, 2) ? 12 : 300);
    default: return sign * PICK(random, edges);
    }
}

void mutate_bytes(Bytes *input, Random *random)
{
    if (input->count < 4) {
        array_push(input, (unsigned char)random_bits(random));
        return;
    }
    int at = random_below(random, input->count - 3), other = random_below(random, input->count);
    int length = 1 + random_below(random, int_min(input->count - at, 32));
    int32_t word = (int32_t)mutate_number(input->items[at], random);
    switch (random_below(random, 8)) {
    case 0: mutate_splice(input, at, length, NULL, 0); break;
    case 1: mutate_splice(input, other, 0, input->items + at, length); break;
    case 2: input->items[other] ^= (unsigned char)(1 << random_below(random, 8)); break;
    case 3:
    case 4: input->items[other] = (unsigned char)random_bits(random); break;
    case 5: memcpy(input->items + at, &word, sizeof word); break;
    default: memcpy(input->items + (at & ~1), &word, sizeof(int16_t));
    }
}

static int is_in_number(int letter)
{
    return isdigit(letter) || letter == '.' || letter == '-';
}

static int is_in_line(int letter)
{
    return letter != '\n';
}

/* The run of such letters at a random place, or the next after it. It may be empty. */
static Stretch pick_run(const Bytes *text, int (*belongs)(int letter), Random *random)
{
    int at = random_below(random, text->count), end;
    while (at < text->count && !belongs(text->items[at])) at++;
    for (end = at; end < text->count && belongs(text->items[end]);) end++;
    while (at > 0 && belongs(text->items[at - 1])) at--;
    return (Stretch){at, end - at};
}

void mutate_words(Bytes *input, Random *random)
{
    if (input->count == 0) array_push(input, '0');
    int way = random_below(random, 8);
    int (*belongs)(int letter) = way < 5 ? is_in_number : way == 5 ? isalpha : is_in_line;
    Stretch old = pick_run(input, belongs, random), other = pick_run(input, belongs, random);
    if (way < 5) {
        char number[32];
        snprintf(number, sizeof number, "%.*s", old.length, input->items + old.at);
        int length = snprintf(number, sizeof number, "%.9g", mutate_number(strtod(number, NULL), random));
        mutate_splice(input, old.at, old.length, number, length);
    } else if (way == 5) {
        mutate_splice(input, old.at, old.length, input->items + other.at, other.length);
    } else if (way == 6) {
        mutate_splice(input, old.at, 0, input->items + other.at,
                      int_min(other.length + 1, input->count - other.at));
    } else {
        mutate_splice(input, old.at, old.length, NULL, 0);
    }
}

/* wire.h: numbers and text as a packet has them. Each function both writes and reads, so that the two ends
 * cannot disagree about a layout. What is read may be hostile: past the first fault, every value is zero. */
#pragma once
#include "base/array.h"

#include <stdint.h>

/* Borrowed bytes. */
typedef struct {
    const unsigned char *items;
    int count;
} Span;

/* Set `out` to write, or `in` to read. */
typedef struct {
    Bytes *out;
    Span in; /* what is left */
    bool has_failed;
} Wire;

/* Each takes the value to write, and returns that or the one that it has read. */
uint64_t wire_bits(Wire *wire, uint64_t value, int size);
/* From 0 to `most`; a small one takes one byte. */
int wire_number(Wire *wire, int value, int most);
/* One that is small as a signed number takes one byte. */
uint16_t wire_change(Wire *wire, uint16_t value);
Span wire_span(Wire *wire, Span value);
/* Reading fails unless it is plain, and fits the `size` bytes. */
void wire_text(Wire *wire, char *text, size_t size);

/* Whether all was sound, and nothing is left over. */
static inline bool wire_is_done(const Wire *wire)
{
    return !wire->has_failed && wire->in.count == 0;
}

static inline Span span_of(const Bytes *bytes)
{
    return (Span){bytes->items, bytes->count};
}

/* Copies as much as fits. Plain text is UTF-8 without controls, line breaks or changes of direction. */
void plain_text_copy(char *copy, size_t size, const char *text);

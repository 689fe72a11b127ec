#include "net/wire.h"

#include <libxml/xmlstring.h>
#include <string.h>

static Span take(Wire *wire, int count)
{
    wire->has_failed |= count > wire->in.count;
    if (wire->has_failed || count == 0) return (Span){0};
    Span taken = {wire->in.items, count};
    wire->in = (Span){wire->in.items + count, wire->in.count - count};
    return taken;
}

uint64_t wire_bits(Wire *wire, uint64_t value, int size)
{
    if (wire->out) {
        for (int i = 0; i < size; i++) array_push(wire->out, (unsigned char)(value >> 8 * i));
        return value;
    }
    Span bytes = take(wire, size);
    value = 0;
    for (int i = 0; i < bytes.count; i++) value |= (uint64_t)bytes.items[i] << 8 * i;
    return value;
}

/* Seven bits to a byte, the lowest first; the eighth says that more follow. */
int wire_number(Wire *wire, int value, int most)
{
    uint64_t number = 0, byte = 0x80;
    for (int shift = 0; byte & 0x80 && shift < 32; shift += 7) {
        uint32_t rest = (uint32_t)value >> shift;
        byte = wire_bits(wire, rest > 0x7f ? rest | 0x80 : rest, 1);
        number |= (byte & 0x7f) << shift;
    }
    if (wire->out) return value;
    wire->has_failed |= byte & 0x80 || number > (uint64_t)most;
    return wire->has_failed ? 0 : (int)number;
}

uint16_t wire_change(Wire *wire, uint16_t value)
{
    int folded = wire_number(wire, value < 0x8000 ? 2 * value : 2 * (0xffff - value) + 1, UINT16_MAX);
    return (uint16_t)(folded % 2 == 0 ? folded / 2 : 0xffff - folded / 2);
}

Span wire_span(Wire *wire, Span value)
{
    int count = wire_number(wire, value.count, INT32_MAX);
    if (!wire->out) return take(wire, count);
    if (count > 0) bytes_append(wire->out, value.items, (size_t)count);
    return value;
}

/* The length of the character that the bytes begin with, or 0 when it is not plain. */
static int plain_length(const unsigned char *bytes, int count)
{
    static const int least[] = {0, ' ', 0xa0, 0x800, 0x10000};
    int code = (bytes[0] & 0xc0) == 0x80 || bytes[0] > 0xf4 ? NONE : xmlGetUTF8Char(bytes, &count);
    bool steers = code == 0x7f || code == 0x61c || code == 0x200e || code == 0x200f ||
                  (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool exists = code >= 0 && code >= least[count] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return exists && !steers ? count : 0;
}

/* Returns the length of the copy. */
static size_t copy_plain(char *copy, size_t size, Span text)
{
    size_t used = 0;
    for (int i = 0; i < text.count;) {
        int length = plain_length(text.items + i, text.count - i);
        if (used + (size_t)length >= size) break;
        memcpy(copy + used, text.items + i, (size_t)length);
        used += (size_t)length;
        i += length > 0 ? length : 1;
    }
    copy[used] = '\0';
    return used;
}

static Span span_of_text(const char *text)
{
    return (Span){(const unsigned char *)text, (int)strlen(text)};
}

void wire_text(Wire *wire, char *text, size_t size)
{
    Span span = wire_span(wire, wire->out ? span_of_text(text) : (Span){0});
    if (!wire->out) wire->has_failed |= copy_plain(text, size, span) != (size_t)span.count;
}

void plain_text_copy(char *copy, size_t size, const char *text)
{
    copy_plain(copy, size, span_of_text(text));
}

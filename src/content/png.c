#include "content/png.h"

#include <stdint.h>
#include <string.h>

/* A chunk is a length and a type, its data, and a checksum. */
enum { SIGNATURE_SIZE = 8, HEAD_SIZE = 8, CHECKSUM_SIZE = 4 };

static uint32_t big_endian(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool has_type(const Bytes *bytes, int64_t chunk, const char *type)
{
    return memcmp(bytes->items + chunk + 4, type, 4) == 0;
}

static int64_t next_chunk(const Bytes *bytes, int64_t chunk)
{
    return chunk + HEAD_SIZE + big_endian(bytes->items + chunk) + CHECKSUM_SIZE;
}

bool png_has_signature(const Bytes *bytes)
{
    return bytes->count > 4 && memcmp(bytes->items, "\x89PNG", 4) == 0;
}

bool png_is_cut_short(const Bytes *bytes)
{
    for (int64_t at = SIGNATURE_SIZE; at + HEAD_SIZE <= bytes->count && !has_type(bytes, at, "IEND");
         at = next_chunk(bytes, at))
        if (has_type(bytes, at, "IDAT") && next_chunk(bytes, at) > bytes->count) return true;
    return false;
}

Int2 png_pivot(const Bytes *bytes)
{
    for (int64_t at = SIGNATURE_SIZE; at + HEAD_SIZE + 8 <= bytes->count; at = next_chunk(bytes, at))
        if (has_type(bytes, at, "grAb"))
            return (Int2){(int16_t)big_endian(bytes->items + at + HEAD_SIZE),
                          (int16_t)big_endian(bytes->items + at + HEAD_SIZE + 4)};
    return (Int2){0};
}

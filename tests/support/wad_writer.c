#include "support/wad_writer.h"

void put_i32(Bytes *bytes, int value)
{
    for (int i = 0; i < 4; i++) array_push(bytes, (unsigned char)(value >> 8 * i));
}

static Bytes write_wad(const char *signature, const NamedLump *lumps, int count)
{
    Bytes wad = {0};
    bytes_append(&wad, signature, 4), put_i32(&wad, count), put_i32(&wad, WAD_HEADER_BYTES);
    for (int i = 0, at = WAD_HEADER_BYTES + WAD_ENTRY_BYTES * count; i < count; at += lumps[i++].size)
        put_i32(&wad, at), put_i32(&wad, lumps[i].size), bytes_append(&wad, lumps[i].name, WAD_NAME_LENGTH);
    for (int i = 0; i < count; i++)
        if (lumps[i].size > 0) bytes_append(&wad, lumps[i].data, (size_t)lumps[i].size);
    return wad;
}

Bytes wad_of(const NamedLump *lumps, int count)
{
    return write_wad("IWAD", lumps, count);
}

Bytes patch_wad_of(const NamedLump *lumps, int count)
{
    return write_wad("PWAD", lumps, count);
}

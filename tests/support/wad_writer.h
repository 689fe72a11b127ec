/* wad_writer.h: WADs made from lumps in memory. */
#pragma once
#include "content/wad.h"

enum { WAD_HEADER_BYTES = 12, WAD_ENTRY_BYTES = 16 };

typedef struct {
    char name[2 * WAD_NAME_LENGTH]; /* only the first half is written; the rest would be padding */
    const void *data;               /* borrowed */
    int size;
} NamedLump;

/* A base WAD, with its directory first. Free the bytes. */
Bytes wad_of(const NamedLump *lumps, int count);
/* The same, to be laid over a base WAD. */
Bytes patch_wad_of(const NamedLump *lumps, int count);

void put_i32(Bytes *bytes, int value);

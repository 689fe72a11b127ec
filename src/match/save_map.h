/* save_map.h: the source of a map as a save carries it, so that the game goes on in the map that it was saved
 * in, whatever has become of its files. A WAD's lumps are not carried, but named and checked. */
#pragma once
#include "game/spaces.h"
#include "match/library.h"

typedef struct {
    const char *name, *value;
} CarriedAttribute;

typedef struct {
    int depth; /* 0 for a definition: the map's oldest ancestor is first, and its own is last */
    const char *name, *text;
    ARRAY(CarriedAttribute) attributes;
} CarriedElement;

typedef struct {
    ARRAY(CarriedElement) elements; /* each before its children */

    /* Of a map that is drawn as images. */
    Int2 size;
    IntArray tiles;

    const char *wad; /* the file's name, or NULL */
    uint64_t wad_hash;
} CarriedMap;

extern const FieldTable CARRIED_MAP_TABLE;

/* It borrows the map's text. Free it with fields_free. */
CarriedMap save_map_pack(const Map *map, const Library *library);

/* The map's definition, which lasts as long as both the library and `arena`. `tiles` leads from the saved
 * indices of tiles to their names. NULL, after an error, when it cannot be played. */
const MapDef *save_map_unpack(const CarriedMap *carried, const Space *tiles, const Library *library,
                              Arena *arena, Origin origin, Diagnostics *diag);

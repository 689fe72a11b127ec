/* wad_map.h: a WAD's map as plain records, the same for the Doom, Hexen and UDMF formats. Lengths are Doom
 * units. Indices are as the file has them, and are checked by wad_map_read. */
#pragma once
#include "content/wad.h"
#include "level/level.h"

enum { WAD_ARGUMENT_COUNT = 5 };

typedef enum {
    WAD_LINE_BLOCKS = 1,
    WAD_LINE_BLOCKS_MONSTERS = 2,
    WAD_LINE_UPPER_UNPEGGED = 8,
    WAD_LINE_LOWER_UNPEGGED = 16,
    WAD_LINE_SECRET = 32,
    WAD_LINE_BLOCKS_SOUND = 64,
    WAD_LINE_UNMAPPED = 128,
    WAD_LINE_KNOWN = 256,
    WAD_LINE_PASSES_USE = 512,
} WadLineFlag;

/* How a Hexen-format special is set off. */
typedef enum {
    WAD_PLAYER_CROSS = 1 << 0,
    WAD_PLAYER_USE = 1 << 1,
    WAD_MONSTER_CROSS = 1 << 2,
    WAD_IMPACT = 1 << 3,
    WAD_PLAYER_PUSH = 1 << 4,
    WAD_MONSTER_USE = 1 << 5,
    WAD_REPEATS = 1 << 6,
} WadActivation;

typedef struct {
    int vertices[2], sides[2];
    unsigned flags, activation;
    int special, tag, arguments[WAD_ARGUMENT_COUNT];
} WadLine;

typedef struct {
    vec2s offset;
    const char *textures[WALL_PART_COUNT];
    int sector;
} WadSide;

typedef struct {
    float floor, ceiling;
    const char *floor_flat, *ceiling_flat;
    int light, special, tag;
} WadSector;

typedef struct {
    vec3s position; /* z is above the floor */
    int angle, type, id;
    unsigned skills; /* a bit for each of the five; none when it is not in single player */
    bool is_in_ambush;
} WadThing;

/* All zeros is an empty map. */
typedef struct {
    const Wads *wads;
    int marker;
    const char *name;
    Origin origin;
    bool has_hexen_specials;
    ARRAY(vec2s) vertices;
    ARRAY(WadLine) lines;
    ARRAY(WadSide) sides;
    ARRAY(WadSector) sectors;
    ARRAY(WadThing) things;
    Arena arena;
} WadMap;

/* False, after an error that names the lump, when the map is cut short or inconsistent. Free it either way.
 */
bool wad_map_read(WadMap *map, const Wads *wads, const char *name, Origin asked_at);
void wad_map_free(WadMap *map);

/* The formats, for wad_map_read. */
bool wad_map_read_binary(WadMap *map);
bool wad_map_read_udmf(WadMap *map, int lump);

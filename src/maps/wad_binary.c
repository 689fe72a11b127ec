/* The Doom and Hexen map formats. */
#include "maps/wad_map.h"

enum { NO_SIDE = 0xffff };

static void read_vertex(WadMap *map, const unsigned char *record)
{
    array_push(&map->vertices, v2((float)wad_i16(record), (float)wad_i16(record + 2)));
}

static void read_sector(WadMap *map, const unsigned char *record)
{
    array_push(&map->sectors,
               (WadSector){(float)wad_i16(record), (float)wad_i16(record + 2),
                           wad_name(&map->arena, record + 4), wad_name(&map->arena, record + 12),
                           wad_i16(record + 20), wad_u16(record + 22), wad_u16(record + 24)});
}

static void read_side(WadMap *map, const unsigned char *record)
{
    WadSide side = {v2((float)wad_i16(record), (float)wad_i16(record + 2)), .sector = wad_u16(record + 28)};
    side.textures[WALL_UPPER] = wad_name(&map->arena, record + 4);
    side.textures[WALL_LOWER] = wad_name(&map->arena, record + 12);
    side.textures[WALL_MIDDLE] = wad_name(&map->arena, record + 20);
    array_push(&map->sides, side);
}

static WadLine line_of(const unsigned char *record, const unsigned char *sides)
{
    int front = wad_u16(sides), back = wad_u16(sides + 2);
    return (WadLine){{wad_u16(record), wad_u16(record + 2)},
                     {front == NO_SIDE ? NONE : front, back == NO_SIDE ? NONE : back},
                     .flags = (unsigned)wad_u16(record + 4)};
}

static void read_doom_line(WadMap *map, const unsigned char *record)
{
    enum { SET_BY_OLD_EDITORS = 2048, DOOM_FLAGS = 511 };
    WadLine line = line_of(record, record + 10);
    line.special = wad_u16(record + 6);
    line.tag = wad_u16(record + 8);
    if (line.flags & SET_BY_OLD_EDITORS) line.flags &= DOOM_FLAGS;
    array_push(&map->lines, line);
}

static void read_hexen_line(WadMap *map, const unsigned char *record)
{
    enum { REPEATS = 512, MONSTERS_TOO = 8192, USE_THROUGH = 6 };
    static const unsigned activations[] = {WAD_PLAYER_CROSS, WAD_PLAYER_USE, WAD_MONSTER_CROSS, WAD_IMPACT,
                                           WAD_PLAYER_PUSH,  WAD_IMPACT,     WAD_PLAYER_USE,    WAD_IMPACT};
    WadLine line = line_of(record, record + 12);
    unsigned how = line.flags >> 10 & 7;
    line.special = record[6];
    for (int i = 0; i < WAD_ARGUMENT_COUNT; i++) line.arguments[i] = record[7 + i];
    line.activation = activations[how] | (line.flags & REPEATS ? WAD_REPEATS : 0);
    if (line.flags & MONSTERS_TOO)
        line.activation |= line.activation & WAD_PLAYER_USE ? WAD_MONSTER_USE
                           : how == 0                       ? WAD_MONSTER_CROSS
                                                            : 0;
    line.flags = (line.flags & (REPEATS - 1)) | (how == USE_THROUGH ? WAD_LINE_PASSES_USE : 0);
    array_push(&map->lines, line);
}

static WadThing thing_with_flags(WadThing thing, int flags, bool is_in_single_player)
{
    enum { EASY = 1, MEDIUM = 2, HARD = 4, AMBUSH = 8 };
    if (is_in_single_player)
        thing.skills = (flags & EASY ? 0x03 : 0) | (flags & MEDIUM ? 0x04 : 0) | (flags & HARD ? 0x18 : 0);
    thing.is_in_ambush = flags & AMBUSH;
    return thing;
}

static void read_doom_thing(WadMap *map, const unsigned char *record)
{
    enum { MULTIPLAYER_ONLY = 16 };
    WadThing thing = {v3((float)wad_i16(record), (float)wad_i16(record + 2), 0), wad_i16(record + 4),
                      wad_u16(record + 6)};
    array_push(&map->things,
               thing_with_flags(thing, wad_u16(record + 8), !(wad_u16(record + 8) & MULTIPLAYER_ONLY)));
}

static void read_hexen_thing(WadMap *map, const unsigned char *record)
{
    enum { SINGLE_PLAYER = 256 };
    WadThing thing = {v3((float)wad_i16(record + 2), (float)wad_i16(record + 4), (float)wad_i16(record + 6)),
                      wad_i16(record + 8), wad_u16(record + 10), wad_u16(record)};
    array_push(&map->things,
               thing_with_flags(thing, wad_u16(record + 12), wad_u16(record + 12) & SINGLE_PLAYER));
}

static bool read_records(WadMap *map, const char *name, int size,
                         void (*read)(WadMap *map, const unsigned char *record))
{
    int lump = wads_map_lump(map->wads, map->marker, name);
    if (lump == NONE) {
        diag_error(map->wads->diag, map->origin, "%s lacks the lump %s", map->name, name);
        return false;
    }
    int length = map->wads->lumps.items[lump].size;
    if (length % size != 0 || length / size > 2 * LEVEL_LINE_LIMIT) {
        diag_error(map->wads->diag, map->origin, "%s of %s is %d bytes long, which is %s", name, map->name,
                   length,
                   length % size != 0 ? "not a whole number of records"
                                      : "past the limit of a map of 1000000 lines");
        return false;
    }
    Bytes bytes = {0};
    bool is_read = wads_read(map->wads, lump, &bytes);
    for (int at = 0; is_read && at < bytes.count; at += size) read(map, bytes.items + at);
    array_free(&bytes);
    return is_read;
}

bool wad_map_read_binary(WadMap *map)
{
    bool is_hexen = map->has_hexen_specials = wads_map_lump(map->wads, map->marker, "BEHAVIOR") != NONE;
    bool is_read = read_records(map, "VERTEXES", 4, read_vertex);
    is_read &= read_records(map, "SECTORS", 26, read_sector);
    is_read &= read_records(map, "SIDEDEFS", 30, read_side);
    is_read &= read_records(map, "LINEDEFS", is_hexen ? 16 : 14, is_hexen ? read_hexen_line : read_doom_line);
    is_read &= read_records(map, "THINGS", is_hexen ? 20 : 10, is_hexen ? read_hexen_thing : read_doom_thing);
    return is_read;
}

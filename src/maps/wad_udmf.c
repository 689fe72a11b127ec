/* The UDMF map format: blocks of text. Unknown blocks and keys are skipped, as the format asks. */
#include "content/wad_text.h"
#include "maps/wad_map.h"

#include <string.h>

typedef enum { KEY_NUMBER, KEY_INTEGER, KEY_NAME, KEY_FLAG } KeyType;

typedef struct {
    const char *name;
    KeyType type;
    unsigned offset, flag;
} Key;

/* A thing's flags come in any order, so they are gathered before they are understood. */
typedef struct {
    WadThing thing;
    unsigned flags;
} UdmfThing;

enum { THING_AMBUSH = 1, THING_SINGLE = 2 };

#define AT(Type, member) offsetof(Type, member)
static const Key VERTEX_KEYS[] = {{"x", KEY_NUMBER, 0}, {"y", KEY_NUMBER, sizeof(float)}, {NULL}};

static const Key LINE_KEYS[] = {
    {"v1", KEY_INTEGER, AT(WadLine, vertices[0])},
    {"v2", KEY_INTEGER, AT(WadLine, vertices[1])},
    {"sidefront", KEY_INTEGER, AT(WadLine, sides[FRONT])},
    {"sideback", KEY_INTEGER, AT(WadLine, sides[BACK])},
    {"special", KEY_INTEGER, AT(WadLine, special)},
    {"id", KEY_INTEGER, AT(WadLine, tag)},
    {"arg0", KEY_INTEGER, AT(WadLine, arguments[0])},
    {"arg1", KEY_INTEGER, AT(WadLine, arguments[1])},
    {"arg2", KEY_INTEGER, AT(WadLine, arguments[2])},
    {"arg3", KEY_INTEGER, AT(WadLine, arguments[3])},
    {"arg4", KEY_INTEGER, AT(WadLine, arguments[4])},
    {"blocking", KEY_FLAG, AT(WadLine, flags), WAD_LINE_BLOCKS},
    {"blockmonsters", KEY_FLAG, AT(WadLine, flags), WAD_LINE_BLOCKS_MONSTERS},
    {"dontpegtop", KEY_FLAG, AT(WadLine, flags), WAD_LINE_UPPER_UNPEGGED},
    {"dontpegbottom", KEY_FLAG, AT(WadLine, flags), WAD_LINE_LOWER_UNPEGGED},
    {"secret", KEY_FLAG, AT(WadLine, flags), WAD_LINE_SECRET},
    {"blocksound", KEY_FLAG, AT(WadLine, flags), WAD_LINE_BLOCKS_SOUND},
    {"dontdraw", KEY_FLAG, AT(WadLine, flags), WAD_LINE_UNMAPPED},
    {"mapped", KEY_FLAG, AT(WadLine, flags), WAD_LINE_KNOWN},
    {"passuse", KEY_FLAG, AT(WadLine, flags), WAD_LINE_PASSES_USE},
    {"playercross", KEY_FLAG, AT(WadLine, activation), WAD_PLAYER_CROSS},
    {"playeruse", KEY_FLAG, AT(WadLine, activation), WAD_PLAYER_USE},
    {"playerpush", KEY_FLAG, AT(WadLine, activation), WAD_PLAYER_PUSH},
    {"monstercross", KEY_FLAG, AT(WadLine, activation), WAD_MONSTER_CROSS},
    {"monsteruse", KEY_FLAG, AT(WadLine, activation), WAD_MONSTER_USE},
    {"impact", KEY_FLAG, AT(WadLine, activation), WAD_IMPACT},
    {"repeatspecial", KEY_FLAG, AT(WadLine, activation), WAD_REPEATS},
    {NULL},
};

static const Key SIDE_KEYS[] = {
    {"sector", KEY_INTEGER, AT(WadSide, sector)},
    {"offsetx", KEY_NUMBER, AT(WadSide, offset.x)},
    {"offsety", KEY_NUMBER, AT(WadSide, offset.y)},
    {"texturetop", KEY_NAME, AT(WadSide, textures[WALL_UPPER])},
    {"texturemiddle", KEY_NAME, AT(WadSide, textures[WALL_MIDDLE])},
    {"texturebottom", KEY_NAME, AT(WadSide, textures[WALL_LOWER])},
    {NULL},
};

static const Key SECTOR_KEYS[] = {
    {"heightfloor", KEY_NUMBER, AT(WadSector, floor)},
    {"heightceiling", KEY_NUMBER, AT(WadSector, ceiling)},
    {"texturefloor", KEY_NAME, AT(WadSector, floor_flat)},
    {"textureceiling", KEY_NAME, AT(WadSector, ceiling_flat)},
    {"lightlevel", KEY_INTEGER, AT(WadSector, light)},
    {"special", KEY_INTEGER, AT(WadSector, special)},
    {"id", KEY_INTEGER, AT(WadSector, tag)},
    {NULL},
};

static const Key THING_KEYS[] = {
    {"x", KEY_NUMBER, AT(UdmfThing, thing.position.x)},
    {"y", KEY_NUMBER, AT(UdmfThing, thing.position.y)},
    {"height", KEY_NUMBER, AT(UdmfThing, thing.position.z)},
    {"angle", KEY_INTEGER, AT(UdmfThing, thing.angle)},
    {"type", KEY_INTEGER, AT(UdmfThing, thing.type)},
    {"id", KEY_INTEGER, AT(UdmfThing, thing.id)},
    {"skill1", KEY_FLAG, AT(UdmfThing, thing.skills), 1 << 0},
    {"skill2", KEY_FLAG, AT(UdmfThing, thing.skills), 1 << 1},
    {"skill3", KEY_FLAG, AT(UdmfThing, thing.skills), 1 << 2},
    {"skill4", KEY_FLAG, AT(UdmfThing, thing.skills), 1 << 3},
    {"skill5", KEY_FLAG, AT(UdmfThing, thing.skills), 1 << 4},
    {"ambush", KEY_FLAG, AT(UdmfThing, flags), THING_AMBUSH},
    {"single", KEY_FLAG, AT(UdmfThing, flags), THING_SINGLE},
    {NULL},
};

static void store(WadMap *map, Tokens *tokens, const Key *key, void *value)
{
    const char *text = tokens_text(tokens);
    if (key->type == KEY_NAME) {
        *(const char **)value = arena_text(&map->arena, text, strlen(text));
    } else if (key->type == KEY_FLAG) {
        if (name_equals(text, "true")) *(unsigned *)value |= key->flag;
    } else {
        char *end;
        double number = strtod(text, &end);
        if (*end || end == text || !(fabs(number) <= 1e6 * 4))
            tokens_fail(tokens, "a number of a sensible size");
        else if (key->type == KEY_NUMBER)
            *(float *)value = (float)number;
        else
            *(int *)value = (int)number;
    }
}

/* Reads "= value;". */
static void read_value(WadMap *map, Tokens *tokens, const Key *key, void *record)
{
    if (!tokens_accept(tokens, '=')) tokens_fail(tokens, "'='");
    if (tokens->kind != TOKEN_WORD && tokens->kind != TOKEN_STRING) tokens_fail(tokens, "a value");
    if (key->name && !tokens->has_failed) store(map, tokens, key, (char *)record + key->offset);
    tokens_next(tokens);
    if (!tokens_accept(tokens, ';')) tokens_fail(tokens, "';'");
}

static void read_block(WadMap *map, Tokens *tokens, const Key *keys, void *record)
{
    while (!tokens->has_failed && !tokens_accept(tokens, '}')) {
        if (tokens->kind != TOKEN_WORD) tokens_fail(tokens, "a key or '}'");
        const Key *key = keys;
        while (key->name && !name_equals(key->name, tokens_text(tokens))) key++;
        tokens_next(tokens);
        read_value(map, tokens, key, record);
    }
}

static void read_record(WadMap *map, Tokens *tokens, int kind)
{
    vec2s vertex = {0};
    WadLine line = {{NONE, NONE}, {NONE, NONE}};
    WadSide side = {.textures = {"-", "-", "-"}, .sector = NONE};
    WadSector sector = {.floor_flat = "-", .ceiling_flat = "-", .light = 160};
    UdmfThing thing = {0};
    switch (kind) {
    case 0:
        read_block(map, tokens, VERTEX_KEYS, &vertex);
        array_push(&map->vertices, vertex);
        break;
    case 1:
        read_block(map, tokens, LINE_KEYS, &line);
        line.tag =
            !map->has_hexen_specials && line.arguments[0] > 0 ? line.arguments[0] : int_max(line.tag, 0);
        array_push(&map->lines, line);
        break;
    case 2:
        read_block(map, tokens, SIDE_KEYS, &side);
        array_push(&map->sides, side);
        break;
    case 3:
        read_block(map, tokens, SECTOR_KEYS, &sector);
        array_push(&map->sectors, sector);
        break;
    case 4:
        read_block(map, tokens, THING_KEYS, &thing);
        thing.thing.is_in_ambush = thing.flags & THING_AMBUSH;
        if (!(thing.flags & THING_SINGLE)) thing.thing.skills = 0;
        array_push(&map->things, thing.thing);
        break;
    default: read_block(map, tokens, &(Key){NULL}, NULL);
    }
}

static void read_statement(WadMap *map, Tokens *tokens)
{
    static const char *const kinds[] = {"vertex", "linedef", "sidedef", "sector", "thing", NULL};
    static const char *const with_doom_specials[] = {"doom", "heretic", "strife", "zdoomtranslated", NULL};
    if (tokens->kind != TOKEN_WORD) tokens_fail(tokens, "a block or a setting");
    int kind = name_index(tokens_text(tokens), kinds);
    bool is_namespace = name_equals(tokens_text(tokens), "namespace");
    tokens_next(tokens);
    if (tokens_accept(tokens, '{')) {
        read_record(map, tokens, kind);
        return;
    }
    const char *value = "";
    read_value(map, tokens, &(Key){"setting", KEY_NAME}, &value);
    if (is_namespace) map->has_hexen_specials = name_index(value, with_doom_specials) == NONE;
}

bool wad_map_read_udmf(WadMap *map, int lump)
{
    Bytes bytes = {0};
    bool is_read = wads_read(map->wads, lump, &bytes);
    Origin origin = {arena_format(&map->arena, "%s/%s/TEXTMAP", map->origin.file, map->name), 0};
    Tokens tokens = tokens_start((const char *)bytes.items, origin, map->wads->diag);
    while (tokens.kind != TOKEN_END) read_statement(map, &tokens);
    tokens_free(&tokens);
    array_free(&bytes);
    return is_read && !tokens.has_failed;
}

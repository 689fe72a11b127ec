#include "defs/umapinfo.h"

#include "content/wad_text.h"

#include <string.h>

enum { MOST_VALUES = 3 };

typedef struct {
    const char *key, *values[MOST_VALUES];
    Origin origin;
} Setting;

typedef struct {
    const Wads *wads;
    Tokens tokens;
    Arena *arena;
    XmlElement *map, *triggers;
    const char *next, *secret_next;
    bool ends_game;
} Reader;

static const char *take_value(Reader *reader, const char *expected)
{
    Tokens *tokens = &reader->tokens;
    if (tokens->kind != TOKEN_WORD && tokens->kind != TOKEN_STRING) tokens_fail(tokens, expected);
    const char *text = arena_text(reader->arena, tokens_text(tokens), strlen(tokens_text(tokens)));
    tokens_next(tokens);
    return text;
}

static Setting take_setting(Reader *reader)
{
    Setting setting = {.origin = reader->tokens.origin, .values = {"", "", ""}};
    setting.key = take_value(reader, "a key");
    if (!tokens_accept(&reader->tokens, '=')) tokens_fail(&reader->tokens, "'='");
    int count = 0;
    do {
        const char *value = take_value(reader, "a value");
        if (count < MOST_VALUES) setting.values[count++] = value;
    } while (tokens_accept(&reader->tokens, ','));
    return setting;
}

static void add_boss_action(Reader *reader, Setting setting)
{
    if (!reader->triggers)
        reader->triggers = xml_add_element(reader->map, "Triggers", setting.origin, reader->arena);
    if (name_equals(setting.values[0], "clear")) {
        reader->triggers->first_child = NULL;
        return;
    }
    XmlElement *trigger = xml_add_element(reader->triggers, "Trigger", setting.origin, reader->arena);
    xml_add_attribute(trigger, "on", "lastDeath", setting.origin, reader->arena);
    xml_add_attribute(trigger, "actor", setting.values[0], setting.origin, reader->arena);
    xml_add_attribute(trigger, "doomLine", setting.values[1], setting.origin, reader->arena);
    if (strtol(setting.values[2], NULL, 10) != 0)
        xml_add_attribute(trigger, "target", setting.values[2], setting.origin, reader->arena);
}

static void apply_setting(Reader *reader, Setting setting)
{
    static const char *const endings[] = {"endgame", "endpic", "endbunny", "endcast", NULL};
    static const struct {
        const char *key, *attribute, *prefix;
    } plain[] = {{"levelname", "title", ""},
                 {"skytexture", "skyTexture", WAD_TEXTURE_PREFIX},
                 {"music", "music", WAD_PREFIX}};

    const char *value = setting.values[0];
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (name_equals(setting.key, plain[i].key))
            xml_add_attribute(reader->map, plain[i].attribute,
                              arena_format(reader->arena, "%s%s", plain[i].prefix, value), setting.origin,
                              reader->arena);
    if (name_equals(setting.key, "next")) reader->next = value;
    if (name_equals(setting.key, "nextsecret")) reader->secret_next = value;
    if (name_equals(setting.key, "bossaction")) add_boss_action(reader, setting);
    if (name_index(setting.key, endings) != NONE && !name_equals(value, "false")) reader->ends_game = true;
}

static void read_entry(Reader *reader, XmlElement **maps)
{
    Tokens *tokens = &reader->tokens;
    Origin origin = tokens->origin;
    if (!name_equals(tokens_text(tokens), "MAP")) tokens_fail(tokens, "MAP");
    tokens_next(tokens);
    int place = names_find(&reader->wads->maps.by_name, take_value(reader, "a map's name"));
    XmlElement unused = {0};
    reader->map = place == NONE ? &unused : maps[place];
    reader->triggers = NULL;
    reader->next = reader->secret_next = NULL;
    reader->ends_game = false;

    if (!tokens_accept(tokens, '{')) tokens_fail(tokens, "'{'");
    while (!tokens->has_failed && !tokens_accept(tokens, '}')) {
        Setting setting = take_setting(reader);
        if (!tokens->has_failed) apply_setting(reader, setting);
    }
    if (reader->ends_game) reader->next = "";
    if (reader->next) xml_add_attribute(reader->map, "next", reader->next, origin, reader->arena);
    xml_add_attribute(reader->map, "secretNext", reader->secret_next ? reader->secret_next : "", origin,
                      reader->arena);
    reader->map = NULL;
}

void umapinfo_apply(const Wads *wads, int lump, XmlElement **maps, Arena *arena)
{
    Bytes bytes = {0};
    if (wads_read(wads, lump, &bytes)) {
        Origin origin = {arena_format(arena, "%s/UMAPINFO", wads_origin(wads, lump).file), 0};
        Reader reader = {wads, tokens_start((const char *)bytes.items, origin, wads->diag), arena};
        while (reader.tokens.kind != TOKEN_END) read_entry(&reader, maps);
        tokens_free(&reader.tokens);
    }
    array_free(&bytes);
}

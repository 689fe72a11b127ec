#include "defs/wad_defs.h"

#include "defs/umapinfo.h"

#include <ctype.h>
#include <string.h>

enum { ANIMATION_SIZE = 23, SWITCH_SIZE = 20, LISTED_NAME_SIZE = 9, LAST_ANIMATION = 255 };

typedef struct {
    const Wads *wads;
    Arena *arena;
    XmlElement root;
    ARRAY(XmlElement *) textures;
    NameTable textures_by_path;
} Writer;

static void add_maps(Writer *writer, const NameTable *templates)
{
    const Wads *wads = writer->wads;
    XmlElement **maps = arena_new(writer->arena, XmlElement *, wads->maps.entries.count);
    for (int i = 0; i < wads->maps.entries.count; i++) {
        WadEntry entry = wads->maps.entries.items[i];
        Origin origin = wads_origin(wads, entry.index);
        maps[i] = xml_add_element(&writer->root, "MapDefinition", origin, writer->arena);
        xml_add_attribute(maps[i], "name", entry.name, origin, writer->arena);
        xml_add_attribute(maps[i], "extends",
                          names_find(templates, entry.name) != NONE ? entry.name : WAD_MAP_TEMPLATE, origin,
                          writer->arena);
        xml_add_attribute(maps[i], "wadMap", entry.name, origin, writer->arena);
        if (wads->files.items[wads->lumps.items[entry.index].file].is_implied)
            xml_add_attribute(maps[i], "isListed", "false", origin, writer->arena);
    }
    int lump = names_find(&wads->by_name, "UMAPINFO");
    if (lump != NONE) umapinfo_apply(wads, lump, maps, writer->arena);
}

static void describe_texture(Writer *writer, const char *path, const char *attribute, const char *value,
                             Origin origin)
{
    if (writer->textures.count == 0 || names_find(&writer->textures_by_path, path) == NONE) {
        names_set(&writer->textures_by_path, path, writer->textures.count);
        array_push(&writer->textures,
                   xml_add_element(&writer->root, "TextureDefinition", origin, writer->arena));
        xml_add_attribute(*array_last(&writer->textures), "name", path, origin, writer->arena);
    }
    xml_add_attribute(writer->textures.items[names_find(&writer->textures_by_path, path)], attribute, value,
                      origin, writer->arena);
}

static const char *path_of(Writer *writer, const char *prefix, const unsigned char *name)
{
    return arena_format(writer->arena, "%s%s", prefix, wad_name(writer->arena, name));
}

static void add_animations(Writer *writer, const Bytes *bytes, Origin origin)
{
    for (int at = 0; at + ANIMATION_SIZE <= bytes->count && bytes->items[at] != LAST_ANIMATION;
         at += ANIMATION_SIZE) {
        const unsigned char *record = bytes->items + at;
        const char *prefix = record[0] & 1 ? WAD_TEXTURE_PREFIX : WAD_FLAT_PREFIX;
        const char *first = path_of(writer, prefix, record + 1 + LISTED_NAME_SIZE);
        int tics = int_clamp(wad_i32(record + ANIMATION_SIZE - 4), 1, 65535);
        describe_texture(writer, first, "lastFrame", path_of(writer, prefix, record + 1), origin);
        describe_texture(writer, first, "secondsPerFrame", arena_format(writer->arena, "%dt", tics), origin);
    }
}

static void add_switch(Writer *writer, const char *off, const char *on, Origin origin)
{
    describe_texture(writer, off, "switchesTo", on, origin);
    describe_texture(writer, on, "switchesTo", off, origin);
}

static void add_listed_switches(Writer *writer, const Bytes *bytes, Origin origin)
{
    for (int at = 0; at + SWITCH_SIZE <= bytes->count && wad_u16(bytes->items + at + SWITCH_SIZE - 2) != 0;
         at += SWITCH_SIZE)
        add_switch(writer, path_of(writer, WAD_TEXTURE_PREFIX, bytes->items + at),
                   path_of(writer, WAD_TEXTURE_PREFIX, bytes->items + at + LISTED_NAME_SIZE), origin);
}

static void add_switches_by_name(Writer *writer)
{
    array_each (const WadEntry, texture, &writer->wads->textures.entries)
        if (name_starts_with(texture->name, "SW1"))
            add_switch(writer, arena_format(writer->arena, WAD_TEXTURE_PREFIX "%s", texture->name),
                       arena_format(writer->arena, WAD_TEXTURE_PREFIX "SW2%s", texture->name + strlen("SW1")),
                       COMMAND_LINE);
}

static bool add_lump(Writer *writer, const char *name,
                     void (*add)(Writer *writer, const Bytes *bytes, Origin origin))
{
    int lump = names_find(&writer->wads->by_name, name);
    Bytes bytes = {0};
    if (lump != NONE && wads_read(writer->wads, lump, &bytes))
        add(writer, &bytes, wads_origin(writer->wads, lump));
    array_free(&bytes);
    return lump != NONE;
}

const XmlElement *wad_definitions(const Wads *wads, const NameTable *templates, Arena *arena)
{
    Writer writer = {wads, arena};
    add_maps(&writer, templates);
    add_lump(&writer, "ANIMATED", add_animations);
    if (!add_lump(&writer, "SWITCHES", add_listed_switches)) add_switches_by_name(&writer);
    array_free(&writer.textures);
    names_free(&writer.textures_by_path);
    return writer.root.first_child;
}

/* MAP32 comes before MAP100, and E1M2 before E1M10. */
static bool comes_before(const char *name, const char *other)
{
    size_t stem = strlen(name);
    while (stem > 0 && isdigit((unsigned char)name[stem - 1])) stem--;
    bool is_of_same_series = strncmp(name, other, stem) == 0 && strlen(name) != strlen(other);
    return is_of_same_series ? strlen(name) < strlen(other) : strcmp(name, other) < 0;
}

const char *wad_first_map(const Wads *wads)
{
    const WadEntry *first = NULL;
    array_each (const WadEntry, map, &wads->maps.entries) {
        int later = first ? wads->lumps.items[map->index].file - wads->lumps.items[first->index].file : 1;
        if (later > 0 || (later == 0 && comes_before(map->name, first->name))) first = map;
    }
    return first ? first->name : NULL;
}

#include "net/manifest.h"

#include "base/file.h"

#include <xxhash.h>

enum { ENTRY_LIMIT = 1 << 16 };

static uint64_t hash_text(const char *text, uint64_t hash)
{
    static const char space[] = " \t\r\n";
    for (text += strspn(text, space); *text; text += strspn(text, space)) {
        size_t length = strcspn(text, space);
        hash = XXH3_64bits_withSeed(text, length, hash);
        text += length;
    }
    return hash;
}

static uint64_t hash_element(const XmlElement *element)
{
    uint64_t hash = hash_text(element->text ? element->text : "", hash_text(element->name, 0));
    for (int i = 0; i < element->attribute_count; i++)
        hash = hash_text(element->attributes[i].value, hash_text(element->attributes[i].name, hash));
    for (const XmlElement *child = element->first_child; child; child = child->next)
        hash = XXH3_64bits_withSeed(&(uint64_t){hash_element(child)}, sizeof hash, hash);
    return hash;
}

static void add_entry(Manifest *manifest, const char *noun, const char *name, uint64_t hash)
{
    ManifestEntry entry = {.hash = hash};
    char text[sizeof entry.name];
    snprintf(text, sizeof text, "the %.20s '%.64s'", noun, name);
    plain_text_copy(entry.name, sizeof entry.name, text);
    array_push(manifest, entry);
}

/* A save checks its map's own lumps. */
static void add_wads(Manifest *manifest, const Wads *wads)
{
    for (int file = 0; file < wads->files.count; file++) {
        uint64_t hash = 0;
        array_each (const Lump, lump, &wads->lumps)
            if (lump->file == file) hash = hash_text(lump->name, hash + (uint64_t)lump->size);
        add_entry(manifest, "WAD", file_name(wads->files.items[file].shown), hash);
    }
}

static void add_configs(Manifest *manifest, Content *content)
{
    static const char name[] = "GameConfig.xml";
    Bytes bytes = {0};
    Diagnostics said_before = {0};
    for (int layer = 0; layer < content_layer_count(content); layer++) {
        ContentFile file = content_find_in_layer(content, layer, name);
        if (!file.mounted || !content_read(content, file, XML_SIZE_LIMIT, &bytes)) continue;
        const XmlElement *root = xml_parse(&bytes, name, &said_before.arena, &said_before);
        if (root) add_entry(manifest, "file", name, hash_element(root));
    }
    diag_free(&said_before);
    array_free(&bytes);
}

Manifest manifest_of(const Library *library)
{
    Manifest manifest = {0};
    add_wads(&manifest, content_wads(library->content));
    array_each (const WrittenDef, written, &library->defs->written) {
        const XmlAttribute *name = xml_attribute(written->element, "name");
        add_entry(&manifest, DEF_KINDS[written->kind].noun, name ? name->value : "",
                  hash_element(written->element));
    }
    add_configs(&manifest, library->content);
    return manifest;
}

uint64_t manifest_total(const Manifest *manifest)
{
    uint64_t total = 0;
    array_each (const ManifestEntry, entry, manifest)
        total = XXH3_64bits_withSeed(&entry->hash, sizeof entry->hash, total);
    return total;
}

static void pass_entry(Wire *wire, ManifestEntry *entry)
{
    wire_text(wire, entry->name, sizeof entry->name);
    entry->hash = wire_bits(wire, entry->hash, 8);
}

void manifest_write(const Manifest *manifest, Bytes *bytes)
{
    for (int i = 0; i < int_min(manifest->count, ENTRY_LIMIT); i++)
        pass_entry(&(Wire){bytes}, &manifest->items[i]);
}

static bool has_name(const Manifest *manifest, const char *name)
{
    array_each (const ManifestEntry, entry, manifest)
        if (name_equals(entry->name, name)) return true;
    return false;
}

static void name_difference(const Manifest *own, const Manifest *other, char *text, size_t size)
{
    int i = 0;
    while (i < own->count && i < other->count && own->items[i].hash == other->items[i].hash) i++;
    const char *ours = i < own->count ? own->items[i].name : NULL,
               *theirs = i < other->count ? other->items[i].name : NULL;
    if (theirs && !has_name(own, theirs))
        snprintf(text, size, "the server has %s, and you do not", theirs);
    else if (ours && !has_name(other, ours))
        snprintf(text, size, "you have %s, and the server does not", ours);
    else
        snprintf(text, size, "%s differs from the server's", theirs ? theirs : ours ? ours : "the content");
}

bool manifest_explain(const Manifest *own, Span servers, char *text, size_t size)
{
    Manifest other = {0};
    Wire wire = {.in = servers};
    while (wire.in.count > 0 && !wire.has_failed && other.count < ENTRY_LIMIT) {
        array_push(&other, (ManifestEntry){0});
        pass_entry(&wire, array_last(&other));
    }
    if (wire_is_done(&wire)) name_difference(own, &other, text, size);
    array_free(&other);
    return wire_is_done(&wire);
}

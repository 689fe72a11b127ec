#include "match/save_map.h"

#include "base/file.h"

#include <libxml/xmlstring.h>
#include <xxhash.h>

enum { DEEPEST_ELEMENT = 255 };

#define RECORD CarriedAttribute
static const Field ATTRIBUTE_FIELDS[] = {FIELD("name", name, "", NULL), FIELD("value", value, "", NULL)};
static const FieldTable ATTRIBUTE_TABLE = {FIELD_TABLE(ATTRIBUTE_FIELDS)};
#undef RECORD

#define RECORD CarriedElement
static const Field ELEMENT_FIELDS[] = {STATE_WITH(depth, WITHIN(0, DEEPEST_ELEMENT)),
                                       FIELD("name", name, "", NULL), FIELD("text", text, "", NULL),
                                       LIST("attributes", attributes, ATTRIBUTE_TABLE, NULL)};
static const FieldTable ELEMENT_TABLE = {FIELD_TABLE(ELEMENT_FIELDS)};
#undef RECORD

#define RECORD CarriedMap
static const Field MAP_FIELDS[] = {LIST("elements", elements, ELEMENT_TABLE, NULL),
                                   STATE_WITH(size, WITHIN(0, LEVEL_SIDE_LIMIT)),
                                   LIST("tiles", tiles, INT_TABLE, NULL), STATE(wad), STATE(wad_hash)};
const FieldTable CARRIED_MAP_TABLE = {FIELD_TABLE(MAP_FIELDS)};
#undef RECORD

static void pack_element(CarriedMap *carried, const XmlElement *element, int depth)
{
    CarriedElement packed = {depth, element->name, element->text};
    for (int i = 0; i < element->attribute_count; i++)
        array_push(&packed.attributes,
                   (CarriedAttribute){element->attributes[i].name, element->attributes[i].value});
    array_push(&carried->elements, packed);
    for (const XmlElement *child = element->first_child; child && depth < DEEPEST_ELEMENT;
         child = child->next)
        pack_element(carried, child, depth + 1);
}

static CarriedMap pack_elements(const MapDef *def)
{
    CarriedMap carried = {0};
    for (int i = 0; i < def->header.ancestry.count; i++)
        pack_element(&carried, def->header.ancestry.items[i], 0);
    return carried;
}

/* Does nothing when no WAD has the map. */
static void name_wad(CarriedMap *carried, const Wads *wads, const char *map)
{
    int marker = wad_list_find(&wads->maps, map);
    if (marker == NONE) return;
    carried->wad = file_name(wads_origin(wads, marker).file);
    static const char *const lumps[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "TEXTMAP"};
    Bytes bytes = {0};
    for (int i = 0; i < COUNT_OF(lumps); i++) {
        int lump = wads_map_lump(wads, marker, lumps[i]);
        if (lump != NONE && wads_read(wads, lump, &bytes))
            carried->wad_hash = XXH3_64bits_withSeed(bytes.items, (size_t)bytes.count, carried->wad_hash);
    }
    array_free(&bytes);
}

CarriedMap save_map_pack(const Map *map, const Library *library)
{
    CarriedMap carried = pack_elements(map->def);
    if (map->def->wad_map.name) name_wad(&carried, content_wads(library->content), map->def->wad_map.name);
    const TileGrid *grid = &map->tiles;
    if (!grid->tiles || map->def->rows.text || map->def->has_floor) return carried;
    carried.size = grid->size;
    array_resize(&carried.tiles, grid->size.x * grid->size.y * grid->layer_count);
    memcpy(carried.tiles.items, grid->tiles, (size_t)carried.tiles.count * sizeof(int));
    return carried;
}

static const char *kept(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

/* Empty when the elements are not whole trees with names, as a parser would give. */
static Ancestry unpack_elements(const CarriedMap *carried, Origin origin, Arena *arena)
{
    Ancestry ancestry = {arena_new(arena, const XmlElement *, carried->elements.count)};
    XmlElement top = {0}, *open[DEEPEST_ELEMENT + 2] = {&top};
    int deepest = 0;
    array_each (const CarriedElement, packed, &carried->elements) {
        if (packed->depth > deepest || !xmlCheckUTF8((const xmlChar *)packed->text)) return (Ancestry){0};
        XmlElement *element = xml_add_element(open[packed->depth], kept(arena, packed->name), origin, arena);
        element->text = kept(arena, packed->text);
        element->attributes = arena_new(arena, XmlAttribute, packed->attributes.count);
        array_each (const CarriedAttribute, attribute, &packed->attributes)
            element->attributes[element->attribute_count++] =
                (XmlAttribute){kept(arena, attribute->name), kept(arena, attribute->value), origin};
        deepest = packed->depth + 1;
        open[deepest] = element;
        if (packed->depth > 0) continue;
        if (!xml_attribute(element, "name")) return (Ancestry){0};
        ancestry.items[ancestry.count++] = element;
    }
    return ancestry;
}

static bool is_written_alike(const CarriedMap *carried, const MapDef *def)
{
    CarriedMap saved = {carried->elements}, present = pack_elements(def);
    bool is_alike = fields_hash(&CARRIED_MAP_TABLE, &saved) == fields_hash(&CARRIED_MAP_TABLE, &present);
    fields_free(&CARRIED_MAP_TABLE, &present);
    return is_alike;
}

/* What the map named and the game has since lost is no error here. */
static MapDef read_def(const CarriedMap *carried, Ancestry ancestry, const Library *library, Arena *arena,
                       Diagnostics *diag)
{
    const Defs *defs = library->defs;
    int index = defs_find(defs, DEF_MAP, xml_attribute(*array_last(&ancestry), "name")->value);
    if (index != NONE && is_written_alike(carried, &defs->maps.items[index])) return defs->maps.items[index];

    Diagnostics faults = {0};
    MapDef def = defs_read_map(defs, library->content, ancestry, arena, &faults);
    array_each (const Finding, finding, &faults.findings)
        diag_warning(diag, ancestry.items[0]->origin, "%s", finding->cause);
    diag_free(&faults);
    return def;
}

static void report_lost_tile(const char *name, Origin origin, Diagnostics *diag)
{
    diag_warning(diag, origin, "the tile '%s' no longer exists, and is left open", name);
}

static bool unpack_tiles(MapDef *def, const CarriedMap *carried, const Space *names, const Defs *defs,
                         Arena *arena, Origin origin, Diagnostics *diag)
{
    int area = carried->size.x * carried->size.y, count = carried->tiles.count;
    if (area == 0 || count % area != 0 || !names) return false;
    int *present = arena_new(arena, int, names->names.count), *tiles = arena_new(arena, int, count);
    bool *is_missed = arena_new(arena, bool, names->names.count);
    for (int i = 0; i < names->names.count; i++)
        present[i] = defs_find(defs, DEF_TILE, names->names.items[i]);
    for (int i = 0; i < count; i++) {
        int saved = carried->tiles.items[i];
        if (saved < NONE || saved >= names->names.count) return false;
        tiles[i] = saved == NONE ? NONE : present[saved];
        if (saved != NONE && tiles[i] == NONE) is_missed[saved] = true;
    }
    for (int i = 0; i < names->names.count; i++)
        if (is_missed[i]) report_lost_tile(names->names.items[i], origin, diag);
    def->drawn = (TileGrid){carried->size, count / area, tiles};
    return true;
}

static bool has_the_wad(const CarriedMap *carried, const MapDef *def, const Library *library, Origin origin,
                        Diagnostics *diag)
{
    CarriedMap present = {0};
    name_wad(&present, content_wads(library->content), def->wad_map.name);
    const char *wad = carried->wad ? carried->wad : "a WAD";
    if (!present.wad)
        diag_error(diag, origin, "it needs %s of %s, which is not loaded", def->wad_map.name, wad);
    else if (present.wad_hash != carried->wad_hash)
        diag_error(diag, origin, "it needs %s as %s had it, and the one that is now in %s differs",
                   def->wad_map.name, wad, present.wad);
    return present.wad && present.wad_hash == carried->wad_hash;
}

const MapDef *save_map_unpack(const CarriedMap *carried, const Space *tiles, const Library *library,
                              Arena *arena, Origin origin, Diagnostics *diag)
{
    origin.file = kept(arena, origin.file);
    Ancestry ancestry = unpack_elements(carried, origin, arena);
    MapDef *def = arena_new(arena, MapDef, 1);
    if (ancestry.count > 0) *def = read_def(carried, ancestry, library, arena, diag);
    if (ancestry.count == 0 || (carried->tiles.count > 0 &&
                                !unpack_tiles(def, carried, tiles, library->defs, arena, origin, diag))) {
        diag_error(diag, origin, "it is damaged: its map is not whole");
        return NULL;
    }
    def->is_carried = true;
    array_each (const GlyphDef, glyph, &def->legend)
        if (glyph->tile.name && glyph->tile.index == NONE) report_lost_tile(glyph->tile.name, origin, diag);
    return !def->wad_map.name || has_the_wad(carried, def, library, origin, diag) ? def : NULL;
}

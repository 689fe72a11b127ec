/* Opening, making and closing the maps of map_file.h. */
#include "editor/map_file.h"

#include "defs/wad_defs.h"
#include "editor/drafting.h"
#include "editor/edits.h"
#include "editor/markup.h"
#include "editor/wad_import.h"

#include <xxhash.h>

enum { NEW_GRID_SIDE = 16, NEW_ROOM_SIDE = 6 };

static bool read_element(MapFile *file, const WrittenDef *written, const char *name)
{
    Workshop *workshop = file->sketch.workshop;
    Content *content = workshop->library.content;
    Document *document = file->sketch.document;
    ContentFiles files = content_list(content, written->layer, "Definitions");
    Bytes bytes = {0};
    array_each (const ContentFile, candidate, &files)
        if (strcmp(candidate->shown, written->element->origin.file) == 0)
            content_read(content, *candidate, XML_SIZE_LIMIT, &bytes);
    MarkupFile markup;
    bool is_found = markup_find(&markup, &bytes, name);
    if (is_found) {
        markup_read(document, &markup);
        file->text_hash = markup_hash(&markup);
        if (workshop_may_write(workshop, written->layer))
            file->path = arena_copy(&document->arena, written->element->origin.file);
    } else {
        diag_error(&workshop->diag, (Origin){written->element->origin.file},
                   "it no longer holds the map '%s'", name);
    }
    markup_free(&markup);
    array_free(&bytes);
    array_free(&files);
    return is_found;
}

static bool replaces_inherited(const XmlElement *element)
{
    const XmlAttribute *adds = xml_attribute(element, WRAPPER_ADDS.name);
    return !adds || !name_equals(adds->value, "true");
}

/* Returns the copy, or NULL when the ancestors give nothing. */
static Node *borrow(Document *document, const Field *field, Ancestry ancestors)
{
    const char *name = field->wrapper ? field->wrapper : field->name;
    Node *copy = NULL;
    array_each (const XmlElement *, ancestor, &ancestors)
        for (const XmlElement *child = (*ancestor)->first_child; child; child = child->next) {
            if (!name_equals(child->name, name)) continue;
            if (copy && replaces_inherited(child)) document_remove(document, copy), copy = NULL;
            if (!field->wrapper) copy = document_add_copy(document, document->root, child);
            if (!copy) copy = document_add(document, document->root, name);
            for (const XmlElement *item = child->first_child; item; item = item->next)
                document_add_copy(document, copy, item);
        }
    return copy;
}

void map_file_borrow_lists(MapFile *file)
{
    Document *document = file->sketch.document;
    Arena arena = {0};
    Ancestry ancestors = sketch_ancestry(&file->sketch, &arena);
    ancestors.count--;
    for (const Field *field = MAP_TABLE.fields; field < MAP_TABLE.fields + MAP_TABLE.count; field++) {
        const Node *own = node_child(document->root, field->wrapper ? field->wrapper : field->name);
        if ((!field->wrapper && field->type != FIELD_BLOCK) || (own && replaces_inherited(&own->xml)))
            continue;
        Node *copy = borrow(document, field, ancestors);
        if (!copy) continue;
        document_reorder(document, copy, NULL);
        copy->borrowed_revision = copy->revision;
    }
    arena_free(&arena);
}

static ImageFile image_file_of(MapFile *file, const char *name, const Image *image)
{
    Workshop *workshop = file->sketch.workshop;
    Content *content = workshop->library.content;
    ImageFile result = {.pixel_hash = image_hash(image)};
    int layer = content_layer_count(content) - 1;
    while (layer > 0 && !content_find_in_layer(content, layer, name).mounted) layer--;
    ContentFile found = content_find_in_layer(content, layer, name);
    Bytes bytes = {0};
    if (found.mounted && workshop_may_write(workshop, layer) && name_ends_with(name, ".png") &&
        content_read(content, found, XML_SIZE_LIMIT, &bytes)) {
        result.path = arena_copy(&file->sketch.document->arena, found.shown);
        result.file_hash = XXH3_64bits(bytes.items, (size_t)bytes.count);
    }
    array_free(&bytes);
    return result;
}

/* Then they are another map's, and saving must leave them alone. */
static bool inherits_images(const Document *document, const MapDef *def)
{
    if (def->layers.count == 0) return !node_get(document->root, "image");
    for (Node *node = document->root; node; node = node_walk(node, document->root))
        if (node->table && node_is(node, "Layer"))
            return node->borrowed_revision || node->parent->borrowed_revision;
    return true;
}

static bool read_images(MapFile *file, const MapDef *def)
{
    Image images[MAP_LAYER_LIMIT] = {0};
    int count = int_max(def->layers.count, 1);
    bool is_read = count <= MAP_LAYER_LIMIT;
    for (int i = 0; is_read && i < count; i++) {
        const char *name = (def->layers.count > 0 ? def->layers.items[i].image : def->image).name;
        if (name) images[i] = image_load(file->sketch.workshop->library.content, name);
        is_read = images[i].pixels != NULL;
        if (is_read) file->images[i] = image_file_of(file, name, &images[i]);
        if (inherits_images(file->sketch.document, def)) file->images[i].path = NULL;
    }
    is_read = is_read && cells_read_images(file->sketch.document, images, count);
    for (int i = 0; i < MAP_LAYER_LIMIT; i++) image_free(&images[i]);
    return is_read;
}

static bool read_shape(MapFile *file, const MapDef *def)
{
    Workshop *workshop = file->sketch.workshop;
    Document *document = file->sketch.document;
    if (def->wad_map.name) {
        bool is_read = wad_import(document, &workshop->library, def);
        array_each (const Finding, finding, &workshop->diag.findings)
            array_push(&file->notes, arena_copy(&document->arena, finding->cause));
        return is_read;
    }
    if (def->sectors.count > 0 || !(def->rows.text || def->image.name || def->layers.count > 0)) return true;
    if (def->rows.text ? cells_read_rows(document) : read_images(file, def)) return true;
    /* The game's own loader says why. */
    MapSource source;
    map_source_load(&source, def, workshop->library.defs, workshop->library.content);
    map_source_free(&source);
    return false;
}

static void start(MapFile *file)
{
    document_forget_history(file->sketch.document);
    sketch_update(&file->sketch);
    file->saved_revision = file->autosaved_revision = file->sketch.document->root->revision;
}

bool map_file_can_open(const MapDef *def)
{
    return !def->has_floor;
}

bool map_file_open(MapFile *file, Workshop *workshop, const char *name)
{
    Document *document = document_create();
    *file = (MapFile){{workshop, document}};
    workshop_listen(workshop);
    const MapDef *def = library_find_map(&workshop->library, name);
    if (def && !map_file_can_open(def))
        diag_error(&workshop->diag, COMMAND_LINE,
                   "the map '%s' is generated afresh each time, so it cannot be edited", name);
    if (!def || !map_file_can_open(def)) return false;
    file->sketch.replaces = arena_copy(&document->arena, def->header.name);
    const WrittenDef *written = workshop_find_map(workshop, name, NULL);
    if (written->layer < content_layer_count(workshop->library.content)) {
        if (!read_element(file, written, name)) return false;
    } else {
        for (int i = 0; i < written->element->attribute_count; i++)
            document_set(document, document->root, written->element->attributes[i].name,
                         written->element->attributes[i].value);
        for (const XmlElement *child = written->element->first_child; child; child = child->next)
            document_add_copy(document, document->root, child);
    }
    map_file_borrow_lists(file);
    if (!read_shape(file, def)) return false;
    start(file);
    return true;
}

static bool is_plain(const Sketch *sketch, const TileDef *tile)
{
    const Defs *defs = sketch_defs(sketch);
    TileFace face = tile->is_solid ? tile->wall : tile->floor;
    bool has_room = tile->floor_height == 0.0f && lookup_ceiling(sketch, tile) >= 1.0f && tile->is_walkable;
    return (face.has_cell || face.image.name) && (tile->is_solid || has_room) && !tile->is_breakable &&
           !tile->tag && tile->triggers.count == 0 && tile->ground.hazard.damage == 0.0f &&
           (sketch->document->form != FORM_IMAGES ||
            (tile->has_color && tile_of_color(defs, tile->color) == tile - defs->tiles.items));
}

static int count_uses(const Defs *defs, int tile)
{
    int count = 0;
    array_each (const MapDef, map, &defs->maps)
        array_each (const SectorDef, sector, &map->sectors) count += sector->base.index == tile;
    return count;
}

/* The plain wall or floor that the game's maps use most, or NULL. */
static const char *plain_tile(const Sketch *sketch, bool is_solid)
{
    const Defs *defs = sketch_defs(sketch);
    const char *best = NULL;
    for (int i = 0, most = NONE; i < defs->tiles.count; i++) {
        const TileDef *tile = &defs->tiles.items[i];
        int uses = tile->is_solid == is_solid && is_plain(sketch, tile) ? count_uses(defs, i) : NONE;
        if (uses > most) best = tile->header.name, most = uses;
    }
    return best;
}

static void dress_from_wads(Sketch *sketch, Node *sector)
{
    Document *document = sketch->document;
    const Wads *wads = content_wads(sketch->workshop->library.content);
    if (wads->flats.entries.count == 0 || wads->textures.entries.count == 0) return;
    const char *flat =
        arena_format(&document->arena, WAD_FLAT_PREFIX "%s", wads->flats.entries.items[0].name);
    const char *wall = wads->textures.entries.items[wads->textures.entries.count > 1].name;
    document_set(document, sector, "ceilingHeight", "2");
    document_set(document, sector, "light", "0.75");
    document_set(document, sector, "floorTexture", flat);
    document_set(document, sector, "ceilingTexture", flat);
    document_set(document, sector, "wallTexture",
                 arena_format(&document->arena, WAD_TEXTURE_PREFIX "%s", wall));
    document_set(document, document->root, "extends", WAD_MAP_TEMPLATE);
    sketch_update(sketch);
}

static void build_room(Sketch *sketch)
{
    const vec2s corners[] = {v2(0, 0), v2(NEW_ROOM_SIDE, 0), v2(NEW_ROOM_SIDE, NEW_ROOM_SIDE),
                             v2(0, NEW_ROOM_SIDE)};
    Brush brush = {plain_tile(sketch, false)};
    Node *sector = drafting_add_sector(sketch, corners, COUNT_OF(corners), brush);
    if (!brush.tile) dress_from_wads(sketch, sector);
}

static bool build_grid(Sketch *sketch)
{
    Document *document = sketch->document;
    uint32_t wall, floor;
    if (!edit_cell_for(sketch, plain_tile(sketch, true), &wall) ||
        !edit_cell_for(sketch, plain_tile(sketch, false), &floor)) {
        diag_error(workshop_listen(sketch->workshop), COMMAND_LINE,
                   "this needs a solid and an open tile%s, which the game lacks",
                   document->form == FORM_IMAGES ? " with a mapImagePixelColor" : "");
        return false;
    }
    cells_crop(document, (TileRect){{0, 0}, {NEW_GRID_SIDE - 1, NEW_GRID_SIDE - 1}});
    cells_paint(document, 0, (TileRect){{0, 0}, {NEW_GRID_SIDE - 1, NEW_GRID_SIDE - 1}}, wall);
    cells_paint(document, 0, (TileRect){{1, 1}, {NEW_ROOM_SIDE, NEW_ROOM_SIDE}}, floor);
    sketch_update(sketch);
    return true;
}

/* Tiles' sprite coordinates mean nothing without the sheet that the game's other maps have. */
static void borrow_sheet(Document *document, const Defs *defs)
{
    static const char *const names[] = {"shader", "spriteSheetTexture", "spriteSheetCellCount"};
    array_each (const WrittenDef, written, &defs->written) {
        if (written->kind != DEF_MAP || !xml_attribute(written->element, names[1])) continue;
        for (int i = 0; i < COUNT_OF(names); i++)
            if (xml_attribute(written->element, names[i]))
                document_set(document, document->root, names[i],
                             xml_attribute(written->element, names[i])->value);
        return;
    }
}

bool map_file_create(MapFile *file, Workshop *workshop, const char *name, MapForm form)
{
    Document *document = document_create();
    *file = (MapFile){{workshop, document}};
    Sketch *sketch = &file->sketch;
    if (edit_set(sketch, document->root, "name", name)) return false;
    if (form == FORM_IMAGES) {
        document_set(document, document->root, "image", "not saved yet");
        cells_read_images(document, &(Image){1, 1, &(Color){0}}, 1);
    } else if (form == FORM_ROWS) {
        document_add(document, document->root, "Legend");
        document_add_copy(document, document->root, &(XmlElement){"Rows", .text = "\n      #\n    "});
        cells_read_rows(document);
    }
    borrow_sheet(document, workshop->library.defs);
    sketch_update(sketch);
    if (form == FORM_SECTORS)
        build_room(sketch);
    else if (!build_grid(sketch))
        return false;
    edit_add_actor(sketch, "SpawnPoint", v2(1.5f, 2.5f), 0, EVERY_STOREY);
    start(file);
    return true;
}

void map_file_close(MapFile *file)
{
    sketch_free(&file->sketch);
    document_free(file->sketch.document);
    array_free(&file->notes);
    *file = (MapFile){0};
}

const char *map_file_name(const MapFile *file)
{
    return node_get(file->sketch.document->root, "name");
}

bool map_file_has_changes(const MapFile *file)
{
    return file->sketch.document->root->revision != file->saved_revision;
}

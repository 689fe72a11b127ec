#include "editor/edits.h"

#include "base/value.h"
#include "editor/drafting.h"
#include "editor/markup.h"
#include "editor/tags.h"

static const float THINNEST_SLAB = 1.0f / DOOM_UNITS_PER_TILE, HIGHEST = 512.0f;

void standers_consider(Standers *standers, const Sketch *sketch, const Figure *spot)
{
    if (fabsf(lookup_floor(sketch, figure_point(spot), spot->heights.low) - spot->heights.low) < SAME_PLACE)
        array_push(standers, spot->node);
}

void standers_settle(Standers *standers, Sketch *sketch)
{
    sketch_update(sketch);
    array_each (Node *, node, standers) {
        const Figure *spot = sketch_figure_of(sketch, *node);
        const TileDef *tile = lookup_tile(sketch, figure_point(spot), (Storey){spot->heights.low});
        if (!tile || tile->is_solid) continue;
        vec3s position =
            v2_with_z(figure_point(spot), lookup_floor(sketch, figure_point(spot), spot->heights.low));
        document_set_value(sketch->document, *node, "position", &position);
    }
    array_free(standers);
    sketch_update(sketch);
}

bool edit_may_change(const Field *field)
{
    static const char *const structural[] = {"image", "wadMap",     "Layer", "Rows", "symbol",
                                             "Glyph", "isTemplate", "Floor", NULL};
    return field->target || name_index(field->name, structural) == NONE;
}

bool edit_may_remove(const Node *node)
{
    return node->parent && (!node->field || edit_may_change(node->field));
}

static void check_reference(Sketch *sketch, const Field *field, const char *value, Diagnostics *diag)
{
    Content *content = sketch->workshop->library.content;
    int kind = defs_kind_named_by(field);
    if (kind == NONE && !content_find(content, value).mounted)
        diag_error(diag, COMMAND_LINE, "cannot find the %s '%s'%s", field->target, value,
                   content_hint(content, value));
    /* A map may lead to one that is yet to be made. */
    if (kind != NONE && kind != DEF_MAP && defs_find(sketch_defs(sketch), (DefKind)kind, value) == NONE)
        defs_report_unknown(sketch_defs(sketch), (DefKind)kind, (Ref){value}, true, diag);
}

static void check_name(Sketch *sketch, const char *name, Diagnostics *diag)
{
    bool is_own = sketch->replaces && name && name_equals(name, sketch->replaces);
    if (!name || !*name)
        diag_error(diag, COMMAND_LINE, "a map needs a name");
    else if (!is_own && workshop_find_map(sketch->workshop, name, NULL))
        diag_error(diag, COMMAND_LINE, "there is already a map named '%s'", name);
}

/* The game could not load such a map, nor the editor open it again. */
static void check_parent(Sketch *sketch, const char *parent, Diagnostics *diag)
{
    const char *present = node_get(sketch->document->root, "extends");
    if (present && name_equals(present, parent)) return;
    for (int length = 1; parent && *parent; length++) {
        const WrittenDef *found = workshop_find_map(sketch->workshop, parent, NULL);
        bool is_own = sketch->replaces && name_equals(parent, sketch->replaces);
        if (!found || is_own)
            diag_error(diag, COMMAND_LINE, is_own ? "'%s' would extend itself" : "there is no map named '%s'",
                       parent);
        const XmlAttribute *next =
            found && !is_own && length < ANCESTRY_LIMIT - 1 ? xml_attribute(found->element, "extends") : NULL;
        parent = next ? next->value : NULL;
    }
}

static void check_points(Sketch *sketch, const char *points, Diagnostics *diag)
{
    Corners corners = {0};
    if (corners_read(&corners, (Ref){points}, COMMAND_LINE, diag) &&
        !drafting_has_room(sketch, corners_bounds(corners.items, corners.count)))
        diag_error(diag, COMMAND_LINE, "the map would be past the limit of %d tiles a side",
                   LEVEL_SIDE_LIMIT);
    array_free(&corners);
}

static bool is_acceptable(Sketch *sketch, const Node *node, const Field *field, const char *value)
{
    Diagnostics *diag = workshop_listen(sketch->workshop);
    if (value) value = xml_trim(&diag->arena, value, strlen(value));
    if (value && !markup_can_hold(value))
        diag_error(diag, COMMAND_LINE, "XML cannot hold control characters");
    else if (!field)
        return true;
    else if (!edit_may_change(field) || field_is_element(field))
        diag_error(diag, COMMAND_LINE, "%s cannot be changed here", field->name);
    else if (!node->parent && strcmp(field->name, "name") == 0)
        check_name(sketch, value, diag);
    else if (value && strcmp(field->name, "extends") == 0)
        check_parent(sketch, value, diag);
    else if (strcmp(field->name, "points") == 0)
        check_points(sketch, value, diag);
    else if (value && *value && field->target)
        check_reference(sketch, field, value, diag);
    else if (value)
        value_read(field, value, COMMAND_LINE, arena_alloc(&diag->arena, 1, field->size), diag);
    return diag->errors == 0;
}

static Standers standers_in(const Sketch *sketch, Node *const *nodes, int count)
{
    Standers standers = {0};
    for (int i = 0; i < count; i++) {
        const Figure *figure = sketch_figure_of(sketch, nodes[i]);
        if (!figure || figure->kind != FIGURE_SECTOR) continue;
        Figures spots = lookup_near(sketch, FIGURE_SPOT, figure->bounds);
        array_each (const Figure *, spot, &spots)
            if (figure_contains(figure, figure_point(*spot))) standers_consider(&standers, sketch, *spot);
        array_free(&spots);
    }
    return standers;
}

/* A map that comes to extend another keeps the lists that it had from the last. */
static void set(Document *document, Node *node, const char *name, const char *value)
{
    for (Node *child = node_first(node); child && name_equals(name, "extends"); child = node_next(child))
        document_touch(document, child);
    document_set(document, node, name, value);
}

const char *edit_set_all(Sketch *sketch, Node *const *nodes, int count, const char *name, const char *value)
{
    const FieldTable *table = nodes[0]->table;
    if (!is_acceptable(sketch, nodes[0], table ? fields_find(table, name) : NULL, value))
        return workshop_fault(sketch->workshop);
    Standers standers = standers_in(sketch, nodes, count);
    for (int i = 0; i < count; i++)
        if (nodes[i]->table == table) set(sketch->document, nodes[i], name, value);
    standers_settle(&standers, sketch);
    return NULL;
}

const char *edit_set(Sketch *sketch, Node *node, const char *name, const char *value)
{
    return edit_set_all(sketch, &node, 1, name, value);
}

int edit_replace(Sketch *sketch, Node *top, const char *old, const char *value)
{
    int count = 0;
    for (Node *node = top; node; node = node_walk(node, top))
        for (int i = 0; i < node->xml.attribute_count; i++) {
            const char *name = node->xml.attributes[i].name;
            if (!node->table || !name_equals(node->xml.attributes[i].value, old) ||
                !is_acceptable(sketch, node, fields_find(node->table, name), value))
                continue;
            set(sketch->document, node, name, value);
            count++;
        }
    sketch_update(sketch);
    return count;
}

static void raise_one(Sketch *sketch, Node *node, const char *name, float distance)
{
    const TileDef *tile = &sketch_figure_of(sketch, node)->sector->tile;
    Range heights = {tile->floor_height, lookup_ceiling(sketch, tile)};
    float least = node_is(node, "Slab") ? THINNEST_SLAB : 0.0f;
    if (least > 0.0f)
        node_get_value(node, "bottom", &heights.low), node_get_value(node, "top", &heights.high);
    bool is_lower = name_equals(name, "floorHeight") || name_equals(name, "bottom");
    float height = is_lower ? glm_clamp(heights.low + distance, -HIGHEST, heights.high - least)
                            : glm_clamp(heights.high + distance, heights.low + least, HIGHEST);
    document_set_value(sketch->document, node, name, (float[]){tracing_tidy(v2(height, 0)).x});
}

void edit_raise(Sketch *sketch, Node *const *nodes, int count, const char *name, float distance)
{
    Standers standers = standers_in(sketch, nodes, count);
    for (int i = 0; i < count; i++)
        if ((node_is(nodes[i], "Sector") || node_is(nodes[i], "Slab")) &&
            node_field(nodes[i], name, FIELD_FLOAT))
            raise_one(sketch, nodes[i], name, distance);
    standers_settle(&standers, sketch);
}

static void place_box(Sketch *sketch, Node *node, Bounds bounds, Storey storey)
{
    vec2s middle = glms_vec2_lerp(bounds.low, bounds.high, 0.5f);
    float floor = lookup_floor(sketch, middle, storey.low);
    float ceiling = sketch->document->cells.layer_count > 1
                        ? floor + 1
                        : lookup_ceiling(sketch, lookup_tile(sketch, middle, storey));
    const Figure *sector = lookup_sector(sketch, middle);
    for (int i = 0; sector && i < sector->sector->slabs.count; i++)
        if (sector->sector->slabs.items[i].top > floor)
            ceiling = glm_min(ceiling, sector->sector->slabs.items[i].bottom);
    document_set_value(sketch->document, node, "from", (vec3s[]){v2_with_z(bounds.low, floor)});
    document_set_value(sketch->document, node, "to",
                       (vec3s[]){v2_with_z(bounds.high, ceiling > floor ? ceiling : floor + 1)});
}

/* Halfway up what is left of the sector, on a quarter. */
static void place_slab(Sketch *sketch, Node *slab)
{
    const SectorDef *sector = sketch_figure_of(sketch, slab)->sector;
    float floor = sector->tile.floor_height, ceiling = lookup_ceiling(sketch, &sector->tile);
    array_each (const SlabDef, other, &sector->slabs) floor = glm_max(floor, other->top);
    float top = glm_min(glm_max(roundf((floor + ceiling) * 2) / 4, floor + 0.5f), HIGHEST);
    document_set_value(sketch->document, slab, "bottom", (float[]){top - 0.25f});
    document_set_value(sketch->document, slab, "top", &top);
}

static void place(Sketch *sketch, Node *node, vec2s point, Storey storey)
{
    Document *document = sketch->document;
    Bounds square = {point, glms_vec2_adds(point, 1.0f)};
    if (node_field(node, "position", FIELD_VEC3) || node_field(node, "position", FIELD_VEC2)) {
        vec3s usual = {0};
        node_get_value(node, "position", &usual);
        document_set_value(document, node, "position",
                           (vec3s[]){v2_with_z(point, lookup_floor(sketch, point, storey.low) + usual.z)});
    } else if (node_field(node, "from", FIELD_VEC3)) {
        place_box(sketch, node, square, storey);
    } else if (node_field(node, "from", FIELD_VEC2)) {
        document_set_value(document, node, "from", &square.low);
        document_set_value(document, node, "to", &square.high);
    } else if (node_field(node, "points", FIELD_REF)) {
        tracing_write(document, node,
                      (vec2s[]){point, v2(point.x + 1, point.y), square.high, v2(point.x, point.y + 1)}, 4);
    } else if (node_is(node, "Slab")) {
        place_slab(sketch, node);
    }
}

Node *edit_add(Sketch *sketch, Node *parent, const char *name, vec2s point, Storey storey)
{
    Node *node = document_add(sketch->document, parent, name);
    place(sketch, node, tracing_tidy(point), storey);
    sketch_update(sketch);
    return node;
}

Node *edit_add_actor(Sketch *sketch, const char *actor, vec2s point, float yaw, Storey storey)
{
    Node *node = document_add(sketch->document, sketch->document->root, "SpawnInfo");
    document_set(sketch->document, node, "actor", actor);
    place(sketch, node, tracing_tidy(point), storey);
    if (yaw != 0.0f) document_set_value(sketch->document, node, "orientation", (vec3s[]){v3(yaw, 0, 0)});
    sketch_update(sketch);
    return node;
}

Node *edit_add_box(Sketch *sketch, const char *name, Bounds bounds, Storey storey)
{
    if (bounds.low.x == bounds.high.x || bounds.low.y == bounds.high.y || !drafting_has_room(sketch, bounds))
        return NULL;
    Node *node = document_add(sketch->document, sketch->document->root, name);
    place_box(sketch, node, bounds, storey);
    sketch_update(sketch);
    return node;
}

static const char *name_of(Document *document, const Figure *figure)
{
    const char *attribute = figure->kind == FIGURE_SPOT ? "group" : "tag";
    const char *name = figure->sector ? figure->sector->tile.tag : node_get(figure->node, attribute);
    if (name && *name) return name;
    name = tags_fresh(document, figure->kind == FIGURE_SPOT ? "Group" : "Tag");
    document_set(document, figure->node, attribute, name);
    return name;
}

static bool is_shut(const Sketch *sketch, const TileDef *tile)
{
    return !tile || tile->is_solid || tile->floor_height >= lookup_ceiling(sketch, tile);
}

/* What cannot be walked through is used. */
static const char *event_of(const Sketch *sketch, const Figure *source)
{
    if (source->kind == FIGURE_SPOT) return "lastDeath";
    if (source->sector) return is_shut(sketch, &source->sector->tile) ? "use" : "cross";
    Segment edge = contour_edge(source->contours.items, 0);
    bool is_wall = is_shut(sketch, lookup_tile(sketch, segment_beside(edge, SAME_PLACE), EVERY_STOREY)) ||
                   is_shut(sketch, lookup_tile(sketch, segment_beside(edge, -SAME_PLACE), EVERY_STOREY));
    return is_wall ? "use" : "cross";
}

static bool can_be_linked(const Figure *figure)
{
    return figure && (figure->kind <= FIGURE_LINE || node_is(figure->node, "SpawnInfo"));
}

Node *edit_link(Sketch *sketch, Node *source, Node *target, const char *action)
{
    Document *document = sketch->document;
    const Figure *from = sketch_figure_of(sketch, source), *to = sketch_figure_of(sketch, target);
    if (!can_be_linked(from) || !can_be_linked(to)) return NULL;
    Node *trigger =
        document_add(document, from->kind == FIGURE_SPOT ? document->root : from->node, "Trigger");
    document_set(document, trigger, "on", event_of(sketch, from));
    if (from->kind == FIGURE_SPOT) document_set(document, trigger, "group", name_of(document, from));
    document_set(document, trigger, "action", action);
    if (to != from) document_set(document, trigger, "target", name_of(document, to));
    int index = defs_find(sketch_defs(sketch), DEF_ACTION, action);
    const ActionDef *def = index == NONE ? NULL : &sketch_defs(sketch)->actions.items[index];
    if (def && (def->has_teleport || (def->has_move && def->move.returns)))
        document_set(document, trigger, "repeats", "true");
    sketch_update(sketch);
    return trigger;
}

static uint32_t free_symbol(const Sketch *sketch, const TileDef *tile)
{
    enum { FIRST_ACCENTED = 0xc0 };
    char wanted[] = "?? #%=+.,:;_-~ ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    wanted[0] = tile->is_solid ? '#' : '.', wanted[1] = *tile->header.name;
    for (const char *at = wanted; *at; at++)
        if (*at > ' ' && !sketch_cell_kind(sketch, (uint32_t)*at).glyph) return (uint32_t)*at;
    uint32_t symbol = FIRST_ACCENTED;
    while (sketch_cell_kind(sketch, symbol).glyph) symbol++;
    return symbol;
}

bool edit_cell_for(Sketch *sketch, const char *tile, uint32_t *value)
{
    Document *document = sketch->document;
    int index = tile ? defs_find(sketch_defs(sketch), DEF_TILE, tile) : NONE;
    array_each (const CellKind, kind, &sketch->cell_kinds)
        if (index != NONE && kind->tile == index && !(kind->glyph && kind->glyph->actor.name))
            return *value = kind->value, true;
    if (index == NONE || document->form != FORM_ROWS) return false;
    char symbol[5];
    cell_symbol(*value = free_symbol(sketch, &sketch_defs(sketch)->tiles.items[index]), symbol);
    Node *glyph = document_add(document, document->root, "Glyph");
    document_set(document, glyph, "symbol", symbol);
    document_set(document, glyph, "tile", tile);
    sketch_update(sketch);
    return true;
}

static const GlyphDef *spawning_glyph(const Sketch *sketch, Int2 cell)
{
    const GlyphDef *glyph =
        cells_contain(&sketch->document->cells, cell) ? lookup_cell(sketch, cell, EVERY_STOREY).glyph : NULL;
    return glyph && glyph->actor.name ? glyph : NULL;
}

void edit_vacate(Sketch *sketch, TileRect area)
{
    for (int y = area.low.y; y <= area.high.y; y++)
        for (int x = area.low.x; x <= area.high.x; x++) {
            const GlyphDef *glyph = spawning_glyph(sketch, (Int2){x, y});
            uint32_t value;
            if (glyph && edit_cell_for(sketch, glyph->tile.name, &value))
                cells_paint(sketch->document, 0, (TileRect){{x, y}, {x, y}}, value);
        }
    sketch_update(sketch);
}

Node *edit_loosen(Sketch *sketch, Int2 cell)
{
    if (!spawning_glyph(sketch, cell)) return NULL;
    GlyphDef glyph = *spawning_glyph(sketch, cell);
    Node *spawn = edit_add_actor(sketch, glyph.actor.name, cell_centre(cell), glyph.yaw, EVERY_STOREY);
    document_set(sketch->document, spawn, "group", glyph.group);
    edit_vacate(sketch, (TileRect){cell, cell});
    return spawn;
}

bool edit_crop(Sketch *sketch, TileRect area)
{
    Document *document = sketch->document;
    Int2 old = document->cells.size;
    if (!cells_crop(document, area)) return false;
    for (int kind = FIGURE_BOX; kind <= FIGURE_SPOT && (area.low.x != 0 || area.low.y != 0); kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            for (int end = 0; end <= (kind == FIGURE_BOX); end++) {
                const char *name = kind == FIGURE_SPOT ? "position" : end ? "to" : "from";
                vec3s place = {0};
                node_get_value((*figure)->node, name, &place);
                place = v2_with_z(tracing_tidy(glms_vec2_sub(v3_xy(place), area_bounds(area).low)), place.z);
                document_set_value(document, (*figure)->node, name, &place);
            }
    sketch_update(sketch);
    /* A new cell repeats its neighbour's tile, but not its actor. */
    Int2 last = {document->cells.size.x - 1, document->cells.size.y - 1};
    const TileRect margins[] = {{{0, 0}, {-area.low.x - 1, last.y}},
                                {{old.x - area.low.x, 0}, last},
                                {{0, 0}, {last.x, -area.low.y - 1}},
                                {{0, old.y - area.low.y}, last}};
    for (int i = 0; i < COUNT_OF(margins); i++) edit_vacate(sketch, margins[i]);
    return true;
}

#include "editor/sketch.h"

#include "defs/link.h"

/* Figures are made afresh, to release the old ones, once there are this many more than nodes. */
enum { SPARE_FIGURES = 20000 };

static void add_contour(Figure *figure, Node *node, const vec2s *corners, int count, Arena *arena)
{
    Bounds bounds = corners_bounds(corners, count);
    figure->bounds = figure->contours.count > 0 ? bounds_joined(bounds, figure->bounds) : bounds;
    figure->contours.items[figure->contours.count++] =
        (Contour){node, memcpy(arena_new(arena, vec2s, count), corners, (size_t)count * sizeof *corners),
                  count, node_is(node, "Hole")};
}

static void read_contours(Sketch *sketch, Figure *figure)
{
    Corners corners = {0};
    Diagnostics unheard = {0};
    for (Node *node = figure->node; node; node = node_walk(node, figure->node)) {
        corners.count = 0;
        if (node_field(node, "points", FIELD_REF) &&
            corners_read(&corners, (Ref){node_get(node, "points")}, node->xml.origin, &unheard))
            add_contour(figure, node, corners.items, corners.count, &sketch->figure_arena);
    }
    diag_free(&unheard);
    array_free(&corners);
}

/* It is linked as the only part of a map. */
static void *read_record(Sketch *sketch, Figure *figure)
{
    Arena *arena = &sketch->figure_arena;
    const Node *node = figure->node;
    Diagnostics *diag = workshop_listen(sketch->workshop);
    void *record = arena_alloc(arena, 1, node->table->size);
    fields_reset(node->table, record);
    fields_read(node->table, record, &node->xml, arena, diag);
    MapDef map = {.header.is_template = true};
    field_set_list(node->field, &map, (AnyArray){record, 1, 1});
    defs_link_map(sketch->workshop->library.defs, sketch->workshop->library.content, &map, arena);

    figure->findings.items = arena_new(arena, Finding, diag->findings.count);
    array_each (Finding, finding, &diag->findings) {
        finding->cause = arena_copy(arena, finding->cause);
        figure->findings.items[figure->findings.count++] = *finding;
    }
    return record;
}

static void read_spot(Sketch *sketch, Figure *figure)
{
    Node *node = figure->node;
    vec3s position = {0}, orientation = {0};
    node_get_value(node, "position", &position);
    if (node_field(node, "orientation", FIELD_VEC3)) node_get_value(node, "orientation", &orientation);
    if (node_field(node, "actor", FIELD_REF) && node_get(node, "actor"))
        figure->actor = defs_find(sketch_defs(sketch), DEF_ACTOR, node_get(node, "actor"));
    figure->yaw = orientation.x;
    figure->heights = (Range){position.z, position.z};
    add_contour(figure, node, (vec2s[]){v3_xy(position)}, 1, &sketch->figure_arena);
}

static void read_box(Sketch *sketch, Figure *figure)
{
    vec3s from, to;
    node_get_value(figure->node, "from", &from);
    node_get_value(figure->node, "to", &to);
    figure->heights = (Range){glm_min(from.z, to.z), glm_max(from.z, to.z)};
    add_contour(figure, figure->node, (vec2s[]){v3_xy(from), v2(to.x, from.y), v3_xy(to), v2(from.x, to.y)},
                4, &sketch->figure_arena);
}

static int kind_of(const Node *node)
{
    if (!node->table) return NONE;
    if (node->table == &SECTOR_TABLE) return FIGURE_SECTOR;
    if (node_is(node, "Line")) return FIGURE_LINE;
    if (node_field(node, "position", FIELD_VEC3) || node_field(node, "position", FIELD_VEC2))
        return FIGURE_SPOT;
    return node_field(node, "from", FIELD_VEC3) && node_field(node, "to", FIELD_VEC3) ? FIGURE_BOX : NONE;
}

static Figure *make_figure(Sketch *sketch, Node *node, FigureKind kind)
{
    Figure *figure = arena_new(&sketch->figure_arena, Figure, 1);
    *figure = (Figure){node, node->revision, kind, .actor = NONE};
    int most_contours = 1;
    for (const Node *child = node_first(node); child; child = node_next(child)) most_contours++;
    figure->contours.items = arena_new(&sketch->figure_arena, Contour, most_contours);
    sketch->figures_made++;
    if (kind == FIGURE_SPOT) read_spot(sketch, figure);
    if (kind == FIGURE_BOX) read_box(sketch, figure);
    if (kind == FIGURE_SECTOR) {
        figure->sector = read_record(sketch, figure);
        read_contours(sketch, figure);
    } else if (kind == FIGURE_LINE) {
        figure->line = read_record(sketch, figure);
        add_contour(figure, node, (vec2s[]){figure->line->from, figure->line->to}, 2, &sketch->figure_arena);
    }
    return figure;
}

static void gather_figures(Sketch *sketch, const Node *parent)
{
    for (Node *node = node_first(parent); node; node = node_next(node)) {
        Figure **figure = &sketch->by_number.items[node_number(node) - 1];
        int kind = *figure ? (int)(*figure)->kind : kind_of(node);
        if (kind != NONE && (!*figure || (*figure)->revision != node->revision))
            *figure = make_figure(sketch, node, (FigureKind)kind);
        if (kind != NONE) {
            array_push(&sketch->figures[kind], *figure);
            array_push(&sketch->indexes[kind].list, (*figure)->bounds);
        }
        if (kind != FIGURE_SECTOR && kind != FIGURE_LINE) gather_figures(sketch, node);
    }
}

Ancestry sketch_ancestry(const Sketch *sketch, Arena *arena)
{
    const XmlElement *element = &sketch->document->root->xml;
    const WrittenDef *at =
        sketch->replaces ? workshop_find_map(sketch->workshop, sketch->replaces, NULL) : NULL;
    Ancestry ancestry = {arena_new(arena, const XmlElement *, ANCESTRY_LIMIT) + ANCESTRY_LIMIT};
    while (element && ancestry.count < ANCESTRY_LIMIT) {
        *--ancestry.items = element;
        ancestry.count++;
        const XmlAttribute *parent = xml_attribute(element, "extends"),
                           *name = xml_attribute(element, "name");
        at = parent ? workshop_find_map(sketch->workshop, parent->value,
                                        name_equals(parent->value, name->value) ? at : NULL)
                    : NULL;
        element = at ? at->element : NULL;
    }
    return ancestry;
}

static const XmlElement *without_shapes(const XmlElement *element, Arena *arena)
{
    XmlElement *rest = memcpy(arena_new(arena, XmlElement, 1), element, sizeof *element),
               **end = &rest->first_child;
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        if (name_equals(child->name, "Sectors") || name_equals(child->name, "Lines")) continue;
        *end = memcpy(arena_new(arena, XmlElement, 1), child, sizeof *child);
        end = &(*end)->next;
    }
    *end = NULL;
    return rest;
}

static void read_definition(Sketch *sketch, MapDef *def, Arena *arena)
{
    cells_write_rows(sketch->document);
    Ancestry ancestry = sketch_ancestry(sketch, arena);
    array_each (const XmlElement *, element, &ancestry) *element = without_shapes(*element, arena);
    defs_read(DEF_MAP, ancestry, def, arena, &sketch->workshop->diag);
    defs_link_map(sketch->workshop->library.defs, sketch->workshop->library.content, def, arena);
    if (!def->atmosphere.has_falloff_setting)
        def->atmosphere.has_falloff = sketch->document->form == FORM_SECTORS;
}

void sketch_define(Sketch *sketch, MapDef *def, Arena *arena)
{
    const Document *document = sketch->document;
    read_definition(sketch, def, arena);
    def->sectors.items = arena_new(arena, SectorDef, sketch->figures[FIGURE_SECTOR].count);
    array_each (const Figure *, figure, &sketch->figures[FIGURE_SECTOR])
        def->sectors.items[def->sectors.count++] = *(*figure)->sector;
    def->lines.items = arena_new(arena, LineDef, sketch->figures[FIGURE_LINE].count);
    array_each (const Figure *, figure, &sketch->figures[FIGURE_LINE])
        def->lines.items[def->lines.count++] = *(*figure)->line;
    if (def->rows.text) def->rows.text = arena_copy(arena, def->rows.text);
    if (document->form != FORM_IMAGES) return;
    const Cells *cells = &document->cells;
    int count = cells->size.x * cells->size.y * cells->layer_count;
    def->drawn = (TileGrid){cells->size, cells->layer_count, arena_new(arena, int, count)};
    for (int i = 0; i < count; i++)
        def->drawn.tiles[i] = i > 0 && cells->values[i] == cells->values[i - 1]
                                  ? def->drawn.tiles[i - 1]
                                  : sketch_cell_kind(sketch, cells->values[i]).tile;
}

static int compare_values(const void *a, const void *b)
{
    uint32_t first = ((const CellKind *)a)->value, second = ((const CellKind *)b)->value;
    return (first > second) - (first < second);
}

static void list_colors(Sketch *sketch)
{
    const Defs *defs = sketch_defs(sketch);
    for (int i = 0; i < defs->tiles.count; i++) {
        Color color = defs->tiles.items[i].color;
        color.a = 255;
        if (defs->tiles.items[i].has_color)
            array_push(&sketch->cell_kinds, (CellKind){cell_of_color(color), i});
    }
    array_sort(&sketch->cell_kinds, compare_values);
    CellKind *kinds = sketch->cell_kinds.items;
    int kept = 0;
    for (int first = 0, end = 0; first < sketch->cell_kinds.count; first = end) {
        while (end < sketch->cell_kinds.count && kinds[end].value == kinds[first].value) end++;
        if (end - first > 1)
            kinds[first].tile = tile_of_color(defs, defs->tiles.items[kinds[first].tile].color);
        kinds[kept++] = kinds[first];
    }
    sketch->cell_kinds.count = kept;
}

static void list_cell_kinds(Sketch *sketch)
{
    sketch->cell_kinds.count = 0;
    if (sketch->document->form == FORM_IMAGES) list_colors(sketch);
    if (sketch->document->form == FORM_ROWS)
        array_each (const GlyphDef, glyph, &sketch->def.legend)
            array_push(&sketch->cell_kinds,
                       (CellKind){cell_of_symbol(glyph->symbol), glyph->tile.index, glyph});
}

CellKind sketch_cell_kind(const Sketch *sketch, uint32_t value)
{
    if (sketch->document->form == FORM_IMAGES && sketch->cell_kinds.count > 0) {
        CellKind unknown = {value | cell_of_color((Color){.a = 255}), NONE};
        const CellKind *found = bsearch(&unknown, sketch->cell_kinds.items, (size_t)sketch->cell_kinds.count,
                                        sizeof unknown, compare_values);
        return found ? *found : unknown;
    }
    array_each (const CellKind, kind, &sketch->cell_kinds)
        if (kind->value == value) return *kind;
    return (CellKind){value, NONE};
}

static void add_storey(Sketch *sketch, float floor)
{
    int place = 0;
    while (place < sketch->storeys.count && sketch->storeys.items[place] < floor) place++;
    if (place < sketch->storeys.count && sketch->storeys.items[place] == floor) return;
    array_push(&sketch->storeys, floor);
    float *storeys = sketch->storeys.items;
    memmove(storeys + place + 1, storeys + place, (size_t)(sketch->storeys.count - 1 - place) * sizeof floor);
    storeys[place] = floor;
}

static void list_storeys(Sketch *sketch)
{
    sketch->storeys.count = 0;
    for (int layer = 1; layer < sketch->document->cells.layer_count; layer++)
        add_storey(sketch, (float)layer);
    array_each (const Figure *, figure, &sketch->figures[FIGURE_SECTOR])
        array_each (const SlabDef, slab, &(*figure)->sector->slabs) add_storey(sketch, slab->top);
}

void sketch_update(Sketch *sketch)
{
    const Document *document = sketch->document;
    if (sketch->revision == document->root->revision) return;
    if (sketch->figures_made > document->nodes.count + SPARE_FIGURES) sketch_free(sketch);
    sketch->revision = document->root->revision;
    while (sketch->by_number.count < document->nodes.count) array_push(&sketch->by_number, NULL);
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++)
        sketch->figures[kind].count = sketch->indexes[kind].list.count = 0;
    gather_figures(sketch, document->root);
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++) bounds_index_build(&sketch->indexes[kind]);
    arena_free(&sketch->def_arena);
    read_definition(sketch, &sketch->def, &sketch->def_arena);
    list_cell_kinds(sketch);
    list_storeys(sketch);
    workshop_listen(sketch->workshop);
}

void sketch_free(Sketch *sketch)
{
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++) {
        array_free(&sketch->figures[kind]);
        bounds_index_free(&sketch->indexes[kind]);
    }
    array_free(&sketch->cell_kinds);
    array_free(&sketch->storeys);
    array_free(&sketch->by_number);
    arena_free(&sketch->figure_arena);
    arena_free(&sketch->def_arena);
    *sketch = (Sketch){sketch->workshop, sketch->document, sketch->replaces};
}

const Figure *sketch_figure_of(const Sketch *sketch, const Node *node)
{
    for (; node; node = node->parent)
        if (node_number(node) <= sketch->by_number.count && sketch->by_number.items[node_number(node) - 1])
            return sketch->by_number.items[node_number(node) - 1];
    return NULL;
}

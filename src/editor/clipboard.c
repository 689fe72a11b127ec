#include "editor/clipboard.h"

#include "editor/edits.h"
#include "editor/markup.h"
#include "editor/moving.h"
#include "editor/tags.h"

static bool *mark_copied(const Sketch *sketch, const Selection *selection)
{
    bool *is_copied = memory_new((size_t)sketch->document->nodes.count + 1, sizeof(bool));
    array_each (Node *, selected, &selection->nodes) {
        Node *node = *selected;
        while (node->parent && node->parent->parent && !(node->table && !node->parent->table))
            node = node->parent;
        is_copied[node_number(node)] = edit_may_remove(node);
        const Figure *figure = sketch_figure_of(sketch, node);
        if (!figure || figure->kind != FIGURE_SECTOR) continue;
        Figures lines = lookup_lines_along(sketch, figure);
        array_each (const Figure *, line, &lines) is_copied[node_number((*line)->node)] = true;
        array_free(&lines);
    }
    return is_copied;
}

/* Each <Cells> is a run of like tiles in a row. The actors of glyphs become spawns. */
static void copy_cells(Document *clip, const Sketch *sketch, TileRect area, Storey storey)
{
    Node *spawns = clip->root;
    for (int y = area.low.y; y <= area.high.y; y++)
        for (int x = area.low.x, length = 1; x <= area.high.x; x += length, length = 1) {
            if (!cells_contain(&sketch->document->cells, (Int2){x, y})) continue;
            CellKind kind = lookup_cell(sketch, (Int2){x, y}, storey);
            bool has_actor = kind.glyph && kind.glyph->actor.name;
            while (!has_actor && x + length <= int_min(area.high.x, sketch->document->cells.size.x - 1) &&
                   lookup_cell(sketch, (Int2){x + length, y}, storey).value == kind.value)
                length++;
            if (kind.tile == NONE) continue;
            Node *run = document_add(clip, clip->root, "Cells");
            document_set(clip, run, "tile", sketch_defs(sketch)->tiles.items[kind.tile].header.name);
            document_set(clip, run, "run", arena_format(&clip->arena, "%d %d %d", x, y, length));
            if (!has_actor) continue;
            vec2s centre = cell_centre((Int2){x, y});
            Node *spawn = document_add(clip, spawns, "SpawnInfo");
            spawns = spawn->parent; /* or it would be looked for among all the runs again */
            document_set(clip, spawn, "actor", kind.glyph->actor.name);
            document_set_value(clip, spawn, "position",
                               (vec3s[]){v2_with_z(centre, lookup_floor(sketch, centre, 0))});
            document_set_value(clip, spawn, "orientation", (vec3s[]){v3(kind.glyph->yaw, 0, 0)});
            document_set(clip, spawn, "group", kind.glyph->group);
        }
}

bool clipboard_copy(const Sketch *sketch, const Selection *selection, Storey storey, Bytes *clip)
{
    Document *copy = document_create();
    copy->root->before = "";
    bool *is_copied = mark_copied(sketch, selection);
    const Node *root = sketch->document->root;
    for (const Node *node = node_first(root); node; node = node_walk(node, root))
        if (is_copied[node_number(node)]) document_add_copy(copy, copy->root, &node->xml);
    if (selection->has_area) copy_cells(copy, sketch, selection->area, storey);

    bool has_any = node_first(copy->root) != NULL;
    clip->count = 0;
    markup_write(copy->root, clip);
    array_push(clip, 0);
    clip->count--;
    free(is_copied);
    document_free(copy);
    return has_any;
}

static void paste_element(Sketch *sketch, Selection *selection, const XmlElement *element)
{
    Document *document = sketch->document;
    const Field *field = fields_find(&MAP_TABLE, element->name);
    if (field && field->wrapper) {
        for (const XmlElement *child = element->first_child; child; child = child->next)
            if (name_equals(child->name, field->name)) paste_element(sketch, selection, child);
        return;
    }
    bool is_shape = name_equals(element->name, "Sector") || name_equals(element->name, "Line");
    for (field = MAP_TABLE.fields; field < MAP_TABLE.fields + MAP_TABLE.count; field++)
        if (field->type == FIELD_LIST && name_equals(field->name, element->name) && edit_may_change(field) &&
            (!is_shape || document->form == FORM_SECTORS))
            array_push(&selection->nodes, document_add_copy(document, document->root, element));
}

static bool read_run(const XmlElement *element, TileRect *area)
{
    if (!name_equals(element->name, "Cells") || !xml_attribute(element, "run") ||
        !xml_attribute(element, "tile"))
        return false;
    char *at = (char *)xml_attribute(element, "run")->value;
    int numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = (int)glm_clamp(strtof(at, &at), 0, LEVEL_SIDE_LIMIT);
    *area = (TileRect){{numbers[0], numbers[1]}, {numbers[0] + numbers[2] - 1, numbers[1]}};
    return true;
}

static void paste_cells(Sketch *sketch, const XmlElement *root, Int2 shift, int layer)
{
    for (const XmlElement *element = root->first_child; element; element = element->next) {
        TileRect run;
        uint32_t value;
        if (read_run(element, &run) && edit_cell_for(sketch, xml_attribute(element, "tile")->value, &value))
            cells_paint(sketch->document, layer,
                        (TileRect){{run.low.x + shift.x, run.low.y + shift.y},
                                   {run.high.x + shift.x, run.high.y + shift.y}},
                        value);
    }
    sketch_update(sketch);
}

static bool paste(Sketch *sketch, Selection *selection, const XmlElement *root, vec2s point, float step,
                  Storey storey)
{
    bool has_cells = false;
    Bounds bounds = NO_BOUNDS;
    paste_element(sketch, selection, root);
    for (const XmlElement *element = root->first_child; element; element = element->next) {
        TileRect run;
        if (name_equals(root->name, "MapDefinition")) paste_element(sketch, selection, element);
        if (sketch->document->form != FORM_SECTORS && read_run(element, &run))
            bounds = bounds_joined(bounds, area_bounds(run)), has_cells = true, step = 1.0f;
    }
    tags_refresh(sketch->document, selection->nodes.items, selection->nodes.count);
    sketch_update(sketch);
    if (!has_cells) bounds = selection_bounds(selection, sketch);
    if (bounds.low.x > bounds.high.x) return selection->nodes.count > 0;

    vec2s away = glms_vec2_sub(point, glms_vec2_lerp(bounds.low, bounds.high, 0.5f));
    Motion motion = {v2(roundf(away.x / step) * step, roundf(away.y / step) * step), .company = COMPANY_NONE};
    if (has_cells) paste_cells(sketch, root, cell_at(motion.shift), lookup_layer(sketch, storey));
    return moving_move(sketch, selection, motion) || has_cells;
}

bool clipboard_paste(Sketch *sketch, Selection *selection, const char *clip, vec2s point, float step,
                     Storey storey)
{
    Arena arena = {0};
    Diagnostics faults = {0};
    const XmlElement *root =
        xml_parse(&(Bytes){(unsigned char *)clip, (int)strlen(clip)}, "", &arena, &faults);
    selection_clear(selection);
    bool is_pasted = root && faults.errors == 0 && paste(sketch, selection, root, point, step, storey);
    if (!is_pasted) document_roll_back(sketch->document), selection_clear(selection);
    sketch_update(sketch);
    diag_free(&faults);
    arena_free(&arena);
    return is_pasted;
}

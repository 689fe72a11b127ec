#include "editor/selection.h"

void selection_clear(Selection *selection)
{
    selection->nodes.count = selection->corners.count = selection->edges.count = 0;
    selection->has_area = false;
}

void selection_free(Selection *selection)
{
    array_free(&selection->nodes);
    array_free(&selection->corners);
    array_free(&selection->edges);
    selection->has_area = false;
}

void selection_copy(Selection *copy, const Selection *selection)
{
    selection_clear(copy);
    array_each (Node *, node, &selection->nodes) array_push(&copy->nodes, *node);
    array_each (const vec2s, corner, &selection->corners) array_push(&copy->corners, *corner);
    array_each (const Segment, edge, &selection->edges) array_push(&copy->edges, *edge);
    copy->area = selection->area, copy->has_area = selection->has_area;
}

int selection_count(const Selection *selection)
{
    return selection->nodes.count + selection->corners.count + selection->edges.count + selection->has_area;
}

void selection_set(Selection *selection, Node *node)
{
    selection_clear(selection);
    if (node) array_push(&selection->nodes, node);
}

static int place_in(const void *items, int count, const void *item, size_t size)
{
    for (int i = 0; i < count; i++)
        if (memcmp((const char *)items + (size_t)i * size, item, size) == 0) return i;
    return NONE;
}

#define PLACE_IN(list, item) place_in((list)->items, (list)->count, item, sizeof *(item))

bool selection_includes(const Selection *selection, const Selection *part)
{
    bool has_all = true;
    array_each (Node *, node, &part->nodes) has_all &= PLACE_IN(&selection->nodes, node) != NONE;
    array_each (const vec2s, corner, &part->corners) has_all &= PLACE_IN(&selection->corners, corner) != NONE;
    array_each (const Segment, edge, &part->edges) has_all &= PLACE_IN(&selection->edges, edge) != NONE;
    return has_all && !part->has_area;
}

#define MERGE(Type, list, other, toggles)                                                      \
    array_each (Type, item, other) {                                                           \
        int place = PLACE_IN(list, item);                                                      \
        if (place == NONE) array_push(list, *item);                                            \
        if (place != NONE && (toggles)) (list)->items[place] = (list)->items[--(list)->count]; \
    }

void selection_merge(Selection *selection, const Selection *part, bool toggles)
{
    MERGE(Node *, &selection->nodes, &part->nodes, toggles)
    MERGE(const vec2s, &selection->corners, &part->corners, toggles)
    MERGE(const Segment, &selection->edges, &part->edges, toggles)
}

static bool is_on_outline(const Sketch *sketch, vec2s point)
{
    bool touches = false;
    for (FigureKind kind = FIGURE_SECTOR; kind <= FIGURE_BOX && !touches; kind++) {
        Figures near = lookup_near(sketch, kind, bounds_around(point, SAME_PLACE));
        array_each (const Figure *, figure, &near) touches = touches || figure_touches(*figure, point);
        array_free(&near);
    }
    return touches;
}

void selection_prune(Selection *selection, const Sketch *sketch)
{
    int nodes = 0, corners = 0, edges = 0;
    array_each (Node *, node, &selection->nodes)
        if (document_holds(sketch->document, *node)) selection->nodes.items[nodes++] = *node;
    array_each (const vec2s, corner, &selection->corners)
        if (is_on_outline(sketch, *corner)) selection->corners.items[corners++] = *corner;
    array_each (const Segment, edge, &selection->edges)
        if (is_on_outline(sketch, segment_middle(*edge))) selection->edges.items[edges++] = *edge;
    selection->nodes.count = nodes, selection->corners.count = corners, selection->edges.count = edges;
}

Bounds selection_bounds(const Selection *selection, const Sketch *sketch)
{
    Bounds bounds = NO_BOUNDS;
    array_each (Node *, node, &selection->nodes) {
        const Figure *figure = sketch_figure_of(sketch, *node);
        if (figure && figure->contours.count > 0) bounds = bounds_joined(bounds, figure->bounds);
    }
    array_each (const vec2s, corner, &selection->corners)
        bounds = bounds_joined(bounds, bounds_around(*corner, 0));
    array_each (const Segment, edge, &selection->edges)
        bounds = bounds_joined(bounds, bounds_between(edge->start, edge->end));
    return selection->has_area ? bounds_joined(bounds, area_bounds(selection->area)) : bounds;
}

static bool pick_spot(Selection *selection, const Sketch *sketch, vec2s point, float reach, Storey storey)
{
    float nearest = INFINITY;
    array_each (const Figure *, spot, &sketch->figures[FIGURE_SPOT]) {
        float distance = glms_vec2_distance(figure_point(*spot), point);
        if (distance <= glm_min(nearest, glm_max(reach, lookup_radius(sketch, (*spot)->actor))) &&
            figure_is_on(sketch, *spot, storey))
            selection_set(selection, (*spot)->node), nearest = distance;
    }
    return nearest < INFINITY;
}

static bool is_seen(const Sketch *sketch, const Figure *figure, Segment edge, vec2s point)
{
    float length = glms_vec2_distance(edge.start, edge.end);
    float along = glm_clamp(glms_vec2_distance(edge.start, point), glm_min(4 * SAME_PLACE, length / 2),
                            glm_max(length - 4 * SAME_PLACE, length / 2));
    return length > 0.0f &&
           (figure->kind != FIGURE_SECTOR ||
            lookup_is_border(sketch, edge, glms_vec2_lerp(edge.start, edge.end, along / length)));
}

typedef struct {
    float corner_distance, edge_distance;
    vec2s corner;
    Segment edge;
    const Figure *owner; /* of the edge */
} Nearest;

static void consider(Nearest *nearest, const Sketch *sketch, const Figure *figure, Segment edge, vec2s point)
{
    vec2s foot = segment_nearest(edge, point);
    float distance = glms_vec2_distance(foot, point);
    if (distance <= nearest->edge_distance && is_seen(sketch, figure, edge, foot))
        nearest->edge_distance = distance + SAME_PLACE, nearest->edge = edge, nearest->owner = figure;
    for (int end = 0; end < 2; end++) {
        vec2s corner = end ? edge.end : edge.start;
        if (glms_vec2_distance(corner, point) < nearest->corner_distance &&
            is_seen(sketch, figure, edge, corner))
            nearest->corner_distance = glms_vec2_distance(corner, point), nearest->corner = corner;
    }
}

static bool pick_outline(Selection *selection, const Sketch *sketch, vec2s point, float reach, Storey storey)
{
    Nearest nearest = {reach, reach * 0.75f};
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_BOX; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind]) {
            if (!bounds_meet((*figure)->bounds, bounds_around(point, reach)) ||
                !figure_is_on(sketch, *figure, storey))
                continue;
            array_each (const Contour, contour, &(*figure)->contours)
                for (int i = 0; i < contour_edge_count(contour); i++)
                    consider(&nearest, sketch, *figure, contour_edge(contour, i), point);
        }
    if (nearest.corner_distance < reach)
        array_push(&selection->corners, nearest.corner);
    else if (nearest.owner && nearest.owner->kind == FIGURE_SECTOR)
        array_push(&selection->edges, nearest.edge);
    else if (nearest.owner)
        array_push(&selection->nodes, nearest.owner->node);
    return selection_count(selection) > 0;
}

void selection_pick(Selection *selection, const Sketch *sketch, vec2s point, float reach, Storey storey)
{
    selection_clear(selection);
    if (pick_spot(selection, sketch, point, reach, storey) ||
        pick_outline(selection, sketch, point, reach, storey))
        return;
    array_each (const Figure *, box, &sketch->figures[FIGURE_BOX])
        if (figure_contains(*box, point) && figure_is_on(sketch, *box, storey))
            selection_set(selection, (*box)->node);
    if (selection->nodes.count > 0) return;
    const Figure *sector = lookup_sector(sketch, point);
    if (sector) selection_set(selection, sector->node);
    if (!cells_contain(&sketch->document->cells, cell_at(point))) return;
    const GlyphDef *glyph = lookup_cell(sketch, cell_at(point), storey).glyph;
    if (glyph) selection_set(selection, document_node_at(sketch->document, glyph->origin));
    selection->area = (TileRect){cell_at(point), cell_at(point)};
    selection->has_area = true;
}

static void enclose_corners(Selection *selection, const Figure *figure, Bounds bounds)
{
    array_each (const Contour, contour, &figure->contours)
        for (const vec2s *corner = contour->corners; corner < contour->corners + contour->count; corner++)
            if (bounds_hold(bounds, bounds_around(*corner, 0)) &&
                PLACE_IN(&selection->corners, corner) == NONE)
                array_push(&selection->corners, *corner);
}

void selection_enclose(Selection *selection, const Sketch *sketch, Bounds bounds, Storey storey)
{
    selection_clear(selection);
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            if (bounds_hold(bounds, (*figure)->bounds) && figure_is_on(sketch, *figure, storey))
                array_push(&selection->nodes, (*figure)->node);
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_LINE && selection->nodes.count == 0; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            enclose_corners(selection, *figure, bounds);

    Int2 size = sketch->document->cells.size, low = cell_at(bounds.low), high = cell_at(bounds.high);
    TileRect area = {{int_max(low.x, 0), int_max(low.y, 0)},
                     {int_min(high.x, size.x - 1), int_min(high.y, size.y - 1)}};
    selection->area = area;
    selection->has_area = area.low.x <= area.high.x && area.low.y <= area.high.y;
}

bool text_contains(const char *text, const char *part)
{
    while (*text && !name_starts_with(text, part)) text++;
    return *text || !*part;
}

static bool matches(const Node *node, const char *text)
{
    size_t name_length = strcspn(text, "=");
    for (int i = 0; i < node->xml.attribute_count; i++) {
        XmlAttribute attribute = node->xml.attributes[i];
        bool is_named = text[name_length] && strlen(attribute.name) == name_length &&
                        name_starts_with(text, attribute.name);
        if (text_contains(attribute.value, is_named ? text + name_length + 1 : text)) return true;
    }
    return false;
}

void selection_find(Selection *selection, const Sketch *sketch, const char *text)
{
    selection_clear(selection);
    Node *root = sketch->document->root;
    for (Node *node = node_first(root); node && *text; node = node_walk(node, root)) {
        if (!node->table || !matches(node, text)) continue;
        Node *found = sketch_figure_of(sketch, node) ? sketch_figure_of(sketch, node)->node : node;
        if (selection->nodes.count == 0 || *array_last(&selection->nodes) != found)
            array_push(&selection->nodes, found);
    }
}

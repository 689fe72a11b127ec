#include "editor/drafting.h"

#include "base/trig.h"

enum { OLD_EDGE, NEW_EDGE };

bool drafting_has_room(const Sketch *sketch, Bounds bounds)
{
    Bounds all = bounds_joined(lookup_bounds(sketch), bounds);
    vec2s size = glms_vec2_sub(all.high, all.low);
    return bounds_hold(bounds_around(v2(0, 0), LEVEL_SIDE_LIMIT), bounds) &&
           glm_max(size.x, size.y) <= LEVEL_SIDE_LIMIT;
}

static bool passes_through(Segment edge, vec2s point)
{
    return segment_distance(edge, point) < SAME_PLACE && !is_same_place(edge.start, point) &&
           !is_same_place(edge.end, point);
}

static void split_contour(Document *document, const Contour *contour, vec2s point)
{
    Corners corners = {0};
    for (int i = 0; i < contour->count; i++) {
        array_push(&corners, contour->corners[i]);
        if (passes_through(contour_edge(contour, i), point)) array_push(&corners, point);
    }
    if (corners.count > contour->count) tracing_write(document, contour->node, corners.items, corners.count);
    array_free(&corners);
}

/* Textures start at a side's left end, so that of the further piece is moved to go on where it was. */
static void shift_textures(Document *document, Node *side, float distance)
{
    if (!side || !(node_get(side, "middleTexture") || node_get(side, "upperTexture") ||
                   node_get(side, "lowerTexture")))
        return;
    vec2s offset;
    node_get_value(side, "offset", &offset);
    offset = tracing_tidy(v2(fmodf(offset.x + distance, LEVEL_SIDE_LIMIT), offset.y));
    document_set_value(document, side, "offset", &offset);
}

static void split_line(Document *document, const Figure *line, vec2s point)
{
    Node *first = line->node, *second = document_add_copy(document, first->parent, &first->xml);
    document_reorder(document, second, first);
    document_set_value(document, first, "to", &point);
    document_set_value(document, second, "from", &point);
    shift_textures(document, second, glms_vec2_distance(line->line->from, point));
    shift_textures(document, node_child(first, "Back"), glms_vec2_distance(line->line->to, point));
}

/* A sector that is covered there is left alone. */
static bool shows_at(const Sketch *sketch, const Figure *sector, vec2s point)
{
    for (int i = 0; i < 4; i++)
        if (lookup_sector(sketch, v2_along(point, trig_heading(90.0f * (float)i + 31.0f), 4 * SAME_PLACE)) ==
            sector)
            return true;
    return false;
}

void drafting_split(Sketch *sketch, vec2s point)
{
    point = tracing_tidy(point);
    array_each (const Figure *, sector, &sketch->figures[FIGURE_SECTOR])
        if (figure_touches(*sector, point) && shows_at(sketch, *sector, point))
            array_each (const Contour, contour, &(*sector)->contours)
                split_contour(sketch->document, contour, point);
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE])
        if (figure_touches(*line, point) && passes_through(contour_edge((*line)->contours.items, 0), point))
            split_line(sketch->document, *line, point);
    sketch_update(sketch);
}

/* Lines are labelled, and sectors' edges are not. */
static Edges edges_near(const Sketch *sketch, Bounds bounds)
{
    Edges edges = {0};
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_LINE; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind]) {
            if (!bounds_meet((*figure)->bounds, bounds)) continue;
            array_each (const Contour, contour, &(*figure)->contours)
                for (int i = 0; i < contour_edge_count(contour); i++) {
                    Segment edge = contour_edge(contour, i);
                    if (bounds_meet(bounds_between(edge.start, edge.end), bounds))
                        array_push(&edges, (Edge){edge, kind == FIGURE_LINE ? OLD_EDGE : NONE});
                }
        }
    return edges;
}

static Node *add_line(Document *document, Segment segment)
{
    Node *line = document_add(document, document->root, "Line");
    document_set_value(document, line, "from", (vec2s[]){tracing_tidy(segment.start)});
    document_set_value(document, line, "to", (vec2s[]){tracing_tidy(segment.end)});
    return line;
}

static bool is_drawn(const Sketch *sketch, Segment piece)
{
    const Figure *line = lookup_line(sketch, segment_middle(piece), SAME_PLACE);
    return (line && figure_is_along(line, piece)) || lookup_is_border(sketch, piece, segment_middle(piece));
}

void drafting_draw(Sketch *sketch, Segment segment)
{
    Bounds bounds = bounds_between(segment.start, segment.end);
    if (!drafting_has_room(sketch, bounds)) return;
    Edges edges = edges_near(sketch, bounds_grown(bounds, SAME_PLACE));
    array_push(&edges, (Edge){segment, NEW_EDGE});
    Edges pieces = arrangement_of(&edges, LEVEL_LINE_LIMIT);
    array_each (const Edge, piece, &pieces) {
        if (piece->label != NEW_EDGE || is_same_place(piece->segment.start, piece->segment.end)) continue;
        drafting_split(sketch, piece->segment.start);
        drafting_split(sketch, piece->segment.end);
        if (!is_drawn(sketch, piece->segment)) add_line(sketch->document, piece->segment);
        sketch_update(sketch);
    }
    array_free(&pieces);
    array_free(&edges);
}

static bool is_open_at(const Sketch *sketch, vec2s point)
{
    const TileDef *tile = lookup_tile(sketch, point, EVERY_STOREY);
    return tile && !tile->is_solid;
}

Node *drafting_line_along(Sketch *sketch, Segment edge)
{
    const Figure *found = lookup_line(sketch, segment_middle(edge), SAME_PLACE);
    if (found && figure_is_along(found, edge)) return found->node;
    bool faces_away = !is_open_at(sketch, segment_beside(edge, -SAME_PLACE));
    Node *line = add_line(sketch->document, faces_away ? (Segment){edge.end, edge.start} : edge);
    sketch_update(sketch);
    return line;
}

/* As far as the edges that reach into the window tell. */
static Polygons shape_within(const Sketch *sketch, vec2s point, Bounds window)
{
    Edges edges = edges_near(sketch, window), pieces = arrangement_of(&edges, LEVEL_LINE_LIMIT);
    Segments border = {0};
    if (pieces.count > 0) {
        Regions regions = regions_find(&pieces, NULL);
        for (int i = 0; i < pieces.count; i++) {
            Edge piece = pieces.items[i];
            if (piece.label == NONE &&
                !lookup_is_border(sketch, piece.segment, segment_middle(piece.segment)))
                regions_join(&regions, 2 * i + FRONT, 2 * i + BACK);
        }
        Level index = arrangement_index(&pieces);
        int side = grid_contains(&index.grid, grid_tile_at(&index.grid, point))
                       ? regions_side_east_of(&index, point)
                       : NONE;
        for (int i = 0; side != NONE && i < pieces.count; i++) {
            Segment piece = pieces.items[i].segment;
            bool is_right = regions_root(&regions, 2 * i + FRONT) == regions_root(&regions, side),
                 is_left = regions_root(&regions, 2 * i + BACK) == regions_root(&regions, side);
            if (is_right != is_left) array_push(&border, is_left ? piece : (Segment){piece.end, piece.start});
        }
        level_free(&index);
        regions_free(&regions);
    }
    Polygons polygons = tracing_polygons(&border);
    array_free(&border);
    array_free(&pieces);
    array_free(&edges);
    return polygons;
}

static bool is_closed_within(const Polygons *polygons, vec2s point, Bounds window)
{
    const Corners *outline = polygons->items;
    return polygons->count > 0 && tracing_area(outline->items, outline->count) > 0.0 &&
           corners_enclose(outline->items, outline->count, point) &&
           bounds_hold(window, corners_bounds(outline->items, outline->count));
}

/* Arranging a whole map is slow, so the search starts small. */
Polygons drafting_shape_at(const Sketch *sketch, vec2s point)
{
    Bounds all = lookup_bounds(sketch);
    for (int reach = 4; bounds_hold(all, (Bounds){point, point}); reach *= 3) {
        Bounds window = bounds_around(point, (float)reach);
        Polygons polygons = shape_within(sketch, point, window);
        if (is_closed_within(&polygons, point, window)) return polygons;
        tracing_free(&polygons);
        if (bounds_hold(window, all)) break;
    }
    return (Polygons){0};
}

/* What makes a sector the one that it is, as against how it looks. */
static bool is_personal(const char *attribute)
{
    return name_index(attribute, (const char *const[]){"points", "tag", "isSecret", NULL}) != NONE;
}

void drafting_apply_brush(Sketch *sketch, Node *sector, Brush brush)
{
    Document *document = sketch->document;
    const Node *model = brush.tile ? NULL : brush.model;
    if (brush.tile) document_set(document, sector, "tile", brush.tile);
    for (int i = sector->xml.attribute_count - 1; model && i >= 0; i--) {
        const char *name = sector->xml.attributes[i].name;
        if (fields_find(sector->table, name) && !is_personal(name) && !node_get(model, name))
            document_set(document, sector, name, NULL);
    }
    for (int i = 0; model && i < model->xml.attribute_count; i++) {
        XmlAttribute attribute = model->xml.attributes[i];
        if (!is_personal(attribute.name)) document_set(document, sector, attribute.name, attribute.value);
    }
    sketch_update(sketch);
}

static const Node *surroundings(const Sketch *sketch, const Corners *outline)
{
    for (int side = 1; side >= -1; side -= 2)
        for (int i = 0; i < outline->count; i++) {
            Segment edge = {outline->items[i], outline->items[(i + 1) % outline->count]};
            const Figure *sector = lookup_sector(sketch, segment_beside(edge, (float)side * SAME_PLACE));
            if (sector && !sector->sector->tile.is_solid) return sector->node;
        }
    array_each (const Figure *, sector, &sketch->figures[FIGURE_SECTOR])
        if (!(*sector)->sector->tile.is_solid) return (*sector)->node;
    return NULL;
}

/* A wall's texture would hang in the air once there is a way through. */
static void open_wall(Document *document, Node *line)
{
    const char *texture = node_get(line, "middleTexture");
    if (!node_get(line, "upperTexture")) document_set(document, line, "upperTexture", texture);
    if (!node_get(line, "lowerTexture")) document_set(document, line, "lowerTexture", texture);
    document_set(document, line, "middleTexture", NULL);
}

static bool is_wall(const Sketch *sketch, Segment edge)
{
    return is_open_at(sketch, segment_beside(edge, SAME_PLACE)) !=
           is_open_at(sketch, segment_beside(edge, -SAME_PLACE));
}

static Node *add_sector(Sketch *sketch, const Polygons *polygons, Brush brush)
{
    Document *document = sketch->document;
    Bounds bounds = bounds_grown(corners_bounds(polygons->items->items, polygons->items->count), SAME_PLACE);
    if (!brush.tile && !brush.model) brush.model = surroundings(sketch, polygons->items);
    ARRAY(Node *) walls = {0};
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE])
        if (bounds_hold(bounds, (*line)->bounds) && (*line)->line->front.middle.name &&
            is_wall(sketch, contour_edge((*line)->contours.items, 0)))
            array_push(&walls, (*line)->node);

    Node *node = document_add(document, document->root, "Sector");
    if (brush.tile) document_set(document, node, "tile", brush.tile);
    tracing_write_all(document, node, polygons);
    drafting_apply_brush(sketch, node, brush);
    const Figure *sector = sketch_figure_of(sketch, node);
    array_each (Node *, wall, &walls)
        if (!is_wall(sketch, contour_edge(sketch_figure_of(sketch, *wall)->contours.items, 0)))
            open_wall(document, *wall);
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE])
        if ((*line)->node->xml.attribute_count <= 2 && !node_first((*line)->node) &&
            figure_is_along(sector, contour_edge((*line)->contours.items, 0)))
            document_remove(document, (*line)->node);
    array_free(&walls);
    sketch_update(sketch);
    return node;
}

/* Sectors on top of it may leave islands in it; a Line that closes one off does not. */
static bool is_whole_of(const Sketch *sketch, const Figure *sector, const Polygons *polygons)
{
    array_each (const Corners, polygon, polygons)
        for (int i = 0; i < polygon->count; i++) {
            Segment edge = {polygon->items[i], polygon->items[(i + 1) % polygon->count]};
            if (lookup_sector(sketch, segment_beside(edge, -SAME_PLACE)) == sector) return false;
        }
    Bounds shape = corners_bounds(polygons->items->items, polygons->items->count);
    return bounds_hold(bounds_grown(shape, SAME_PLACE), sector->bounds);
}

Node *drafting_fill(Sketch *sketch, vec2s point, Brush brush)
{
    Polygons polygons = drafting_shape_at(sketch, point);
    if (polygons.count == 0) return NULL;
    const Figure *under = lookup_sector(sketch, point);
    Node *sector = under && is_whole_of(sketch, under, &polygons) ? under->node : NULL;
    if (sector)
        drafting_apply_brush(sketch, sector, brush);
    else
        sector = add_sector(sketch, &polygons, brush);
    tracing_free(&polygons);
    return sector;
}

Node *drafting_add_sector(Sketch *sketch, const vec2s *corners, int count, Brush brush)
{
    if (count < 3 || fabs(tracing_area(corners, count)) < SAME_PLACE ||
        !drafting_has_room(sketch, corners_bounds(corners, count)))
        return NULL;
    Corners outline = {0};
    bool is_clockwise = tracing_area(corners, count) < 0.0;
    for (int i = 0; i < count; i++) array_push(&outline, corners[is_clockwise ? (count - i) % count : i]);
    array_each (const vec2s, corner, &outline) drafting_split(sketch, *corner);
    Node *sector = add_sector(sketch, &(Polygons){&outline, 1, 1}, brush);
    array_free(&outline);
    return sector;
}

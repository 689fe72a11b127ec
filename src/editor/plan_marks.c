/* What is drawn over the plan: things, links, the selection, and what the tool is about to do. */
#include "editor/plan_view.h"

static const Color MONSTER = {235, 80, 70, 255}, PICKUP = {110, 210, 120, 255}, START = {90, 160, 255, 255},
                   LAMP = {255, 220, 130, 255}, PROP = {170, 165, 175, 255}, OTHER = {200, 140, 245, 255},
                   BREAKABLE = {245, 160, 70, 255}, SHADOW = {12, 10, 16, 230};
static const float SMALLEST_MARK = 2.5f, SMALLEST_ICON = 6, HANDLE = 3, ARROW = 9;
/* With more links than this, only those of the selection are drawn. */
enum { MOST_LINKS = 60 };

static void line(Editor *editor, Segment segment, float width, Color color)
{
    Rect box = editor->flat.box;
    vec2s from = plan_view_to_window(editor, segment.start), to = plan_view_to_window(editor, segment.end);
    if (bounds_meet(bounds_between(from, to), (Bounds){v2(box.left, box.top), v2(box.right, box.bottom)}))
        editor_stroke(editor, from, to, width, color);
}

static void disc(Editor *editor, vec2s place, float radius, Color color)
{
    editor_picture(editor, swatches_disc(&editor->swatches),
                   rect_around(plan_view_to_window(editor, place), v2(2 * radius, 2 * radius)), color);
}

static void handle(Editor *editor, vec2s place, float reach, Color color)
{
    page_fill(editor->ui.page, rect_around(plan_view_to_window(editor, place), v2(2 * reach, 2 * reach)),
              color);
}

static void polygon(Editor *editor, const vec2s *corners, int count, float width, Color color)
{
    Contour contour = {.corners = corners, .count = count};
    for (int i = 0; i < contour_edge_count(&contour); i++)
        line(editor, contour_edge(&contour, i), width, color);
}

static void frame(Editor *editor, Bounds bounds, float width, Color color)
{
    polygon(
        editor,
        (vec2s[]){bounds.low, v2(bounds.high.x, bounds.low.y), bounds.high, v2(bounds.low.x, bounds.high.y)},
        4, width, color);
}

static void ring(Editor *editor, vec2s centre, float radius, float width, Color color)
{
    enum { SIDES = 24 };
    vec2s corners[SIDES];
    for (int i = 0; i < SIDES; i++)
        corners[i] = v2_along(centre, trig_heading(360.0f / SIDES * (float)i), radius);
    polygon(editor, corners, SIDES, width, color);
}

static void arrow(Editor *editor, Segment segment, float width, Color color)
{
    vec2s back = glms_vec2_normalize(glms_vec2_sub(segment.start, segment.end));
    line(editor, segment, width, color);
    for (int side = -1; side <= 1; side += 2)
        line(
            editor,
            (Segment){segment.end, v2_along(segment.end, trig_rotate(back, trig_heading(25.0f * (float)side)),
                                            ARROW / editor->flat.zoom)},
            width, color);
}

static void caption(Editor *editor, vec2s place, const char *text)
{
    vec2s point = plan_view_to_window(editor, place);
    page_label(editor->ui.page, v2(point.x + 16, point.y - 16), ui_style(&editor->ui, INK_WHITE, 0), text);
}

static Bounds in_sight(const Editor *editor)
{
    Rect box = editor->flat.box;
    return bounds_grown(bounds_between(plan_view_to_map(editor, v2(box.left, box.top)),
                                       plan_view_to_map(editor, v2(box.right, box.bottom))),
                        2);
}

static float mark_radius(Editor *editor, int actor)
{
    return glm_max(lookup_radius(editor_sketch(editor), actor) * editor->flat.zoom, SMALLEST_MARK);
}

static Color color_of(const Defs *defs, int actor)
{
    if (actor == NONE || actor == defs->spawn_point) return actor == NONE ? OTHER : START;
    const ActorDef *def = &defs->actors.items[actor];
    return def->ai.is_enabled ? MONSTER : def->is_pickup ? PICKUP : def->has_light ? LAMP : PROP;
}

/* All its parts come from one atlas, so that any number are drawn at once. */
static void draw_mark(Editor *editor, int actor, vec2s place, float yaw, float opacity)
{
    const Defs *defs = sketch_defs(editor_sketch(editor));
    float radius = mark_radius(editor, actor);
    Color color = ink_faded(color_of(defs, actor), opacity);
    bool faces = actor != NONE && (actor == defs->spawn_point || defs->actors.items[actor].ai.is_enabled ||
                                   !defs->actors.items[actor].is_visible);
    if (radius > SMALLEST_MARK) disc(editor, place, radius + 1, ink_faded(SHADOW, opacity));
    for (int i = 0; faces && radius > SMALLEST_MARK && i < 3; i++)
        disc(editor,
             v2_along(place, trig_heading(yaw), radius * (1.0f + 0.22f * (float)i) / editor->flat.zoom),
             radius * (0.36f - 0.11f * (float)i), color);
    disc(editor, place, radius, color);
    Swatch *swatch = radius >= SMALLEST_ICON ? swatches_actor(&editor->swatches, actor) : NULL;
    if (!swatch) return;
    disc(editor, place, radius - 1.5f, ink_faded(SHADOW, opacity));
    vec2s size = v2((float)swatch->icon.width, (float)swatch->icon.height);
    editor_picture(editor, swatches_icon(&editor->swatches, swatch),
                   rect_around(plan_view_to_window(editor, place),
                               glms_vec2_scale(size, 1.7f * radius / glm_max(size.x, size.y))),
                   ink_faded(INK_WHITE, opacity));
}

static void draw_things(Editor *editor)
{
    const Sketch *sketch = editor_sketch(editor);
    Bounds seen = in_sight(editor);
    Storey storey = editor_storey(editor);
    array_each (const Figure *, box, &sketch->figures[FIGURE_BOX]) {
        if (!bounds_meet((*box)->bounds, seen) || !figure_is_on(sketch, *box, storey)) continue;
        vec2s low = plan_view_to_window(editor, (*box)->bounds.low),
              high = plan_view_to_window(editor, (*box)->bounds.high);
        page_fill(editor->ui.page, (Rect){low.x, high.y, high.x, low.y}, ink_faded(BREAKABLE, 0.3f));
        frame(editor, (*box)->bounds, 1, BREAKABLE);
    }
    array_each (const Figure *, spot, &sketch->figures[FIGURE_SPOT]) {
        const Figure *before = (*spot)->node->previous && node_is((*spot)->node, "Waypoint")
                                   ? sketch_figure_of(sketch, (*spot)->node->previous)
                                   : NULL;
        if (before) arrow(editor, (Segment){figure_point(before), figure_point(*spot)}, 1, OTHER);
        if (bounds_meet((*spot)->bounds, seen))
            draw_mark(editor, (*spot)->actor, figure_point(*spot), (*spot)->yaw,
                      figure_is_on(sketch, *spot, storey) ? 1.0f : 0.2f);
    }
    Int2 low = cell_at(seen.low), high = cell_at(seen.high), size = sketch->document->cells.size;
    for (int y = int_max(low.y, 0); sketch->document->form == FORM_ROWS && y <= int_min(high.y, size.y - 1);
         y++)
        for (int x = int_max(low.x, 0); x <= int_min(high.x, size.x - 1); x++) {
            const GlyphDef *glyph = lookup_cell(sketch, (Int2){x, y}, storey).glyph;
            if (glyph && glyph->actor.name)
                draw_mark(editor, glyph->actor.index, cell_centre((Int2){x, y}), glyph->yaw, 1);
        }
}

static void draw_links(Editor *editor)
{
    const Sketch *sketch = editor_sketch(editor);
    Links *links = &editor->flat.links;
    links_update(links, sketch);
    array_each (const Link, link, &links->list) {
        bool is_chosen = false;
        for (int i = 0; i < int_min(editor->selection.nodes.count, MOST_LINKS); i++) {
            const Figure *figure = sketch_figure_of(sketch, editor->selection.nodes.items[i]);
            is_chosen |= figure && (figure->node == link->source || figure->node == link->target);
        }
        if (is_chosen || links->list.count <= MOST_LINKS || editor->tool == TOOL_LINK)
            arrow(editor, link->way, is_chosen ? 2 : 1, ink_faded(INK_LINK, is_chosen ? 1.0f : 0.7f));
    }
}

static void outline(Editor *editor, const Figure *figure, Color color, bool is_alone)
{
    const Defs *defs = sketch_defs(editor_sketch(editor));
    float zoom = editor->flat.zoom;
    if (figure->kind == FIGURE_SPOT) {
        frame(editor, bounds_around(figure_point(figure), (mark_radius(editor, figure->actor) + 2) / zoom),
              1.5f, color);
        if (is_alone && figure->actor != NONE && defs->actors.items[figure->actor].has_light)
            ring(editor, figure_point(figure), defs->actors.items[figure->actor].light.radius, 1,
                 ink_faded(LAMP, 0.6f));
        return;
    }
    array_each (const Contour, contour, &figure->contours) {
        polygon(editor, contour->corners, contour->count, 2, color);
        for (int i = 0; is_alone && i < contour->count; i++)
            handle(editor, contour->corners[i], HANDLE, color);
    }
    Segment edge = figure->line ? contour_edge(figure->contours.items, 0) : (Segment){0};
    if (figure->line && is_alone)
        line(editor, (Segment){segment_middle(edge), segment_beside(edge, -ARROW / zoom)}, 2, color);
}

static void draw_selection(Editor *editor, const Selection *selection, Color color)
{
    Bounds seen = in_sight(editor);
    array_each (Node *, node, &selection->nodes) {
        const Figure *figure = sketch_figure_of(editor_sketch(editor), *node);
        if (figure && bounds_meet(figure->bounds, seen))
            outline(editor, figure, color, selection->nodes.count == 1);
    }
    array_each (const Segment, edge, &selection->edges) line(editor, *edge, 3, color);
    array_each (const vec2s, corner, &selection->corners) handle(editor, *corner, HANDLE + 1.5f, color);
    if (selection->has_area) frame(editor, area_bounds(selection->area), 2, color);
}

static void draw_hovered(Editor *editor)
{
    Selection hovered = {0};
    selection_pick(&hovered, editor_sketch(editor), editor->cursor, plan_view_reach(editor),
                   editor_storey(editor));
    draw_selection(editor, &hovered, ink_faded(INK_HOVERED, 0.6f));
    const Node *node = hovered.nodes.count > 0 ? hovered.nodes.items[0] : NULL;
    if (node && (node_get(node, "actor") || node_get(node, "position")))
        caption(editor, editor->cursor, node_get(node, "actor") ? node_get(node, "actor") : node->xml.name);
    selection_free(&hovered);
}

static void draw_drafting(Editor *editor)
{
    const Corners *chain = &editor->flat.chain;
    vec2s corners[4] = {plan_tools_corner_for(editor, editor->cursor)};
    char text[NAME_SIZE];
    if (editor->tool != TOOL_DRAW) plan_tools_rectangle(editor, corners);
    if (editor->tool != TOOL_DRAW) polygon(editor, corners, 4, 2, INK_CHOSEN);
    if (editor_has_sectors(editor) || editor->tool == TOOL_VOLUME)
        handle(editor, corners[0], HANDLE + 1, INK_CHOSEN);
    if (editor->flat.gesture.is_active) {
        snprintf(text, sizeof text, "%.4g × %.4g", (double)glms_vec2_distance(corners[0], corners[1]),
                 (double)glms_vec2_distance(corners[1], corners[2]));
        caption(editor, editor->cursor, text);
    }
    for (int i = 0; i < chain->count; i++) {
        line(editor, (Segment){chain->items[i], i + 1 < chain->count ? chain->items[i + 1] : corners[0]}, 2,
             INK_CHOSEN);
        handle(editor, chain->items[i], HANDLE, INK_CHOSEN);
    }
    if (chain->count == 0) return;
    snprintf(text, sizeof text, "%.4g", (double)glms_vec2_distance(*array_last(chain), corners[0]));
    caption(editor, editor->cursor, text);
}

static void draw_tool(Editor *editor)
{
    const Gesture *gesture = &editor->flat.gesture;
    Tool tool = editor->tool;
    if (tool == TOOL_DRAW || tool == TOOL_RECTANGLE || tool == TOOL_VOLUME) {
        draw_drafting(editor);
    } else if (tool == TOOL_ACTOR) {
        int actor = defs_find(sketch_defs(editor_sketch(editor)), DEF_ACTOR, editor->actor);
        if (!gesture->is_active)
            draw_mark(editor, actor, plan_view_snap(editor, editor->cursor), editor->yaw, 0.55f);
    } else if (tool == TOOL_SELECT && gesture->has_moved && gesture->is_active) {
        if (!gesture->moves_selection)
            frame(editor, bounds_between(gesture->start, editor->cursor), 1, INK_HOVERED);
    } else if (tool == TOOL_FILL && editor_has_sectors(editor)) {
        handle(editor, editor->cursor, HANDLE - 1, INK_CHOSEN);
    } else {
        draw_hovered(editor);
    }
    if (tool == TOOL_LINK && gesture->is_active && gesture->has_moved)
        arrow(editor, (Segment){gesture->start, editor->cursor}, 2, INK_LINK);
}

static void draw_eye(Editor *editor)
{
    Camera camera = editor->space.camera;
    vec2s eye = v3_xy(camera.position);
    for (int side = -1; side <= 1; side += 2)
        line(editor,
             (Segment){eye,
                       v2_along(eye, trig_heading(camera.yaw + 40.0f * (float)side), 34 / editor->flat.zoom)},
             1.5f, INK_WHITE);
    disc(editor, eye, 4, INK_WHITE);
}

void plan_marks_draw(Editor *editor)
{
    draw_things(editor);
    draw_links(editor);
    if (editor->checked_revision == editor->file.sketch.revision)
        array_each (const Finding, finding, &editor->findings.findings)
            if (finding->has_position) ring(editor, finding->position, 14 / editor->flat.zoom, 2, INK_FAULT);
    if (editor->layout == LAYOUT_BOTH) draw_eye(editor);
    if ((ui_pointer_is_in(&editor->ui, editor->flat.box) && !editor->flat.is_panning) ||
        editor->flat.gesture.is_active)
        draw_tool(editor);
    draw_selection(editor, &editor->selection, INK_CHOSEN);
}

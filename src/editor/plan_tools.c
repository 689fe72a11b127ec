/* What the left button does in the plan. A drag is one step of the history. Those that move something take
 * the step back and make it afresh each time, so that the way there leaves no trace. */
#include "editor/browser.h"
#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/moving.h"
#include "editor/plan_view.h"

static const float LEAST_DRAG_POINTS = 4, AIMING_POINTS = 14, AIM_STEP = 15;

static Selection picked_at(Editor *editor, vec2s place)
{
    Selection picked = {0};
    selection_pick(&picked, editor_sketch(editor), place, plan_view_reach(editor), editor_storey(editor));
    return picked;
}

vec2s plan_tools_corner_for(Editor *editor, vec2s place)
{
    const Corners *chain = &editor->flat.chain;
    if (chain->count > 0 && glms_vec2_distance(chain->items[0], place) < plan_view_reach(editor))
        return chain->items[0];
    Selection picked = picked_at(editor, place);
    vec2s corner = picked.corners.count > 0 ? picked.corners.items[0] : plan_view_snap(editor, place);
    selection_free(&picked);
    return corner;
}

void plan_tools_select(Editor *editor, const Selection *picked)
{
    if (editor->ui.input.has_shift)
        selection_merge(&editor->selection, picked, true);
    else
        selection_copy(&editor->selection, picked);
}

void plan_tools_pick(Editor *editor, const Selection *picked)
{
    const Node *node = picked->nodes.count > 0 ? picked->nodes.items[0] : NULL;
    const Figure *sector = lookup_sector(editor_sketch(editor), editor->cursor);
    const TileDef *tile = lookup_tile(editor_sketch(editor), editor->cursor, editor_storey(editor));
    bool is_actor = node && node_get(node, "actor");
    if (is_actor)
        browser_choose(editor, TAB_ACTORS, node_get(node, "actor"));
    else if (sector && (sector->node->xml.attribute_count > 2 || !sector->sector->base.name))
        browser_choose_model(editor, sector->node);
    else if (tile)
        browser_choose(editor, TAB_TILES, sector ? sector->sector->base.name : tile->header.name);
    else
        return;
    editor_tell(editor, "Picked %s",
                is_actor        ? editor->actor
                : editor->model ? "the sector's look"
                                : editor->tile);
    if (editor->tool == TOOL_PICK || is_actor != (editor->tool == TOOL_ACTOR))
        commands_choose_tool(editor, is_actor                     ? TOOL_ACTOR
                                     : editor_has_sectors(editor) ? TOOL_RECTANGLE
                                                                  : TOOL_PAINT);
}

static bool chosen_cell(Editor *editor, uint32_t *value)
{
    if (edit_cell_for(editor_sketch(editor), editor->tile, value)) return true;
    editor_warn(editor, "Choose a tile in the browser first");
    return false;
}

void plan_tools_paint_cells(Editor *editor, TileRect area)
{
    uint32_t value;
    const Cells *cells = &editor_document(editor)->cells;
    if (!cells_contain(cells, area.low) || !cells_contain(cells, area.high))
        editor_tell(editor, "The map ends there. Ctrl+E resizes it");
    if (chosen_cell(editor, &value))
        cells_paint(editor_document(editor), lookup_layer(editor_sketch(editor), editor_storey(editor)), area,
                    value);
}

/* However far the pointer has jumped. */
static void paint_stroke(Editor *editor, vec2s from, vec2s to)
{
    int steps = int_floor(glms_vec2_distance(from, to) * 4) + 1;
    for (int i = 0; i <= steps; i++) {
        vec2s place = glms_vec2_lerp(from, to, (float)i / (float)steps);
        const Figure *sector = lookup_sector(editor_sketch(editor), place);
        if (!editor_has_sectors(editor))
            plan_tools_paint_cells(editor, (TileRect){cell_at(place), cell_at(place)});
        else if (sector && editor->paints_texture)
            edit_set(editor_sketch(editor), sector->node,
                     sector->sector->tile.is_solid ? "wallTexture" : "floorTexture", editor->texture);
        else if (sector)
            drafting_apply_brush(editor_sketch(editor), sector->node, editor_brush(editor));
    }
    editor_follow(editor);
}

static void fill(Editor *editor)
{
    uint32_t value;
    if (editor_has_sectors(editor)) {
        selection_set(&editor->selection,
                      drafting_fill(editor_sketch(editor), editor->cursor, editor_brush(editor)));
        if (editor->selection.nodes.count == 0) editor_warn(editor, "No closed shape lies round that point");
    } else if (chosen_cell(editor, &value)) {
        cells_fill(editor_document(editor), lookup_layer(editor_sketch(editor), editor_storey(editor)),
                   cell_at(editor->cursor), value);
    }
    editor_commit(editor, "Fill");
}

static void extend_chain(Editor *editor)
{
    Corners *chain = &editor->flat.chain;
    vec2s corner = plan_tools_corner_for(editor, editor->cursor);
    if (chain->count > 0 && is_same_place(corner, *array_last(chain))) {
        if (editor->ui.input.clicks > 1) chain->count = 0;
        return;
    }
    if (chain->count > 0) drafting_draw(editor_sketch(editor), (Segment){*array_last(chain), corner});
    bool closes = chain->count >= 3 && is_same_place(corner, chain->items[0]);
    if (closes)
        selection_set(&editor->selection, drafting_add_sector(editor_sketch(editor), chain->items,
                                                              chain->count, editor_brush(editor)));
    array_push(chain, corner);
    if (closes) chain->count = 0;
    editor_commit(editor, closes ? "Draw sector" : "Draw line");
}

/* A drag moves what was selected before, a small thing, or an actor of a glyph. From a sector or a cell that
 * was not selected it makes a box, since in a finished map there is no empty place to start one from. */
static void press_to_select(Editor *editor, Gesture *gesture)
{
    Selection picked = picked_at(editor, editor->cursor);
    const Node *node = picked.nodes.count > 0 ? picked.nodes.items[0] : NULL;
    bool is_selected = selection_count(&picked) > 0 && selection_includes(&editor->selection, &picked);
    bool is_small = picked.has_area ? node && node_get(node, "actor")
                                    : selection_count(&picked) > 0 && !node_is(node, "Sector");
    if (editor->ui.input.clicks == 2 && (picked.edges.count > 0 || node_is(node, "Line"))) {
        Segment edge = node ? contour_edge(sketch_figure_of(editor_sketch(editor), node)->contours.items, 0)
                            : picked.edges.items[0];
        vec2s corner = tracing_tidy(segment_nearest(edge, plan_view_snap(editor, editor->cursor)));
        drafting_split(editor_sketch(editor), corner);
        selection_clear(&picked);
        array_push(&picked.corners, corner);
        editor_commit(editor, "Add corner");
        is_selected = false;
    }
    gesture->moves_selection = (is_selected || is_small) && !editor->ui.input.has_shift;
    if (gesture->moves_selection && !is_selected) selection_copy(&editor->selection, &picked);
    selection_free(&picked);
}

/* A lone corner goes to the grid or to another corner; anything else goes by whole squares. */
static vec2s shift_for(Editor *editor, const Gesture *gesture)
{
    const Selection *before = &gesture->before;
    vec2s shift = glms_vec2_sub(editor->cursor, gesture->start);
    if (selection_count(before) == 1 && before->corners.count == 1)
        return glms_vec2_sub(plan_tools_corner_for(editor, editor->cursor), before->corners.items[0]);
    bool is_only_spots = before->corners.count + before->edges.count == 0 && editor_has_sectors(editor);
    array_each (Node *, node, &before->nodes) is_only_spots &= node_get(*node, "position") != NULL;
    return editor->snaps
               ? grid_snap((Grid){editor->grid.size, editor->grid.degrees}, shift, is_only_spots ? 2 : 1)
               : grid_snap((Grid){1}, shift, DOOM_UNITS_PER_TILE);
}

static void drag_selection(Editor *editor, Gesture *gesture)
{
    Sketch *sketch = editor_sketch(editor);
    bool is_corner = selection_count(&gesture->before) == 1 && gesture->before.corners.count == 1;
    if (!is_corner && is_same_place(shift_for(editor, gesture), gesture->shift)) return;
    document_roll_back(editor_document(editor));
    sketch_update(sketch);
    selection_copy(&editor->selection, &gesture->before);
    gesture->shift = shift_for(editor, gesture);
    if (!is_same_place(gesture->shift, v2(0, 0))) {
        if (node_is(editor_subject(editor), "Glyph"))
            selection_set(&editor->selection, edit_loosen(sketch, gesture->before.area.low));
        moving_move(sketch, &editor->selection,
                    (Motion){gesture->shift, .company = editor->joins ? COMPANY_JOINED : COMPANY_USUAL});
    }
    editor_follow(editor);
}

static void release_to_select(Editor *editor, const Gesture *gesture)
{
    if (gesture->has_moved && gesture->moves_selection) return;
    Selection picked = gesture->has_moved ? (Selection){0} : picked_at(editor, gesture->start);
    if (gesture->has_moved)
        selection_enclose(&picked, editor_sketch(editor), bounds_between(gesture->start, editor->cursor),
                          editor_storey(editor));
    if (gesture->has_moved && editor->ui.input.has_shift)
        selection_merge(&editor->selection, &picked, false);
    else if (editor->ui.input.clicks != 2 || !gesture->moves_selection)
        plan_tools_select(editor, &picked);
    selection_free(&picked);
}

static void place_actor(Editor *editor, const Gesture *gesture)
{
    vec2s aim = glms_vec2_sub(editor->cursor, gesture->start);
    if (glms_vec2_norm(aim) * editor->flat.zoom > AIMING_POINTS)
        editor->yaw = fmodf(roundf(trig_yaw_of(aim) / AIM_STEP) * AIM_STEP + 360.0f, 360.0f);
    document_roll_back(editor_document(editor));
    sketch_update(editor_sketch(editor));
    selection_set(&editor->selection,
                  edit_add_actor(editor_sketch(editor), editor->actor, plan_view_snap(editor, gesture->start),
                                 editor->yaw, editor_storey(editor)));
    editor_follow(editor);
}

void plan_tools_rectangle(Editor *editor, vec2s corners[4])
{
    vec2s start = editor->flat.gesture.is_active ? editor->flat.gesture.start : editor->cursor,
          end = editor->cursor;
    bool is_of_cells = !editor_has_sectors(editor) && editor->tool != TOOL_VOLUME;
    if (is_of_cells) {
        Bounds drawn = bounds_between(start, end),
               cells = area_bounds((TileRect){cell_at(drawn.low), cell_at(drawn.high)});
        start = cells.low, end = cells.high;
    } else {
        start = plan_view_snap(editor, start), end = plan_view_snap(editor, end);
    }
    vec2s axis = trig_heading(is_of_cells || editor->tool == TOOL_VOLUME ? 0.0f : editor->grid.degrees);
    float width = glms_vec2_dot(glms_vec2_sub(end, start), axis);
    corners[0] = start, corners[1] = v2_along(start, axis, width), corners[2] = end,
    corners[3] = v2_along(end, axis, -width);
}

static void finish_rectangle(Editor *editor)
{
    Sketch *sketch = editor_sketch(editor);
    vec2s corners[4];
    plan_tools_rectangle(editor, corners);
    Bounds bounds = corners_bounds(corners, COUNT_OF(corners));
    if (editor->tool == TOOL_VOLUME)
        selection_set(&editor->selection, edit_add_box(sketch, "Volume", bounds, editor_storey(editor)));
    else if (editor_has_sectors(editor))
        selection_set(&editor->selection,
                      drafting_add_sector(sketch, corners, COUNT_OF(corners), editor_brush(editor)));
    else
        plan_tools_paint_cells(editor,
                               (TileRect){cell_at(bounds.low), cell_at(glms_vec2_subs(bounds.high, 0.5f))});
}

/* An edge gets a Line only as the source; as the target, the sector there is meant. */
static Node *end_of_link(Editor *editor, vec2s place, bool is_source)
{
    Selection picked = picked_at(editor, place);
    Node *node = picked.nodes.count > 0 ? picked.nodes.items[0] : NULL;
    const Figure *sector = lookup_sector(editor_sketch(editor), place);
    if (is_source && picked.edges.count > 0)
        node = drafting_line_along(editor_sketch(editor), picked.edges.items[0]);
    if (picked.has_area) node = edit_loosen(editor_sketch(editor), picked.area.low);
    if (sector && (!node || (!is_source && node_is(node, "Line")))) node = sector->node;
    selection_free(&picked);
    return node;
}

static void finish_link(Editor *editor, const Gesture *gesture)
{
    Node *source = end_of_link(editor, gesture->start, true),
         *target = gesture->has_moved ? end_of_link(editor, editor->cursor, false) : source;
    Node *trigger = source && target && *editor->action
                        ? edit_link(editor_sketch(editor), source, target, editor->action)
                        : NULL;
    selection_set(&editor->selection, trigger);
    if (trigger) return;
    document_roll_back(editor_document(editor));
    editor_warn(editor, !*editor->action ? "The game has no actions"
                        : editor_has_sectors(editor)
                            ? "Drag from a sector, an edge or a monster to a sector or a spot"
                            : "In a tile map a trigger goes on a monster, or in a TileDefinition");
}

static void press(Editor *editor, Gesture *gesture)
{
    if (editor->tool == TOOL_PICK || editor->ui.input.has_alt) {
        Selection picked = picked_at(editor, editor->cursor);
        plan_tools_pick(editor, &picked);
        selection_free(&picked);
        return;
    }
    if (editor->tool == TOOL_DRAW || editor->tool == TOOL_FILL) {
        (editor->tool == TOOL_DRAW ? extend_chain : fill)(editor);
        return;
    }
    *gesture = (Gesture){true, .start = editor->cursor, .last = editor->cursor, .before = gesture->before};
    if (editor->tool == TOOL_SELECT) press_to_select(editor, gesture);
    selection_copy(&gesture->before, &editor->selection);
    if (editor->tool == TOOL_PAINT) paint_stroke(editor, editor->cursor, editor->cursor);
    if (editor->tool == TOOL_ACTOR) place_actor(editor, gesture);
}

static void drag(Editor *editor, Gesture *gesture)
{
    gesture->has_moved |=
        glms_vec2_distance(editor->cursor, gesture->start) * editor->flat.zoom >= LEAST_DRAG_POINTS;
    if (editor->tool == TOOL_PAINT) paint_stroke(editor, gesture->last, editor->cursor);
    if (editor->tool == TOOL_ACTOR) place_actor(editor, gesture);
    if (gesture->has_moved && gesture->moves_selection) drag_selection(editor, gesture);
    gesture->last = editor->cursor;
}

static void release(Editor *editor, Gesture *gesture)
{
    static const char *const step_names[TOOL_COUNT] = {
        [TOOL_SELECT] = "Move",       [TOOL_RECTANGLE] = "Rectangle", [TOOL_PAINT] = "Paint",
        [TOOL_ACTOR] = "Place actor", [TOOL_VOLUME] = "Add Volume",   [TOOL_LINK] = "Add Trigger"};
    if (editor->tool == TOOL_SELECT) release_to_select(editor, gesture);
    if (editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_VOLUME) finish_rectangle(editor);
    if (editor->tool == TOOL_LINK) finish_link(editor, gesture);
    gesture->is_active = false;
    editor_commit(editor, step_names[editor->tool]);
}

void plan_tools_run(Editor *editor)
{
    Ui *ui = &editor->ui;
    Gesture *gesture = &editor->flat.gesture;
    if (ui->input.was_pressed && !gesture->is_active && ui_pointer_is_in(ui, editor->flat.box))
        press(editor, gesture);
    if (gesture->is_active && !is_same_place(gesture->last, editor->cursor)) drag(editor, gesture);
    if (gesture->is_active && !ui->input.is_held) release(editor, gesture);
    if (editor->flat.chain.count > 0 && ui_take_key(ui, UI_KEY_ACCEPT)) editor->flat.chain.count = 0;
}

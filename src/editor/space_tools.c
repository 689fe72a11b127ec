/* What the pointer is on in the 3D view, and what the left button and the wheel do to it. */
#include "editor/browser.h"
#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"

static const float FURTHEST = 512, HEIGHT_STEP = 0.125f, FINE_STEP = 1.0f / DOOM_UNITS_PER_TILE,
                   LIGHT_STEP = 0.0625f, HAIR = 0.01f;

static Ray ray_through(const SpaceView *view, vec2s point)
{
    View sight = view_of(view->camera, (Int2){int_max((int)rect_width(view->box), 1),
                                              int_max((int)rect_height(view->box), 1)});
    vec2s away = glms_vec2_sub(rect_centre(view->box), point);
    vec3s way = v3_along(sight.forward, sight.left, away.x / rect_width(view->box) * 2 * sight.slope.x);
    return (Ray){
        sight.eye,
        glms_vec3_normalize(v3_along(way, sight.up, away.y / rect_height(view->box) * 2 * sight.slope.y)),
        FURTHEST};
}

static Node *spot_along(const Editor *editor, Ray ray)
{
    const Sketch *sketch = &editor->file.sketch;
    Node *nearest = NULL;
    array_each (const Figure *, spot, &sketch->figures[FIGURE_SPOT]) {
        const ActorDef *def =
            (*spot)->actor == NONE ? NULL : &sketch_defs(sketch)->actors.items[(*spot)->actor];
        if (!def || !def->is_visible) continue;
        vec2s point = figure_point(*spot);
        RayHit hit = ray_body(ray, (Body){v2_with_z(point, (*spot)->heights.low),
                                          lookup_radius(sketch, (*spot)->actor),
                                          glm_max(def->collision.height, 0.5f)});
        if (hit.hit && hit.distance > 0.0f) nearest = (*spot)->node, ray.range = hit.distance;
    }
    return nearest;
}

static Node *slab_at(const Sketch *sketch, const Figure *sector, float z, Range *heights)
{
    for (int i = 0; sector && i < sector->sector->slabs.count; i++) {
        const SlabDef *slab = &sector->sector->slabs.items[i];
        if (z < slab->bottom - HAIR || z > slab->top + HAIR) continue;
        *heights = (Range){slab->bottom, slab->top};
        return document_node_at(sketch->document, slab->origin);
    }
    return NULL;
}

static void find_plane(const Sketch *sketch, Surface *surface)
{
    const Figure *sector = lookup_sector(sketch, v3_xy(surface->point));
    Node *slab = slab_at(sketch, sector, surface->point.z, &surface->heights);
    bool is_floor = surface->normal.z > 0.0f;
    surface->node = surface->mover = slab ? slab : sector ? sector->node : NULL;
    surface->texture = slab       ? (is_floor ? "topTexture" : "bottomTexture")
                       : is_floor ? "floorTexture"
                                  : "ceilingTexture";
    surface->height = slab ? (is_floor ? "top" : "bottom") : is_floor ? "floorHeight" : "ceilingHeight";
}

/* The step up to the sector behind, the edge of one of its slabs, or the lintel over it. */
static void find_face_of_opening(const Sketch *sketch, const Figure *far, Surface *surface)
{
    const TileDef *tile = &far->sector->tile;
    surface->mover = far->node;
    if (surface->point.z <= tile->floor_height) {
        surface->part = "lowerTexture", surface->height = "floorHeight";
        surface->heights.high = tile->floor_height;
        return;
    }
    Node *slab = slab_at(sketch, far, surface->point.z, &surface->heights);
    if (slab) {
        surface->node = surface->mover = slab;
        surface->texture = "sideTexture", surface->part = NULL, surface->height = "top";
        return;
    }
    surface->texture = surface->part = "upperTexture", surface->height = "ceilingHeight";
    surface->heights.low = lookup_ceiling(sketch, tile);
}

/* A wall is the side of the sector behind it, or where there is none, of the one in front. */
static void find_wall(const Sketch *sketch, Surface *surface)
{
    vec2s point = v3_xy(surface->point), normal = v3_xy(surface->normal);
    const Figure *near = lookup_sector(sketch, v2_along(point, normal, HAIR)),
                 *far = lookup_sector(sketch, v2_along(point, normal, -HAIR));
    const TileDef *here = lookup_tile(sketch, v2_along(point, normal, HAIR), EVERY_STOREY);
    surface->heights = (Range){here ? here->floor_height : 0.0f, lookup_ceiling(sketch, here)};
    if (!near) return;
    surface->node = far ? far->node : near->node;
    surface->texture = "wallTexture", surface->part = "middleTexture";
    if (far && !far->sector->tile.is_solid) find_face_of_opening(sketch, far, surface);
    const Figure *line = surface->part ? lookup_line(sketch, point, HAIR) : NULL;
    if (!line) return;
    bool is_behind = segment_side(contour_edge(line->contours.items, 0), glms_vec2_add(point, normal)) > 0.0f;
    surface->node = is_behind && line->line->has_back ? node_child(line->node, "Back") : line->node;
    surface->texture = surface->part;
}

static void find_volume(const Sketch *sketch, Surface *surface)
{
    array_each (const Figure *, box, &sketch->figures[FIGURE_BOX])
        if (bounds_meet((*box)->bounds, bounds_around(v3_xy(surface->point), 0.1f)) &&
            surface->point.z > (*box)->heights.low - 0.1f && surface->point.z < (*box)->heights.high + 0.1f)
            surface->node = (*box)->node;
    surface->texture = surface->normal.z > 0.0f ? "topTexture" : "wallTexture";
}

Surface space_surface_at(Editor *editor, vec2s point)
{
    const SpaceView *view = &editor->space;
    const Sketch *sketch = editor_sketch(editor);
    Ray ray = ray_through(view, point);
    LevelHit hit = level_trace(sim_terrain(&view->sim), ray);
    if (!hit.ray.hit || hit.ray.distance == 0.0f) return (Surface){0};
    Surface surface = {.point = v3_along(ray.origin, ray.direction, hit.ray.distance),
                       .normal = hit.ray.normal,
                       .is_hit = true};
    ray.range = hit.ray.distance;
    surface.node = editor->tool == TOOL_PAINT || editor->tool == TOOL_ACTOR ? NULL : spot_along(editor, ray);
    if (surface.node) return surface;
    surface.is_wall = hit.line != NONE && !hit.is_breakable;
    if (surface.is_wall) surface.wall = view->proof.map.level.lines.items[hit.line].segment;
    (hit.is_breakable ? find_volume : surface.is_wall ? find_wall : find_plane)(sketch, &surface);
    return surface;
}

static void finish(Editor *editor, const char *step_name)
{
    editor->space.has_edited = true;
    editor_commit(editor, step_name);
}

/* With several sectors selected, the wheel on one of them moves them all. */
static void raise_surface(Editor *editor, Surface surface, float notches)
{
    const UiInput *input = &editor->ui.input;
    float distance = notches * (input->has_shift ? FINE_STEP : HEIGHT_STEP);
    bool is_selected = selection_includes(&editor->selection, &(Selection){{&surface.mover, 1}});
    edit_raise(editor_sketch(editor), is_selected ? editor->selection.nodes.items : &surface.mover,
               is_selected ? editor->selection.nodes.count : 1, surface.height, distance);
    editor_tell(editor, "%s %s", surface.height, node_get(surface.mover, surface.height));
    editor->space.wheeled = surface;
    finish(editor, "Change height");
}

static void change_light(Editor *editor, Surface surface, float notches)
{
    const Figure *sector =
        lookup_sector(editor_sketch(editor), v2_along(v3_xy(surface.point), v3_xy(surface.normal), HAIR));
    if (!sector) return;
    char text[NAME_SIZE];
    snprintf(text, sizeof text, "%g",
             (double)glm_clamp(roundf(sector->sector->tile.light / LIGHT_STEP + notches) * LIGHT_STEP, 0, 4));
    edit_set(editor_sketch(editor), sector->node, "light", text);
    editor_tell(editor, "light %s", text);
    finish(editor, "Change light");
}

/* The surface stays the same until the pointer moves, even once it has moved out from under it. */
static void turn_wheel(Editor *editor, Surface surface)
{
    float notches = copysignf(ceilf(fabsf(editor->ui.input.wheel)), editor->ui.input.wheel);
    const Surface *wheeled = &editor->space.wheeled;
    if (wheeled->mover && document_holds(editor_document(editor), wheeled->mover)) surface = *wheeled;
    if (!editor_has_sectors(editor))
        editor_fly(editor, v3(notches / 6, 0, 0));
    else if (editor->ui.input.has_control)
        change_light(editor, surface, notches);
    else if (surface.mover)
        raise_surface(editor, surface, notches);
}

static void paint(Editor *editor, Surface surface)
{
    Sketch *sketch = editor_sketch(editor);
    if (!editor_has_sectors(editor) && !surface.node) {
        int storey = editor->storey;
        if (sketch->document->cells.layer_count > 1)
            editor->storey =
                int_clamp(int_floor(surface.point.z + surface.normal.z * HAIR), 0, sketch->storeys.count);
        plan_tools_paint_cells(editor, (TileRect){cell_at(editor->cursor), cell_at(editor->cursor)});
        editor->storey = storey;
    } else if (editor->paints_texture && surface.node) {
        bool is_one_wall = editor->ui.input.has_shift && surface.part && node_is(surface.node, "Sector");
        edit_set(sketch, is_one_wall ? drafting_line_along(sketch, surface.wall) : surface.node,
                 is_one_wall ? surface.part : surface.texture, editor->texture);
    } else if (node_is(surface.node, "Sector")) {
        drafting_apply_brush(sketch, surface.node, editor_brush(editor));
    }
    finish(editor, "Paint");
}

static const char *texture_of(const Editor *editor, Surface surface)
{
    if (!surface.node || !surface.texture) return NULL;
    if (!node_is(surface.node, "Sector")) return node_get(surface.node, surface.texture);
    const char *record = (const char *)sketch_figure_of(&editor->file.sketch, surface.node)->sector;
    return ((const Ref *)(record + fields_find(&SECTOR_TABLE, surface.texture)->offset))->name;
}

static void press(Editor *editor, Surface surface)
{
    Selection picked = {{&surface.node, surface.node != NULL}};
    bool picks = editor->tool == TOOL_PICK || editor->ui.input.has_alt;
    if (picks && texture_of(editor, surface)) {
        browser_choose(editor, TAB_TEXTURES, texture_of(editor, surface));
        editor->browser.tab = TAB_TEXTURES;
        commands_choose_tool(editor, TOOL_PAINT);
        editor_tell(editor, "Picked %s", editor->texture);
    } else if (picks) {
        plan_tools_pick(editor, &picked);
    } else if (editor->tool == TOOL_PAINT) {
        paint(editor, surface);
    } else if (editor->tool == TOOL_ACTOR) {
        vec2s place = plan_view_snap(editor, v2_along(v3_xy(surface.point), v3_xy(surface.normal), 0.5f));
        selection_set(&editor->selection, edit_add_actor(editor_sketch(editor), editor->actor, place,
                                                         editor->yaw, (Storey){surface.point.z + HAIR}));
        finish(editor, "Place actor");
    } else {
        plan_tools_select(editor, &picked);
    }
}

void space_tools_run(Editor *editor)
{
    Ui *ui = &editor->ui;
    SpaceView *view = &editor->space;
    bool acts = ui->input.was_pressed || ui->input.wheel != 0.0f;
    if (ui->input.has_moved) view->wheeled = (Surface){0};
    view->surface = (Surface){0};
    if (!ui_pointer_is_in(ui, view->box) || editor->flat.gesture.is_active) return;
    editor_explain(
        editor, view->box,
        editor_has_sectors(editor)
            ? "Hold the right button to look, and WASD, Q and E to fly. The wheel raises what it is on; with Ctrl, its light"
            : "Hold the right button to look, and WASD, Q and E to fly");
    if (ui->input.was_pressed) space_view_compile(editor);
    if (view->is_looking || !view->proof.has_map || (ui->input.has_sequel && !acts)) return;
    Surface surface = view->surface = space_surface_at(editor, ui->pointer);
    if (surface.is_hit) editor->cursor = v2_along(v3_xy(surface.point), v3_xy(surface.normal), -HAIR);
    if (ui->input.wheel != 0.0f) turn_wheel(editor, surface);
    if (ui->input.was_pressed && surface.is_hit) press(editor, surface);
}

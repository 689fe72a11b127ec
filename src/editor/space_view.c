#include "editor/space_view.h"

#include "game/life.h"

static const float EYE_HEIGHT = 0.8f, FIELD_OF_VIEW = 65, DEGREES_PER_POINT = 0.25f, TILES_PER_SECOND = 6,
                   NEAREST_SHOWN = 0.1f;
/* A map with more outlines than this is arranged again only in a pause, while the plan shows the edit. */
enum { MOST_ARRANGED_AT_ONCE = 1500 };

void space_view_free(SpaceView *view)
{
    renderer_destroy(view->renderer);
    if (view->capture.framebuffer) capture_free(&view->capture);
    sim_free(&view->sim);
    proof_free(&view->proof);
    pictures_free(&view->shown_textures);
    *view = (SpaceView){view->box, view->camera, .is_fully_lit = view->is_fully_lit};
}

void space_view_go_to(Editor *editor, vec2s place)
{
    Camera *camera = &editor->space.camera;
    float floor = lookup_floor(editor_sketch(editor), place, editor_storey(editor).low);
    *camera = (Camera){v2_with_z(place, floor + EYE_HEIGHT), camera->yaw, 0, FIELD_OF_VIEW};
}

void space_view_go_to_start(Editor *editor)
{
    const Sketch *sketch = editor_sketch(editor);
    Bounds bounds = lookup_bounds(sketch);
    editor->cursor = glms_vec2_lerp(bounds.low, bounds.high, 0.5f);
    array_each (const Figure *, spot, &sketch->figures[FIGURE_SPOT])
        if ((*spot)->actor == sketch_defs(sketch)->spawn_point)
            editor->cursor = figure_point(*spot), editor->space.camera.yaw = (*spot)->yaw;
    for (int i = 0; sketch->document->form == FORM_ROWS &&
                    i < sketch->document->cells.size.x * sketch->document->cells.size.y;
         i++) {
        Int2 cell = {i % sketch->document->cells.size.x, i / sketch->document->cells.size.x};
        const GlyphDef *glyph = lookup_cell(sketch, cell, EVERY_STOREY).glyph;
        if (glyph && glyph->actor.name && glyph->actor.index == sketch_defs(sketch)->spawn_point)
            editor->cursor = cell_centre(cell), editor->space.camera.yaw = glyph->yaw;
    }
    space_view_go_to(editor, editor->cursor);
}

bool editor_is_flying(const Editor *editor)
{
    return editor->space.is_looking;
}

void editor_fly(Editor *editor, vec3s stride)
{
    Camera *camera = &editor->space.camera;
    stride = glms_vec3_scale(stride, TILES_PER_SECOND);
    camera->position = v3_along(camera->position, trig_direction(camera->yaw, camera->pitch), stride.x);
    camera->position = v3_along(camera->position, trig_direction(camera->yaw + 90.0f, 0), stride.y);
    camera->position.z += stride.z;
    for (int axis = 0; axis < 3; axis++)
        camera->position.raw[axis] =
            glm_clamp(camera->position.raw[axis], -LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
}

void space_view_step(Editor *editor, vec2s way)
{
    Camera *camera = &editor->space.camera;
    camera->yaw = trig_wrap(camera->yaw - 15.0f * way.x);
    camera->position = v3_along(camera->position, trig_direction(camera->yaw, 0), way.y / 2);
}

/* Nothing ticks, so monsters are put in without the graphs that they would walk on. */
static void start_sim(SpaceView *view, const Defs *defs)
{
    const Map *map = &view->proof.map;
    sim_start(&view->sim, defs, map, (Rules){.has_no_monsters = true}, 0, (Seat[PLAYER_LIMIT]){0});
    array_each (const Thing, thing, &map->things)
        if (defs->actors.items[thing->actor].ai.is_enabled) life_spawn(&view->sim, spawn_of_thing(thing));
    /* So that no light is caught in the first moment of a flash. */
    view->sim.world.tick = 10 * TICK_RATE;
}

void space_view_compile(Editor *editor)
{
    SpaceView *view = &editor->space;
    const Library *library = &editor->workshop.library;
    if (view->proof.revision == editor->file.sketch.revision) return;
    if (view->proof.has_map) {
        view->shown_textures = view->proof.map.level.textures;
        view->proof.map.level.textures = (Pictures){0};
    }
    sim_free(&view->sim);
    view->sim = (Sim){0};
    view->is_drawn = false;
    if (!proof_update(&view->proof, editor_sketch(editor))) {
        editor_copy_name(view->fault, workshop_fault(&editor->workshop));
        return;
    }
    if (!view->renderer)
        view->renderer =
            renderer_create(library->content, library->defs,
                            arena_format(&editor->arena, "%s/shaders", editor->plan.sources.home),
                            editor->plan.tier == NONE ? renderer_suggest_tier() : (Tier)editor->plan.tier);
    start_sim(view, library->defs);
    renderer_change_map(view->renderer, &view->proof.map, &view->shown_textures);
    pictures_free(&view->shown_textures);
    view->shown_textures = (Pictures){0};
}

static bool can_wait(const Editor *editor)
{
    const Sketch *sketch = &editor->file.sketch;
    int size = sketch->figures[FIGURE_SECTOR].count + sketch->figures[FIGURE_LINE].count +
               sketch->document->cells.size.x * sketch->document->cells.size.y / 16;
    return editor->layout == LAYOUT_BOTH && editor->space.proof.has_map && size > MOST_ARRANGED_AT_ONCE &&
           !editor->space.has_edited;
}

void space_view_render(Editor *editor)
{
    SpaceView *view = &editor->space;
    if (!can_wait(editor)) space_view_compile(editor);
    view->has_edited = false;
    PixelRect place = editor_pixels(editor, view->box);
    Int2 size = {place.width, place.height};
    if (size.x != view->capture.size.x || size.y != view->capture.size.y) {
        capture_free(&view->capture);
        view->capture = capture_create(size);
        view->is_drawn = false;
    }
    Camera camera = view->camera, drawn = view->drawn_camera;
    view->is_drawn &= glms_vec3_eqv(camera.position, drawn.position) && camera.yaw == drawn.yaw &&
                      camera.pitch == drawn.pitch;
    if (view->proof.has_map && !view->is_drawn) {
        Scene scene = {&view->sim, camera, 1.0f, .least_light = view->is_fully_lit ? 1.0f : 0.0f,
                       .steadies_lights = true};
        glBindFramebuffer(GL_FRAMEBUFFER, view->capture.framebuffer);
        Canvas *canvas = renderer_draw(view->renderer, &scene, NULL,
                                       (RenderSettings){.lift = view->is_fully_lit ? 1.0f : 0.0f}, size);
        /* Two sets of shaders take turns in one context, so neither knows which program is in use. */
        canvas->shaders->current = editor->shaders.current = 0;
        view->drawn_camera = camera;
        view->is_drawn = true;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)editor->target);
    glViewport(0, 0, editor->canvas.size.x, editor->canvas.size.y);
    canvas_begin(&editor->canvas, editor->canvas.size);
}

static void look(Editor *editor)
{
    Ui *ui = &editor->ui;
    SpaceView *view = &editor->space;
    view->is_looking = ui->input.is_other_held &&
                       (view->is_looking || (ui->input.was_other_pressed && ui_pointer_is_in(ui, view->box)));
    if (!view->is_looking) return;
    vec2s turn = glms_vec2_scale(glms_vec2_sub(ui->pointer, editor->last_pointer), DEGREES_PER_POINT);
    view->camera.yaw = trig_wrap(view->camera.yaw - turn.x);
    view->camera.pitch = glm_clamp(view->camera.pitch + turn.y, -89, 89);
    editor_fly(editor, v3(ui->input.wheel / TILES_PER_SECOND, 0, 0));
    ui->input.wheel = 0.0f;
}

/* Seen through walls. What is behind the eye is cut off. */
static void stroke(Editor *editor, const View *sight, vec3s from, vec3s to, Color color)
{
    Rect box = editor->space.box;
    vec3s ends[] = {glms_vec3_sub(from, sight->eye), glms_vec3_sub(to, sight->eye)};
    float depths[] = {glms_vec3_dot(ends[0], sight->forward), glms_vec3_dot(ends[1], sight->forward)};
    if (glm_max(depths[0], depths[1]) < NEAREST_SHOWN) return;
    vec2s points[2];
    for (int i = 0; i < 2; i++) {
        vec3s end =
            depths[i] >= NEAREST_SHOWN
                ? ends[i]
                : glms_vec3_lerp(ends[i], ends[!i], (NEAREST_SHOWN - depths[i]) / (depths[!i] - depths[i]));
        float depth = glm_max(depths[i], NEAREST_SHOWN);
        points[i] =
            glms_vec2_sub(rect_centre(box),
                          v2(glms_vec3_dot(end, sight->left) / depth / sight->slope.x * rect_width(box) / 2,
                             glms_vec3_dot(end, sight->up) / depth / sight->slope.y * rect_height(box) / 2));
    }
    editor_stroke(editor, points[0], points[1], 1.5f, color);
}

static void draw_contour(Editor *editor, const View *sight, const Contour *contour, Range heights,
                         Color color)
{
    for (int i = 0; i < contour_edge_count(contour); i++) {
        Segment edge = contour_edge(contour, i);
        stroke(editor, sight, v2_with_z(edge.start, heights.low), v2_with_z(edge.end, heights.low), color);
        if (heights.high > heights.low)
            stroke(editor, sight, v2_with_z(edge.start, heights.high), v2_with_z(edge.end, heights.high),
                   color);
    }
    for (int i = 0; heights.high > heights.low && contour->count <= 4 && i < contour->count; i++)
        stroke(editor, sight, v2_with_z(contour->corners[i], heights.low),
               v2_with_z(contour->corners[i], heights.high), color);
}

static void draw_square(Editor *editor, const View *sight, Bounds bounds, Range heights, Color color)
{
    vec2s corners[] = {bounds.low, v2(bounds.high.x, bounds.low.y), bounds.high,
                       v2(bounds.low.x, bounds.high.y)};
    draw_contour(editor, sight, &(Contour){.corners = corners, .count = 4}, heights, color);
}

/* A sector or a Line is outlined at that height. */
static void draw_figure(Editor *editor, const View *sight, const Figure *figure, float z, Color color)
{
    const Sketch *sketch = editor_sketch(editor);
    if (figure->kind == FIGURE_SPOT) {
        float height =
            figure->actor == NONE ? 0.0f : sketch_defs(sketch)->actors.items[figure->actor].collision.height;
        draw_square(editor, sight, bounds_around(figure_point(figure), lookup_radius(sketch, figure->actor)),
                    (Range){figure->heights.low, figure->heights.low + glm_max(height, 0.5f)}, color);
        return;
    }
    array_each (const Contour, contour, &figure->contours)
        draw_contour(editor, sight, contour, figure->kind == FIGURE_BOX ? figure->heights : (Range){z, z},
                     color);
}

static void draw_marks(Editor *editor)
{
    enum { MOST_OUTLINED = 200 };
    const SpaceView *view = &editor->space;
    const Sketch *sketch = editor_sketch(editor);
    View sight = view_of(view->camera, view->capture.size);
    const Surface *surface = &view->surface;
    const Figure *hovered = surface->node ? sketch_figure_of(sketch, surface->node) : NULL;
    Color faint = ink_faded(INK_HOVERED, 0.6f);
    if (surface->is_wall)
        draw_contour(editor, &sight,
                     &(Contour){.corners = (vec2s[]){surface->wall.start, surface->wall.end}, .count = 2},
                     surface->heights, faint);
    else if (hovered)
        draw_figure(editor, &sight, hovered, surface->point.z, faint);
    else if (surface->is_hit)
        draw_square(editor, &sight, area_bounds((TileRect){cell_at(editor->cursor), cell_at(editor->cursor)}),
                    (Range){surface->point.z, surface->point.z}, faint);
    for (int i = 0; i < int_min(editor->selection.nodes.count, MOST_OUTLINED); i++) {
        const Figure *figure = sketch_figure_of(sketch, editor->selection.nodes.items[i]);
        if (!figure || figure->contours.count == 0) continue;
        float floor =
            figure->sector
                ? figure->sector->tile.floor_height
                : lookup_floor(sketch, glms_vec2_lerp(figure->bounds.low, figure->bounds.high, 0.5f),
                               -INFINITY);
        draw_figure(editor, &sight, figure, floor, INK_CHOSEN);
    }
}

void space_view_run(Editor *editor)
{
    Ui *ui = &editor->ui;
    SpaceView *view = &editor->space;
    look(editor);
    space_tools_run(editor);
    if (ui->input.has_sequel) return;
    if (!view->proof.has_map) {
        page_fill(ui->page, view->box, ui->theme->well);
        editor_label(editor, view->box, INK_FAULT, 0.5f, "%s", view->fault);
        return;
    }
    canvas_flush(&editor->canvas);
    editor_show(editor, view->capture.framebuffer, view->box, false);
    editor_scissor(editor, view->box);
    draw_marks(editor);
    editor_scissor(editor, ui->screen);
}

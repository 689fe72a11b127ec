#include "editor/plan_view.h"

static const float LEAST_ZOOM = 0.5f, MOST_ZOOM = 1024, CLOSEST_FRAMING = 40, ZOOM_PER_NOTCH = 1.25f,
                   REACH_POINTS = 7;

/* In pixels, so that panning moves the picture by whole ones. */
static PlanFrame frame_of(const Editor *editor)
{
    const PlanView *view = &editor->flat;
    PixelRect place = editor_pixels(editor, view->box);
    float zoom = view->zoom * editor->ui.page.pixels_per_unit;
    return (PlanFrame){{int_round(view->centre.x * zoom) - place.width / 2,
                        int_round(-view->centre.y * zoom) - place.height / 2},
                       {place.width, place.height},
                       zoom,
                       editor->grid,
                       editor_storey(editor),
                       editor->file.sketch.revision};
}

vec2s plan_view_to_map(const Editor *editor, vec2s point)
{
    const PlanView *view = &editor->flat;
    vec2s away = glms_vec2_divs(glms_vec2_sub(point, rect_centre(view->box)), view->zoom);
    return v2(view->centre.x + away.x, view->centre.y - away.y);
}

vec2s plan_view_to_window(const Editor *editor, vec2s place)
{
    const PlanView *view = &editor->flat;
    return v2_along(rect_centre(view->box), v2(place.x - view->centre.x, view->centre.y - place.y),
                    view->zoom);
}

float plan_view_reach(const Editor *editor)
{
    return REACH_POINTS / editor->flat.zoom;
}

vec2s plan_view_snap(const Editor *editor, vec2s place)
{
    if (!editor->snaps) return grid_snap((Grid){1}, place, DOOM_UNITS_PER_TILE);
    if (editor->tool == TOOL_ACTOR && !editor_has_sectors(editor) && editor->grid.size == 1.0f)
        return cell_centre(cell_at(place));
    return tracing_tidy(grid_snap(editor->grid, place, editor->tool == TOOL_ACTOR ? 2 : 1));
}

static vec2s box_size(const PlanView *view)
{
    return v2(rect_width(view->box), rect_height(view->box));
}

void plan_view_frame(Editor *editor, Bounds bounds)
{
    PlanView *view = &editor->flat;
    if (bounds.low.x > bounds.high.x) return;
    vec2s size = glms_vec2_adds(glms_vec2_scale(glms_vec2_sub(bounds.high, bounds.low), 1.06f), 1.0f);
    view->framing = (Framing){true, bounds, box_size(view)};
    view->centre = glms_vec2_lerp(bounds.low, bounds.high, 0.5f);
    if (rect_width(view->box) > 0.0f)
        view->zoom = glm_clamp(glm_min(rect_width(view->box) / size.x, rect_height(view->box) / size.y),
                               LEAST_ZOOM, CLOSEST_FRAMING);
}

void plan_view_pan(Editor *editor, vec2s shift)
{
    editor->flat.centre = glms_vec2_add(editor->flat.centre, shift);
    editor->flat.framing.holds = false;
}

void plan_view_zoom(Editor *editor, vec2s point, float notches)
{
    PlanView *view = &editor->flat;
    vec2s held = plan_view_to_map(editor, point);
    view->zoom = glm_clamp(view->zoom * powf(ZOOM_PER_NOTCH, notches), LEAST_ZOOM, MOST_ZOOM);
    plan_view_pan(editor, glms_vec2_sub(held, plan_view_to_map(editor, point)));
}

void plan_view_cancel(Editor *editor)
{
    Gesture *gesture = &editor->flat.gesture;
    editor->flat.chain.count = 0;
    if (!gesture->is_active) return;
    gesture->is_active = false;
    document_roll_back(editor_document(editor));
    selection_copy(&editor->selection, &gesture->before);
    editor_follow(editor);
}

/* The other button pans; a click of it that does not ends a chain of lines. */
static void navigate(Editor *editor)
{
    Ui *ui = &editor->ui;
    PlanView *view = &editor->flat;
    bool is_inside = ui_pointer_is_in(ui, view->box);
    if (is_inside && ui->input.was_other_pressed) view->is_panning = true, view->has_panned = false;
    if (view->is_panning && ui->input.has_moved) {
        plan_view_pan(editor, glms_vec2_sub(plan_view_to_map(editor, editor->last_pointer),
                                            plan_view_to_map(editor, ui->pointer)));
        view->has_panned = true;
    }
    if (view->is_panning && !ui->input.is_other_held) {
        view->is_panning = false;
        if (!view->has_panned) view->chain.count = 0;
    }
    if (is_inside && ui->input.wheel != 0.0f) plan_view_zoom(editor, ui->pointer, ui->input.wheel);
    Bounds world = bounds_around(v2(0, 0), LEVEL_SIDE_LIMIT);
    view->centre = glms_vec2_minv(glms_vec2_maxv(view->centre, world.low), world.high);
    if (is_inside || view->gesture.is_active)
        editor->cursor =
            glms_vec2_minv(glms_vec2_maxv(plan_view_to_map(editor, ui->pointer), world.low), world.high);
}

static void release_texture(PlanView *view)
{
    if (!view->texture) return;
    glDeleteFramebuffers(1, &view->framebuffer);
    glDeleteTextures(1, &view->texture);
}

static void show_image(Editor *editor)
{
    PlanView *view = &editor->flat;
    const Image *image = &view->image.image;
    canvas_flush(&editor->canvas);
    if (plan_image_update(&view->image, editor_sketch(editor), &editor->swatches, frame_of(editor))) {
        if (view->texture_size.x != image->width || view->texture_size.y != image->height) {
            release_texture(view);
            view->texture_size = (Int2){image->width, image->height};
            view->texture = gl_target_create(view->texture_size, GL_RGBA8, GL_NEAREST);
            /* In the window's own order of channels, a CPU copies it there in half the time. */
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image->width, image->height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                         NULL);
            view->framebuffer = gl_framebuffer_create(&view->texture, 1, 0);
        }
        glBindTexture(GL_TEXTURE_2D, view->texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image->pixels);
    }
    editor_show(editor, view->framebuffer, view->box, true);
}

void plan_view_run(Editor *editor)
{
    PlanView *view = &editor->flat;
    if (view->framing.holds && !glms_vec2_eqv(view->framing.box_size, box_size(view)))
        plan_view_frame(editor, view->framing.bounds);
    navigate(editor);
    plan_tools_run(editor);
    if (editor->ui.input.has_sequel) return;
    show_image(editor);
    editor_scissor(editor, view->box);
    plan_marks_draw(editor);
    editor_scissor(editor, editor->ui.screen);
}

void plan_view_free(PlanView *view)
{
    release_texture(view);
    plan_image_free(&view->image);
    selection_free(&view->gesture.before);
    array_free(&view->chain);
}

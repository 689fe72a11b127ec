/* One pass over the whole window: where each panel is, and what their drawing shares. */
#include "base/trig.h"
#include "editor/browser.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"

static const float MENU_HEIGHT = 24, TOOL_BAR_HEIGHT = 30, STATUS_HEIGHT = 22, FINDINGS_HEIGHT = 88;
static const float BROWSER_WIDTH = 232, PROPERTY_WIDTH = 290, WIDEST_SIDE_SHARE = 0.27f;

bool editor_pressed(Editor *editor, Rect box, bool is_chosen)
{
    Ui *ui = &editor->ui;
    bool is_hovered = ui_pointer_is_in(ui, box);
    if (is_chosen || is_hovered)
        page_fill(ui->page, box, ink_faded(ui->theme->glow, is_chosen ? 1.0f : 0.55f));
    return is_hovered && ui->input.was_pressed;
}

void editor_label(Editor *editor, Rect box, Color color, float align, const char *format, ...)
{
    if (editor->ui.input.has_sequel) return;
    char text[UI_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_text(&editor->ui, box, ui_style(&editor->ui, color, align), text);
}

void editor_explain(Editor *editor, Rect box, const char *text)
{
    if (text && ui_pointer_is_in(&editor->ui, box)) snprintf(editor->help, sizeof editor->help, "%s", text);
}

PixelRect editor_pixels(const Editor *editor, Rect box)
{
    float scale = editor->ui.page.pixels_per_unit;
    int left = int_round(box.left * scale), bottom = int_round(box.bottom * scale);
    return (PixelRect){left, editor->canvas.size.y - bottom, int_max(int_round(box.right * scale) - left, 1),
                       int_max(bottom - int_round(box.top * scale), 1)};
}

void editor_show(Editor *editor, GLuint framebuffer, Rect box, bool is_top_first)
{
    PixelRect place = editor_pixels(editor, box);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)editor->target);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, is_top_first ? place.height : 0, place.width, is_top_first ? 0 : place.height,
                      place.x, place.y, place.x + place.width, place.y + place.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)editor->target);
}

void editor_scissor(Editor *editor, Rect box)
{
    canvas_flush(&editor->canvas);
    PixelRect place = editor_pixels(editor, box);
    glScissor(place.x, place.y, place.width, place.height);
    (place.width < editor->canvas.size.x || place.height < editor->canvas.size.y ? glEnable : glDisable)(
        GL_SCISSOR_TEST);
}

void editor_picture(Editor *editor, AtlasRegion region, Rect box, Color tint)
{
    float scale = editor->ui.page.pixels_per_unit;
    canvas_region(&editor->canvas, region,
                  (Rect){box.left * scale, box.top * scale, box.right * scale, box.bottom * scale}, tint);
}

void editor_stroke(Editor *editor, vec2s from, vec2s to, float width, Color color)
{
    Page page = editor->ui.page;
    vec2s way = glms_vec2_sub(to, from);
    Rect box = {from.x, from.y - width / 2, from.x + glms_vec2_norm(way), from.y + width / 2};
    if (way.y == 0.0f) {
        page_fill(page, (Rect){glm_min(from.x, to.x), box.top, glm_max(from.x, to.x), box.bottom}, color);
        return;
    }
    page_turn(page, from, trig_yaw_of(way));
    page_fill(page, box, color);
    page_turn(page, v2(0, 0), 0.0f);
}

static bool prepare_drawing(Editor *editor)
{
    const char *home = editor->plan.sources.home;
    editor->shaders =
        shaders_create(arena_format(&editor->arena, "%s/shaders", home), TIER_LOW, &editor->workshop.diag);
    editor->canvas = canvas_create(&editor->shaders, NULL);
    editor->typesetter =
        typesetter_create(arena_format(&editor->arena, "%s/fonts", home), &editor->workshop.diag);
    return editor->typesetter != NULL;
}

/* Clearing is far cheaper than filling, where the CPU draws. */
static void clear(Editor *editor)
{
    Color color = editor->ui.theme->panel;
    glClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void place_views(Editor *editor, Rect box)
{
    editor->flat.box = editor->layout == LAYOUT_SPACE ? (Rect){0} : box;
    editor->space.box = editor->layout == LAYOUT_PLAN ? (Rect){0} : box;
    if (editor->layout != LAYOUT_BOTH) return;
    if (rect_width(box) > 1.6f * rect_height(box))
        editor->flat.box.right = (editor->space.box.left = roundf(rect_centre(box).x)) - 2;
    else
        editor->flat.box.bottom = (editor->space.box.top = roundf(rect_centre(box).y)) - 2;
}

/* The grid comes first, so that a click which ends typing there gives the value to the old selection. */
static void run_panels(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    Rect tools = rect_cut_top(&box, TOOL_BAR_HEIGHT);
    float widest = floorf(rect_width(box) * WIDEST_SIDE_SHARE);
    Rect properties = rect_cut_right(&box, glm_min(PROPERTY_WIDTH, widest)),
         browser = rect_cut_left(&box, glm_min(BROWSER_WIDTH, widest));
    Rect findings = rect_cut_bottom(&box, FINDINGS_HEIGHT);
    place_views(editor, box);
    if (!ui->input.has_sequel && editor->layout != LAYOUT_PLAN) space_view_render(editor);
    if (!ui->input.has_sequel) clear(editor);

    property_grid_run(editor, properties);
    browser_run(editor, browser);
    tool_bar_run(editor, tools);
    findings_run(editor, findings);
    if (editor->layout != LAYOUT_SPACE) plan_view_run(editor);
    if (editor->layout != LAYOUT_PLAN) space_view_run(editor);
}

static void run(Editor *editor)
{
    Ui *ui = &editor->ui;
    Rect box = ui->screen, menus = rect_cut_top(&box, MENU_HEIGHT),
         status = rect_cut_bottom(&box, STATUS_HEIGHT);
    bool was_busy = ui_is_busy(ui) || editor->dialogs.kind;
    if (ui->input.was_pressed || *ui->input.key_name) *editor->news = '\0';
    *editor->help = '\0';
    if (ui->editing && !editor->dialogs.kind && commands_ends_typing(editor))
        ui->input.key = UI_KEY_ACCEPT, was_busy = false;

    /* An open menu has the pointer to itself. */
    UiInput input = ui->input;
    vec2s pointer = ui->pointer;
    bool has_menu = editor->open_menu != NONE;
    if (has_menu) ui->input = (UiInput){.has_sequel = input.has_sequel}, ui->pointer = v2(-1, -1);
    run_panels(editor, box);
    if (has_menu) ui->input = input, ui->pointer = pointer;
    status_bar_run(editor, status);
    menu_bar_run(editor, menus);
    if (!was_busy && !ui_is_busy(ui)) commands_take_key(editor);
    dialogs_run(editor);
    /* Only typing keeps the focus, so that the keys are the views' at all other times. */
    if (!ui_is_busy(ui) && !editor->dialogs.kind) ui->focus = NONE, ui->input.key = UI_KEY_NONE;
    editor->last_pointer = pointer;
}

const Ui *editor_pass(Editor *editor, const UiInput *input, Int2 size, float scale)
{
    bool is_sound = editor->typesetter || prepare_drawing(editor);
    if (is_sound) {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &editor->target);
        editor->shaders.current = 0;
        glViewport(0, 0, size.x, size.y);
        canvas_begin(&editor->canvas, size);
        ui_begin(&editor->ui, page_scaled(page_of(&editor->canvas, editor->typesetter), scale), input);
        run(editor);
        ui_end(&editor->ui);
        canvas_flush(&editor->canvas);
        is_sound = gl_is_sound(&editor->workshop.diag) && !editor->shaders.has_failed;
    }
    if (!is_sound && editor->plan.echo)
        fprintf(editor->plan.echo, "ruinbolt: error: %s\n", workshop_fault(&editor->workshop));
    return is_sound ? &editor->ui : NULL;
}

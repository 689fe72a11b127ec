#include "ui/ui.h"

#include "ui/typing.h"

const UiTheme UI_GRAND = {FONT_TITLE,
                          30,
                          46,
                          14,
                          .ink = {232, 222, 196, 255},
                          .quiet_ink = {160, 152, 136, 255},
                          .bright_ink = {255, 208, 112, 255},
                          .panel = {13, 10, 17, 238},
                          .well = {0, 0, 0, 150},
                          .edge = {128, 98, 48, 255},
                          .glow = {126, 30, 26, 170},
                          .is_ornate = true};

const UiTheme UI_COMPACT = {FONT_SANS,
                            13,
                            22,
                            6,
                            .ink = {226, 220, 206, 255},
                            .quiet_ink = {150, 144, 136, 255},
                            .bright_ink = {255, 208, 112, 255},
                            .panel = {34, 31, 39, 255},
                            .well = {18, 16, 22, 255},
                            .edge = {72, 66, 78, 255},
                            .glow = {84, 62, 40, 255}};

/* How large a corner piece is drawn, and how much of that lies outside its panel. */
static const float CORNER_SIDE = 72.0f, CORNER_OVERHANG = 0.16f;

Ui ui_create(const UiTheme *theme)
{
    return (Ui){.theme = theme, .corner = NONE, .focus = NONE, .pressed = NONE};
}

void ui_free(Ui *ui)
{
    typing_stop(ui);
    array_free(&ui->spots);
    array_free(&ui->clips);
}

void ui_begin(Ui *ui, Page page, const UiInput *input)
{
    ui->page = page;
    ui->screen = (Rect){0, 0, page.width, page_height(page)};
    ui->input = *input;
    ui->pointer = glms_vec2_divs(input->pointer, page.pixels_per_unit);
    ui->cue = UI_CUE_NONE;
    ui->copied[0] = '\0';
    ui->spots.count = ui->clips.count = 0;
    ui->has_modal = ui->is_focus_new = false;
    ui_push_clip(ui, ui->screen);
    if (ui->theme->is_ornate && ui->focus == NONE) ui->focus = 0;
    if (!ui->theme->is_ornate && input->was_pressed && !ui->editing) ui->focus = NONE;
    typing_begin_pass(ui);
}

static float gap_between(float low, float high, float other_low, float other_high)
{
    return glm_max(glm_max(other_low - high, low - other_high) + 1.0f, 0.0f);
}

/* The nearest widget that way. With none, upwards and downwards go round to the furthest the other way. */
static int find_neighbour(const Ui *ui, vec2s way)
{
    const float round_the_back = 1e6f;
    Rect from = ui->spots.items[ui->focus];
    int best = ui->focus;
    float least = INFINITY;
    for (int i = 0; i < ui->spots.count; i++) {
        Rect to = ui->spots.items[i];
        float across = gap_between(from.left, from.right, to.left, to.right),
              down = gap_between(from.top, from.bottom, to.top, to.bottom),
              ahead = glms_vec2_dot(glms_vec2_sub(rect_centre(to), rect_centre(from)), way);
        if (fabsf(ahead) < 1.0f || (way.x != 0.0f && (ahead < 0.0f || across == 0.0f))) continue;
        float cost =
            (ahead > 0.0f ? ahead : round_the_back + ahead) + (way.y != 0.0f ? across / 4 : down * 8);
        if (cost < least) best = i, least = cost;
    }
    return best;
}

static int find_next_focus(const Ui *ui)
{
    int count = ui->spots.count;
    if (ui->input.key == UI_KEY_TAB)
        return ui->focus == NONE ? 0 : (ui->focus + (ui->input.has_shift ? count - 1 : 1)) % count;
    if (ui->focus == NONE) return NONE;
    switch (ui->input.key) {
    case UI_KEY_UP: return find_neighbour(ui, v2(0, -1));
    case UI_KEY_DOWN: return find_neighbour(ui, v2(0, 1));
    case UI_KEY_LEFT: return find_neighbour(ui, v2(-1, 0));
    case UI_KEY_RIGHT: return find_neighbour(ui, v2(1, 0));
    case UI_KEY_HOME: return 0;
    case UI_KEY_END: return count - 1;
    default: return ui->focus;
    }
}

void ui_end(Ui *ui)
{
    typing_end_pass(ui);
    if (ui->has_modal != ui->had_modal) {
        int focus = ui->has_modal ? ui->focus : ui->focus_under_modal;
        ui->had_modal = ui->has_modal;
        ui->focus = focus;
    } else if (ui->spots.count > 0 && !ui->editing && !ui->is_focus_new) {
        ui->focus = int_min(ui->focus, ui->spots.count - 1);
        int focus = find_next_focus(ui);
        ui->reveals_focus = focus != ui->focus;
        if (ui->reveals_focus) ui->cue = UI_CUE_MOVE, ui->input.key = UI_KEY_NONE;
        ui->focus = focus;
    }
    if (!ui->input.is_held) ui->pressed = NONE;
    page_clip(ui->page, ui->screen);
}

void ui_set_focus(Ui *ui, int focus)
{
    typing_stop(ui);
    if (ui->had_modal && !ui->is_in_modal)
        ui->focus_under_modal = focus;
    else
        ui->focus = focus;
    ui->pressed = NONE;
    ui->reveals_focus = ui->is_focus_new = true;
}

int ui_next_place(const Ui *ui)
{
    return ui->spots.count;
}

static bool is_covered(const Ui *ui)
{
    return ui->had_modal && !ui->is_in_modal;
}

bool ui_take_key(Ui *ui, UiKey key)
{
    if (ui->input.key != key || is_covered(ui) || ui->editing) return false;
    ui->input.key = UI_KEY_NONE;
    ui->cue = key == UI_KEY_BACK ? UI_CUE_BACK : key == UI_KEY_ACCEPT ? UI_CUE_ACCEPT : UI_CUE_MOVE;
    return true;
}

bool ui_is_busy(const Ui *ui)
{
    return ui->had_modal || ui->editing;
}

static Rect clipped(const Ui *ui, Rect box)
{
    Rect clip = ui->clips.count > 0 ? *array_last(&ui->clips) : box;
    return (Rect){glm_max(box.left, clip.left), glm_max(box.top, clip.top), glm_min(box.right, clip.right),
                  glm_min(box.bottom, clip.bottom)};
}

bool ui_pointer_is_in(const Ui *ui, Rect box)
{
    box = clipped(ui, box);
    return !is_covered(ui) && ui->pointer.x >= box.left && ui->pointer.x < box.right &&
           ui->pointer.y >= box.top && ui->pointer.y < box.bottom;
}

UiSpot ui_spot(Ui *ui, Rect box)
{
    Rect seen = clipped(ui, box);
    UiSpot spot = {NONE,
                   .is_seen = !ui->input.has_sequel && seen.left < seen.right && seen.top < seen.bottom};
    if (is_covered(ui)) return spot;
    spot.place = ui->spots.count;
    array_push(&ui->spots, box);
    spot.is_hovered = ui_pointer_is_in(ui, box) && ui->input.device == UI_MOUSE;
    if (spot.is_hovered && ui->input.was_pressed) ui->pressed = ui->focus = spot.place;
    if (spot.is_hovered && ui->input.has_moved && ui->theme->is_ornate && ui->pressed == NONE &&
        !ui->editing && ui->focus != spot.place)
        ui->focus = spot.place, ui->cue = UI_CUE_MOVE;
    spot.has_focus = ui->focus == spot.place;
    spot.is_dragged = ui->pressed == spot.place;
    spot.was_clicked = spot.is_dragged && spot.is_hovered && ui->input.was_released;
    spot.was_activated = spot.was_clicked || (spot.has_focus && ui_take_key(ui, UI_KEY_ACCEPT));
    if (spot.was_activated) ui->cue = UI_CUE_ACCEPT;
    return spot;
}

static void apply_clip(Ui *ui)
{
    page_clip(ui->page, ui->input.has_sequel ? (Rect){0} : *array_last(&ui->clips));
}

void ui_push_clip(Ui *ui, Rect box)
{
    array_push(&ui->clips, clipped(ui, box));
    apply_clip(ui);
}

void ui_pop_clip(Ui *ui)
{
    ui->clips.count--;
    apply_clip(ui);
}

void ui_begin_modal(Ui *ui, Rect panel)
{
    if (!ui->had_modal) {
        /* What opened the panel must not also answer it. */
        typing_stop(ui);
        ui->focus_under_modal = ui->focus;
        ui->focus = 0;
        ui->pressed = NONE;
        ui->input.key = UI_KEY_NONE;
        ui->input.was_pressed = false;
    }
    ui->spots.count = 0;
    ui->has_modal = ui->is_in_modal = true;
    page_fill(ui->page, ui->screen, (Color){0, 0, 0, 150});
    page_fill(ui->page, panel, (Color){0, 0, 0, 255});
    ui_panel(ui, panel);
}

void ui_end_modal(Ui *ui)
{
    ui->is_in_modal = false;
}

void ui_close_modal(Ui *ui)
{
    typing_stop(ui);
    ui->focus = ui->focus_under_modal;
    ui->had_modal = ui->has_modal = false;
    ui->is_focus_new = true;
}

void ui_outline(Ui *ui, Rect box, Color color)
{
    float pixels = ui->page.pixels_per_unit, line = glm_max(roundf(pixels), 1.0f) / pixels;
    page_fill(ui->page, rect_cut_top(&box, line), color);
    page_fill(ui->page, rect_cut_bottom(&box, line), color);
    page_fill(ui->page, rect_cut_left(&box, line), color);
    page_fill(ui->page, rect_cut_right(&box, line), color);
}

void ui_panel(Ui *ui, Rect box)
{
    page_fill(ui->page, box, ui->theme->panel);
    ui_outline(ui, box, ui->theme->edge);
    if (!ui->theme->is_ornate) return;
    ui_outline(ui, rect_inset(box, 6, 6), ink_faded(ui->theme->edge, 0.45f));
    for (int i = 0; i < 4; i++) {
        vec2s at = v2(i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top),
              way = v2(i % 2 ? -CORNER_SIDE : CORNER_SIDE, i / 2 ? -CORNER_SIDE : CORNER_SIDE);
        at = v2_along(at, way, -CORNER_OVERHANG);
        page_picture(ui->page, ui->corner, (Rect){at.x, at.y, at.x + way.x, at.y + way.y}, INK_WHITE);
    }
}

TextStyle ui_style(const Ui *ui, Color color, float align)
{
    return (TextStyle){ui->theme->font, ui->theme->text_height, color, align};
}

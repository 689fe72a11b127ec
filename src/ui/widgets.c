#include "ui/widgets.h"

static const float LABEL_SHARE = 0.48f;

static Color ink_of(const Ui *ui, UiSpot spot)
{
    return spot.has_focus ? ui->theme->bright_ink : ui->theme->ink;
}

static void draw_sign(Ui *ui, vec2s position, float size, Color color, const char *sign)
{
    page_text(ui->page, position, (TextStyle){FONT_SANS, ui->theme->text_height * size, color, 0.5f}, "%s",
              sign);
}

static void draw_glow(Ui *ui, Rect box, UiSpot spot)
{
    const int steps = 24;
    if (!spot.is_seen || !(spot.has_focus || (spot.is_hovered && !ui->theme->is_ornate))) return;
    if (!ui->theme->is_ornate) {
        page_fill(ui->page, box, ink_faded(ui->theme->glow, spot.has_focus ? 1.0f : 0.5f));
        return;
    }
    float step = glm_min(rect_width(box) / 3, 110.0f) / (float)steps;
    for (int i = 0; i < steps; i++) {
        Color faded = ink_faded(ui->theme->glow, (float)i / (float)steps);
        page_fill(ui->page, rect_cut_left(&box, step), faded);
        page_fill(ui->page, rect_cut_right(&box, step), faded);
    }
    page_fill(ui->page, box, ui->theme->glow);
}

bool ui_button(Ui *ui, Rect box, const char *label)
{
    UiSpot spot = ui_spot(ui, box);
    if (!spot.is_seen) return spot.was_activated;
    const UiTheme *theme = ui->theme;
    if (!theme->is_ornate) page_fill(ui->page, box, ink_faded(theme->edge, 0.6f));
    draw_glow(ui, box, spot);
    TextStyle style = ui_style(ui, ink_of(ui, spot), 0.5f);
    ui_text(ui, rect_inset(box, theme->padding / 2, 0), style, label);
    if (!theme->is_ornate) ui_outline(ui, box, theme->edge);
    float reach =
        glm_min(page_text_width(ui->page, style, label) / 2 + style.height * 0.7f, rect_width(box) / 2);
    for (int side = -1; theme->is_ornate && spot.has_focus && side <= 1; side += 2)
        draw_sign(ui, v2_along(rect_centre(box), v2((float)side, 0), reach), 0.45f, theme->bright_ink, "◆");
    return spot.was_activated;
}

static Rect draw_focus(Ui *ui, Rect box, UiSpot spot)
{
    draw_glow(ui, box, spot);
    if (!ui->theme->is_ornate) return rect_inset(box, ui->theme->padding, 0);
    Rect margin = rect_cut_left(&box, ui->theme->padding * 2);
    if (spot.has_focus) draw_sign(ui, rect_centre(margin), 0.45f, ui->theme->bright_ink, "◆");
    box.right -= ui->theme->padding;
    return box;
}

UiSpot ui_item(Ui *ui, Rect box, const char *label, const char *remark, bool is_chosen)
{
    UiSpot spot = ui_spot(ui, box);
    if (!spot.is_seen) return spot;
    if (is_chosen) ui_outline(ui, box, ui->theme->bright_ink);
    box = draw_focus(ui, box, spot);
    if (remark) {
        TextStyle style = ui_style(ui, spot.has_focus ? ui->theme->ink : ui->theme->quiet_ink, 1);
        style.height *= ui->theme->is_ornate ? 0.8f : 1.0f;
        float width = glm_min(page_text_width(ui->page, style, remark), rect_width(box) * 0.55f);
        ui_text(ui, rect_cut_right(&box, width), style, remark);
        box.right -= ui->theme->padding;
    }
    ui_text(ui, box, ui_style(ui, is_chosen ? ui->theme->bright_ink : ink_of(ui, spot), 0), label);
    return spot;
}

Rect ui_row(Ui *ui, Rect box, UiSpot spot, const char *label)
{
    if (!label) {
        draw_glow(ui, box, spot);
        return box;
    }
    box = draw_focus(ui, box, spot);
    Rect place = rect_cut_left(&box, rect_width(box) * LABEL_SHARE);
    ui_text(ui, place, ui_style(ui, ink_of(ui, spot), 0), label);
    return box;
}

int ui_take_step(Ui *ui, UiSpot spot)
{
    if (!spot.has_focus) return 0;
    return ui_take_key(ui, UI_KEY_LEFT) ? -1 : ui_take_key(ui, UI_KEY_RIGHT);
}

bool ui_toggle(Ui *ui, Rect box, const char *label, bool *is_on)
{
    UiSpot spot = ui_spot(ui, box);
    bool has_changed = spot.was_activated || ui_take_step(ui, spot) != 0;
    *is_on ^= has_changed;
    if (!spot.is_seen) return has_changed;
    Rect room = ui_row(ui, box, spot, label);
    float side = ui->theme->is_ornate ? ui->theme->text_height * 0.7f : ui->theme->text_height;
    Rect mark = rect_around(rect_centre(rect_cut_left(&room, side * 1.6f)), v2(side, side));
    page_fill(ui->page, mark, ui->theme->well);
    ui_outline(ui, mark, ui->theme->edge);
    if (*is_on) draw_sign(ui, rect_centre(mark), side / ui->theme->text_height, ui->theme->bright_ink, "✔");
    ui_text(ui, room, ui_style(ui, *is_on ? ink_of(ui, spot) : ui->theme->quiet_ink, 0),
            *is_on ? "On" : "Off");
    return has_changed;
}

bool ui_choice(Ui *ui, Rect box, const char *label, int *chosen, const char *const *choices)
{
    int count = 0, before = *chosen;
    while (choices[count]) count++;
    UiSpot spot = ui_spot(ui, box);
    Rect room = ui_row(ui, box, spot, label);
    float side = glm_min(rect_height(room), ui->theme->text_height * 1.2f);
    Rect less = rect_cut_left(&room, side), more = rect_cut_right(&room, side);
    int step = ui_take_step(ui, spot);
    if (spot.was_activated)
        step = spot.was_clicked && ui_pointer_is_in(ui, rect_inset(less, -side / 2, 0)) ? -1 : 1;
    if (step != 0 && count > 0) *chosen = *chosen < 0 ? 0 : (*chosen + step + count) % count;
    if (spot.is_seen) {
        Color arrows = spot.has_focus ? ui->theme->bright_ink : ui->theme->quiet_ink;
        draw_sign(ui, rect_centre(less), ui->theme->is_ornate ? 0.55f : 0.9f, arrows, "◀");
        draw_sign(ui, rect_centre(more), ui->theme->is_ornate ? 0.55f : 0.9f, arrows, "▶");
        if (*chosen >= 0 && *chosen < count)
            ui_text(ui, room, ui_style(ui, ink_of(ui, spot), 0.5f), choices[*chosen]);
    }
    return *chosen != before;
}

bool ui_tabs(Ui *ui, Rect box, int *chosen, const char *const *choices)
{
    int count = 0, before = *chosen;
    TextStyle style = ui_style(ui, ui->theme->quiet_ink, 0.5f);
    style.height *= ui->theme->is_ornate ? 0.9f : 1.0f;
    float spare = rect_width(box);
    for (; choices[count]; count++) spare -= page_text_width(ui->page, style, choices[count]);
    UiSpot spot = ui_spot(ui, box);
    int step = ui_take_key(ui, UI_KEY_PAGE_UP)     ? -1
               : ui_take_key(ui, UI_KEY_PAGE_DOWN) ? 1
                                                   : ui_take_step(ui, spot);
    if (count == 0) return false;
    *chosen = (*chosen + step + count) % count;
    for (int i = 0; i < count; i++) {
        Rect tab = rect_cut_left(&box, page_text_width(ui->page, style, choices[i]) + spare / (float)count);
        bool is_hovered = spot.is_hovered && ui_pointer_is_in(ui, tab);
        if (spot.was_clicked && is_hovered) *chosen = i;
        style.color = i == *chosen ? ui->theme->bright_ink
                      : is_hovered ? ui->theme->ink
                                   : ui->theme->quiet_ink;
        if (i == *chosen) draw_glow(ui, tab, spot);
        ui_text(ui, tab, style, choices[i]);
        page_fill(ui->page, rect_cut_bottom(&tab, i == *chosen ? 3.0f : 1.2f),
                  i == *chosen ? style.color : ui->theme->edge);
    }
    return *chosen != before;
}

bool ui_slider(Ui *ui, Rect box, const char *label, float *value, UiRange range)
{
    float before = *value, text_height = ui->theme->text_height;
    UiSpot spot = ui_spot(ui, box);
    Rect room = ui_row(ui, box, spot, label), figure = rect_cut_right(&room, text_height * 3),
         track = rect_inset(room, text_height * 0.5f, rect_height(room) / 2 - text_height * 0.09f);
    int step = ui_take_step(ui, spot);
    float wanted = *value + (float)step * range.step;
    /* A click on the label is not meant for the track. */
    if (spot.is_dragged && ui->input.was_pressed && !ui_pointer_is_in(ui, room))
        spot.is_dragged = false, ui->pressed = NONE;
    if (spot.is_dragged)
        wanted = glm_lerp(range.low, range.high, (ui->pointer.x - track.left) / rect_width(track));
    if (spot.is_dragged || step != 0)
        *value = glm_clamp(roundf(wanted / range.step) * range.step, range.low, range.high);
    if (spot.is_seen) {
        float x = glm_lerpc(track.left, track.right, (*value - range.low) / (range.high - range.low));
        page_fill(ui->page, track, ink_faded(ui->theme->quiet_ink, 0.35f));
        page_fill(ui->page, (Rect){track.left, track.top, x, track.bottom},
                  ink_faded(ui->theme->bright_ink, 0.7f));
        draw_sign(ui, v2(x, rect_centre(track).y), 0.8f, ink_of(ui, spot), "◆");
        char text[32];
        snprintf(text, sizeof text, "%g%s", (double)*value, range.unit ? range.unit : "");
        if (*value == 0.0f && range.when_zero) snprintf(text, sizeof text, "%s", range.when_zero);
        ui_text(
            ui, figure,
            (TextStyle){FONT_SANS, text_height * (ui->theme->is_ornate ? 0.68f : 1.0f), ink_of(ui, spot), 1},
            text);
    }
    return *value != before;
}

int ui_list(Ui *ui, UiScroll *scroll, Rect box, const char *const *labels, int count, int chosen)
{
    int picked = NONE;
    Rect rows = ui_begin_scroll(ui, scroll, box, ui->theme->row_height * (float)count);
    for (int i = 0; i < count; i++)
        if (ui_item(ui, rect_cut_top(&rows, ui->theme->row_height), labels[i], NULL, i == chosen)
                .was_activated)
            picked = i;
    ui_end_scroll(ui, scroll);
    return picked;
}

int ui_question(Ui *ui, const char *text, const char *const *answers)
{
    const UiTheme *theme = ui->theme;
    int count = 0, answer = NONE;
    while (answers[count]) count++;
    TextStyle style = ui_style(ui, theme->ink, 0.5f);
    float margin = theme->padding * 2.5f,
          width = glm_min(theme->text_height * (theme->is_ornate ? 23.0f : 34.0f), ui->page.width - margin),
          height = ui_wrapped_height(ui, width - 2 * margin, style, text) + theme->row_height + 3 * margin;
    Rect box = rect_around(rect_centre(ui->screen), v2(width, glm_min(height, ui->screen.bottom)));
    ui_begin_modal(ui, box);
    box = rect_inset(box, margin, margin);
    Rect row = rect_cut_bottom(&box, theme->row_height);
    ui_push_clip(ui, box);
    ui_wrapped_text(ui, box, style, text);
    ui_pop_clip(ui);
    float each = rect_width(row) / (float)count;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, rect_inset(rect_cut_left(&row, each), theme->padding / 2, 0), answers[i]))
            answer = i;
    if (ui_take_key(ui, UI_KEY_BACK)) answer = count - 1;
    ui_end_modal(ui);
    if (answer != NONE) ui_close_modal(ui);
    return answer;
}

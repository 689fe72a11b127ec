/* The scrolling area of widgets.h. */
#include "ui/widgets.h"

static float bar_width(const Ui *ui)
{
    return ui->theme->padding + 6.0f;
}

static float furthest_offset(const UiScroll *scroll)
{
    return glm_max(scroll->content_height - rect_height(scroll->box), 0.0f);
}

static void run_bar(Ui *ui, UiScroll *scroll, Rect bar)
{
    float height = rect_height(bar), thumb = glm_max(height * height / scroll->content_height,
                                                     glm_min(ui->theme->row_height, height / 2));
    if (ui->input.was_pressed && ui_pointer_is_in(ui, bar)) scroll->is_dragged = true;
    if (!ui->input.is_held) scroll->is_dragged = false;
    if (scroll->is_dragged)
        scroll->offset = (ui->pointer.y - bar.top - thumb / 2) / (height - thumb) * furthest_offset(scroll);
    scroll->offset = glm_clamp(scroll->offset, 0.0f, furthest_offset(scroll));

    float top = bar.top + scroll->offset / furthest_offset(scroll) * (height - thumb);
    bar = rect_inset(bar, rect_width(bar) / 2 - 3.0f, 0);
    page_fill(ui->page, bar, ink_faded(ui->theme->edge, 0.3f));
    page_fill(ui->page, (Rect){bar.left, top, bar.right, top + thumb},
              scroll->is_dragged ? ui->theme->bright_ink : ui->theme->edge);
}

static void reveal_focus(const Ui *ui, UiScroll *scroll)
{
    Rect focus = ui->spots.items[ui->focus];
    float margin = glm_min(ui->theme->row_height, (rect_height(scroll->box) - rect_height(focus)) / 2);
    scroll->offset += glm_max(focus.bottom + margin - scroll->box.bottom, 0.0f) +
                      glm_min(focus.top - margin - scroll->box.top, 0.0f);
}

Rect ui_begin_scroll(Ui *ui, UiScroll *scroll, Rect box, float content_height)
{
    scroll->box = box;
    scroll->content_height = content_height;
    scroll->first_spot = ui_next_place(ui);
    if (ui_pointer_is_in(ui, box) && furthest_offset(scroll) > 0.0f) {
        scroll->offset -= ui->input.wheel * ui->theme->row_height * 2;
        ui->input.wheel = 0.0f;
    }
    if (furthest_offset(scroll) > 0.0f)
        run_bar(ui, scroll, rect_cut_right(&box, bar_width(ui)));
    else
        scroll->offset = 0.0f;
    ui_push_clip(ui, box);
    return (Rect){box.left, box.top - scroll->offset, box.right, box.top - scroll->offset + content_height};
}

/* The focus goes with the page, to the widget nearest to where it was on the screen. */
static void turn_page(Ui *ui, UiScroll *scroll, bool has_focus)
{
    if (!has_focus && !ui->theme->is_ornate) return;
    int way = ui_take_key(ui, UI_KEY_PAGE_UP) ? -1 : ui_take_key(ui, UI_KEY_PAGE_DOWN);
    float distance = (float)way * (rect_height(scroll->box) - ui->theme->row_height), least = INFINITY;
    if (way == 0) return;
    if (!has_focus) {
        scroll->offset += distance;
        return;
    }
    vec2s wanted = v2_along(rect_centre(ui->spots.items[ui->focus]), v2(0, 1), distance);
    int nearest = ui->focus;
    for (int i = scroll->first_spot; i < ui->spots.count; i++) {
        float away = glms_vec2_distance(rect_centre(ui->spots.items[i]), wanted);
        if (away < least) nearest = i, least = away;
    }
    ui_set_focus(ui, nearest);
}

void ui_end_scroll(Ui *ui, UiScroll *scroll)
{
    ui_pop_clip(ui);
    bool has_focus = ui->focus >= scroll->first_spot && ui->focus < ui->spots.count;
    turn_page(ui, scroll, has_focus);
    if (has_focus && ui->reveals_focus) reveal_focus(ui, scroll);
}

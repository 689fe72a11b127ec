#include "ui/hud_parts.h"

vec2s hud_way_on_dial(const Hud *hud, vec2s place)
{
    vec2s way = glms_vec2_sub(place, v3_xy(hud->scene->camera.position)),
          ahead = trig_heading(hud->scene->camera.yaw);
    return v2(glms_vec2_cross(way, ahead), -glms_vec2_dot(way, ahead));
}

void hud_draw_badge(Page page, const ItemDef *item, vec2s centre, float side)
{
    Rect plate = rect_around(centre, v2(side, side));
    TextStyle style = {FONT_PLAIN, side * 0.8f, item->color, 0.5f};
    page_fill(page, plate, (Color){0, 0, 0, 200});
    if (item->icon.index != NONE)
        page_icon(page, item->icon.index, plate, INK_WHITE);
    else
        page_text(page, centre, style, item->symbol ? "%s" : "%.1s",
                  item->symbol ? item->symbol : item->header.name);
}

void hud_draw_notice(Page page, vec2s position, TextStyle style, const char *text)
{
    page_label(page, position, page_fit_style(page, style, text, 0.9f * page.width - style.height), text);
}

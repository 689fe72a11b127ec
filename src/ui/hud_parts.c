#include "ui/hud_parts.h"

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
    style.height *= glm_min(0.9f * page.width / (page_text_width(page, style, text) + style.height), 1.0f);
    page_label(page, position, style, text);
}

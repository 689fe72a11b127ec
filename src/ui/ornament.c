#include "ui/ornament.h"

enum { SHADE_STEPS = 96 };

void ornament_shade(Page page, Rect box, Color color)
{
    float step = rect_width(box) / SHADE_STEPS;
    for (int i = 0; i < SHADE_STEPS; i++)
        page_fill(page, rect_cut_left(&box, step),
                  ink_faded(color, glm_smooth(1.0f - (float)i / SHADE_STEPS)));
}

void ornament_rule(Page page, vec2s centre, float width)
{
    float half = glm_max(1.0f, 0.5f / page.pixels_per_unit);
    for (int way = -1; way <= 1; way += 2) {
        float side = (float)way;
        ornament_shade(
            page, (Rect){centre.x + side * 34, centre.y - half, centre.x + side * width / 2, centre.y + half},
            INK_GOLD);
        page_text(page, v2(centre.x + side * 22, centre.y - 0.5f), (TextStyle){FONT_SANS, 11, INK_GOLD, 0.5f},
                  "◆");
    }
    page_text(page, v2(centre.x, centre.y - 1), (TextStyle){FONT_SANS, 24, INK_GOLD, 0.5f}, "❖");
}

void ornament_heading(Ui *ui, Rect box, const char *text, float height)
{
    ornament_rule(ui->page, rect_centre(rect_cut_bottom(&box, 26)), glm_min(rect_width(box), 760.0f));
    ui_text(ui, box, (TextStyle){FONT_TITLE, height, INK_BONE, 0.5f}, text);
}

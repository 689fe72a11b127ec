#include "ui/ornament.h"

enum { SHADE_STEPS = 96 };

static const vec2s JEWEL_SIZE = {{108.0f, 25.6f}};

void ornament_shade(Page page, Rect box, Color color)
{
    float step = rect_width(box) / SHADE_STEPS;
    for (int i = 0; i < SHADE_STEPS; i++)
        page_fill(page, rect_cut_left(&box, step),
                  ink_faded(color, glm_smooth(1.0f - (float)i / SHADE_STEPS)));
}

void ornament_rule(Page page, const Defs *defs, vec2s centre, float width)
{
    int jewel = defs->config.menu_jewel.index;
    float half = glm_max(1.0f, 0.5f / page.pixels_per_unit), gap = jewel == NONE ? 0.0f : JEWEL_SIZE.x / 2;
    for (int way = -1; way <= 1; way += 2)
        ornament_shade(page,
                       (Rect){centre.x + (float)way * gap, centre.y - half, centre.x + (float)way * width / 2,
                              centre.y + half},
                       INK_GOLD);
    page_picture(page, jewel, rect_around(centre, JEWEL_SIZE), INK_WHITE);
}

void ornament_heading(Ui *ui, const Defs *defs, Rect box, const char *text, float height)
{
    ornament_rule(ui->page, defs, rect_centre(rect_cut_bottom(&box, 32)), glm_min(rect_width(box), 760.0f));
    ui_text(ui, box, (TextStyle){FONT_TITLE, height, INK_BONE, 0.5f}, text);
}

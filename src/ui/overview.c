#include "ui/overview.h"

#include "ui/standings.h"

static const float MAGNIFICATION = 1.7f;

void overview_draw(Page page, const Scene *scene, const Settings *settings, Automap *automap)
{
    page = page_scaled(page, page.pixels_per_unit * MAGNIFICATION);
    Rect all = {0, 0, page.width, page_height(page)};
    page_fill(page, all, (Color){12, 9, 14, 255});
    if (sim_mode(scene->sim)->has_arena)
        standings_draw_board(page, v2(page.width / 2, 60), scene->sim, NONE);
    else
        automap_draw_company(automap, &(Hud){page, scene, .settings = settings, .magnification = 1.0f}, all);
}

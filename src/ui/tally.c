#include "ui/tally.h"

static const char *title_of(const MapDef *map)
{
    return map->title ? map->title : map->header.name;
}

static void draw_count(Page page, float y, const char *label, Count count)
{
    const float middle = page.width / 2;
    Color ink = count.total > 0 && count.found >= count.total ? INK_GOLD : INK_BONE;
    page_text(page, v2(middle - 210, y), (TextStyle){FONT_TITLE, 40, INK_FADED, 0}, "%s", label);
    page_text(page, v2(middle + 210, y), (TextStyle){FONT_PLAIN, 30, ink, 1}, "%d of %d", count.found,
              count.total);
}

void tally_draw(Page page, const Sim *sim, const MapDef *next)
{
    const float middle = page.width / 2;
    const Tally *tally = &sim->world.tally;
    int seconds = sim->world.tick / TICK_RATE;
    page_fill(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, (Color){6, 4, 10, 215});
    page_text(page, v2(middle, 170), (TextStyle){FONT_TITLE, 72, INK_BONE, 0.5f}, "%s",
              title_of(sim->map->def));
    page_fill(page, rect_around(v2(middle, 232), v2(420, 2)), ink_faded(INK_GOLD, 0.6f));
    draw_count(page, 295, "Kills", tally->monsters);
    draw_count(page, 355, "Treasure", tally->treasures);
    draw_count(page, 415, "Secrets", tally->secrets);
    page_text(page, v2(middle - 210, 475), (TextStyle){FONT_TITLE, 40, INK_FADED, 0}, "Time");
    page_text(page, v2(middle + 210, 475), (TextStyle){FONT_PLAIN, 30, INK_BONE, 1}, "%d:%02d", seconds / 60,
              seconds % 60);
    page_fill(page, rect_around(v2(middle, 538), v2(420, 2)), ink_faded(INK_GOLD, 0.6f));

    TextStyle style = {FONT_TITLE, 32, INK_GOLD, 0.5f};
    if (next)
        page_text(page, v2(middle, 595), style, "Attack or use to enter %s", title_of(next));
    else
        page_text(page, v2(middle, 595), style, "You have won. Attack or use to begin again");
}

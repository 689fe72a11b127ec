#include "ui/tally.h"

#include "ui/ornament.h"
#include "ui/standings.h"

TimeText tally_time(int ticks)
{
    TimeText time;
    int seconds = ticks / TICK_RATE;
    if (seconds < 3600)
        snprintf(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(time.text, sizeof time.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return time;
}

static void draw_line(Page page, vec2s middle, const char *label, const char *figures, Color ink)
{
    page_text(page, v2(middle.x - 210, middle.y), (TextStyle){FONT_TITLE, 40, INK_FADED, 0}, "%s", label);
    page_text(page, v2(middle.x + 210, middle.y), (TextStyle){FONT_PLAIN, 30, ink, 1}, "%s", figures);
}

static void draw_count(Page page, vec2s middle, const char *label, Count count)
{
    bool is_complete = count.total > 0 && count.found >= count.total;
    char figures[48];
    snprintf(figures, sizeof figures, "%s%d of %d", is_complete ? "★ " : "", count.found, count.total);
    draw_line(page, middle, label, figures, is_complete ? INK_GOLD : INK_BONE);
}

void tally_draw(Page page, Rect screen, const Sim *sim, const char *remark)
{
    const Tally *tally = &sim->world.tally;
    float x = rect_centre(screen).x, top = rect_centre(screen).y - PAGE_HEIGHT / 2;
    page_fill(page, screen, (Color){6, 4, 10, 215});
    if (sim_mode(sim)->has_arena) {
        standings_draw_verdict(page, v2(x, top + 100), sim);
        standings_draw_board(page, v2(x, top + 190), sim, NONE);
        return;
    }
    page_text(page, v2(x, top + 170), (TextStyle){FONT_TITLE, 72, INK_BONE, 0.5f}, "%s",
              map_title(sim->map->def));
    ornament_rule(page, sim->defs, v2(x, top + 232), 700);
    draw_count(page, v2(x, top + 295), "Kills", tally->monsters);
    draw_count(page, v2(x, top + 355), "Treasure", tally->treasures);
    draw_count(page, v2(x, top + 415), "Secrets", tally->secrets);
    draw_line(page, v2(x, top + 475), "Time", tally_time(sim->world.tick).text, INK_BONE);
    if (remark)
        page_text(page, v2(x + 210, top + 518), (TextStyle){FONT_TITLE, 26, INK_GOLD, 1}, "%s", remark);
    ornament_rule(page, sim->defs, v2(x, top + 566), 700);
}

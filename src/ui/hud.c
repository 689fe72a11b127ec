#include "ui/hud.h"

#include "game/waves.h"
#include "ui/corners.h"
#include "ui/descent_hud.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/prize_card.h"
#include "ui/sights.h"
#include "ui/standings.h"
#include "ui/status_bar.h"
#include "ui/tally.h"
#include "ui/wave_hud.h"

static const float STATUS_BAR_HEIGHT = 0.15f * PAGE_HEIGHT;
static const float HURT_FLASH_SECONDS = 0.35f, PICKUP_FLASH_SECONDS = 0.2f;
static const float MINIMAP_SIDE = 170.0f, STATS_WIDTH = 170.0f;
/* The corners are laid out for at least this much room, each on its own side of the captions. */
static const float LARGEST_SCALE = 1.5f, LEAST_WIDTH = 800.0f;

static void draw_plain_bar(const Hud *hud, int picture)
{
    Page page = hud->page;
    float bottom = page_height(page);
    page_picture(page, picture, (Rect){0, bottom - STATUS_BAR_HEIGHT, page.width, bottom}, INK_WHITE);
    float y = bottom - STATUS_BAR_HEIGHT * 0.58f;
    TextStyle style = {FONT_PLAIN, 48, INK_WHITE, 0.5f};
    page_text(page, v2(page.width * 0.06f, y), style, "%d", hud->player->kills);
    page_text(page, v2(page.width * 0.30f, y), style, "%d", hud_health_of(hud->actor));
    page_text(page, v2(page.width * 0.94f, y), style, "%d", hud->player->deaths);
}

/* A power blinks as it runs out or, without strobes, fades. */
static float tint_strength(const Hud *hud, const ItemDef *item, int ticks_left)
{
    const int warning_ticks = 4 * TICK_RATE;
    if (item->seconds == 0.0f || ticks_left >= warning_ticks) return 1.0f;
    return hud->settings->comfort.has_strobes ? (float)(ticks_left / (TICK_RATE / 2) % 2)
                                              : (float)ticks_left / (float)warning_ticks;
}

/* Pain, pickups and powers each colour the view. */
static void draw_washes(const Hud *hud)
{
    const Defs *defs = hud->scene->sim->defs;
    const ComfortSettings *comfort = &hud->settings->comfort;
    Rect all = {0, 0, hud->page.width, PAGE_HEIGHT};
    for (int i = 0; i < defs->items.count; i++) {
        const ItemDef *item = &defs->items.items[i];
        int left = hud->player->loadout.items[i];
        if (left > 0 && item->has_tint)
            page_fill(hud->page, all,
                      ink_faded(item->tint, tint_strength(hud, item, left) * percent(comfort->power_tint)));
    }
    float gain =
        0.12f * (1.0f - scene_seconds_since(hud->scene, hud->player->pickup.tick) / PICKUP_FLASH_SECONDS);
    if (hud->player->pickup.kind == NOTICE_PICKUP)
        page_fill(hud->page, all, ink_faded(INK_GOLD, gain * percent(comfort->pickup_flash)));
    float pain =
        0.25f * (1.0f - scene_seconds_since(hud->scene, hud->player->hurt_tick) / HURT_FLASH_SECONDS);
    page_fill(hud->page, all,
              ink_faded((Color){140, 0, 0, 255},
                        (actor_is(hud->actor, ACTOR_ALIVE) ? pain : 0.4f) * percent(comfort->pain_flash)));
}

static float stats_scale(const Hud *hud)
{
    return glm_min(hud_text_scale(hud), 1.4f);
}

/* In the top right corner. Returns where they end. */
static float draw_stats(const Hud *hud, float top)
{
    const World *world = &hud->scene->sim->world;
    const Tally *tally = &world->tally;
    const struct {
        const char *name;
        Count count;
    } rows[] = {{"Kills", tally->monsters}, {"Treasure", tally->treasures}, {"Secrets", tally->secrets}};
    TextStyle name = {FONT_PLAIN, 15.0f * stats_scale(hud), INK_FADED, 0},
              figure = {FONT_PLAIN, name.height, INK_BONE, 1};
    float row = name.height * 1.35f, right = hud->page.width - HUD_MARGIN,
          left = right - STATS_WIDTH * stats_scale(hud), y = top + row / 2.0f;
    page_fill(hud->page, (Rect){left - 2, top - 2, right + 2, top + 4.0f * row + 2}, (Color){12, 9, 14, 190});
    for (int i = 0; i < COUNT_OF(rows); i++) {
        page_text(hud->page, v2(left + 4, y), name, "%s", rows[i].name);
        page_text(hud->page, v2(right - 4, y), figure, "%d/%d", rows[i].count.found, rows[i].count.total);
        y += row;
    }
    page_text(hud->page, v2(left + 4, y), name, "Time");
    page_text(hud->page, v2(right - 4, y), figure, "%s", tally_time(world->tick).text);
    return top + 4.0f * row;
}

static void draw_top_right(const Hud *hud, Automap *automap, float scale)
{
    const HudSettings *settings = &hud->settings->hud;
    float top = HUD_MARGIN, right = hud->page.width - HUD_MARGIN;
    bool has_stats =
        (settings->shows_stats || automap->mode == AUTOMAP_FULL) && !sim_mode(hud->scene->sim)->has_arena;
    if (has_stats) top = draw_stats(hud, top) + 10.0f;
    if (!settings->shows_minimap || automap->mode != AUTOMAP_OFF) return;

    /* A large HUD leaves no room for both above the weapons, so they then stand side by side. */
    float side = MINIMAP_SIDE * scale;
    if (has_stats && top + side > PAGE_HEIGHT * 0.4f)
        top = HUD_MARGIN, right -= STATS_WIDTH * stats_scale(hud) + 10.0f;
    automap_draw_small(automap, hud, (Rect){right - side, top, right, top + side});
}

/* A status bar shows keys by colour, so their shapes are added above it. */
static void draw_key_badges(const Hud *hud, float bottom)
{
    const Defs *defs = hud->scene->sim->defs;
    float side = 34.0f * percent(hud->settings->hud.scale);
    vec2s centre = v2(hud->page.width - HUD_MARGIN - side / 2.0f, bottom - side * 0.75f);
    for (int i = 0; i < defs->items.count; i++) {
        if (!defs->items.items[i].symbol || hud->player->loadout.items[i] <= 0) continue;
        hud_draw_badge(hud->page, &defs->items.items[i], centre, side);
        centre.x -= side * 1.15f;
    }
}

/* A bar is large enough in any view. Nothing is let grow wider than the page. */
static float fitting_scale(const Hud *hud, bool has_own_bar, bool has_plain_bar)
{
    float scale = percent(hud->settings->hud.scale);
    if (has_own_bar) return glm_min(scale, hud->page.width / SMALL_SCREEN_UNITS);
    if (has_plain_bar) return scale;
    return glm_min(glm_min(scale * hud->magnification, LARGEST_SCALE), hud->page.width / LEAST_WIDTH);
}

static Hud scaled_by(Hud hud, float scale)
{
    hud.page = page_scaled(hud.page, hud.page.pixels_per_unit * scale);
    hud.magnification = 1.0f;
    return hud;
}

void hud_draw(Page page, const Scene *scene, const HudExtras *extras)
{
    const Actor *actor = scene->viewer;
    const Sim *sim = scene->sim;
    Hud hud = {page,
               scene,
               actor,
               actor_def(sim->defs, actor),
               &sim->world.players.items[actor->player - 1],
               actor_weapon(sim->defs, actor),
               extras->settings,
               extras->keys,
               extras->magnification};
    int plain_bar = hud.weapon ? hud.weapon->hud.base.index : NONE;
    bool has_own_bar = sim->defs->config.status_bar.count > 0;
    float scale = fitting_scale(&hud, has_own_bar, plain_bar != NONE);
    float bar_height = has_own_bar         ? STATUS_BAR_ROWS * PAGE_HEIGHT / SMALL_SCREEN_HEIGHT
                       : plain_bar != NONE ? STATUS_BAR_HEIGHT
                                           : 0.0f;
    bool shows_map = extras->automap->mode == AUTOMAP_FULL;
    bool shows_board = sim_mode(sim)->has_arena && (shows_map || !actor_is(actor, ACTOR_ALIVE));
    float bottom = PAGE_HEIGHT - bar_height * scale;

    hand_draw(page, scene, bottom, extras->light);
    draw_washes(&hud);
    automap_draw(extras->automap, &hud, bottom);
    if (actor_is(actor, ACTOR_ALIVE) && !shows_map) sights_draw(&hud);

    Hud scaled = scaled_by(hud, scale);
    if (has_own_bar)
        status_bar_draw(scaled.page, scene);
    else if (plain_bar != NONE)
        draw_plain_bar(&scaled, plain_bar);
    else if (!shows_board || hud.magnification == 1.0f) /* a magnified board needs their room */
        corners_draw(&scaled);
    if (!shows_map) descent_hud_draw(&scaled);
    if (shows_map) descent_hud_explain_items(&hud);
    if (bar_height > 0.0f) draw_key_badges(&hud, bottom);
    draw_top_right(&hud, extras->automap, scale);
    captions_draw(extras->captions, &hud, glm_min(bottom - 12.0f, PAGE_HEIGHT - 100.0f * scale),
                  page.width - 2.0f * (bar_height > 0.0f ? HUD_MARGIN : CORNER_WIDTH * scale));
    if (sim_mode(sim)->has_arena)
        standings_draw(scaled_by(hud, glm_min(hud.magnification, page.width / LEAST_WIDTH)).page, scene,
                       shows_map);
    if (waves_are_on(sim) && !shows_map) wave_hud_draw(&scaled);
    messages_draw(&hud, shows_map);
    if (!shows_map) prize_card_draw(&scaled);
    if (*extras->tag && !shows_board)
        hud_draw_notice(page, v2(page.width / 2, PAGE_HEIGHT * 0.62f),
                        (TextStyle){FONT_PLAIN, 24 * hud_text_scale(&hud), INK_GOLD, 0.5f}, extras->tag);
}

#include "ui/hud.h"

#include "ui/corners.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/sights.h"
#include "ui/status_bar.h"

static const float STATUS_BAR_HEIGHT = 0.15f * PAGE_HEIGHT;
static const float HURT_FLASH_SECONDS = 0.35f, PICKUP_FLASH_SECONDS = 0.2f;

static void draw_plain_bar(const Hud *hud, int picture)
{
    Page page = hud->page;
    page_picture(page, picture, (Rect){0, PAGE_HEIGHT - STATUS_BAR_HEIGHT, page.width, PAGE_HEIGHT},
                 INK_WHITE);
    float y = PAGE_HEIGHT - STATUS_BAR_HEIGHT * 0.58f;
    TextStyle style = {FONT_PLAIN, 48, INK_WHITE, 0.5f};
    page_text(page, v2(page.width * 0.06f, y), style, "%d", hud->player->kills);
    page_text(page, v2(page.width * 0.30f, y), style, "%d", hud_health(hud));
    page_text(page, v2(page.width * 0.94f, y), style, "%d", hud->player->deaths);
}

/* Pain, pickups and powers each colour the view. A power blinks as it runs out. */
static void draw_washes(const Hud *hud)
{
    const Defs *defs = hud->scene->sim->defs;
    Rect all = {0, 0, hud->page.width, PAGE_HEIGHT};
    for (int i = 0; i < defs->items.count; i++) {
        int left = hud->player->loadout.items[i];
        bool blinks_off =
            defs->items.items[i].seconds > 0.0f && left < 4 * TICK_RATE && left / (TICK_RATE / 2) % 2 == 0;
        if (left > 0 && defs->items.items[i].has_tint && !blinks_off)
            page_fill(hud->page, all, defs->items.items[i].tint);
    }
    if (hud->player->notice.kind == NOTICE_PICKUP)
        page_fill(
            hud->page, all,
            ink_faded(INK_GOLD, 0.12f * (1.0f - scene_seconds_since(hud->scene, hud->player->notice.tick) /
                                                    PICKUP_FLASH_SECONDS)));
    float pain =
        0.25f * (1.0f - scene_seconds_since(hud->scene, hud->player->hurt_tick) / HURT_FLASH_SECONDS);
    page_fill(hud->page, all,
              ink_faded((Color){140, 0, 0, 255}, actor_is(hud->actor, ACTOR_ALIVE) ? pain : 0.4f));
}

void hud_draw(Page page, const Scene *scene, vec3s light, SpellKeys keys)
{
    const Actor *actor = scene->viewer;
    const Sim *sim = scene->sim;
    Hud hud = {page,
               scene,
               actor,
               actor_def(sim->defs, actor),
               &sim->world.players.items[actor->player - 1],
               actor_weapon(sim->defs, actor)};
    int plain_bar = hud.weapon ? hud.weapon->hud.base.index : NONE;
    bool has_own_bar = sim->defs->config.status_bar.count > 0;
    float bar_height = has_own_bar         ? STATUS_BAR_ROWS * PAGE_HEIGHT / SMALL_SCREEN_HEIGHT
                       : plain_bar != NONE ? STATUS_BAR_HEIGHT
                                           : 0.0f;

    hand_draw(page, scene, PAGE_HEIGHT - bar_height, light);
    draw_washes(&hud);
    if (actor_is(actor, ACTOR_ALIVE)) sights_draw(&hud);
    if (has_own_bar)
        status_bar_draw(page, scene);
    else if (plain_bar != NONE)
        draw_plain_bar(&hud, plain_bar);
    else
        corners_draw(&hud, keys);
    messages_draw(page, scene);
}

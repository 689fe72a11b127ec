#include "ui/hud.h"

#include "game/inventory.h"
#include "game/spells.h"
#include "ui/hand.h"
#include "ui/messages.h"
#include "ui/status_bar.h"

static const float STATUS_BAR_HEIGHT = 0.15f * PAGE_HEIGHT, MARGIN = 28.0f;
static const float HURT_FLASH_SECONDS = 0.35f, THREAT_SECONDS = 1.0f, HIT_MARK_SECONDS = 0.15f,
                   PICKUP_FLASH_SECONDS = 0.2f;

typedef struct {
    Page page;
    const Scene *scene;
    const Actor *actor;
    const ActorDef *def;
    const Player *player;
    const WeaponDef *weapon; /* may be NULL */
} Hud;

static void draw_crosshair(const Hud *hud)
{
    vec2s centre = v2(hud->page.width / 2, PAGE_HEIGHT / 2);
    page_picture(hud->page, hud->weapon->hud.reticle.index,
                 rect_around(centre, hud->weapon->hud.reticle_size), INK_WHITE);

    Color mark =
        ink_faded(INK_BONE, 1.0f - scene_seconds_since(hud->scene, hud->player->hit_tick) / HIT_MARK_SECONDS);
    for (int i = 0; i < 12; i++) {
        int dot = i / 4;
        float out = 9.0f + 2.0f * (float)dot;
        page_fill(
            hud->page,
            rect_around(glms_vec2_add(centre, v2(i & 1 ? out : -out, i & 2 ? out : -out)), v2(2.5f, 2.5f)),
            mark);
    }
}

/* An arc round the crosshair, on the side that the last blow came from. */
static void draw_threat(const Hud *hud)
{
    const int half_length = 14;
    const float radius = 150.0f, degrees_apart = 1.5f;
    float strength = 2.0f * (1.0f - scene_seconds_since(hud->scene, hud->player->hurt_tick) / THREAT_SECONDS);
    if (strength <= 0.0f || glms_vec2_norm2(hud->player->hurt_direction) == 0.0f) return;
    vec2s centre = v2(hud->page.width / 2, PAGE_HEIGHT / 2);
    float bearing = hud->scene->camera.yaw - trig_yaw_of(glms_vec2_negate(hud->player->hurt_direction));
    for (int i = -half_length; i <= half_length; i++) {
        float nearness = 1.0f - (float)abs(i) / (float)(half_length + 1),
              thickness = 7.0f * nearness + (float)int_max(4 - abs(i), 0) * 4.0f;
        page_turn(hud->page, centre, bearing + degrees_apart * (float)i);
        page_fill(hud->page,
                  (Rect){centre.x - 2.2f, centre.y - radius - thickness, centre.x + 2.2f, centre.y - radius},
                  ink_faded((Color){255, 70, 50, 235}, strength));
    }
    page_turn(hud->page, centre, 0.0f);
}

static int shown_health(const Hud *hud)
{
    return -int_floor(-glm_max(hud->actor->health, 0.0f));
}

static Color health_ink(const Hud *hud)
{
    return hud->actor->health > hud->def->health * 0.3f ? INK_BONE : INK_BLOOD;
}

static void draw_plain_bar(const Hud *hud, int picture)
{
    Page page = hud->page;
    page_picture(page, picture, (Rect){0, PAGE_HEIGHT - STATUS_BAR_HEIGHT, page.width, PAGE_HEIGHT},
                 INK_WHITE);
    float y = PAGE_HEIGHT - STATUS_BAR_HEIGHT * 0.58f;
    TextStyle style = {FONT_PLAIN, 48, INK_WHITE, 0.5f};
    page_text(page, v2(page.width * 0.06f, y), style, "%d", hud->player->kills);
    page_text(page, v2(page.width * 0.30f, y), style, "%d", shown_health(hud));
    page_text(page, v2(page.width * 0.94f, y), style, "%d", hud->player->deaths);
}

static void draw_slots(const Hud *hud)
{
    const float width = 84.0f, height = 42.0f, gap = 6.0f;
    const Defs *defs = hud->scene->sim->defs;
    float bottom = PAGE_HEIGHT - MARGIN;
    for (int slot = hud->def->inventory.count - 1; slot >= 0; slot--) {
        const WeaponDef *weapon = &defs->weapons.items[hud->def->inventory.items[slot].weapon.index];
        if (!inventory_owns(&hud->player->loadout, slot)) continue;
        bool is_held = slot == hud->actor->weapon_slot;
        Rect box = {hud->page.width - MARGIN - width, bottom - height, hud->page.width - MARGIN, bottom};
        page_fill(hud->page, box, (Color){0, 0, 0, is_held ? 170 : 90});
        if (is_held) page_fill(hud->page, (Rect){box.right, box.top, box.right + 3, box.bottom}, INK_GOLD);
        page_icon(hud->page, weapon->hud.icon.index, box, ink_faded(INK_WHITE, is_held ? 1.0f : 0.45f));
        page_text(hud->page, v2(box.left - 8, bottom - height / 2),
                  (TextStyle){FONT_PLAIN, 16, is_held ? INK_GOLD : INK_FADED, 1}, "%s  %d",
                  is_held ? weapon->header.name : "", hud->def->inventory.items[slot].slot);
        if (weapon->ammo.index != NONE)
            page_text(hud->page, v2(box.right - 4, bottom - 10), (TextStyle){FONT_PLAIN, 16, INK_BONE, 1},
                      "%d", hud->player->loadout.items[weapon->ammo.index]);
        bottom -= height + gap;
    }
}

/* A pip for each round, under the crosshair. A large magazine is a bar. */
static void draw_magazine(const Hud *hud)
{
    const WeaponDef *weapon = hud->weapon;
    int spent = hud->player->spent_rounds[hud->actor->weapon_slot], loaded = weapon->magazine - spent;
    float reloaded =
        scene_seconds_since(hud->scene, hud->player->reload_tick) / glm_max(weapon->reload_time, 0.01f);
    if (weapon->magazine <= 1 || (spent == 0 && reloaded >= 1.0f)) return;
    if (weapon->ammo.index != NONE) loaded = int_min(loaded, hud->player->loadout.items[weapon->ammo.index]);
    int pips = int_min(weapon->magazine, 12);
    float lit = (float)(loaded * pips) / (float)weapon->magazine * glm_min(reloaded, 1.0f);
    for (int i = 0; i < pips; i++)
        page_fill(hud->page,
                  rect_around(v2(hud->page.width / 2 + 8.0f * ((float)i - (float)(pips - 1) / 2),
                                 PAGE_HEIGHT / 2 + 36),
                              v2(4, 7)),
                  (float)i < lit ? ink_faded(INK_BONE, 0.8f) : (Color){0, 0, 0, 110});
}

/* Each darkens when cast, and fills up again from below. */
static void draw_spells(const Hud *hud)
{
    static const char KEYS[SPELL_LIMIT] = {'Q', 'F', 'G', 'V'};
    const float side = 46.0f, gap = 8.0f;
    for (int place = 0; place < SPELL_LIMIT; place++) {
        const WeaponDef *spell = spells_known(hud->scene->sim, hud->player, place);
        if (!spell) continue;
        float left = MARGIN + (side + gap) * (float)place, top = PAGE_HEIGHT - MARGIN - 160.0f;
        float waiting = glm_clamp_zo((float)(hud->player->spell_ticks[place] - hud->scene->sim->world.tick) *
                                     TICK_SECONDS / glm_max(spell->refire_time, 0.01f));
        Rect box = {left, top, left + side, top + side};
        page_fill(hud->page, box, (Color){0, 0, 0, 130});
        page_icon(hud->page, spell->hud.icon.index, box, ink_faded(INK_WHITE, waiting > 0.0f ? 0.55f : 1.0f));
        page_fill(hud->page, (Rect){left, top, box.right, top + side * waiting}, (Color){0, 0, 0, 190});
        page_text(hud->page, v2(box.right - 2, box.bottom - 8),
                  (TextStyle){FONT_PLAIN, 14, waiting > 0.0f ? INK_FADED : INK_GOLD, 1}, "%c", KEYS[place]);
    }
}

/* Keys and powers, upwards from the middle of the left edge. */
static void draw_items(const Hud *hud)
{
    const Defs *defs = hud->scene->sim->defs;
    float y = PAGE_HEIGHT - MARGIN - (hud->def->spells.count > 0 ? 195.0f : 140.0f);
    for (int i = 0; i < defs->items.count; i++) {
        const ItemDef *item = &defs->items.items[i];
        int count = hud->player->loadout.items[i];
        if (count <= 0 || item->is_ammo) continue;
        page_icon(hud->page, item->icon.index, rect_around(v2(MARGIN + 24, y), v2(40, 40)), INK_WHITE);
        TextStyle style = {FONT_PLAIN, 18, INK_FADED, 0};
        const char *title = item->icon.index != NONE ? "" : item->title ? item->title : item->header.name;
        vec2s position = v2(MARGIN + (*title ? 0.0f : 60.0f), y);
        if (item->seconds > 0.0f || count > 1)
            page_text(hud->page, position, style, "%s %d", title,
                      item->seconds > 0.0f ? (count + TICK_RATE - 1) / TICK_RATE : count);
        else
            page_text(hud->page, position, style, "%s", title);
        y -= 46.0f;
    }
}

static void draw_corners(const Hud *hud)
{
    Page page = hud->page;
    const GameConfig *config = &hud->scene->sim->defs->config;
    const float bottom = PAGE_HEIGHT - MARGIN, text_left = MARGIN + 60.0f;
    Rect bar = {text_left, bottom - 8, text_left + 180, bottom};
    page_icon(page, config->health_icon.index, (Rect){MARGIN, bottom - 52, MARGIN + 48, bottom - 4},
              INK_WHITE);
    page_text(page, v2(text_left, bottom - 34), (TextStyle){FONT_PLAIN, 42, health_ink(hud), 0}, "%d",
              shown_health(hud));
    page_fill(page, (Rect){bar.left - 2, bar.top - 2, bar.right + 2, bar.bottom + 2}, (Color){0, 0, 0, 170});
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(hud->actor->health / hud->def->health));
    page_fill(page, bar, INK_BLOOD);

    page_icon(page, config->kills_icon.index, (Rect){MARGIN + 8, bottom - 98, MARGIN + 40, bottom - 66},
              INK_WHITE);
    page_text(page, v2(text_left, bottom - 82), (TextStyle){FONT_PLAIN, 22, INK_FADED, 0}, "%d",
              hud->player->kills);
    if (hud->player->loadout.armor > 0.0f) {
        page_icon(page, config->armor_icon.index,
                  (Rect){text_left + 204, bottom - 48, text_left + 244, bottom - 8}, INK_WHITE);
        page_text(page, v2(text_left + 252, bottom - 28),
                  (TextStyle){FONT_PLAIN, 30, (Color){160, 190, 220, 255}, 0}, "%d",
                  int_round(hud->player->loadout.armor));
    }
    draw_spells(hud);
    draw_items(hud);
    draw_slots(hud);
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

void hud_draw(Page page, const Scene *scene, vec3s light)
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
    if (actor_is(actor, ACTOR_ALIVE)) draw_threat(&hud);
    if (hud.weapon && actor_is(actor, ACTOR_ALIVE)) {
        draw_crosshair(&hud);
        draw_magazine(&hud);
    }
    if (has_own_bar)
        status_bar_draw(page, scene);
    else if (plain_bar != NONE)
        draw_plain_bar(&hud, plain_bar);
    else
        draw_corners(&hud);
    messages_draw(page, scene);
}

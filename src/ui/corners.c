#include "ui/corners.h"

#include "game/inventory.h"
#include "game/spells.h"

static Color health_ink(const Hud *hud)
{
    return hud->actor->health > hud->def->health * 0.3f ? INK_BONE : INK_BLOOD;
}

static void draw_slots(const Hud *hud)
{
    const float width = 84.0f, height = 42.0f, gap = 6.0f;
    const Defs *defs = hud->scene->sim->defs;
    float bottom = page_height(hud->page) - HUD_MARGIN;
    for (int slot = hud->def->inventory.count - 1; slot >= 0; slot--) {
        const WeaponDef *weapon = &defs->weapons.items[hud->def->inventory.items[slot].weapon.index];
        if (!inventory_owns(&hud->player->loadout, slot)) continue;
        bool is_held = slot == hud->actor->weapon_slot;
        Rect box = {hud->page.width - HUD_MARGIN - width, bottom - height, hud->page.width - HUD_MARGIN,
                    bottom};
        Rect key = {box.left - 22, box.top, box.left, box.bottom};
        page_fill(hud->page, key, (Color){0, 0, 0, 200});
        page_fill(hud->page, box, is_held ? (Color){90, 74, 52, 200} : (Color){0, 0, 0, 120});
        page_icon(hud->page, weapon->hud.icon.index, box, ink_faded(INK_WHITE, is_held ? 1.0f : 0.75f));
        float middle = bottom - height / 2;
        page_text(hud->page, v2((key.left + key.right) / 2, middle),
                  (TextStyle){FONT_PLAIN, 18, is_held ? INK_GOLD : INK_FADED, 0.5f}, "%d",
                  hud->def->inventory.items[slot].slot);
        if (is_held) {
            page_fill(hud->page, (Rect){box.right, box.top, box.right + 3, box.bottom}, INK_GOLD);
            page_label(hud->page, v2(key.left - 14, middle), (TextStyle){FONT_PLAIN, 18, INK_GOLD, 1},
                       weapon->header.name);
        }
        if (weapon->ammo.index != NONE)
            page_text(hud->page, v2(box.right - 4, bottom - 10), (TextStyle){FONT_PLAIN, 16, INK_BONE, 1},
                      "%d", hud->player->loadout.items[weapon->ammo.index]);
        bottom -= height + gap;
    }
}

/* Each turns red when cast, and fills up again from below. Its key is on a plate under it. */
static void draw_spells(const Hud *hud)
{
    const float side = 50.0f, gap = 8.0f, plate = 22.0f, top = page_height(hud->page) - HUD_MARGIN - 184.0f;
    for (int place = 0; place < SPELL_LIMIT; place++) {
        const WeaponDef *spell = spells_known(hud->scene->sim, hud->player, place);
        if (!spell) continue;
        float left = HUD_MARGIN + (side + gap) * (float)place;
        float waiting =
            glm_clamp_zo((float)(hud->player->spell_ticks[place] - hud->scene->sim->world.tick) /
                         (float)int_max(spells_cooldown_ticks(hud->scene->sim, hud->player, place), 1));
        Rect box = {left, top, left + side, top + side};
        page_fill(hud->page, box, (Color){0, 0, 0, 130});
        page_icon(hud->page, spell->hud.icon.index, box, ink_faded(INK_WHITE, waiting > 0.0f ? 0.55f : 1.0f));
        page_fill(hud->page, (Rect){left, top, box.right, top + side * waiting}, (Color){150, 10, 10, 185});
        page_fill(hud->page, (Rect){left, box.bottom, box.right, box.bottom + plate},
                  (Color){waiting > 0.0f ? 110 : 0, 0, 0, 200});
        const char *key = hud->keys[CONTROL_SPELL_1 + place].text;
        TextStyle style = {FONT_PLAIN, 18, waiting > 0.0f ? INK_FADED : INK_GOLD, 0.5f};
        style = page_fit_style(hud->page, style, key, side - 4.0f);
        page_text(hud->page, v2(left + side / 2, box.bottom + plate / 2), style, "%s", key);
    }
}

/* Keys and powers, upwards from the middle of the left edge. */
static void draw_items(const Hud *hud)
{
    const Defs *defs = hud->scene->sim->defs;
    float y = page_height(hud->page) - HUD_MARGIN - (hud->def->spells.count > 0 ? 216.0f : 140.0f);
    for (int i = 0; i < defs->items.count; i++) {
        const ItemDef *item = &defs->items.items[i];
        int count = hud->player->loadout.items[i];
        /* In the Arena everyone has every key. */
        bool is_common = item_is_key(item) && sim_mode(hud->scene->sim)->has_arena;
        if (count <= 0 || item->is_ammo || item->description || is_common) continue;
        page_icon(hud->page, item->icon.index, rect_around(v2(HUD_MARGIN + 24, y), v2(40, 40)), INK_WHITE);
        TextStyle style = {FONT_PLAIN, 18, INK_FADED, 0};
        const char *title = item->icon.index != NONE ? "" : item_title(item);
        vec2s position = v2(HUD_MARGIN + (*title ? 0.0f : 60.0f), y);
        if (item->seconds > 0.0f || count > 1)
            page_text(hud->page, position, style, "%s %d", title,
                      item->seconds > 0.0f ? (count + TICK_RATE - 1) / TICK_RATE : count);
        else
            page_text(hud->page, position, style, "%s", title);
        y -= 46.0f;
    }
}

void corners_draw(const Hud *hud)
{
    Page page = hud->page;
    const GameConfig *config = &hud->scene->sim->defs->config;
    const float bottom = page_height(hud->page) - HUD_MARGIN, text_left = HUD_MARGIN + 60.0f;
    Rect bar = {text_left, bottom - 8, text_left + 180, bottom};
    page_icon(page, config->health_icon.index, (Rect){HUD_MARGIN, bottom - 52, HUD_MARGIN + 48, bottom - 4},
              INK_WHITE);
    page_text(page, v2(text_left, bottom - 34), (TextStyle){FONT_PLAIN, 42, health_ink(hud), 0}, "%d",
              hud_health_of(hud->actor));
    page_fill(page, rect_inset(bar, -2, -2), (Color){0, 0, 0, 170});
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(hud->actor->health / hud->def->health));
    page_fill(page, bar, INK_BLOOD);

    page_icon(page, config->kills_icon.index,
              (Rect){HUD_MARGIN + 8, bottom - 98, HUD_MARGIN + 40, bottom - 66}, INK_WHITE);
    page_text(page, v2(text_left, bottom - 82), (TextStyle){FONT_PLAIN, 22, INK_BONE, 0}, "%d",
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

#include "ui/prize_card.h"

#include "game/guns.h"
#include "game/offers.h"
#include "ui/ui.h"

enum { MOST_CHANGES = 6 };

static const float WIDTH = 400.0f, PADDING = 16.0f, ICON_SIDE = 64.0f, ROW_HEIGHT = 25.0f, TOP = 170.0f;
static const Color INK_BETTER = {130, 215, 110, 255}, INK_WORSE = {235, 105, 90, 255};

typedef struct {
    const char *label, *unit;
    float before, after;
    int better; /* 1 if more is, or 0 if that depends */
} FigureChange;

typedef struct {
    const char *title, *description;
    char kind[96];
    int icon;
    FigureChange changes[MOST_CHANGES];
    int change_count;
} Card;

static void list_changes(Card *card, const Hud *hud, const PickupDef *pickup)
{
    const Defs *defs = hud->scene->sim->defs;
    const WeaponDef *gun = guns_find(defs, hud->def);
    if (!gun) return;
    Loadout loadout = offers_preview(defs, &hud->player->loadout, pickup);
    WeaponDef present = guns_compose(defs, gun, &hud->player->loadout),
              offered = guns_compose(defs, gun, &loadout);
    GunFigures a = guns_figures(defs, &present), b = guns_figures(defs, &offered);
    const FigureChange all[MOST_CHANGES] = {
        {"Damage a second", "", gun_figures_output(a), gun_figures_output(b), 1},
        {"Shots", "", (float)a.shots, (float)b.shots, 1},
        {"Damage of each", "", a.damage, b.damage, 1},
        {"Attacks a second", "", a.rate, b.rate, 1},
        {"Reach", "", a.reach, b.reach, 1},
        {"Spread", "°", a.cone, b.cone, 0}};
    for (int i = 0; i < MOST_CHANGES; i++)
        if (fabsf(all[i].after - all[i].before) > 0.02f * all[i].before + 0.05f)
            card->changes[card->change_count++] = all[i];
}

/* False for a pickup with neither a gun mod nor an item. */
static bool describe(Card *card, const Hud *hud, const PickupDef *pickup)
{
    static const char *const slots[GUN_SLOT_COUNT] = {"Core", "Pattern", "Trigger", "Effect"};
    const Defs *defs = hud->scene->sim->defs;
    if (pickup->gun_mod.index != NONE) {
        const GunModDef *mod = &defs->gun_mods.items[pickup->gun_mod.index];
        const GunModDef *old = guns_mod(defs, guns_find(defs, hud->def), &hud->player->loadout, mod->slot);
        *card = (Card){mod->title, mod->description, .icon = mod->hud.icon.index};
        snprintf(card->kind, sizeof card->kind, "%s%s%s", slots[mod->slot],
                 old == mod ? ", which you have"
                 : old      ? ", in place of "
                            : "",
                 old && old != mod ? old->title : "");
    } else if (pickup->gifts.count > 0 && pickup->gifts.items[0].item.index != NONE) {
        int index = pickup->gifts.items[0].item.index, held = hud->player->loadout.items[index];
        const ItemDef *item = &defs->items.items[index];
        *card =
            (Card){item_title(item), item->description ? item->description : "", .icon = item->icon.index};
        snprintf(card->kind, sizeof card->kind, held > 0 ? "Item, to add to your %d" : "Item. Copies add up",
                 held);
    } else {
        return false;
    }
    list_changes(card, hud, pickup);
    return true;
}

static void draw_figure(Page page, vec2s position, TextStyle style, float figure, const char *unit)
{
    page_text(page, position, style, "%.*f%s", figure < 9.95f && fabsf(figure - roundf(figure)) > 0.05f,
              (double)figure, unit);
}

static void draw_change(Page page, Rect row, FigureChange change)
{
    float y = rect_centre(row).y;
    Color ink = !change.better ? INK_BONE : change.after > change.before ? INK_BETTER : INK_WORSE;
    page_text(page, v2(row.left, y), (TextStyle){FONT_PLAIN, 17, INK_FADED, 0}, "%s", change.label);
    draw_figure(page, v2(row.right - 106, y), (TextStyle){FONT_PLAIN, 17, INK_FADED, 1}, change.before,
                change.unit);
    page_text(page, v2(row.right - 84, y), (TextStyle){FONT_SANS, 17, ink, 0.5f}, "%s",
              change.after > change.before ? "▲" : "▼");
    draw_figure(page, v2(row.right, y), (TextStyle){FONT_PLAIN, 17, ink, 1}, change.after, change.unit);
}

void prize_card_draw(const Hud *hud)
{
    const Sim *sim = hud->scene->sim;
    const Actor *offer = actor_is(hud->actor, ACTOR_ALIVE) ? offers_faced_by(sim, hud->actor) : NULL;
    const PickupDef *pickup = offer ? &actor_def(sim->defs, offer)->pickup : NULL;
    Card card;
    if (!pickup || !describe(&card, hud, pickup)) return;

    Page page = hud->page;
    Ui ui = {.page = page};
    TextStyle prose = {FONT_PLAIN, 18, INK_BONE, 0};
    float text_height = ui_wrapped_height(&ui, WIDTH - 2 * PADDING, prose, card.description);
    float left = glm_max(page.width / 2 - WIDTH - 110.0f, PADDING);
    Rect box = {left, TOP, left + WIDTH,
                TOP + ICON_SIDE + text_height + ROW_HEIGHT * (float)(card.change_count + 1) + 4 * PADDING};
    page_fill(page, rect_inset(box, -2, -2), ink_faded(INK_GOLD, 0.35f));
    page_fill(page, box, (Color){12, 9, 16, 235});
    box = rect_inset(box, PADDING, PADDING);

    Rect head = rect_cut_top(&box, ICON_SIDE + PADDING / 2);
    page_icon(page, card.icon, (Rect){head.left, head.top, head.left + ICON_SIDE, head.top + ICON_SIDE},
              INK_WHITE);
    float x = head.left + ICON_SIDE + PADDING;
    page_text(page, v2(x, head.top + 19), (TextStyle){FONT_TITLE, 38, INK_GOLD, 0}, "%s", card.title);
    page_text(page, v2(x, head.top + 51), (TextStyle){FONT_PLAIN, 16, INK_FADED, 0}, "%s", card.kind);
    ui_wrapped_text(&ui, rect_cut_top(&box, text_height + PADDING / 2), prose, card.description);
    for (int i = 0; i < card.change_count; i++)
        draw_change(page, rect_cut_top(&box, ROW_HEIGHT), card.changes[i]);
    page_text(page, v2(box.left, box.bottom - ROW_HEIGHT / 2), (TextStyle){FONT_PLAIN, 18, INK_GOLD, 0},
              "%s: take it%s", hud->keys[CONTROL_USE].text,
              pickup->is_exclusive ? ", and lose the others" : "");
}

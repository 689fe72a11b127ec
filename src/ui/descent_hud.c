#include "ui/descent_hud.h"

#include "game/descent.h"
#include "game/guns.h"
#include "game/lockdown.h"
#include "ui/ornament.h"
#include "ui/tally.h"

#include <inttypes.h>

static const float COMPASS_SIDE = 88.0f, MOD_SIDE = 48.0f, ITEM_SIDE = 42.0f, RADAR_RANGE = 12.0f,
                   WARNING_RANGE = 4.5f;

static void draw_boss_bar(Page page, vec2s middle, float share)
{
    Rect bar = rect_around(middle, v2(420, 10));
    page_fill(page, rect_inset(bar, -3, -3), (Color){0, 0, 0, 200});
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(share));
    page_fill(page, bar, INK_BLOOD);
}

/* While an arena is locked, the compass shows its enemies. */
static void draw_enemies(const Hud *hud, vec2s centre, const Chamber *arena)
{
    const Sim *sim = hud->scene->sim;
    array_each (const Actor, actor, &sim->world.actors) {
        if (!lockdown_awaits(sim, arena, actor)) continue;
        vec2s way = hud_way_on_dial(hud, v3_xy(actor->position));
        float reach = COMPASS_SIDE * 0.35f * sqrtf(glm_min(glms_vec2_norm(way) / RADAR_RANGE, 1.0f));
        page_fill(hud->page, rect_around(glms_vec2_add(centre, glms_vec2_scale_as(way, reach)), v2(6, 6)),
                  INK_BLOOD);
        if (actor->def == sim->map->def->floor.boss.index)
            draw_boss_bar(hud->page, v2(centre.x, centre.y + COMPASS_SIDE / 2 + 14),
                          actor->health / actor_def(sim->defs, actor)->health);
    }
    page_fill(hud->page, rect_around(centre, v2(4, 4)), INK_BONE);
    if (arena->role == ROOM_LAIR) return;
    char text[64];
    snprintf(text, sizeof text, "Wave %d of %d", sim->world.lockdown.wave, lockdown_wave_count(sim, arena));
    page_label(hud->page, v2(centre.x + COMPASS_SIDE / 2 + 16, centre.y),
               (TextStyle){FONT_PLAIN, 20, INK_GOLD, 0}, text);
}

/* So that nobody walks into one unawares. */
static void warn_of_arena(const Hud *hud, vec2s position)
{
    const Sim *sim = hud->scene->sim;
    array_each (const Chamber, arena, &sim->map->chambers) {
        if (!chamber_locks(arena) || lockdown_is_cleared(sim, arena) ||
            !chamber_holds(arena, v3_xy(hud->actor->position), -WARNING_RANGE))
            continue;
        const char *text = arena->role == ROOM_LAIR ? "The lair is near"
                           : arena->is_required     ? "An arena is near"
                                                    : "An optional arena is near";
        page_label(hud->page, position,
                   (TextStyle){FONT_PLAIN, 20, arena->is_required ? INK_BLOOD : INK_GOLD, 0}, text);
        return;
    }
}

static void draw_compass(const Hud *hud)
{
    const Sim *sim = hud->scene->sim;
    const DescentDef *rules = &sim_mode(sim)->descent;
    vec2s centre = v2(hud->page.width / 2, 12.0f + COMPASS_SIDE / 2);
    Rect dial = rect_around(centre, v2(COMPASS_SIDE, COMPASS_SIDE));
    char text[32];
    snprintf(text, sizeof text, "Floor %d", sim->map->def->floor.depth);
    page_label(hud->page, v2(dial.left - 16, centre.y), (TextStyle){FONT_PLAIN, 20, INK_BONE, 1}, text);
    page_picture(hud->page, rules->compass.index, dial, ink_faded(INK_WHITE, 0.9f));
    if (lockdown_arena(sim)) {
        draw_enemies(hud, centre, lockdown_arena(sim));
        return;
    }
    warn_of_arena(hud, v2(dial.right + 16, centre.y));
    page_turn(hud->page, centre,
              trig_yaw_of(hud_way_on_dial(hud, chambers_goal(&sim->map->chambers)->heart)) + 90.0f);
    page_picture(hud->page, rules->needle.index, dial, INK_WHITE);
    page_turn(hud->page, v2(0, 0), 0.0f);
}

/* Above the list of weapons. */
static void draw_mods(const Hud *hud)
{
    vec2s centre =
        v2(hud->page.width - HUD_MARGIN - MOD_SIDE / 2,
           page_height(hud->page) - HUD_MARGIN - MOD_SIDE * ((float)hud->def->inventory.count + 0.6f));
    for (int slot = GUN_SLOT_COUNT - 1; slot >= 0; slot--) {
        const GunModDef *mod =
            guns_mod(hud->scene->sim->defs, hud->weapon, &hud->player->loadout, (GunSlot)slot);
        if (!mod) continue;
        page_icon(hud->page, mod->hud.icon.index, rect_around(centre, v2(MOD_SIDE, MOD_SIDE)), INK_WHITE);
        page_text(hud->page, v2(centre.x - MOD_SIDE / 2 - 8, centre.y),
                  (TextStyle){FONT_PLAIN, 16, INK_BONE, 1}, "%s", mod->title);
        centre.y -= MOD_SIDE + 2.0f;
    }
}

static int count_kinds_held(const Defs *defs, const Loadout *loadout)
{
    int count = 0;
    for (int i = 0; i < defs->items.count; i++)
        count += loadout->items[i] > 0 && defs->items.items[i].description;
    return count;
}

void descent_hud_explain_items(const Hud *hud)
{
    const Defs *defs = hud->scene->sim->defs;
    const Loadout *loadout = &hud->player->loadout;
    float row = glm_min(PAGE_HEIGHT * 0.68f / (float)int_max(count_kinds_held(defs, loadout), 1), 32.0f),
          y = 6 * HUD_MARGIN, right = hud->page.width - HUD_MARGIN;
    for (int i = 0; i < defs->items.count; i++) {
        const ItemDef *item = &defs->items.items[i];
        if (loadout->items[i] <= 0 || !item->description) continue;
        page_icon(hud->page, item->icon.index, rect_around(v2(right - row / 2, y), v2(row, row)), INK_WHITE);
        page_text(hud->page, v2(right - row - 6, y),
                  (TextStyle){FONT_SANS, glm_min(row * 0.75f, 15.0f), INK_BONE, 1}, "%d × %s: %s",
                  loadout->items[i], item_title(item), item->description);
        y += row;
    }
}

/* In rows, from the box's top left. */
static void draw_items(Page page, Rect box, float side, const Defs *defs, const Loadout *loadout)
{
    int columns = int_max(int_floor(rect_width(box) / side), 1), shown = 0;
    for (int i = 0; i < defs->items.count; i++) {
        if (loadout->items[i] <= 0 || !defs->items.items[i].description) continue;
        int column = shown % columns, row = shown++ / columns;
        vec2s centre = v2(box.left + side * ((float)column + 0.5f), box.top + side * ((float)row + 0.5f));
        page_icon(page, defs->items.items[i].icon.index, rect_around(centre, v2(side - 3, side - 3)),
                  INK_WHITE);
        if (loadout->items[i] > 1)
            page_text(page, glms_vec2_adds(centre, side * 0.36f),
                      (TextStyle){FONT_PLAIN, side * 0.42f, INK_GOLD, 0.7f}, "%d", loadout->items[i]);
    }
}

void descent_hud_draw(const Hud *hud)
{
    if (descent_is_on(hud->scene->sim)) draw_compass(hud);
    draw_mods(hud);
    draw_items(hud->page,
               (Rect){HUD_MARGIN - 6, 2 * HUD_MARGIN - 6, glm_max(hud->page.width / 2 - 180.0f, 200.0f), 0},
               ITEM_SIDE, hud->scene->sim->defs, &hud->player->loadout);
}

static void draw_figure(Page page, vec2s middle, const char *label, const char *figure)
{
    page_text(page, middle, (TextStyle){FONT_PLAIN, 30, INK_BONE, 0.5f}, "%s", figure);
    page_text(page, v2(middle.x, middle.y + 34), (TextStyle){FONT_TITLE, 26, INK_FADED, 0.5f}, "%s", label);
}

static void draw_build(Page page, vec2s top, const Sim *sim, int index)
{
    const float pitch = 150.0f, item_side = 54.0f, widest = 15.0f * item_side;
    const Defs *defs = sim->defs;
    const Loadout *loadout = &sim->world.players.items[index].loadout;
    const WeaponDef *gun = guns_find(defs, actor_def(defs, world_player_actor(&sim->world, index)));
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, gun, loadout, slot);
        if (!mod) continue;
        vec2s centre = v2(top.x + pitch * ((float)slot - (GUN_SLOT_COUNT - 1) / 2.0f), top.y + 40);
        page_icon(page, mod->hud.icon.index, rect_around(centre, v2(80, 80)), INK_WHITE);
        page_text(page, v2(centre.x, centre.y + 60), (TextStyle){FONT_TITLE, 28, INK_GOLD, 0.5f}, "%s",
                  mod->title);
    }
    float width = glm_min(item_side * (float)count_kinds_held(defs, loadout), widest) + 1.0f;
    draw_items(page, (Rect){top.x - width / 2, top.y + 132, top.x + width / 2, 0}, item_side, defs, loadout);
}

void descent_summary_draw(Page page, Rect screen, const Sim *sim, int player, uint64_t seed, int ticks)
{
    bool has_won = sim->world.outcome == OUTCOME_WON;
    float x = rect_centre(screen).x, top = rect_centre(screen).y - PAGE_HEIGHT / 2;
    page_fill(page, screen, has_won ? (Color){6, 4, 10, 235} : (Color){24, 3, 6, 235});
    page_text(page, v2(x, top + 80), (TextStyle){FONT_TITLE, 72, INK_BONE, 0.5f}, "%s",
              has_won ? "The descent is won" : "You have fallen");
    page_text(page, v2(x, top + 140), (TextStyle){FONT_TITLE, 32, INK_FADED, 0.5f}, "%s",
              map_title(sim->map->def));
    ornament_rule(page, sim->defs, v2(x, top + 180), 760);

    char text[48];
    snprintf(text, sizeof text, "%d", sim->map->def->floor.depth);
    draw_figure(page, v2(x - 270, top + 222), "Floor", text);
    snprintf(text, sizeof text, "%d", sim->world.players.items[player].kills);
    draw_figure(page, v2(x - 90, top + 222), "Kills", text);
    draw_figure(page, v2(x + 90, top + 222), "Time", tally_time(ticks).text);
    snprintf(text, sizeof text, "%d", sim->world.rules.skill);
    draw_figure(page, v2(x + 270, top + 222), "Skill", text);
    draw_build(page, v2(x, top + 305), sim, player);
    page_text(page, v2(x, top + 590), (TextStyle){FONT_PLAIN, 26, INK_GOLD, 0.5f}, "Seed %" PRIu64, seed);
    ornament_rule(page, sim->defs, v2(x, top + 632), 760);
}

#include "ui/wave_hud.h"

#include "game/upgrades.h"
#include "game/waves.h"
#include "ui/strokes.h"

enum { MOST_MARKS = 200 };

static const float DIAL_RADIUS = 84.0f, DIAL_REACH = 15.0f, ALARM_SECONDS = 0.6f, ALARM_RANGE = 4.0f;
static const Color PLATE = {12, 9, 14, 200}, INK_WARD = {176, 128, 255, 255};

static void draw_wave(const Hud *hud, vec2s middle)
{
    const Sim *sim = hud->scene->sim;
    const Siege *siege = &sim->world.siege;
    int last = sim->map->def->siege.last, number = siege->wave + siege->is_resting;
    int seconds = (siege->due_tick - sim->world.tick + TICK_RATE - 1) / TICK_RATE;
    char text[128];
    int length = last > 0 ? snprintf(text, sizeof text, "Wave %d of %d", number, last)
                          : snprintf(text, sizeof text, "Wave %d", number);
    if (siege->is_resting)
        snprintf(text + length, sizeof text - (size_t)length, " comes in %d", int_max(seconds, 0));
    else if (waves_present(sim)->seconds > 0.0f && seconds >= 0 && seconds <= 10 && number != last)
        snprintf(text + length, sizeof text - (size_t)length, "  ·  %d left  ·  more in %d",
                 waves_count_enemies(sim), seconds);
    else
        snprintf(text + length, sizeof text - (size_t)length, "  ·  %d left  ·  score %d",
                 waves_count_enemies(sim), siege->score);
    hud_draw_notice(
        hud->page, middle,
        (TextStyle){FONT_PLAIN, 20.0f * hud_text_scale(hud), siege->is_resting ? INK_GOLD : INK_BONE, 0.5f},
        text);
}

static void draw_ward(const Hud *hud, const Actor *ward, vec2s middle)
{
    const ActorDef *def = actor_def(hud->scene->sim->defs, ward);
    bool is_hit = scene_seconds_since(hud->scene, ward->hurt_tick) < ALARM_SECONDS;
    Rect bar = rect_around(middle, v2(320, 24));
    page_fill(hud->page, rect_inset(bar, -3, -3), is_hit ? INK_BLOOD : PLATE);
    page_fill(hud->page, bar, PLATE);
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(ward->health / def->health));
    page_fill(hud->page, bar, (Color){104, 64, 176, 255});
    page_text(hud->page, middle, (TextStyle){FONT_PLAIN, 17, INK_WHITE, 0.5f}, "%s  %d", def->header.name,
              hud_health_of(ward));
}

/* Whatever is further off than the dial reaches stays on its rim. */
static vec2s on_dial(const Hud *hud, vec2s centre, vec3s point)
{
    vec2s seen = hud_way_on_dial(hud, v3_xy(point));
    return v2_along(centre, seen, (DIAL_RADIUS - 7.0f) / glm_max(glms_vec2_norm(seen), DIAL_REACH));
}

static void draw_dial(const Hud *hud, const Actor *ward, vec2s centre)
{
    const Sim *sim = hud->scene->sim;
    Page page = hud->page;
    page_fill(page, rect_around(centre, v2(2.0f * DIAL_RADIUS, 2.0f * DIAL_RADIUS)), ink_faded(PLATE, 0.8f));
    stroke_ring(page, centre, DIAL_RADIUS - 7.0f, 1.0f, ink_faded(INK_FADED, 0.5f));
    const Thing *gate;
    for (int i = 0; (gate = waves_open_gate(sim, i)) &&
                    (sim->world.siege.is_resting || sim->world.siege.waiting.count > 0);
         i++)
        stroke_ring(page, on_dial(hud, centre, gate->position), 6.0f, 2.0f, INK_GOLD);
    if (ward) page_fill(page, rect_around(on_dial(hud, centre, ward->position), v2(11, 11)), INK_WARD);

    int marks = 0;
    array_each (const Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_ALIVE) || !actor_is(actor, ACTOR_COUNTED) || marks++ >= MOST_MARKS)
            continue;
        bool is_close = ward && glms_vec3_distance(actor->position, ward->position) < ALARM_RANGE;
        stroke_arrow(page, on_dial(hud, centre, scene_position(hud->scene, actor)), is_close ? 13.0f : 9.0f,
                     hud->scene->camera.yaw - trig_yaw_of(actor->facing),
                     is_close ? (Color){255, 200, 120, 255} : INK_BLOOD);
    }
    stroke_arrow(page, centre, 12.0f, 0.0f, INK_WHITE);
}

static void draw_fitted(Page page, vec2s position, TextStyle style, float width, const char *text)
{
    page_text(page, position, page_fit_style(page, style, text, width), "%s", text);
}

static void draw_card(const Hud *hud, int place, Rect card)
{
    const Defs *defs = hud->scene->sim->defs;
    const UpgradeDef *upgrade = &defs->upgrades.items[hud->player->offers[place] - 1];
    bool is_marked = place == hud->player->marked_offer;
    int icon = upgrade->icon.index == NONE && upgrade->spell.index != NONE
                   ? defs->weapons.items[upgrade->spell.index].hud.icon.index
                   : upgrade->icon.index;
    if (is_marked) page_fill(hud->page, rect_inset(card, -3, -3), INK_GOLD);
    page_fill(hud->page, card, (Color){24, 19, 28, is_marked ? 255 : 225});
    float middle = rect_centre(card).x, width = rect_width(card) - 16.0f;
    page_text(hud->page, v2(card.left + 10, card.top + 18), (TextStyle){FONT_PLAIN, 20, INK_GOLD, 0}, "%d",
              place + 1);
    page_icon(hud->page, icon, rect_around(v2(middle, card.top + 32), v2(48, 48)), INK_WHITE);
    draw_fitted(hud->page, v2(middle, card.top + 76), (TextStyle){FONT_PLAIN, 20, INK_BONE, 0.5f}, width,
                upgrade->title ? upgrade->title : upgrade->header.name);
    draw_fitted(hud->page, v2(middle, card.top + 102), (TextStyle){FONT_PLAIN, 16, INK_FADED, 0.5f}, width,
                upgrade->description);
}

static void draw_offers(const Hud *hud, float top)
{
    int count = upgrades_count_offers(hud->player);
    if (count == 0) return;
    float pitch = glm_min(280.0f, (hud->page.width - 2.0f * HUD_MARGIN) / (float)count),
          left = (hud->page.width - pitch * (float)count) / 2.0f;
    for (int i = 0; i < count; i++)
        draw_card(hud, i,
                  (Rect){left + pitch * (float)i + 7, top, left + pitch * (float)(i + 1) - 7, top + 122});
    char text[160];
    snprintf(text, sizeof text, "Choose by number, or mark with %s and take with %s",
             hud->keys[CONTROL_NEXT_WEAPON].text, hud->keys[CONTROL_USE].text);
    hud_draw_notice(hud->page, v2(hud->page.width / 2.0f, top + 146),
                    (TextStyle){FONT_PLAIN, 16, INK_BONE, 0.5f}, text);
}

void wave_hud_draw(const Hud *hud)
{
    const Actor *ward = waves_ward(hud->scene->sim);
    float middle = hud->page.width / 2.0f;
    if (ward) draw_ward(hud, ward, v2(middle, HUD_MARGIN + 12.0f));
    draw_wave(hud, v2(middle, HUD_MARGIN + (ward ? 50.0f : 12.0f)));
    if (ward)
        draw_dial(hud, ward,
                  v2(hud->page.width - HUD_MARGIN - DIAL_RADIUS,
                     page_height(hud->page) - HUD_MARGIN - 60.0f - DIAL_RADIUS));
    if (hud->scene->sim->world.siege.is_resting) draw_offers(hud, HUD_MARGIN + 90.0f);
}

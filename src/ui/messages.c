#include "ui/messages.h"

#include "game/offers.h"
#include "match/landmarks.h"

static const float TITLE_SECONDS = 4.0f, WARNING_SECONDS = 12.0f, NOTICE_SECONDS = 3.0f;
static const float LETTERS_A_SECOND = 9.0f;

/* Said before the door is tried, since its colour may be all that it shows. */
static void draw_lock(const Hud *hud, int item, vec2s middle, TextStyle style)
{
    const ItemDef *key = &hud->scene->sim->defs->items.items[item];
    char text[128];
    snprintf(text, sizeof text, "You need the %s", item_title(key));
    hud_draw_notice(hud->page, middle, style, text);
    hud_draw_badge(hud->page, key, v2(middle.x, middle.y + style.height * 0.75f + 26.0f), 44.0f);
}

/* A long one stays for as long as it takes to read. Returns whether it is still there. */
static bool draw_message(const Hud *hud, Notice notice, vec2s middle, TextStyle style)
{
    Bytes text = {0};
    bindings_spell_out(&text, hud->scene->sim->defs->actions.items[notice.subject].message, hud->keys);
    float left = glm_max(NOTICE_SECONDS, (float)text.count / LETTERS_A_SECOND) -
                 scene_seconds_since(hud->scene, notice.tick);
    style.color = ink_faded(INK_GOLD, left);
    if (left > 0.0f && text.count > 0) hud_draw_notice(hud->page, middle, style, (const char *)text.items);
    array_free(&text);
    return left > 0.0f;
}

static void draw_notice(const Hud *hud, Notice notice)
{
    float left = NOTICE_SECONDS - scene_seconds_since(hud->scene, notice.tick), scale = hud_text_scale(hud);
    vec2s middle = v2(hud->page.width / 2, PAGE_HEIGHT * 0.33f);
    TextStyle grand = {FONT_TITLE, 34 * scale, ink_faded(INK_GOLD, left), 0.5f};
    if (notice.kind == NOTICE_ACTION && draw_message(hud, notice, middle, grand)) return;
    if (left <= 0.0f || notice.kind == NOTICE_ACTION) notice.kind = NOTICE_NONE;
    if (notice.kind == NOTICE_SECRET) hud_draw_notice(hud->page, middle, grand, "You have found a secret");
    if (notice.kind == NOTICE_LOCKED) draw_lock(hud, notice.subject, middle, grand);

    int key = notice.kind == NOTICE_NONE ? landmarks_key_wanted(hud->scene->sim, hud->actor) : NONE;
    if (key != NONE) draw_lock(hud, key, middle, (TextStyle){FONT_TITLE, grand.height, INK_BONE, 0.5f});
}

static void draw_pickup(const Hud *hud, Notice pickup)
{
    float left = NOTICE_SECONDS - scene_seconds_since(hud->scene, pickup.tick);
    if (pickup.kind != NOTICE_PICKUP || left <= 0.0f) return;
    const char *message = hud->scene->sim->defs->actors.items[pickup.subject].pickup.message;
    TextStyle style = {FONT_PLAIN, 20 * hud_text_scale(hud), ink_faded(INK_BONE, left), 0};
    if (message) hud_draw_notice(hud->page, v2(HUD_MARGIN, HUD_MARGIN), style, message);
}

static void draw_warnings(Page page, const Scene *scene)
{
    const float line_height = 30.0f;
    float left = WARNING_SECONDS - scene_seconds_since(scene, 0), y = 60.0f;
    for (int i = 0; left > 0.0f && i < scene->sim->map->notices.count; i++) {
        page_fill(page, (Rect){0, y, page.width, y + line_height}, ink_faded((Color){0, 0, 0, 190}, left));
        TextStyle style = {FONT_PLAIN, glm_min(19.0f, page.width / 56.0f), ink_faded(INK_GOLD, left), 0.5f};
        page_text(page, v2(page.width / 2, y + line_height / 2), style, "%s",
                  scene->sim->map->notices.items[i]);
        y += line_height;
    }
}

void messages_draw(const Hud *hud, bool is_over_map)
{
    Page page = hud->page;
    const Scene *scene = hud->scene;
    const World *world = &scene->sim->world;
    const MapDef *map = scene->sim->map->def;
    vec2s position = v2(page.width / 2, PAGE_HEIGHT * 0.24f);
    float title_left = TITLE_SECONDS - scene_seconds_since(scene, 0);
    if (!actor_is(scene->viewer, ACTOR_ALIVE))
        page_text(page, position, (TextStyle){FONT_TITLE, 72, INK_BONE, 0.5f}, "You have fallen");
    else if (map->title && title_left > 0.0f && !is_over_map && !offers_faced_by(scene->sim, scene->viewer))
        page_text(page, position, (TextStyle){FONT_TITLE, 56, ink_faded(INK_BONE, title_left), 0.5f}, "%s",
                  map->title);
    if (world->outcome == OUTCOME_LOST)
        page_text(page, v2(position.x, position.y + 70), (TextStyle){FONT_TITLE, 30, INK_GOLD, 0.5f},
                  "The map is lost");
    else
        draw_notice(hud, hud->player->notice);
    draw_pickup(hud, hud->player->pickup);
    draw_warnings(page, scene);
}

#include "ui/hud.h"

static const float STATUS_BAR_HEIGHT = 0.15f * PAGE_HEIGHT, MARGIN = 28.0f;
static const float HURT_FLASH_SECONDS = 0.35f, HIT_MARK_SECONDS = 0.15f, TITLE_SECONDS = 4.0f;

typedef struct {
    Page page;
    const Scene *scene;
    const Actor *actor;
    const ActorDef *def;
    const Player *player;
    const WeaponDef *weapon; /* may be NULL */
} Hud;

static const Frame *weapon_frame(const Hud *hud)
{
    const HudAnimation *attack = hud->weapon->hud.attack, *idle = hud->weapon->hud.idle;
    float seconds = scene_seconds_since(hud->scene, hud->actor->attack_tick);
    if (attack && seconds < clip_cycle_seconds(&attack->clip, attack->playback))
        return clip_frame_at(&attack->clip, attack->playback, seconds);
    if (!idle) return attack ? clip_frame_at(&attack->clip, PLAYBACK_ONCE, 0.0f) : NULL;
    return clip_frame_at(&idle->clip, idle->playback == PLAYBACK_ONCE ? PLAYBACK_LOOP : idle->playback,
                         scene_seconds_since(hud->scene, 0));
}

/* It swings with each stride and rises after a switch, and never lifts its cut edge into view. */
static vec2s weapon_sway(const Hud *hud)
{
    const Actor *actor = hud->actor;
    float step = glms_vec2_distance(v3_xy(actor->previous), v3_xy(actor->position));
    float vigour = glm_min(step * TICK_RATE / glm_max(hud->def->physics.run_speed, 0.1f), 1.0f);
    float phase = (actor->travelled - step * (1.0f - hud->scene->blend)) * GLM_PIf / 2.0f;
    float raised =
        scene_seconds_since(hud->scene, hud->player->switch_tick) / glm_max(hud->weapon->switch_time, 0.1f);
    float lowered = 1.0f - glm_min(raised, 1.0f);
    return v2(sinf(phase) * 16.0f * vigour, fabsf(cosf(phase)) * 14.0f * vigour +
                                                lowered * lowered * hud->weapon->hud.sprite_size.y * 0.7f);
}

static void draw_weapon(const Hud *hud, float bottom, vec3s light)
{
    const Frame *frame = weapon_frame(hud);
    if (!frame) return;
    vec2s size = hud->weapon->hud.sprite_size, pivot = hud->weapon->hud.sprite_pivot, sway = weapon_sway(hud);
    float left = hud->page.width / 2 + sway.x - pivot.x * size.x,
          top = bottom + sway.y - (1.0f - pivot.y) * size.y;
    Rect where = {left, top, left + size.x, top + size.y};
    if (frame->is_mirrored) where = (Rect){where.right, where.top, where.left, where.bottom};

    /* Even in the dark, players must see what they hold. */
    vec3s shade = glms_vec3_scale(glms_vec3_clamp(glms_vec3_adds(light, 0.2f), 0.0f, 1.0f), 255.0f);
    page_picture(hud->page, frame->picture, where,
                 (Color){(uint8_t)shade.x, (uint8_t)shade.y, (uint8_t)shade.z, 255});
}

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

static int shown_health(const Hud *hud)
{
    return -int_floor(-glm_max(hud->actor->health, 0.0f));
}

static Color health_ink(const Hud *hud)
{
    return hud->actor->health > hud->def->health * 0.3f ? INK_BONE : INK_BLOOD;
}

static void draw_status_bar(const Hud *hud, int picture)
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
    for (int slot = 0; slot < hud->def->inventory.count; slot++) {
        const WeaponDef *weapon = &defs->weapons.items[hud->def->inventory.items[slot].weapon.index];
        bool is_held = slot == hud->actor->weapon_slot;
        float bottom = PAGE_HEIGHT - MARGIN - (float)(hud->def->inventory.count - 1 - slot) * (height + gap);
        Rect box = {hud->page.width - MARGIN - width, bottom - height, hud->page.width - MARGIN, bottom};
        page_fill(hud->page, box, (Color){0, 0, 0, is_held ? 170 : 90});
        if (is_held) page_fill(hud->page, (Rect){box.right, box.top, box.right + 3, box.bottom}, INK_GOLD);
        page_icon(hud->page, weapon->hud.icon.index, box, ink_faded(INK_WHITE, is_held ? 1.0f : 0.45f));
        page_text(hud->page, v2(box.left - 8, bottom - height / 2),
                  (TextStyle){FONT_PLAIN, 16, is_held ? INK_GOLD : INK_FADED, 1}, "%s  %d",
                  is_held ? weapon->header.name : "", slot + 1);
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
    draw_slots(hud);
}

static void draw_messages(const Hud *hud)
{
    const MapDef *map = hud->scene->sim->map->def;
    vec2s position = v2(hud->page.width / 2, PAGE_HEIGHT * 0.22f);
    float title_left = TITLE_SECONDS - scene_seconds_since(hud->scene, 0);
    if (!actor_is(hud->actor, ACTOR_ALIVE))
        page_text(hud->page, position, (TextStyle){FONT_TITLE, 72, INK_BONE, 0.5f}, "You have fallen");
    else if (map->title && title_left > 0.0f)
        page_text(hud->page, position, (TextStyle){FONT_TITLE, 56, ink_faded(INK_BONE, title_left), 0.5f},
                  "%s", map->title);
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
    int status_bar = hud.weapon ? hud.weapon->hud.base.index : NONE;
    bool is_alive = actor_is(actor, ACTOR_ALIVE);

    if (hud.weapon && is_alive)
        draw_weapon(&hud, PAGE_HEIGHT - (status_bar != NONE ? STATUS_BAR_HEIGHT : 0.0f), light);
    float pain = is_alive
                     ? 0.25f * (1.0f - scene_seconds_since(scene, hud.player->hurt_tick) / HURT_FLASH_SECONDS)
                     : 0.4f;
    page_fill(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, ink_faded((Color){140, 0, 0, 255}, pain));
    if (hud.weapon && is_alive) draw_crosshair(&hud);

    if (status_bar != NONE)
        draw_status_bar(&hud, status_bar);
    else
        draw_corners(&hud);
    draw_messages(&hud);
}

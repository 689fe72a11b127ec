#include "ui/sights.h"

#include "ui/strokes.h"

static const float THREAT_SECONDS = 1.0f, HIT_MARK_SECONDS = 0.15f;

static float size_of(const Hud *hud)
{
    return percent(hud->settings->hud.crosshair_size) * hud->magnification;
}

static void draw_shape(const Hud *hud, vec2s centre, float size, float width, Color color)
{
    Crosshair shape = hud->settings->hud.crosshair;
    if (shape == CROSSHAIR_RING) stroke_ring(hud->page, centre, 8.0f * size, width, color);
    if (shape == CROSSHAIR_DOT) stroke_ring(hud->page, centre, 1.0f * size, width, color);
    for (int i = 0; shape == CROSSHAIR_CROSS && i < 4; i++) {
        vec2s way = trig_heading(90.0f * (float)i);
        stroke_line(hud->page, v2_along(centre, way, 4.5f * size), v2_along(centre, way, 10.0f * size), width,
                    color);
    }
}

static void draw_crosshair(const Hud *hud)
{
    vec2s centre = v2(hud->page.width / 2, PAGE_HEIGHT / 2);
    float size = size_of(hud);
    if (hud->settings->hud.crosshair == CROSSHAIR_WEAPON)
        page_picture(hud->page, hud->weapon->hud.reticle.index,
                     rect_around(centre, glms_vec2_scale(hud->weapon->hud.reticle_size, size)), INK_WHITE);
    draw_shape(hud, centre, size, 2.0f * size + 2.0f, (Color){0, 0, 0, 255});
    draw_shape(hud, centre, size, 2.0f * size, INK_WHITE);

    Color mark =
        ink_faded(INK_BONE, 1.0f - scene_seconds_since(hud->scene, hud->player->hit_tick) / HIT_MARK_SECONDS);
    for (int i = 0; i < 12; i++) {
        int dot = i / 4;
        float out = (9.0f + 2.0f * (float)dot) * size;
        page_fill(hud->page,
                  rect_around(glms_vec2_add(centre, v2(i & 1 ? out : -out, i & 2 ? out : -out)),
                              v2(2.5f * size, 2.5f * size)),
                  mark);
    }
}

/* An arc round the crosshair, on the side that the last blow came from. */
static void draw_threat(const Hud *hud)
{
    const int half_length = 18;
    const float radius = 150.0f, degrees_apart = 1.5f;
    float strength = 2.0f * (1.0f - scene_seconds_since(hud->scene, hud->player->hurt_tick) / THREAT_SECONDS);
    if (strength <= 0.0f || glms_vec2_norm2(hud->player->hurt_direction) == 0.0f) return;
    vec2s centre = v2(hud->page.width / 2, PAGE_HEIGHT / 2);
    float bearing = hud->scene->camera.yaw - trig_yaw_of(glms_vec2_negate(hud->player->hurt_direction));
    for (int i = -half_length; i <= half_length; i++) {
        float nearness = 1.0f - (float)abs(i) / (float)(half_length + 1),
              thickness = 12.0f * nearness + (float)int_max(4 - abs(i), 0) * 4.0f;
        page_turn(hud->page, centre, bearing + degrees_apart * (float)i);
        page_fill(hud->page,
                  (Rect){centre.x - 2.2f, centre.y - radius - thickness, centre.x + 2.2f, centre.y - radius},
                  ink_faded((Color){255, 70, 50, 235}, strength));
    }
    page_turn(hud->page, centre, 0.0f);
}

/* A pip for each round, under the crosshair. A large magazine is a bar. */
static void draw_magazine(const Hud *hud)
{
    const WeaponDef *weapon = hud->weapon;
    if (weapon->magazine <= 1) return;
    int rounds =
        weapon->ammo.index == NONE ? weapon->magazine : hud->player->loadout.items[weapon->ammo.index];
    float loaded =
        (float)int_min(weapon->magazine - hud->player->spent_rounds[hud->actor->weapon_slot], rounds);
    if (loaded == (float)weapon->magazine) return;
    if (hud->player->reload_tick != LONG_AGO)
        loaded = glm_lerpc(loaded, (float)int_min(weapon->magazine, rounds),
                           scene_seconds_since(hud->scene, hud->player->reload_tick) /
                               glm_max(weapon->reload_time, 0.01f));
    int pips = int_min(weapon->magazine, 12);
    float lit = loaded * (float)pips / (float)weapon->magazine;
    for (int i = 0; i < pips; i++) {
        vec2s centre = v2(hud->page.width / 2 + 9.0f * ((float)i - (float)(pips - 1) / 2),
                          PAGE_HEIGHT / 2 + 22.0f + 14.0f * size_of(hud));
        page_fill(hud->page, rect_around(centre, v2(7, 11)), (Color){0, 0, 0, 130});
        if ((float)i < lit) page_fill(hud->page, rect_around(centre, v2(4, 8)), INK_BONE);
    }
}

void sights_draw(const Hud *hud)
{
    draw_threat(hud);
    if (!hud->weapon) return;
    draw_crosshair(hud);
    draw_magazine(hud);
}

/* hud_parts.h: what the parts of the HUD share. */
#pragma once
#include "render/scene.h"
#include "settings/settings.h"
#include "ui/page.h"

typedef struct {
    Page page;
    const Scene *scene;
    const Actor *actor;
    const ActorDef *def;
    const Player *player;
    const WeaponDef *weapon; /* may be NULL */
    const Settings *settings;
    const BindingName *keys; /* for each Control */
    float magnification;     /* of what the page has not been scaled for */
} Hud;

/* Rounded up, so that nobody lives at 0. */
static inline int hud_health(const Hud *hud)
{
    return -int_floor(-glm_max(hud->actor->health, 0.0f));
}

static inline float hud_text_scale(const Hud *hud)
{
    return percent(hud->settings->hud.text_scale) * hud->magnification;
}

/* In the page's own units, which a scaled HUD changes. */
static inline float hud_bottom(Page page)
{
    return (float)page.canvas->size.y / page.pixels_per_unit;
}

/* An item's icon, or else its symbol, on a dark plate: it can be told from others by shape alone. */
void hud_draw_badge(Page page, const ItemDef *item, vec2s centre, float side);
/* A label, made smaller if it would be wider than the page. */
void hud_draw_notice(Page page, vec2s position, TextStyle style, const char *text);

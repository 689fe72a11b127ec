/* hud_parts.h: what the parts of the HUD share. */
#pragma once
#include "render/scene.h"
#include "settings/settings.h"
#include "ui/page.h"

/* Between the edge of the page and what is drawn there. */
#define HUD_MARGIN 28.0f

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
static inline int hud_health_of(const Actor *actor)
{
    return -int_floor(-glm_max(actor->health, 0.0f));
}

static inline float hud_text_scale(const Hud *hud)
{
    return percent(hud->settings->hud.text_scale) * hud->magnification;
}

/* The way from the camera to a place, as a dial shows it: from above, with what is ahead upwards. */
vec2s hud_way_on_dial(const Hud *hud, vec2s place);

/* An item's icon, or else its symbol, on a dark plate: it can be told from others by shape alone. */
void hud_draw_badge(Page page, const ItemDef *item, vec2s centre, float side);
/* A label, made smaller if it would be wider than the page. */
void hud_draw_notice(Page page, vec2s position, TextStyle style, const char *text);

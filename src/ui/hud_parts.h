/* hud_parts.h: what the parts of the HUD share. */
#pragma once
#include "render/scene.h"
#include "ui/page.h"

typedef struct {
    Page page;
    const Scene *scene;
    const Actor *actor;
    const ActorDef *def;
    const Player *player;
    const WeaponDef *weapon; /* may be NULL */
} Hud;

/* The names of the keys that cast each spell. */
typedef struct {
    char names[SPELL_LIMIT][8];
} SpellKeys;

/* Rounded up, so that nobody lives at 0. */
static inline int hud_health(const Hud *hud)
{
    return -int_floor(-glm_max(hud->actor->health, 0.0f));
}

/* hud.h: the weapon, crosshair, figures, map and captions that the scene's viewer sees. */
#pragma once
#include "ui/automap.h"
#include "ui/captions.h"

/* What the world alone does not say. */
typedef struct {
    const Settings *settings;
    Automap *automap;
    const Captions *captions;
    vec3s light;         /* the brightness of the weapon in the hand */
    float magnification; /* over the sizes that the settings ask for */
    const char *tag;     /* says whose view it is; may be empty */
    BindingName keys[CONTROL_COUNT];
} HudExtras;

/* The viewer must be a player's actor. */
void hud_draw(Page page, const Scene *scene, const HudExtras *extras);

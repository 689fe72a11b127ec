/* hud.h: the weapon, crosshair and figures that the scene's viewer sees. It follows from the world alone. */
#pragma once
#include "ui/hud_parts.h"

/* The viewer must be a player's actor. `light` is the brightness of the weapon in its hand. */
void hud_draw(Page page, const Scene *scene, vec3s light, SpellKeys keys);

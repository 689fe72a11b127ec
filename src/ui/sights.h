/* sights.h: the middle of the HUD: the crosshair, the hit marker, the magazine and the way to a threat. */
#pragma once
#include "ui/hud_parts.h"

void sights_draw(const Hud *hud);

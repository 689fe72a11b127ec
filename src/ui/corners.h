/* corners.h: health, spells, items and weapons, for a game without a status bar. */
#pragma once
#include "ui/hud_parts.h"

void corners_draw(const Hud *hud);

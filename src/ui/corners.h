/* corners.h: health, spells, items and weapons, for a game without a status bar. */
#pragma once
#include "ui/hud_parts.h"

/* How far in from either side they reach, above the row of health and armour. */
#define CORNER_WIDTH 265.0f

void corners_draw(const Hud *hud);

/* prize_card.h: tells what the pickup that the player faces would change, before it is taken. */
#pragma once
#include "ui/hud_parts.h"

/* Draws nothing unless an offer is within reach. */
void prize_card_draw(const Hud *hud);

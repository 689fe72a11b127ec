/* wave_hud.h: the wave, the ward's health, where the attackers are, and the upgrades on offer. */
#pragma once
#include "ui/hud_parts.h"

void wave_hud_draw(const Hud *hud);

/* guarding.h: how a bot keeps a ward. */
#pragma once
#include "bots/mind.h"

/* Beside the ward, which must exist, on the side of the nearest attacker that the HUD shows. */
vec3s guarding_post(const Self *self);
/* One of the offers, from 1. */
uint8_t guarding_choose_upgrade(Memory *memory, const Self *self);

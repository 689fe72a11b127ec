/* supplies.h: detours for weapons, ammunition, health, armour and powers. */
#pragma once
#include "bots/detours.h"
#include "bots/forecast.h"

/* True while it is on one. */
bool supplies_gather(Memory *memory, const Self *self, Detours *detours, Forecast *forecast, Intent *intent);

/* How many tiles it would walk for the pickup. */
float supplies_worth(const Self *self, const PickupDef *pickup);

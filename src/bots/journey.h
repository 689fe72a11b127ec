/* journey.h: a bot's way through a map: it plans an errand, goes there and does it, over and over. */
#pragma once
#include "bots/detours.h"
#include "bots/plan.h"

typedef struct {
    Memory *memory;
    const Self *self;
    const Sites *sites;
    Forecast *forecast;
    Plan *plan;
    Detours *detours;
} Journey;

void journey_go_on(const Journey *journey, Intent *intent);
/* Whether it is in the middle of something that cannot be broken off, such as a leap. */
bool journey_is_urgent(const Journey *journey);

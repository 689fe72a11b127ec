/* travel.h: follows a route. */
#pragma once
#include "bots/forecast.h"

typedef enum {
    TRAVEL_GOING,
    TRAVEL_WAITING, /* for something that is moving */
    TRAVEL_ARRIVED,
    TRAVEL_CUT_OFF, /* the way has shut, or it has strayed */
} Travel;

Travel travel_follow_route(Memory *memory, const Self *self, Forecast *forecast, Intent *intent);

/* The velocity at which to head for a point, so as to pass it at `final_speed`. */
vec2s travel_velocity(const Self *self, vec2s point, float final_speed);

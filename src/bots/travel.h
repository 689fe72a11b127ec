/* travel.h: follows a route. */
#pragma once
#include "bots/forecast.h"

typedef enum {
    TRAVEL_GOING,
    TRAVEL_WAITING, /* for something that is moving */
    TRAVEL_ARRIVED,
    TRAVEL_CUT_OFF, /* the way has shut, or it has strayed */
    TRAVEL_FAILED,  /* a leap would fall short, or did */
} Travel;

Travel travel_follow_route(Route *route, const Self *self, Forecast *forecast, Intent *intent);

/* Whether it must jump to go on that way. */
bool travel_needs_jump(const Self *self, vec2s velocity);

/* The velocity at which to go that way, so as to pass its end at `final_speed`. */
vec2s travel_velocity_along(const PhysicsDef *physics, vec2s way, float final_speed);

static inline vec2s travel_velocity(const Self *self, vec2s point, float final_speed)
{
    return travel_velocity_along(&self->def->physics, self_way_to(self, point), final_speed);
}

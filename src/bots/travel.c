#include "bots/travel.h"

static const float LOOK_AHEAD = 5.0f, CLOSE = 0.4f, THERE = 0.05f, SAME_HEIGHT = 1e-3f;
static const float CORNERING_SPEED = 1.5f, SPEED_PER_TILE = 5.0f;

vec2s travel_velocity(const Self *self, vec2s point, float final_speed)
{
    vec2s way = self_way_to(self, point);
    return glms_vec2_scale_as(
        way, glm_min(final_speed + SPEED_PER_TILE * glms_vec2_norm(way), self->def->physics.run_speed));
}

static vec2s position_of(const Self *self, Leg leg)
{
    return self->graph->nodes.items[leg.node].position;
}

/* Where to walk for the leg, which is not where a teleport ends it. */
static vec2s heading_of(const Self *self, Leg leg)
{
    return self->graph->nodes.items[leg.link != NONE ? self->graph->links.items[leg.link].to : leg.node]
        .position;
}

static bool is_teleport(const Self *self, Leg leg)
{
    return !glms_vec2_eqv(heading_of(self, leg), position_of(self, leg));
}

/* From further off, only where a small slip would do no harm. */
static bool can_go_straight(const Self *self, Leg leg, bool is_careful)
{
    NavWalk walk =
        nav_walk_straight(self->graph, &self->walker, self->actor->position, position_of(self, leg));
    return walk.arrives && !(is_careful && walk.is_awkward) &&
           fabsf(walk.z - nav_node_position(self->graph, &self->walker, leg.node).z) < SAME_HEIGHT;
}

static bool is_open(const Self *self, const NavWalker *walker, const Leg *leg)
{
    return leg->link == NONE || nav_step(self->graph, walker, leg[-1].node, leg->link).node == leg->node;
}

static bool can_move_on(const Self *self, const Leg *leg)
{
    float distance = glms_vec2_norm(self_way_to(self, position_of(self, *leg)));
    if (is_teleport(self, *leg) && distance > 2.0f * CLOSE) return false;
    if (distance > LOOK_AHEAD || !is_open(self, &self->walker, leg + 1)) return false;
    if (is_teleport(self, leg[1])) return distance < CLOSE / 2.0f;
    return distance < THERE || can_go_straight(self, leg[1], distance > CLOSE);
}

static bool will_open(const Self *self, Forecast *forecast, const Leg *leg)
{
    forecast_update(forecast, self);
    NavWalker walker = forecast_walker(forecast, self);
    return is_open(self, &walker, leg);
}

Travel travel_follow_route(Memory *memory, const Self *self, Forecast *forecast, Intent *intent)
{
    int last = memory->route.count - 1;
    while (memory->leg < last && can_move_on(self, &memory->route.items[memory->leg])) {
        memory->leg++;
        memory->progress_tick = self->sim->world.tick;
    }
    const Leg *leg = &memory->route.items[memory->leg];
    vec2s heading = heading_of(self, *leg);
    float distance = glms_vec2_norm(self_way_to(self, heading));
    if (is_teleport(self, *leg)) {
        vec2s through = glms_vec2_normalize(glms_vec2_sub(heading, position_of(self, leg[-1])));
        intent->velocity = travel_velocity(self, v2_along(heading, through, THERE), CORNERING_SPEED);
        return TRAVEL_GOING;
    }
    bool is_held_up = memory->leg < last && !is_open(self, &self->walker, leg + 1);
    intent->velocity =
        travel_velocity(self, heading, is_held_up || memory->leg == last ? 0.0f : CORNERING_SPEED);
    if (memory->leg == last && distance < THERE) return TRAVEL_ARRIVED;
    if (distance > 2.0f * LOOK_AHEAD) return TRAVEL_CUT_OFF;

    if (is_held_up && distance < CLOSE)
        return will_open(self, forecast, leg + 1) ? TRAVEL_WAITING : TRAVEL_CUT_OFF;
    if (is_open(self, &self->walker, leg) || can_go_straight(self, *leg, false)) return TRAVEL_GOING;
    return will_open(self, forecast, leg) ? TRAVEL_WAITING : TRAVEL_CUT_OFF;
}

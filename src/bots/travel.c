#include "bots/travel.h"

#include "bots/controls.h"
#include "bots/leaps.h"

static const float LOOK_AHEAD = 5.0f, CLOSE = 0.4f, THERE = 0.05f, SAME_HEIGHT = 1e-3f;
static const float TAKE_OFF_DISTANCE = 0.5f;
static const float CORNERING_SPEED = 1.5f, SPEED_PER_TILE = 5.0f;

vec2s travel_velocity_along(const PhysicsDef *physics, vec2s way, float final_speed)
{
    return glms_vec2_scale_as(
        way, glm_min(final_speed + SPEED_PER_TILE * glms_vec2_norm(way), controls_top_speed(physics)));
}

bool travel_needs_jump(const Self *self, vec2s velocity)
{
    if (!self->can_jump || glms_vec2_norm2(velocity) == 0.0f || !actor_is(self->actor, ACTOR_GROUNDED))
        return false;
    vec3s at = self->actor->position;
    vec2s ahead = v2_along(v3_xy(at), glms_vec2_normalize(velocity),
                           glm_min(glms_vec2_norm(velocity) / SPEED_PER_TILE, TAKE_OFF_DISTANCE));
    NavWalker on_foot = self_on_foot(self);
    return !nav_walk_straight(self->graph, &on_foot, at, ahead).arrives &&
           nav_walk_straight(self->graph, &self->walker, at, ahead).arrives;
}

static vec2s position_of(const Self *self, Leg leg)
{
    return self->graph->nodes.items[leg.node].position;
}

static vec2s heading_of(const Self *self, Leg leg)
{
    return self->graph->nodes.items[leg_heading(self->graph, leg)].position;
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
    if (leg->link == BY_LEAP) return false;
    return leg->link == NONE || nav_step(self->graph, walker, leg[-1].node, leg->link).node == leg->node;
}

static bool is_yet_to_teleport(const Self *self, Leg leg)
{
    return is_teleport(self, leg) && glms_vec2_norm(self_way_to(self, position_of(self, leg))) > 2.0f * CLOSE;
}

/* The leg goes over a slab's edge. Turning back under the slab too soon would lead onto it again. */
static bool is_yet_to_drop(const Self *self, const Leg *leg)
{
    if (leg->link < 0 || self->graph->nodes.items[leg[-1].node].storey == 0 || is_teleport(self, *leg))
        return false;
    float out_of_step =
        nav_node_position(self->graph, &self->walker, leg[-1].node).z - self->walker.step_height;
    return self->actor->position.z > out_of_step &&
           nav_node_position(self->graph, &self->walker, leg->node).z < out_of_step;
}

static bool can_move_on(const Self *self, const Leg *leg)
{
    float distance = glms_vec2_norm(self_way_to(self, position_of(self, *leg)));
    if (is_yet_to_teleport(self, *leg) || is_yet_to_drop(self, leg)) return false;
    if (leg->link == BY_LEAP && (distance > CLOSE / 2.0f || !actor_is(self->actor, ACTOR_GROUNDED)))
        return false;
    if (distance > LOOK_AHEAD || !is_open(self, &self->walker, leg + 1)) return false;
    if (is_teleport(self, leg[1])) return distance < THERE;
    /* Among rubble it can seldom stand just on a node. */
    if (distance < CLOSE && leg[1].link >= 0 && self->walker.terrain.voxels &&
        nav_step(self->graph, &self->walker, leg->node, leg[1].link).is_rough)
        return true;
    return distance < THERE || can_go_straight(self, leg[1], distance > CLOSE);
}

static bool will_open(const Self *self, Forecast *forecast, const Leg *leg)
{
    forecast_update(forecast, self);
    NavWalker walker = forecast_walker(forecast, self);
    if (is_open(self, &walker, leg)) return true;
    walker.rides_up = true;
    return is_open(self, &walker, leg);
}

/* The same, for the rest of a leg that it has begun. */
static bool will_go_straight(const Self *self, Forecast *forecast, const Leg *leg)
{
    if (will_open(self, forecast, leg)) return true;
    NavWalker walker = forecast_walker(forecast, self);
    return self->sim->world.movers.count > 0 &&
           nav_walk_straight(self->graph, &walker, self->actor->position, heading_of(self, *leg)).arrives;
}

/* It stops and faces the way first, as the plan supposed. */
static Travel prepare_leap(Route *route, const Self *self, Forecast *forecast, Intent *intent)
{
    const Actor *actor = self->actor;
    const Leg *leg = &route->legs.items[route->leg];
    vec2s way = controls_fastest_facing(&self->def->physics, self_way_to(self, position_of(self, leg[1])));
    intent->look = v2_with_z(way, 0.0f);
    intent->is_look_needed = true;
    if (glms_vec2_norm(self_way_to(self, position_of(self, *leg))) > THERE / 2.0f ||
        glms_vec2_dot(way, actor->facing) < 0.99f)
        return TRAVEL_GOING;
    if (leaps_would_land(self, &self->walker, actor->position, actor->velocity, leg[1].node)) {
        route->leg++;
        route->progress_tick = self->sim->world.tick + TICK_RATE;
        return TRAVEL_GOING;
    }
    forecast_update(forecast, self);
    NavWalker later = forecast_high_walker(forecast, self);
    vec3s start = nav_node_position(self->graph, &later, leg->node);
    if (leaps_would_land(self, &later, start, v3(0, 0, 0), leg[1].node) && self->sim->world.movers.count > 0)
        return TRAVEL_WAITING;
    route->leg++;
    return TRAVEL_FAILED;
}

static Travel leap(const Self *self, Leg leg, Intent *intent)
{
    vec2s way = self_way_to(self, position_of(self, leg));
    intent->velocity = travel_velocity_along(&self->def->physics, way, 0.0f);
    intent->look = v2_with_z(controls_fastest_facing(&self->def->physics, way), 0.0f);
    intent->is_look_needed = true;
    intent->jumps = leaps_with_a_jump(self) && !actor_is(self->actor, ACTOR_GROUNDED) &&
                    self->player->ground_tick == self->now - 1;
    float z = nav_node_position(self->graph, &self->walker, leg.node).z;
    return self->actor->position.z < z - self->walker.step_height ? TRAVEL_FAILED : TRAVEL_GOING;
}

/* That much further than `end`, coming from the leg before. */
static vec2s beyond(const Self *self, const Leg *leg, vec2s end, float distance)
{
    return v2_along(end, glms_vec2_normalize(glms_vec2_sub(end, position_of(self, leg[-1]))), distance);
}

static Travel enter_teleport(const Self *self, Forecast *forecast, const Leg *leg, Intent *intent)
{
    intent->velocity =
        travel_velocity(self, beyond(self, leg, heading_of(self, *leg), THERE), CORNERING_SPEED);
    return is_open(self, &self->walker, leg) || !will_open(self, forecast, leg) ? TRAVEL_GOING
                                                                                : TRAVEL_WAITING;
}

/* `distance` is to the end of the present leg. */
static Travel wait_for_next_leg(Route *route, const Self *self, Forecast *forecast, float distance,
                                Intent *intent)
{
    const Leg *leg = &route->legs.items[route->leg];
    if (leg[1].link == BY_LEAP) return prepare_leap(route, self, forecast, intent);
    if (!will_open(self, forecast, leg + 1)) return TRAVEL_CUT_OFF;
    /* It presses on, since one link may both step onto a lift and off it, and so never be open at once. */
    if (distance < THERE && nav_step(self->graph, &self->walker, leg->node, leg[1].link).node == NONE)
        route->leg++;
    return TRAVEL_WAITING;
}

Travel travel_follow_route(Route *route, const Self *self, Forecast *forecast, Intent *intent)
{
    int last = route->legs.count - 1;
    while (route->leg < last && can_move_on(self, &route->legs.items[route->leg])) {
        route->leg++;
        route->progress_tick = self->sim->world.tick;
    }
    const Leg *leg = &route->legs.items[route->leg];
    vec2s heading = is_yet_to_teleport(self, *leg) ? heading_of(self, *leg) : position_of(self, *leg);
    float distance = glms_vec2_norm(self_way_to(self, heading));
    if (leg->link == BY_LEAP && (distance > THERE || !actor_is(self->actor, ACTOR_GROUNDED)))
        return leap(self, *leg, intent);
    if (is_yet_to_teleport(self, *leg)) return enter_teleport(self, forecast, leg, intent);
    if (is_yet_to_drop(self, leg)) heading = beyond(self, leg, heading, 2.0f * THERE);
    bool is_held_up = route->leg < last && !is_open(self, &self->walker, leg + 1);
    intent->velocity = travel_velocity(
        self, heading,
        is_held_up || route->leg == last || is_teleport(self, leg[1]) ? 0.0f : CORNERING_SPEED);
    if (route->leg == last && distance < THERE) return TRAVEL_ARRIVED;
    if (distance > 2.0f * LOOK_AHEAD) return TRAVEL_CUT_OFF;

    if (is_held_up && distance < CLOSE) return wait_for_next_leg(route, self, forecast, distance, intent);
    if (is_open(self, &self->walker, leg) || can_go_straight(self, *leg, false)) return TRAVEL_GOING;
    return will_go_straight(self, forecast, leg) ? TRAVEL_WAITING : TRAVEL_CUT_OFF;
}

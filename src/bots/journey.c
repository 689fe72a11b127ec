#include "bots/journey.h"

#include "bots/deeds.h"
#include "bots/errands.h"
#include "bots/plan.h"
#include "bots/travel.h"
#include "bots/wishes.h"

enum {
    PATIENCE_TICKS = 3 * TICK_RATE / 2,
    LONGEST_WAIT_TICKS = 35 * TICK_RATE,
    IDLE_TICKS = TICK_RATE,
    TICKS_BETWEEN_PLANS = 6,
    TICKS_BETWEEN_WISHES = 20
};

static void make_plan(const Journey *journey)
{
    Memory *memory = journey->memory;
    const Self *self = journey->self;
    bool wanders = wishes_apply(self);
    if (!plan_is_under_way(journey->plan, memory, self->now)) memory->is_astray = false;
    if (wanders && !memory->has_wish) wishes_choose(memory, self);
    if (memory->has_wish || !wanders) {
        forecast_update(journey->forecast, self);
        search_take_up(&journey->plan->search, self, memory, journey->sites, journey->forecast);
        if (!plan_next_errand(journey->plan, memory)) return;
    }
    memory->route.progress_tick = self->now;
    memory->rest_tick = self->now + (memory->errand.deed != DEED_NONE ? TICKS_BETWEEN_PLANS
                                     : wanders                        ? TICKS_BETWEEN_WISHES
                                                                      : IDLE_TICKS);
}

/* Whether something that is moving will let it do its errand from where it stands. */
static bool is_worth_waiting(const Journey *journey)
{
    const Self *self = journey->self;
    Errand errand = journey->memory->errand;
    const Site *site = sites_of_task(journey->sites, errand.task);
    if (deeds_can_do(self, &self->walker, site, self->actor->position, &errand)) return false;
    forecast_update(journey->forecast, self);
    NavWalker later = forecast_walker(journey->forecast, self);
    return deeds_can_do(self, &later, site, self->actor->position, &errand);
}

/* Returns whether it is waiting for something that moves. */
static bool run_errand(const Journey *journey, Intent *intent)
{
    Memory *memory = journey->memory;
    const Self *self = journey->self;
    Route *route = &memory->route;
    if (route->leg < route->legs.count) {
        Travel travel = travel_follow_route(route, self, journey->forecast, intent);
        if (travel == TRAVEL_CUT_OFF) memory->errand.deed = DEED_NONE;
        if (travel == TRAVEL_FAILED) plan_note_setback(memory, self->graph);
        if (travel != TRAVEL_ARRIVED) return travel == TRAVEL_WAITING;
        const Site *site = sites_of_task(journey->sites, memory->errand.task);
        if (site && forecast_is_busy(journey->forecast, self, site_firing(site))) return true;
        route->leg++;
        route->progress_tick = memory->arrival_tick = self->now;
    }
    ErrandState state = errands_perform(memory, self, journey->sites, intent);
    if (state == ERRAND_DONE) plan_note_done(memory, self->now);
    if (state == ERRAND_DONE) return false;
    if (is_worth_waiting(journey)) return true;
    if (state == ERRAND_OUT_OF_REACH) plan_note_setback(memory, self->graph);
    return false;
}

static void review_errand(const Journey *journey)
{
    Memory *memory = journey->memory;
    const Self *self = journey->self;
    if (memory->errand.deed != DEED_NONE && errands_is_done(memory, self, journey->sites))
        plan_note_done(memory, self->now);
    if (memory->has_wish && self_has_turn(self, TICKS_BETWEEN_WISHES) && wishes_is_stale(memory, self)) {
        memory->has_wish = false;
        memory->errand.deed = DEED_NONE;
        journey->plan->phase = PLAN_IDLE;
    }
    /* While it dodges, it keeps to the route as it was. */
    if (!memory->is_astray || memory->errand.deed == DEED_NONE ||
        (memory->fight.has_footing && !memory->fight.is_engaged) || !actor_is(self->actor, ACTOR_GROUNDED))
        return;
    memory->is_astray = false;
    if (!detours_rejoin(journey->detours, self, &memory->route)) memory->errand.deed = DEED_NONE;
}

void journey_go_on(const Journey *journey, Intent *intent)
{
    Memory *memory = journey->memory;
    const Self *self = journey->self;
    review_errand(journey);
    if (memory->errand.deed == DEED_NONE && self->now >= memory->rest_tick &&
        actor_is(self->actor, ACTOR_GROUNDED))
        make_plan(journey);
    if (memory->route.legs.count == 0) memory->errand.deed = DEED_NONE;
    bool is_waiting = memory->errand.deed != DEED_NONE && run_errand(journey, intent);

    /* A wait is not held against it, up to a point. */
    memory->waited_ticks = is_waiting ? memory->waited_ticks + 1 : 0;
    if (memory->is_astray || (is_waiting && memory->waited_ticks < LONGEST_WAIT_TICKS))
        memory->route.progress_tick++;
    if (memory->errand.deed != DEED_NONE && self->now - memory->route.progress_tick > PATIENCE_TICKS) {
        plan_note_setback(memory, self->graph);
        memory->waited_ticks = 0;
    }
}

bool journey_is_urgent(const Journey *journey)
{
    const Memory *memory = journey->memory;
    const Route *route = &memory->route;
    return memory->errand.deed != DEED_NONE && !memory->is_astray && route->leg < route->legs.count &&
           route->legs.items[route->leg].link == BY_LEAP;
}

#include "bots/mind.h"

static const FieldTable COUNT_TABLE = PLAIN_TABLE(int, NOT_NEGATIVE);

#define RECORD Errand
static const Field ERRAND_FIELDS[] = {STATE_WITH(deed, WITHIN(0, DEED_VISIT)), STATE_WITH(task, NOT_NEGATIVE),
                                      STATE(aim), STATE(actor)};
const FieldTable ERRAND_TABLE = {FIELD_TABLE(ERRAND_FIELDS)};
#undef RECORD

#define RECORD Leg
static const Field LEG_FIELDS[] = {STATE(node), STATE(link)};
static const FieldTable LEG_TABLE = {FIELD_TABLE(LEG_FIELDS)};
#undef RECORD

#define RECORD Glimpse
static const Field GLIMPSE_FIELDS[] = {
    STATE(actor),       STATE_WITH(kind, WITHIN(0, SEEN_OBSTACLE)), STATE(is_in_sight),
    STATE(position),    STATE_WITH(known_tick, NOT_NEGATIVE),       STATE(ready_tick),
    STATE(ignored_tick)};
static const FieldTable GLIMPSE_TABLE = {FIELD_TABLE(GLIMPSE_FIELDS)};
#undef RECORD

#define RECORD Memory
static const Field MEMORY_FIELDS[] = {
    STATE(body),
    STATE(random),
    CHILD("errand", errand, ERRAND_TABLE, NULL),
    LIST("route.legs", route.legs, LEG_TABLE, NULL),
    STATE_WITH(route.leg, NOT_NEGATIVE),
    STATE_WITH(route.progress_tick, NOT_NEGATIVE),
    STATE(is_astray),
    STATE_WITH(arrival_tick, NOT_NEGATIVE),
    STATE(rest_tick),
    STATE_WITH(waited_ticks, NOT_NEGATIVE),
    STATE(has_goal),
    STATE(is_goal_in_doubt),
    STATE_WITH(goal, NOT_NEGATIVE),
    LIST("recent", recent, INT_TABLE, NULL),
    STATE_WITH(repeats, NOT_NEGATIVE),
    LIST("tries", tries, COUNT_TABLE, NULL),
    LIST("dead_ends", dead_ends, COUNT_TABLE, NULL),
    LIST("setbacks", setbacks, COUNT_TABLE, NULL),
    STATE(has_wish),
    STATE(wish),
    STATE_WITH(wish_tick, NOT_NEGATIVE),
    LIST("glimpses", glimpses, GLIMPSE_TABLE, NULL),
    STATE(fight.foe),
    STATE(fight.blocker),
    STATE(fight.blocker_tick),
    STATE(fight.weapon),
    STATE(fight.alternates),
    STATE(fight.band.low),
    STATE(fight.band.high),
    STATE(fight.is_engaged),
    STATE_WITH(fight.start_tick, NOT_NEGATIVE),
    STATE(fight.tally),
    STATE(fight.truce_tick),
    STATE(fight.aim_error),
    STATE(fight.has_footing),
    STATE(fight.footing),
    STATE(supply),
    LIST("detour.legs", detour.legs, LEG_TABLE, NULL),
    STATE_WITH(detour.leg, NOT_NEGATIVE),
    STATE_WITH(detour.progress_tick, NOT_NEGATIVE),
    LIST("spurned", spurned, INT_TABLE, NULL),
    STATE_WITH(dig_start_tick, NOT_NEGATIVE),
    STATE_WITH(dig_tick, NOT_NEGATIVE),
    STATE(anchor),
    STATE_WITH(anchor_tick, NOT_NEGATIVE),
    STATE(escape),
    STATE(escape_tick),
};
const FieldTable MEMORY_TABLE = {FIELD_TABLE(MEMORY_FIELDS)};
#undef RECORD

void mind_forget(Memory *memory)
{
    fields_free(&MEMORY_TABLE, memory);
    *memory = (Memory){0};
}

bool leg_follows(const NavGraph *graph, Leg leg, int from)
{
    return index_fits(from, graph->nodes.count) &&
           (leg.link == BY_LEAP || (leg.link >= graph->nodes.items[from].first_link &&
                                    leg.link < graph->nodes.items[from].end_link));
}

static bool is_route_sound(const Route *route, const NavGraph *graph)
{
    for (int i = 0; i < route->legs.count; i++) {
        const Leg *leg = &route->legs.items[i];
        if (!index_fits(leg->node, graph->nodes.count) ||
            (i == 0 ? leg->link != NONE : !leg_follows(graph, *leg, leg[-1].node)))
            return false;
    }
    return route->leg <= route->legs.count;
}

bool errand_is_sound(Errand errand, int site_count)
{
    bool is_at_site = errand.deed >= DEED_USE && errand.deed <= DEED_CROSS;
    return errand.task < site_count + 2 * ACTOR_LIMIT &&
           (errand.deed == DEED_NONE || is_at_site == (errand.task < site_count));
}

bool mind_is_sound(const Memory *memory, const NavGraph *graph, int site_count)
{
    return is_route_sound(&memory->route, graph) && is_route_sound(&memory->detour, graph) &&
           errand_is_sound(memory->errand, site_count) &&
           errand_is_sound((Errand){.task = memory->goal}, site_count) &&
           (memory->errand.deed == DEED_NONE || memory->route.legs.count > 0);
}

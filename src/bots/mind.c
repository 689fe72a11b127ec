#include "bots/mind.h"

static const FieldTable COUNT_TABLE = PLAIN_TABLE(int, NOT_NEGATIVE);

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
    STATE_WITH(errand.deed, WITHIN(0, DEED_VISIT)),
    STATE_WITH(errand.task, NOT_NEGATIVE),
    STATE(errand.aim),
    STATE(errand.actor),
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
    STATE(fight.weapon),
    STATE(fight.alternates),
    STATE(fight.band.low),
    STATE(fight.band.high),
    STATE(fight.is_engaged),
    STATE_WITH(fight.start_tick, NOT_NEGATIVE),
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

static bool is_within(int number, int low, int end)
{
    return number >= low && number < end;
}

static bool is_route_sound(const Route *route, const NavGraph *graph)
{
    for (int i = 0; i < route->legs.count; i++) {
        Leg leg = route->legs.items[i];
        if (!is_within(leg.node, 0, graph->nodes.count) || (i == 0 && leg.link != NONE)) return false;
        if (i == 0 || leg.link == BY_LEAP) continue;
        const NavNode *from = &graph->nodes.items[route->legs.items[i - 1].node];
        if (!is_within(leg.link, from->first_link, from->end_link)) return false;
    }
    return is_within(route->leg, 0, route->legs.count + 1);
}

static bool is_errand_sound(const Memory *memory, int site_count)
{
    Deed deed = memory->errand.deed;
    bool is_at_site = deed >= DEED_USE && deed <= DEED_CROSS;
    return deed == DEED_NONE ||
           (memory->route.legs.count > 0 && is_within(memory->errand.task, 0, site_count + 2 * ACTOR_LIMIT) &&
            is_at_site == (memory->errand.task < site_count));
}

bool mind_is_sound(const Memory *memory, const NavGraph *graph, int site_count)
{
    return is_route_sound(&memory->route, graph) && is_route_sound(&memory->detour, graph) &&
           is_errand_sound(memory, site_count);
}

#include "bots/mind.h"

#define RECORD Leg
static const Field LEG_FIELDS[] = {STATE(node), STATE(link)};
static const FieldTable LEG_TABLE = {FIELD_TABLE(LEG_FIELDS)};
#undef RECORD

#define RECORD Glimpse
static const Field GLIMPSE_FIELDS[] = {STATE(actor),       STATE(kind),       STATE(is_in_sight),
                                       STATE(position),    STATE(known_tick), STATE(ready_tick),
                                       STATE(ignored_tick)};
static const FieldTable GLIMPSE_TABLE = {FIELD_TABLE(GLIMPSE_FIELDS)};
#undef RECORD

#define RECORD Memory
static const Field MEMORY_FIELDS[] = {
    STATE(body),
    STATE(random),
    STATE(errand.deed),
    STATE(errand.task),
    STATE(errand.aim),
    STATE(errand.actor),
    LIST("route.legs", route.legs, LEG_TABLE, NULL),
    STATE(route.leg),
    STATE(route.progress_tick),
    STATE(is_astray),
    STATE(arrival_tick),
    STATE(rest_tick),
    STATE(waited_ticks),
    STATE(has_goal),
    STATE(is_goal_in_doubt),
    STATE(goal),
    LIST("recent", recent, INT_TABLE, NULL),
    STATE(repeats),
    LIST("tries", tries, INT_TABLE, NULL),
    LIST("dead_ends", dead_ends, INT_TABLE, NULL),
    LIST("setbacks", setbacks, INT_TABLE, NULL),
    STATE(has_wish),
    STATE(wish),
    STATE(wish_tick),
    LIST("glimpses", glimpses, GLIMPSE_TABLE, NULL),
    STATE(fight.foe),
    STATE(fight.blocker),
    STATE(fight.weapon),
    STATE(fight.alternates),
    STATE(fight.band.low),
    STATE(fight.band.high),
    STATE(fight.is_engaged),
    STATE(fight.start_tick),
    STATE(fight.truce_tick),
    STATE(fight.aim_error),
    STATE(fight.has_footing),
    STATE(fight.footing),
    STATE(supply),
    LIST("detour.legs", detour.legs, LEG_TABLE, NULL),
    STATE(detour.leg),
    STATE(detour.progress_tick),
    LIST("spurned", spurned, INT_TABLE, NULL),
    STATE(anchor),
    STATE(anchor_tick),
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
    return deed == DEED_NONE || (is_within((int)deed, 0, DEED_COUNT) && memory->route.legs.count > 0 &&
                                 is_within(memory->errand.task, 0, site_count + 2 * ACTOR_LIMIT) &&
                                 is_at_site == (memory->errand.task < site_count));
}

static bool are_counts_sound(const IntArray *counts)
{
    array_each (const int, count, counts)
        if (!is_within(*count, 0, -LONG_AGO)) return false;
    return true;
}

bool mind_is_sound(const Memory *memory, const World *world, const NavGraph *graph, int site_count)
{
    int ticks[] = {memory->route.progress_tick, memory->detour.progress_tick,
                   memory->waited_ticks,        memory->repeats,
                   memory->arrival_tick,        memory->wish_tick,
                   memory->anchor_tick,         memory->fight.start_tick};
    array_each (const Glimpse, seen, &memory->glimpses)
        if (!is_within(seen->known_tick, 0, world->tick + 1) ||
            !is_within((int)seen->kind, 0, SEEN_KIND_COUNT))
            return false;
    return are_counts_sound(&(IntArray){ticks, COUNT_OF(ticks)}) && are_counts_sound(&memory->tries) &&
           are_counts_sound(&memory->dead_ends) && are_counts_sound(&memory->setbacks) &&
           is_route_sound(&memory->route, graph) && is_route_sound(&memory->detour, graph) &&
           is_errand_sound(memory, site_count) && memory->goal >= 0;
}

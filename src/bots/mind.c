#include "bots/mind.h"

static const Field COUNT_FIELDS[] = {{"count", FIELD_INT, .size = sizeof(int)}};
static const FieldTable COUNT_TABLE = {sizeof(int), COUNT_FIELDS, COUNT_OF(COUNT_FIELDS), 0};

#define RECORD Leg
static const Field LEG_FIELDS[] = {STATE(node), STATE(link)};
static const FieldTable LEG_TABLE = {FIELD_TABLE(LEG_FIELDS)};
#undef RECORD

#define RECORD Memory
static const Field MEMORY_FIELDS[] = {
    STATE(errand.deed),
    STATE(errand.task),
    STATE(errand.aim),
    STATE(errand.actor),
    LIST("route", route, LEG_TABLE, NULL),
    STATE(leg),
    STATE(progress_tick),
    STATE(arrival_tick),
    STATE(rest_tick),
    STATE(waited_ticks),
    STATE(has_goal),
    STATE(is_goal_in_doubt),
    STATE(goal),
    LIST("recent", recent, COUNT_TABLE, NULL),
    STATE(repeats),
    LIST("tries", tries, COUNT_TABLE, NULL),
    LIST("dead_ends", dead_ends, COUNT_TABLE, NULL),
    LIST("setbacks", setbacks, COUNT_TABLE, NULL),
    STATE(foe),
    STATE(supply),
    STATE(supply_tick),
    LIST("spurned", spurned, COUNT_TABLE, NULL),
};
const FieldTable MEMORY_TABLE = {FIELD_TABLE(MEMORY_FIELDS)};
#undef RECORD

void mind_forget(Memory *memory)
{
    array_free(&memory->route);
    array_free(&memory->recent);
    array_free(&memory->tries);
    array_free(&memory->dead_ends);
    array_free(&memory->setbacks);
    array_free(&memory->spurned);
    *memory = (Memory){0};
}

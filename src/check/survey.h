/* survey.h: what the checks of one compiled map share. */
#pragma once
#include "check/offspring.h"
#include "maps/map.h"

/* A place on the map, for something that may have none. */
typedef struct {
    bool exists;
    vec2s point;
} Site;

typedef struct {
    const Map *map;
    const MapSource *source;
    const Defs *defs;
    Diagnostics *diag;
    int player;         /* a kind of actor, or NONE */
    Kinds cast;         /* every kind that can appear, on any skill */
    TagIndex by_group;  /* things */
    TagIndex by_kind;   /* likewise */
    int *trigger_lines; /* per trigger: a line that has it, with two sides if any has; or NONE */
    Arena arena;
} Survey;

Survey survey_begin(const Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag);
void survey_end(Survey *survey);

/* The things among which are all that a death trigger waits for. */
TagRun survey_suspects(const Survey *survey, const Trigger *trigger);
bool survey_awaits(const Survey *survey, const Trigger *trigger, const Thing *thing);
/* An actor's own trigger is part of every map, even one that the actor never enters. */
bool survey_is_dormant(const Survey *survey, const Trigger *trigger);

Site survey_trigger_site(const Survey *survey, int index);
/* Just inside the sector. */
Site survey_sector_site(const Survey *survey, int sector);
/* Where the sector at that site was written, or else the map. */
Origin survey_origin_at(const Survey *survey, Site site);

/* Warns "SUBJECT at 2,3 in the map 'Name' FAULT". */
void survey_warn(Survey *survey, Origin origin, Site site, const char *subject, const char *fault, ...)
    PRINTF_LIKE(5, 6);

static inline Site site_at(vec2s point)
{
    return (Site){true, point};
}

/* Triggers that nothing can set off, or that have nothing to act on. */
void survey_wiring(Survey *survey);
/* Sectors that are unclosed or have no floor, lines that do nothing, and spawns that have no room. */
void survey_layout(Survey *survey);
/* Exits, keys and secrets that a player cannot reach. */
void survey_goals(Survey *survey);

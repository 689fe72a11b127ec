/* forecast.h: the heights that sectors are about to pass through, and would if a trigger were set off. */
#pragma once
#include "bots/mind.h"

/* The most room that a sector will offer, at one time or another. */
typedef struct {
    int sector;
    float lowest_floor, highest_floor, ceiling;
} Reach;

typedef ARRAY(Reach) Reaches;

/* Working space. All zeros is ready. */
typedef struct {
    ARRAY(SectorState) sectors; /* each at its lowest floor and highest ceiling */
    ARRAY(float) lifted_floors;
    ARRAY(SectorState) high_sectors;
    Reaches undo;
    Sim trial; /* a world with only sectors in it, on which triggers are tried */
} Forecast;

/* What a trigger would do. */
typedef struct {
    bool exits;
    bool lasts;    /* what it moves stays moved */
    float seconds; /* otherwise, about how long there is to get there */
} Promise;

/* From what is moving now, or has been set off and is yet to. */
void forecast_update(Forecast *forecast, const Self *self);
void forecast_free(Forecast *forecast);

/* The walker, in the forecast's heights. */
NavWalker forecast_walker(const Forecast *forecast, const Self *self);
/* With each floor at its highest instead. It lasts until the next call. */
NavWalker forecast_high_walker(Forecast *forecast, const Self *self);

/* Whether the trigger would do nothing just now, because what it moves has yet to come back. */
bool forecast_is_busy(Forecast *forecast, const Self *self, Firing firing);

/* Adds to `reaches` one for each sector that the trigger would move. */
Promise forecast_try(Forecast *forecast, Firing firing, Reaches *reaches);

/* Widens the forecast, until forecast_retract. */
void forecast_suppose(Forecast *forecast, Reach reach);
void forecast_retract(Forecast *forecast);

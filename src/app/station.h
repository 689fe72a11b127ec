/* station.h: all that belongs to one local player: their input, their view, and what is drawn over it. */
#pragma once
#include "app/pilot.h"
#include "app/viewpoint.h"
#include "match/match.h"
#include "ui/hud.h"

/* Set the first two members, and call station_enter before anything else. */
typedef struct {
    const Settings *settings;
    int player;
    bool shares_screen;
    int maps_entered; /* as the match had it when this last entered one */

    Input input;
    Pilot pilot;
    Viewpoint viewpoint;
    Automap automap;
    Captions captions;
} Station;

/* Call when a game has been started or loaded, or has gone on to a map. */
void station_enter(Station *station, Match *match);
void station_free(Station *station);

/* Call once a frame during play, before its ticks. */
void station_advance(Station *station, const Sim *sim, float seconds);

Command station_take_command(Station *station, const Sim *sim);
/* Call after each tick, with the match's own sim or a prediction of it. */
void station_follow(Station *station, Match *match, const Sim *sim);

/* A live view looks where the player's input has turned it since the last tick. */
Scene station_scene(const Station *station, const Sim *sim, float blend, bool is_live);
/* `light` is the brightness of the weapon in the hand. A small view needs some magnification. */
void station_draw(Station *station, Page page, const Scene *scene, vec3s light, float magnification);

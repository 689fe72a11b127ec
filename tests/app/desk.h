/* desk.h: a stage that is played through a station, frame by frame, as the loop would. */
#pragma once
#include "app/station.h"
#include "match/pacer.h"
#include "support/stage.h"

static Stage *stage;
static Settings settings;
static Station station;
static Pacer pacer;

static inline void desk_sit(Stage *opened)
{
    station_free(&station);
    stage = opened;
    settings = *settings_defaults();
    station = (Station){&settings};
    pacer = (Pacer){0};
    station_enter(&station, &stage->match);
    station_advance(&station, stage->sim, 0.0f);
}

static inline int desk_leave(void **state)
{
    station_free(&station);
    return stage_close(state);
}

static inline void desk_frame(double seconds)
{
    station_advance(&station, stage->sim, (float)seconds);
    for (int due = pacer_advance(&pacer, seconds); due > 0; due--) {
        match_tick(&stage->match, station_take_command(&station, stage->sim));
        station_follow(&station, &stage->match, stage->sim);
    }
}

/* A frame to a tick. */
static inline void desk_play(int ticks)
{
    for (int i = 0; i < ticks; i++) desk_frame(1.0 / TICK_RATE + 1e-9);
}

static inline Scene desk_scene(void)
{
    return station_scene(&station, stage->sim, 1.0f, true);
}

static inline void send(SDL_Event event)
{
    input_handle(&station.input, &event);
}

static inline void set_key(SDL_Scancode key, bool is_down)
{
    send((SDL_Event){.key = {is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

/* Within one frame. */
static inline void tap_key(SDL_Scancode key)
{
    set_key(key, true);
    set_key(key, false);
}

static inline void move_mouse(int x, int y)
{
    send((SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = x, .yrel = y}});
}

static inline void turn_wheel(int up)
{
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = up}});
}

/* pilot.h: turns a local player's input into commands. */
#pragma once
#include "app/input.h"
#include "game/sim.h"
#include "settings/settings.h"

/* All zeros is at rest. */
typedef struct {
    vec2s turn;        /* degrees of yaw and pitch that no command has carried yet */
    float key_seconds; /* for which keys have been turning the view */
    bool is_crouched;  /* by a toggle */
} Pilot;

/* The degrees of yaw and pitch that mouse, keys and stick ask for over one frame. */
vec2s pilot_take_look(Pilot *pilot, Input *input, const Settings *settings, float seconds);

/* The yaw and pitch to show now, ahead of the next tick. */
vec2s pilot_view(const Pilot *pilot, const Actor *actor);
Command pilot_take_command(Pilot *pilot, Input *input, const Settings *settings, const Sim *sim, int player);

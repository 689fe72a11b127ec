/* input.h: turns the keyboard and the mouse into commands. Keys go by their place, so any layout works. */
#pragma once
#include "game/sim.h"
#include "ui/hud.h"
#include "ui/pause.h"

#include <SDL.h>

/* All zeros has nothing held. */
typedef struct {
    bool is_held[SDL_NUM_SCANCODES + SDL_BUTTON_X2 + 1]; /* keys, then mouse buttons */
    uint16_t tapped; /* buttons pressed since the last command, even if let go again */
    int weapon, wheel;
    vec2s turn; /* degrees of yaw and pitch that no command has carried yet */
} Input;

extern const ControlHint INPUT_HINTS[];
extern const int INPUT_HINT_COUNT;
/* As the player's keyboard layout has them. Needs an open window. */
SpellKeys input_spell_keys(void);

void input_handle(Input *input, const SDL_Event *event);
/* Applies the turning keys over a frame. */
void input_advance(Input *input, const Sim *sim, float seconds);

/* The yaw and pitch to show now, ahead of the next tick. */
vec2s input_view(const Input *input, const Actor *actor);
Command input_take_command(Input *input, const Sim *sim);

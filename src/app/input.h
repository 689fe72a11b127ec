/* input.h: what one local player is pressing, in terms of the controls that the settings bind. */
#pragma once
#include "settings/controls.h"

#include <SDL.h>

typedef enum { DEVICE_NONE, DEVICE_KEYS, DEVICE_PAD } DeviceKind;

/* The keyboard and the mouse together, or one gamepad. */
typedef struct {
    DeviceKind kind;
    SDL_JoystickID pad;
    bool flips_look; /* up and down are the other way from the settings */
} Device;

static inline bool device_equals(Device a, Device b)
{
    return a.kind == b.kind && (a.kind != DEVICE_PAD || a.pad == b.pad);
}

/* With its bindings set, all zeros has nothing held and listens to every device. */
typedef struct {
    const Bindings *bindings;
    const Device *own;  /* the one that it listens to; NULL for all */
    SDL_JoystickID pad; /* the last one used */
    bool uses_pad;      /* rather than keys or mouse, at the last press */

    bool is_down[BINDING_KIND_COUNT][BINDING_CODE_LIMIT];
    float tilts[2 * SDL_CONTROLLER_AXIS_MAX]; /* from 0 to 1, by a BINDING_PAD_AXIS code */
    int presses[CONTROL_COUNT];               /* not yet taken */
    vec2s motion;                             /* of the mouse, in counts; not yet taken */
    bool doubts_motion;
} Input;

void input_handle(Input *input, const SDL_Event *event);
/* Lets go of everything, and ignores the mouse until its motion is next taken: capturing it makes it jump. */
void input_release(Input *input);

bool input_is_held(const Input *input, Control control);
/* True once for each press, however short. */
bool input_take_press(Input *input, Control control);
vec2s input_take_motion(Input *input);

/* -1, 0 or 1, by keys and buttons alone. */
float input_keys(const Input *input, Control more, Control less);
/* From -1 to 1, by sticks and triggers alone, with no dead zone. */
float input_tilt(const Input *input, Control more, Control less);

/* Whether the event is the unplugging of the pad that is being played with. Ask before handling it. */
bool input_loses_pad(const Input *input, const SDL_Event *event);

/* Where the event comes from; none unless it is about a key, a button, a stick or the mouse. */
Device input_device_of(const SDL_Event *event);
/* What the event presses, to be bound; otherwise nothing. A stick goes on pressing while it moves. */
Binding input_press_of(const SDL_Event *event);
KeyNamer input_name_key;

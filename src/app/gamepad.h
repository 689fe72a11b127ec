/* gamepad.h: keeps every gamepad open as they come and go, and shapes what their sticks say. */
#pragma once
#include "base/vec.h"

#include <SDL.h>

/* Where there is no support for them, there are simply none. SDL_Quit closes them. */
void gamepads_start(void);
/* Call with every event. */
void gamepads_handle(const SDL_Event *event);

/* The same direction, with a length that rises from 0 at the dead zone to 1 just short of the rim, and is
 * then raised to the power `curve`. */
vec2s gamepad_shape_stick(vec2s stick, float dead_zone, float curve);

/* Strengths are from 0 to 1. Nothing happens if the pad has gone, or has no motors. */
void gamepad_rumble(SDL_JoystickID pad, float heavy, float light);

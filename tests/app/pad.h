/* pad.h: a virtual gamepad. */
#pragma once
#include "base/vec.h"

#include <SDL.h>

static inline int pad_note_rumble(void *strongest, Uint16 heavy, Uint16 light)
{
    (void)light;
    if (strongest) *(int *)strongest = int_max(*(int *)strongest, heavy);
    return 0;
}

/* Returns its device index. `strongest_rumble` may be NULL. */
static inline int pad_attach(int *strongest_rumble)
{
    return SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
        SDL_CONTROLLER_BUTTON_MAX, .userdata = strongest_rumble, .Rumble = pad_note_rumble});
}

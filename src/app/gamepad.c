#include "app/gamepad.h"

/* Worn sticks do not reach their rim. */
static const float FULL_TILT = 0.95f;

enum { RUMBLE_MS = 110 };

static void open_once(int device)
{
    if (!SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
        SDL_GameControllerOpen(device);
}

void gamepads_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    /* Some may have come while the editor had the events. */
    for (int device = 0; device < SDL_NumJoysticks(); device++) open_once(device);
}

void gamepads_handle(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) open_once(event->cdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
}

vec2s gamepad_shape_stick(vec2s stick, float dead_zone, float curve)
{
    float tilt = glms_vec2_norm(stick);
    if (tilt <= dead_zone) return v2(0, 0);
    return glms_vec2_scale(stick,
                           powf(glm_min((tilt - dead_zone) / (FULL_TILT - dead_zone), 1.0f), curve) / tilt);
}

void gamepad_rumble(SDL_JoystickID pad, float heavy, float light)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(pad);
    if (controller && heavy + light > 0.0f)
        SDL_GameControllerRumble(controller, (Uint16)(glm_clamp_zo(heavy) * UINT16_MAX),
                                 (Uint16)(glm_clamp_zo(light) * UINT16_MAX), RUMBLE_MS);
}

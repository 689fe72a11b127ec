#include "app/gamepad.h"

/* Worn sticks do not reach their rim. */
static const float FULL_TILT = 0.95f;

enum { RUMBLE_MS = 110 };

void gamepads_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepads_handle(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event->cdevice.which);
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

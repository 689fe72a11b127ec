#include "app/input.h"

#include <string.h>

_Static_assert((int)SDL_NUM_SCANCODES <= (int)BINDING_CODE_LIMIT, "every key can be bound");

/* An axis as a button. The gap between the two keeps a trembling finger from pressing it twice. */
static const float PRESSING_TILT = 0.3f, RELEASING_TILT = 0.2f, DELIBERATE_TILT = 0.6f;

static float tilt_of(const SDL_Event *event)
{
    return glm_min(fabsf((float)event->caxis.value) / SDL_JOYSTICK_AXIS_MAX, 1.0f);
}

static Binding wheel_binding(const SDL_MouseWheelEvent *wheel)
{
    if (wheel->x == 0 && wheel->y == 0) return (Binding){0};
    return (Binding){BINDING_WHEEL, wheel->y != 0 ? wheel->y < 0 : 2 + (wheel->x > 0)};
}

/* What the event is about, whether it is pressed or let go. */
static Binding binding_of(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.repeat || event->key.keysym.scancode == SDL_SCANCODE_UNKNOWN) return (Binding){0};
        return (Binding){BINDING_KEY, (uint16_t)event->key.keysym.scancode};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return (Binding){BINDING_MOUSE, event->button.button};
    case SDL_MOUSEWHEEL: return wheel_binding(&event->wheel);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return (Binding){BINDING_PAD_BUTTON, event->cbutton.button};
    case SDL_CONTROLLERAXISMOTION:
        return (Binding){BINDING_PAD_AXIS, (uint16_t)(2 * event->caxis.axis + (event->caxis.value > 0))};
    default: return (Binding){0};
    }
}

Device input_device_of(const SDL_Event *event)
{
    Binding binding = binding_of(event);
    if (binding.kind == BINDING_PAD_AXIS) return (Device){DEVICE_PAD, event->caxis.which};
    if (binding.kind == BINDING_PAD_BUTTON) return (Device){DEVICE_PAD, event->cbutton.which};
    return (Device){binding.kind != BINDING_NONE || event->type == SDL_MOUSEMOTION ? DEVICE_KEYS
                                                                                   : DEVICE_NONE};
}

Binding input_press_of(const SDL_Event *event)
{
    bool lets_go = event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP ||
                   event->type == SDL_CONTROLLERBUTTONUP ||
                   (event->type == SDL_CONTROLLERAXISMOTION && tilt_of(event) < DELIBERATE_TILT);
    return lets_go ? (Binding){0} : binding_of(event);
}

const char *input_name_key(int code)
{
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
}

static void set_down(Input *input, Binding binding, bool is_down)
{
    bool *was_down = &input->is_down[binding.kind][binding.code];
    for (Control control = 0; is_down && !*was_down && control < CONTROL_COUNT; control++)
        input->presses[control] += bindings_has(input->bindings, control, binding);
    *was_down = is_down && binding.kind != BINDING_WHEEL;
}

static void set_tilt(Input *input, Binding binding, float tilt)
{
    input->tilts[binding.code] = tilt;
    set_down(input, binding,
             tilt > (input->is_down[binding.kind][binding.code] ? RELEASING_TILT : PRESSING_TILT));
}

static void release_pad(Input *input)
{
    memset(input->is_down[BINDING_PAD_BUTTON], 0, sizeof input->is_down[0]);
    memset(input->is_down[BINDING_PAD_AXIS], 0, sizeof input->is_down[0]);
    memset(input->tilts, 0, sizeof input->tilts);
}

/* A press on another pad takes over, but that pad's idle trembling does not. */
static bool accept_pad(Input *input, SDL_JoystickID pad, bool is_press)
{
    if (pad != input->pad && (is_press || !input->uses_pad)) {
        release_pad(input);
        input->pad = pad;
    }
    return pad == input->pad;
}

static void handle_binding(Input *input, Binding binding, const SDL_Event *event)
{
    bool is_press = input_press_of(event).kind != BINDING_NONE, is_axis = binding.kind == BINDING_PAD_AXIS;
    if (binding_is_on_pad(binding) && !accept_pad(input, input_device_of(event).pad, is_press)) return;
    if (is_press) input->uses_pad = binding_is_on_pad(binding);
    if (is_axis) {
        set_tilt(input, (Binding){binding.kind, binding.code ^ 1}, 0.0f);
        set_tilt(input, binding, tilt_of(event));
    } else {
        set_down(input, binding, is_press);
    }
}

void input_handle(Input *input, const SDL_Event *event)
{
    Device device = input_device_of(event);
    if (input->own && device.kind != DEVICE_NONE && !device_equals(device, *input->own)) return;
    Binding binding = binding_of(event);
    if (binding.kind != BINDING_NONE) handle_binding(input, binding, event);
    if (event->type == SDL_MOUSEMOTION && !input->doubts_motion)
        input->motion =
            glms_vec2_add(input->motion, v2((float)event->motion.xrel, (float)event->motion.yrel));
    if (event->type == SDL_CONTROLLERDEVICEREMOVED && event->cdevice.which == input->pad) {
        release_pad(input);
        input->uses_pad = false;
    }
    if (event->type != SDL_WINDOWEVENT) return;
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) input_release(input);
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) input->doubts_motion = true;
}

void input_release(Input *input)
{
    *input = (Input){input->bindings, input->own, input->pad, input->uses_pad, .doubts_motion = true};
}

bool input_loses_pad(const Input *input, const SDL_Event *event)
{
    return event->type == SDL_CONTROLLERDEVICEREMOVED && input->uses_pad &&
           event->cdevice.which == input->pad;
}

static bool is_down(const Input *input, Control control, bool counts_axes)
{
    array_each (const Binding, binding, &input->bindings->of[control])
        if (input->is_down[binding->kind][binding->code] &&
            (counts_axes || binding->kind != BINDING_PAD_AXIS))
            return true;
    return false;
}

bool input_is_held(const Input *input, Control control)
{
    return is_down(input, control, true);
}

bool input_take_press(Input *input, Control control)
{
    if (input->presses[control] == 0) return false;
    input->presses[control]--;
    return true;
}

vec2s input_take_motion(Input *input)
{
    vec2s motion = input->motion;
    input->motion = v2(0, 0);
    input->doubts_motion = false;
    return motion;
}

float input_keys(const Input *input, Control more, Control less)
{
    return (float)(is_down(input, more, false) - is_down(input, less, false));
}

static float tilt_towards(const Input *input, Control control)
{
    float tilt = 0.0f;
    array_each (const Binding, binding, &input->bindings->of[control])
        if (binding->kind == BINDING_PAD_AXIS) tilt = glm_max(tilt, input->tilts[binding->code]);
    return tilt;
}

float input_tilt(const Input *input, Control more, Control less)
{
    return tilt_towards(input, more) - tilt_towards(input, less);
}

#include "app/input.h"

#define MOUSE(button) (SDL_NUM_SCANCODES + (button))

static const float DEGREES_PER_MOUSE_COUNT = 0.075f;

typedef struct {
    int key;
    Button button;
} ButtonBinding;

static const ButtonBinding BUTTON_BINDINGS[] = {
    {MOUSE(SDL_BUTTON_LEFT), BUTTON_FIRE},
    {SDL_SCANCODE_RCTRL, BUTTON_FIRE},
    {MOUSE(SDL_BUTTON_RIGHT), BUTTON_ALT_FIRE},
    {SDL_SCANCODE_E, BUTTON_USE},
    {SDL_SCANCODE_R, BUTTON_RELOAD},
    {SDL_SCANCODE_Q, BUTTON_SPELL_1},
    {SDL_SCANCODE_F, BUTTON_SPELL_2},
    {SDL_SCANCODE_G, BUTTON_SPELL_3},
    {SDL_SCANCODE_V, BUTTON_SPELL_4},
    {SDL_SCANCODE_SPACE, BUTTON_JUMP},
    {SDL_SCANCODE_LCTRL, BUTTON_CROUCH},
    {SDL_SCANCODE_C, BUTTON_CROUCH},
    {SDL_SCANCODE_LSHIFT, BUTTON_SPRINT},
    {SDL_SCANCODE_RSHIFT, BUTTON_SPRINT},
    {SDL_SCANCODE_F9, BUTTON_POSSESS},
};

const ControlHint INPUT_HINTS[] = {
    {"W A S D", "Move"},          {"Mouse, arrows", "Look"}, {"Left, right button", "Attack, alternate"},
    {"Q F G V", "Spells"},        {"R", "Reload"},           {"1 to 9, wheel", "Weapons"},
    {"E", "Open, press"},         {"Shift", "Sprint"},       {"Space", "Jump"},
    {"Ctrl, C", "Crouch, slide"}, {"F3", "Statistics"},      {"F4", "Quality"},
    {"F11", "Full screen"},       {"Esc, click", "Resume"},  {"F10", "Quit"},
};
const int INPUT_HINT_COUNT = COUNT_OF(INPUT_HINTS);

SpellKeys input_spell_keys(void)
{
    SpellKeys keys = {0};
    for (int i = 0; i < COUNT_OF(BUTTON_BINDINGS); i++)
        for (int place = 0; place < SPELL_LIMIT; place++)
            if ((int)BUTTON_BINDINGS[i].button == BUTTON_SPELL_1 << place)
                SDL_utf8strlcpy(keys.names[place],
                                SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)BUTTON_BINDINGS[i].key)),
                                sizeof keys.names[place]);
    return keys;
}

static void set_key(Input *input, int key, bool is_down)
{
    if (key >= COUNT_OF(input->is_held)) return;
    input->is_held[key] = is_down;
    if (!is_down) return;
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9) input->weapon = key - SDL_SCANCODE_1 + 1;
    for (int i = 0; i < COUNT_OF(BUTTON_BINDINGS); i++)
        if (BUTTON_BINDINGS[i].key == key) input->tapped |= BUTTON_BINDINGS[i].button;
}

void input_handle(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: set_key(input, event->key.keysym.scancode, event->type == SDL_KEYDOWN); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_key(input, MOUSE(event->button.button), event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL: input->wheel -= event->wheel.y; break;
    case SDL_MOUSEMOTION:
        input->turn = v2_along(input->turn, v2((float)-event->motion.xrel, (float)event->motion.yrel),
                               DEGREES_PER_MOUSE_COUNT);
        break;
    default: break;
    }
}

static float axis(const Input *input, SDL_Scancode more, SDL_Scancode less)
{
    return (float)(input->is_held[more] - input->is_held[less]);
}

vec2s input_view(const Input *input, const Actor *actor)
{
    return v2(actor_yaw(actor) + input->turn.x,
              glm_clamp(actor->pitch + input->turn.y, -STEEPEST_PITCH, STEEPEST_PITCH));
}

void input_advance(Input *input, const Sim *sim, float seconds)
{
    const Actor *actor = world_player_actor(&sim->world, 0);
    vec2s keys = v2(axis(input, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                    axis(input, SDL_SCANCODE_DOWN, SDL_SCANCODE_UP) / 2.0f);
    input->turn = v2_along(input->turn, keys, actor_def(sim->defs, actor)->physics.turn_speed * seconds);
    if (!actor_is(actor, ACTOR_ALIVE)) input->turn = v2(0, 0);
}

/* Each notch is a press of its own, with a tick's release between two. */
static uint16_t take_wheel(Input *input, const Sim *sim)
{
    if (input->wheel == 0 ||
        sim->world.players.items[0].spent_buttons & (BUTTON_NEXT_WEAPON | BUTTON_PREVIOUS_WEAPON))
        return 0;
    int way = input->wheel > 0 ? 1 : -1;
    input->wheel -= way;
    return way > 0 ? BUTTON_NEXT_WEAPON : BUTTON_PREVIOUS_WEAPON;
}

Command input_take_command(Input *input, const Sim *sim)
{
    const Actor *actor = world_player_actor(&sim->world, 0);
    vec2s view = input_view(input, actor);
    Command command = {.forward = command_speed(axis(input, SDL_SCANCODE_W, SDL_SCANCODE_S)),
                       .left = command_speed(axis(input, SDL_SCANCODE_A, SDL_SCANCODE_D)),
                       .yaw = command_angle(view.x),
                       .pitch = command_angle(view.y),
                       .buttons = input->tapped | take_wheel(input, sim),
                       .weapon = (uint8_t)input->weapon};
    for (int i = 0; i < COUNT_OF(BUTTON_BINDINGS); i++)
        if (input->is_held[BUTTON_BINDINGS[i].key]) command.buttons |= BUTTON_BINDINGS[i].button;
    input->tapped = 0;
    input->weapon = 0;
    input->turn =
        v2(trig_wrap(view.x - command_degrees(command.yaw)), view.y - command_degrees(command.pitch));
    return command;
}

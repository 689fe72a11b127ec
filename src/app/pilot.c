#include "app/pilot.h"

#include "app/gamepad.h"

static const float DEGREES_PER_MOUSE_COUNT = 0.075f, KEY_DEGREES_PER_SECOND = 180.0f;
/* Keys start turning slowly, so that a tap can aim. */
static const float KEY_TAP_SPEED = 0.3f, KEY_RAMP_SECONDS = 0.2f;

static const struct {
    Control control;
    Button button;
    bool is_counted; /* the world acts once on a press, so each has to reach it apart from the last */
} BUTTONS[] = {
    {CONTROL_FIRE, BUTTON_FIRE},
    {CONTROL_ALT_FIRE, BUTTON_ALT_FIRE},
    {CONTROL_USE, BUTTON_USE},
    {CONTROL_JUMP, BUTTON_JUMP},
    {CONTROL_RELOAD, BUTTON_RELOAD},
    {CONTROL_SPELL_1, BUTTON_SPELL_1},
    {CONTROL_SPELL_1 + 1, BUTTON_SPELL_2},
    {CONTROL_SPELL_1 + 2, BUTTON_SPELL_3},
    {CONTROL_SPELL_1 + 3, BUTTON_SPELL_4},
    {CONTROL_POSSESS, BUTTON_POSSESS},
    {CONTROL_NEXT_WEAPON, BUTTON_NEXT_WEAPON, true},
    {CONTROL_PREVIOUS_WEAPON, BUTTON_PREVIOUS_WEAPON, true},
    {CONTROL_LAST_WEAPON, BUTTON_LAST_WEAPON, true},
};

static vec2s mouse_look(Input *input, const InputSettings *settings)
{
    vec2s motion = input_take_motion(input);
    float vertical = percent(settings->mouse_vertical_speed) * (settings->inverts_mouse ? -1.0f : 1.0f);
    return glms_vec2_scale(v2(-motion.x, motion.y * vertical),
                           DEGREES_PER_MOUSE_COUNT * percent(settings->mouse_speed));
}

/* The area under the ramp of speed, so that the angle does not depend on the frame rate. */
static float key_travel(float seconds)
{
    float ramped = glm_min(seconds, KEY_RAMP_SECONDS);
    return seconds - (1.0f - KEY_TAP_SPEED) * ramped * (1.0f - ramped / (2.0f * KEY_RAMP_SECONDS));
}

static vec2s key_look(Pilot *pilot, const Input *input, const InputSettings *settings, float seconds)
{
    vec2s keys = v2(input_keys(input, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT),
                    input_keys(input, CONTROL_LOOK_DOWN, CONTROL_LOOK_UP) / 2.0f);
    float travel = key_travel(pilot->key_seconds + seconds) - key_travel(pilot->key_seconds);
    pilot->key_seconds =
        glms_vec2_norm2(keys) > 0.0f ? glm_min(pilot->key_seconds + seconds, KEY_RAMP_SECONDS) : 0.0f;
    return glms_vec2_scale(keys, KEY_DEGREES_PER_SECOND * percent(settings->key_turn_speed) * travel);
}

static vec2s stick_look(const Input *input, const GamepadSettings *settings, float seconds)
{
    vec2s stick = gamepad_shape_stick(v2(input_tilt(input, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT),
                                         input_tilt(input, CONTROL_LOOK_DOWN, CONTROL_LOOK_UP)),
                                      percent(settings->look_dead_zone), settings->curve);
    bool is_inverted = settings->is_inverted != (input->own && input->own->flips_look);
    stick.y *= percent(settings->vertical_speed) * (is_inverted ? -1.0f : 1.0f);
    return glms_vec2_scale(stick, (float)settings->turn_speed * seconds);
}

vec2s pilot_take_look(Pilot *pilot, Input *input, const Settings *settings, float seconds)
{
    return glms_vec2_add(
        glms_vec2_add(mouse_look(input, &settings->input), key_look(pilot, input, &settings->input, seconds)),
        stick_look(input, &settings->gamepad, seconds));
}

vec2s pilot_view(const Pilot *pilot, const Actor *actor)
{
    return v2(actor_yaw(actor) + pilot->turn.x,
              glm_clamp(actor->pitch + pilot->turn.y, -STEEPEST_PITCH, STEEPEST_PITCH));
}

/* Forward and left. Where two keys together are faster than one, a stick's circle is stretched to match. */
static vec2s wished_motion(const Input *input, const GamepadSettings *settings, bool has_fast_diagonals)
{
    vec2s stick = gamepad_shape_stick(
        v2(input_tilt(input, CONTROL_FORWARD, CONTROL_BACK), input_tilt(input, CONTROL_LEFT, CONTROL_RIGHT)),
        percent(settings->move_dead_zone), 1.0f);
    float longer = glm_max(fabsf(stick.x), fabsf(stick.y));
    if (has_fast_diagonals && longer > 0.0f) stick = glms_vec2_scale(stick, glms_vec2_norm(stick) / longer);
    return glms_vec2_add(stick, v2(input_keys(input, CONTROL_FORWARD, CONTROL_BACK),
                                   input_keys(input, CONTROL_LEFT, CONTROL_RIGHT)));
}

/* A press too short to be held at a tick still counts for that tick. */
static bool take_hold(Input *input, Control control)
{
    bool is_held = input->presses[control] > 0 || input_is_held(input, control);
    input->presses[control] = 0;
    return is_held;
}

static uint16_t take_buttons(Pilot *pilot, Input *input, const InputSettings *settings, const Player *player)
{
    uint16_t buttons = settings->switches_on_pickup ? 0 : BUTTON_KEEP_WEAPON;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (BUTTONS[i].is_counted
                ? !(player->spent_buttons & BUTTONS[i].button) && input_take_press(input, BUTTONS[i].control)
                : take_hold(input, BUTTONS[i].control))
            buttons |= BUTTONS[i].button;
    if (take_hold(input, CONTROL_SPRINT) != settings->always_runs) buttons |= BUTTON_SPRINT;

    if (!settings->toggles_crouch)
        pilot->is_crouched = take_hold(input, CONTROL_CROUCH);
    else if (input_take_press(input, CONTROL_CROUCH))
        pilot->is_crouched = !pilot->is_crouched;
    return buttons | (pilot->is_crouched ? BUTTON_CROUCH : 0);
}

Command pilot_take_command(Pilot *pilot, Input *input, const Settings *settings, const Sim *sim, int player)
{
    const Actor *actor = world_player_actor(&sim->world, player);
    vec2s view = pilot_view(pilot, actor);
    if (take_hold(input, CONTROL_LEVEL_VIEW)) view.y = 0.0f;
    vec2s motion =
        wished_motion(input, &settings->gamepad, actor_def(sim->defs, actor)->physics.has_fast_diagonals);
    Command command = {.forward = command_speed(motion.x),
                       .left = command_speed(motion.y),
                       .yaw = command_angle(view.x),
                       .pitch = command_angle(view.y),
                       .buttons =
                           take_buttons(pilot, input, &settings->input, &sim->world.players.items[player])};
    for (Control control = CONTROL_WEAPON_1; control < CONTROL_AUTOMAP && !command.weapon; control++)
        if (input_take_press(input, control)) command.weapon = (uint8_t)(control - CONTROL_WEAPON_1 + 1);
    pilot->turn =
        v2(trig_wrap(view.x - command_degrees(command.yaw)), view.y - command_degrees(command.pitch));
    return command;
}

#include "bots/controls.h"

static const float DEGREES_PER_TICK = 15.0f, STEERING_SECONDS = 0.05f, LEAST_TURNING_SPEED = 1.0f;

/* Returns whether it gets there. */
static bool turn_towards(float *angle, float wanted)
{
    float turn = trig_wrap(wanted - *angle);
    *angle += glm_clamp(turn, -DEGREES_PER_TICK, DEGREES_PER_TICK);
    return fabsf(turn) <= DEGREES_PER_TICK;
}

static vec2s fastest_stride(const PhysicsDef *physics)
{
    return v2(1.0f, physics->has_fast_diagonals ? physics->side_speed : 0.0f);
}

float controls_top_speed(const PhysicsDef *physics)
{
    return physics->run_speed * glms_vec2_norm(fastest_stride(physics));
}

vec2s controls_fastest_facing(const PhysicsDef *physics, vec2s way)
{
    return glms_vec2_normalize(trig_rotate(way, v2(1.0f, -fastest_stride(physics).y)));
}

static float drag_of(const PhysicsDef *physics)
{
    return glm_max(physics->walking_drag > 0.0f ? physics->walking_drag : physics->drag, 0.1f);
}

/* Drag is slow to bring a body to the velocity that it asks for, so it asks for more. */
static vec2s stick_for(const PhysicsDef *physics, vec2s wanted, vec2s velocity, vec2s facing)
{
    float boost = glm_max(1.0f / (drag_of(physics) * STEERING_SECONDS) - 1.0f, 0.0f);
    vec2s wish = v2_along(wanted, glms_vec2_sub(wanted, velocity), boost);
    vec2s stick = v2(glms_vec2_dot(wish, facing) / (physics->run_speed + 1e-6f),
                     glms_vec2_cross(facing, wish) / (physics->run_speed * physics->side_speed + 1e-6f));
    float most =
        physics->has_fast_diagonals ? glm_max(fabsf(stick.x), fabsf(stick.y)) : glms_vec2_norm(stick);
    return glms_vec2_divs(stick, glm_max(most, 1.0f));
}

vec2s controls_next_velocity(const PhysicsDef *physics, vec2s wanted, vec2s velocity, float grip)
{
    vec2s facing = controls_fastest_facing(physics, wanted),
          stick = stick_for(physics, wanted, velocity, facing);
    vec2s wish =
        glms_vec2_scale(trig_rotate(v2(stick.x, stick.y * physics->side_speed), facing), physics->run_speed);
    float drag = drag_of(physics) * grip * TICK_SECONDS;
    return glms_vec2_lerp(wish, velocity, glm_max((2.0f - drag) / (2.0f + drag), 0.0f));
}

Command controls_command(const Self *self, Intent intent)
{
    const Actor *actor = self->actor;
    float yaw = actor_yaw(actor), pitch = actor->pitch;
    if (glms_vec3_norm2(intent.look) == 0.0f)
        intent.look = v2_with_z(
            glms_vec2_norm(intent.velocity) > LEAST_TURNING_SPEED ? intent.velocity : actor->facing, 0.0f);
    bool is_aimed = turn_towards(&yaw, trig_yaw_of(v3_xy(intent.look)));
    is_aimed &= turn_towards(&pitch, trig_pitch_of(intent.look));

    vec2s stick = stick_for(&self->def->physics, intent.velocity, v3_xy(actor->velocity), trig_heading(yaw));
    Command command = {command_speed(stick.x), command_speed(stick.y), command_angle(yaw),
                       command_angle(pitch), BUTTON_SPRINT};
    if (intent.jumps && !(self->player->spent_buttons & BUTTON_JUMP)) command.buttons |= BUTTON_JUMP;
    /* A press counts once, so one that has been acted on is let go. */
    if (intent.weapon != NONE && intent.weapon != actor->weapon_slot)
        command.weapon = (uint8_t)self->def->inventory.items[intent.weapon].slot;
    if (command.weapon) intent.buttons &= ~(unsigned)(BUTTON_FIRE | BUTTON_ALT_FIRE);
    if (is_aimed) command.buttons |= (uint16_t)(intent.buttons & ~(self->player->spent_buttons & BUTTON_USE));
    return command;
}

#include "bots/controls.h"

static const float DEGREES_PER_TICK = 15.0f, STEERING_SECONDS = 0.05f, LEAST_TURNING_SPEED = 1.0f;

/* Returns whether it gets there. */
static bool turn_towards(float *angle, float wanted)
{
    float turn = trig_wrap(wanted - *angle);
    *angle += glm_clamp(turn, -DEGREES_PER_TICK, DEGREES_PER_TICK);
    return fabsf(turn) <= DEGREES_PER_TICK;
}

vec2s controls_wish(const PhysicsDef *physics, vec2s wanted, vec2s velocity)
{
    float boost = glm_max(1.0f / (controls_drag(physics) * STEERING_SECONDS) - 1.0f, 0.0f);
    vec2s wish = v2_along(wanted, glms_vec2_sub(wanted, velocity), boost);
    return glms_vec2_scale_as(wish, glm_min(glms_vec2_norm(wish), controls_top_speed(physics)));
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

static vec2s stick_for(const Self *self, vec2s velocity, vec2s facing)
{
    const PhysicsDef *physics = &self->def->physics;
    vec2s wish = controls_wish(physics, velocity, v3_xy(self->actor->velocity));
    vec2s stick = v2(glms_vec2_dot(wish, facing) / (physics->run_speed + 1e-6f),
                     glms_vec2_cross(facing, wish) / (physics->run_speed * physics->side_speed + 1e-6f));
    float most =
        physics->has_fast_diagonals ? glm_max(fabsf(stick.x), fabsf(stick.y)) : glms_vec2_norm(stick);
    return glms_vec2_divs(stick, glm_max(most, 1.0f));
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

    vec2s stick = stick_for(self, intent.velocity, trig_heading(yaw));
    Command command = {command_speed(stick.x), command_speed(stick.y), command_angle(yaw),
                       command_angle(pitch), BUTTON_SPRINT};
    /* A press counts once, so one that has been acted on is let go. */
    if (intent.weapon != NONE && intent.weapon != actor->weapon_slot)
        command.weapon = (uint8_t)self->def->inventory.items[intent.weapon].slot;
    else if (is_aimed)
        command.buttons |= (uint16_t)(intent.buttons & ~(self->player->spent_buttons & BUTTON_USE));
    return command;
}

#include "bots/controls.h"

static const float DEGREES_PER_TICK = 15.0f, STEERING_SECONDS = 0.05f, LEAST_TURNING_SPEED = 1.0f;

/* Returns whether it gets there. */
static bool turn_towards(float *angle, float wanted)
{
    float turn = trig_wrap(wanted - *angle);
    *angle += glm_clamp(turn, -DEGREES_PER_TICK, DEGREES_PER_TICK);
    return fabsf(turn) <= DEGREES_PER_TICK;
}

/* Drag is slow to bring it to the velocity that it asks for, so it asks for more. */
static vec2s stick_for(const Self *self, vec2s velocity, vec2s facing)
{
    const PhysicsDef *physics = &self->def->physics;
    float drag = physics->walking_drag > 0.0f ? physics->walking_drag : physics->drag;
    float boost = glm_max(1.0f / (glm_max(drag, 0.1f) * STEERING_SECONDS) - 1.0f, 0.0f);
    vec2s wish = v2_along(velocity, glms_vec2_sub(velocity, v3_xy(self->actor->velocity)), boost);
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

/* steering.h: how an AI turns and moves, once it knows where it wants to be. */
#pragma once
#include "game/sim.h"

static inline void steer_turn(Actor *actor, vec2s heading, float turn_speed)
{
    /* Over so small an angle, the chord is as long as the arc. */
    float most = turn_speed * TICK_SECONDS, chord = most * (GLM_PIf / 180.0f);
    if (glms_vec2_distance2(heading, actor->facing) <= chord * chord)
        actor->facing = heading;
    else
        actor->facing = trig_rotate(actor->facing,
                                    trig_heading(copysignf(most, glms_vec2_cross(actor->facing, heading))));
}

/* For a flier, the slope that takes it to its altitude over `floor` in `distance`. */
float steer_climb(const Sim *sim, const Actor *actor, const ActorDef *def, float floor, float distance);

/* Goes the way that it faces. */
static inline void steer_ahead(Sim *sim, const Actor *actor, const ActorDef *def, float floor, float distance,
                               float speed)
{
    vec3s direction = v2_with_z(actor->facing, 0.0f);
    if (def->physics.is_flying) {
        direction.z = steer_climb(sim, actor, def, floor, distance);
        direction = glms_vec3_normalize(direction);
    }
    sim_forces(sim, actor)->wish = glms_vec3_scale(direction, speed * sim_skill(sim)->enemy_speed);
}

/* Turns to a point on the floor and goes there. It slows for a turn, and so never swings wide of its way. */
void steer_to(Sim *sim, Actor *actor, const ActorDef *def, vec3s point, float speed);

/* A flier that has come near enough still rises or sinks to its altitude. */
void steer_hover(Sim *sim, const Actor *actor, const ActorDef *def, float floor);

/* Too near, it backs away. Otherwise it sidles, and changes its mind every few seconds. */
void steer_keep_distance(Sim *sim, const Actor *actor, const ActorDef *def, float floor, float distance);

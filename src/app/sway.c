#include "app/sway.h"

#include "game/guns.h"

/* Per second. The dip is a critically damped spring, which is deepest after 1 / DIP_RATE. */
static const float DIP_RATE = 12.0f, EASE_RATE = 10.0f, KICK_RATE = 9.0f, TREMOR_RATE = 7.0f;
/* A blast is felt this many times as far away as it hurts. */
static const float BLAST_FELT = 3.0f, JOLTING_DAMAGE = 40.0f;
static const float TILES_PER_BOB = 2.0f;
static const float DEEPEST_DIP = 2.5f; /* in landings from a jump */
static const float HAND_PER_TURN = 7.0f, HAND_PER_STRAFE = 14.0f, HAND_PER_FALL = 6.0f, HAND_REACH = 45.0f,
                   TILT_PER_SHIFT = 0.12f;

static float eased(float value, float goal, float rate)
{
    value = goal + (value - goal) * expf(-rate * TICK_SECONDS);
    return fabsf(value - goal) < 1e-4f ? goal : value;
}

static void advance_dip(Sway *sway, const Actor *actor, const ActorDef *def)
{
    if (actor_is(actor, ACTOR_GROUNDED) && sway->fall_speed > 0.0f) {
        float hardness = glm_min(sway->fall_speed / glm_max(def->physics.jump_speed, 1.0f), DEEPEST_DIP);
        sway->dip_speed = def->camera.landing_dip * hardness * DIP_RATE * GLM_Ef;
    }
    sway->fall_speed = actor_is(actor, ACTOR_GROUNDED) ? 0.0f : -actor->velocity.z;

    float decay = expf(-DIP_RATE * TICK_SECONDS),
          push = (sway->dip_speed + DIP_RATE * sway->dip) * TICK_SECONDS;
    sway->dip = (sway->dip + push) * decay;
    sway->dip_speed = (sway->dip_speed - DIP_RATE * push) * decay;
    if (fabsf(sway->dip) + fabsf(sway->dip_speed) < 1e-4f) sway->dip = sway->dip_speed = 0.0f;
}

/* The weapon trails behind the way that the view goes. */
static HandPose hand_goal(const Sway *sway, const ActorDef *def, vec2s turn, float leftwards)
{
    vec2s shift = v2(HAND_PER_TURN * turn.x + HAND_PER_STRAFE * leftwards,
                     -HAND_PER_TURN * turn.y - HAND_PER_FALL * sway->fall_speed);
    shift = glms_vec2_clamp(glms_vec2_scale(shift, def->camera.weapon_sway), -HAND_REACH, HAND_REACH);
    return (HandPose){shift, (shift.y / 2.0f - shift.x) * TILT_PER_SHIFT};
}

static float jolt_of_blast(const Sim *sim, const Event *event, vec3s where)
{
    array_each (const WeaponDef, weapon, &sim->defs->weapons)
        if (&weapon->cues == event->cues && weapon->blast.range > 0.0f && !weapon->blast.is_at_target)
            return glm_min(weapon->blast.damage.high / JOLTING_DAMAGE, 1.0f) *
                   (1.0f - glms_vec3_distance(event->position, where) / (weapon->blast.range * BLAST_FELT));
    return 0.0f;
}

float sway_jolt(const Sim *sim, const Actor *actor)
{
    const Player *player = &sim->world.players.items[actor->player - 1];
    float jolt =
        player->hurt_tick == sim->world.tick - 1 ? 0.25f + player->hurt_damage / JOLTING_DAMAGE : 0.0f;
    array_each (const Event, event, &sim->events)
        if (event->cue == CUE_FIRE) jolt = glm_max(jolt, jolt_of_blast(sim, event, actor->position));
    return glm_min(jolt, 1.0f);
}

Sway sway_advance(Sway sway, const Sim *sim, const Actor *actor, vec2s turn)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    const PhysicsDef *physics = &def->physics;
    vec2s velocity = v3_xy(actor->velocity);
    float haste = glm_clamp_zo((glms_vec2_dot(velocity, actor->facing) - physics->walk_speed) /
                               glm_max(physics->run_speed - physics->walk_speed, 0.1f));
    float leftwards =
        glm_clamp(glms_vec2_cross(actor->facing, velocity) / glm_max(physics->run_speed, 0.1f), -1.0f, 1.0f);
    advance_dip(&sway, actor, def);
    sway.widening = eased(sway.widening, def->camera.sprint_widening * haste, EASE_RATE);
    sway.roll = eased(sway.roll, -def->camera.lean * leftwards, EASE_RATE);
    sway.stride = actor->travelled / TILES_PER_BOB;
    float vigour = glm_min(glms_vec2_distance(v3_xy(actor->previous), v3_xy(actor->position)) * TICK_RATE /
                               glm_max(physics->run_speed, 0.1f),
                           1.0f);
    sway.bob = eased(sway.bob, actor_is(actor, ACTOR_GROUNDED) ? def->camera.bob * vigour : 0.0f, EASE_RATE);
    sway.tremor = glm_max(eased(sway.tremor, 0.0f, TREMOR_RATE), sway_jolt(sim, actor));
    sway.kick = eased(sway.kick, 0.0f, KICK_RATE);
    const WeaponDef *weapon = guns_fitted(sim, actor, actor_attack(sim->defs, actor));
    if (weapon && actor->strike_tick == sim->world.tick - 1) sway.kick += weapon->recoil;

    HandPose goal = hand_goal(&sway, def, turn, leftwards);
    sway.hand = (HandPose){v2(eased(sway.hand.shift.x, goal.shift.x, EASE_RATE),
                              eased(sway.hand.shift.y, goal.shift.y, EASE_RATE)),
                           eased(sway.hand.tilt, goal.tilt, EASE_RATE)};
    return sway;
}

/* In degrees. The view only rolls and sinks by it, so the crosshair stays on its mark. */
static float tremble(const Scene *scene, float tremor)
{
    float seconds = scene_seconds_since(scene, 0);
    return tremor * actor_def(scene->sim->defs, scene->viewer)->camera.shake *
           (0.6f * sinf(seconds * 47.0f) + 0.4f * sinf(seconds * 73.0f));
}

void sway_apply(Scene *scene, Sway earlier, Sway latest, const ComfortSettings *comfort)
{
    const float blend = scene->blend, hand_per_dip = 250.0f, dip_per_degree = 0.012f;
    float motion = percent(comfort->view_bob), shake = percent(comfort->shake),
          trail = percent(comfort->weapon_sway);
    Camera *camera = &scene->camera;
    float trembling = shake * tremble(scene, glm_lerp(earlier.tremor, latest.tremor, blend));
    float bob = glm_lerp(earlier.bob, latest.bob, blend) *
                (1.0f - cosf(2.0f * GLM_PIf * glm_lerp(earlier.stride, latest.stride, blend))) / 2.0f;
    float deepest = glm_max(camera->position.z - scene->viewer->position.z, 0.0f) / 2.0f;
    float dip = glm_clamp(glm_lerp(earlier.dip, latest.dip, blend), 0.0f, deepest);
    camera->position.z -= glm_min(motion * (dip + bob) + dip_per_degree * fabsf(trembling), deepest);
    camera->field_of_view += motion * glm_lerp(earlier.widening, latest.widening, blend);
    camera->roll = motion * glm_lerp(earlier.roll, latest.roll, blend) + trembling;
    camera->pitch =
        glm_max(camera->pitch - shake * glm_lerp(earlier.kick, latest.kick, blend), -STEEPEST_PITCH);

    vec2s shift = glms_vec2_lerp(earlier.hand.shift, latest.hand.shift, blend);
    shift.y += hand_per_dip * dip;
    scene->hand = (HandPose){glms_vec2_scale(shift, trail),
                             trail * glm_lerp(earlier.hand.tilt, latest.hand.tilt, blend),
                             1.0f - percent(comfort->weapon_bob)};
}

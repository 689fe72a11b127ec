#include "render/pose.h"

/* A passing pose lasts one cycle. One that repeats goes on while the attack that began it does. */
static bool is_over(const Actor *actor, const AnimationGroup *group, const Clip *clip, float seconds)
{
    if (!actor_is(actor, ACTOR_ALIVE) || seconds < clip_cycle_seconds(clip, group->playback)) return false;
    bool is_attacking = actor->cooldown > 0.0f || actor_is(actor, ACTOR_ATTACKING | ACTOR_CHARGING);
    return group->playback == PLAYBACK_ONCE || actor->pose == POSE_HURT || !is_attacking ||
           actor->attack_tick == LONG_AGO;
}

static const Frame *resting_frame(const Scene *scene, const Actor *actor, const ActorDef *def, vec3s view)
{
    const AnimationGroup *const *poses = def->visuals.poses;
    float step = glms_vec2_distance(v3_xy(actor->previous), v3_xy(actor->position));
    const AnimationGroup *group = poses[POSE_IDLE] && step < 0.1f * TICK_SECONDS && actor->pace > 0.5f
                                      ? poses[POSE_IDLE]
                                      : poses[POSE_DEFAULT];
    const Clip *clip = animation_group_clip(group, view);
    if (!clip) return NULL;

    float seconds = scene_seconds_since(scene, actor->spawn_tick);
    if (group->scales_by_speed && def->physics.run_speed > 0.0f)
        seconds = glm_max(actor->travelled - step * (1.0f - scene->blend), 0.0f) / def->physics.run_speed;
    /* Once returns to the default, which for the default is its own start. */
    return clip_frame_at(clip, group->playback == PLAYBACK_ONCE ? PLAYBACK_LOOP : group->playback, seconds);
}

/* With no animation of its own for it, a corpse gets up by dying backwards. */
static const Frame *rising_frame(const ActorDef *def, vec3s view, float seconds)
{
    const Clip *death =
        def->visuals.poses[POSE_DEATH] ? animation_group_clip(def->visuals.poses[POSE_DEATH], view) : NULL;
    return death && seconds < def->rise_time
               ? clip_frame_at(death, PLAYBACK_ONCE, death->seconds * (1.0f - seconds / def->rise_time))
               : NULL;
}

const Frame *pose_frame(const Scene *scene, const Actor *actor)
{
    const ActorDef *def = actor_def(scene->sim->defs, actor);
    if (!def->is_visible || !def->visuals.poses[POSE_DEFAULT]) return NULL;
    vec3s offset = glms_vec3_sub(scene_position(scene, actor), scene->camera.position);
    vec3s view = v2_with_z(trig_rotate(v3_xy(offset), v2(actor->facing.x, -actor->facing.y)), offset.z);

    const AnimationGroup *group = actor->pose == POSE_DEFAULT ? NULL : def->visuals.poses[actor->pose];
    const Clip *clip = group ? animation_group_clip(group, view) : NULL;
    float seconds = scene_seconds_since(scene, actor->pose_tick);
    if (clip && !is_over(actor, group, clip, seconds)) return clip_frame_at(clip, group->playback, seconds);
    const Frame *rising = actor->pose == POSE_RISE && !clip ? rising_frame(def, view, seconds) : NULL;
    return rising ? rising : resting_frame(scene, actor, def, view);
}

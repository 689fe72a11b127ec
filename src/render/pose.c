#include "render/pose.h"

static const float FADE_SECONDS = 0.12f;

/* A passing pose lasts one cycle. One that repeats goes on while the attack that began it does. */
static bool is_held(const Actor *actor, const AnimationGroup *group)
{
    bool is_attacking = actor->cooldown > 0.0f || actor_is(actor, ACTOR_ATTACKING | ACTOR_CHARGING);
    return !actor_is(actor, ACTOR_ALIVE) || (group->playback != PLAYBACK_ONCE && actor->pose != POSE_HURT &&
                                             is_attacking && actor->attack_tick != LONG_AGO);
}

static float last_step(const Actor *actor)
{
    return glms_vec2_distance(v3_xy(actor->previous), v3_xy(actor->position));
}

static float resting_seconds(const Scene *scene, const Actor *actor, const ActorDef *def,
                             const AnimationGroup *group)
{
    if (!group->scales_by_speed || def->physics.run_speed == 0.0f)
        return scene_seconds_since(scene, actor->spawn_tick);
    return glm_max(actor->travelled - last_step(actor) * (1.0f - scene->blend), 0.0f) /
           def->physics.run_speed;
}

static const Frame *resting_frame(const Scene *scene, const Actor *actor, const ActorDef *def, vec3s view)
{
    const AnimationGroup *const *poses = def->visuals.poses;
    const AnimationGroup *group =
        poses[POSE_IDLE] && last_step(actor) < 0.1f * TICK_SECONDS && actor->pace > 0.5f
            ? poses[POSE_IDLE]
            : poses[POSE_DEFAULT];
    const Clip *clip = animation_group_clip(group, view);
    if (!clip) return NULL;

    /* Once returns to the default, which for the default is its own start. */
    return clip_frame_at(clip, group->playback == PLAYBACK_ONCE ? PLAYBACK_LOOP : group->playback,
                         resting_seconds(scene, actor, def, group));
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
    if (clip && (is_held(actor, group) || seconds < clip_cycle_seconds(clip, group->playback)))
        return clip_frame_at(clip, group->playback, seconds);
    const Frame *rising = actor->pose == POSE_RISE && !clip ? rising_frame(def, view, seconds) : NULL;
    return rising ? rising : resting_frame(scene, actor, def, view);
}

static const ModelClip *clip_of(const Model *model, const AnimationGroup *group)
{
    return group ? model_find_clip(model, group->model_clip ? group->model_clip : group->name) : NULL;
}

static float moment_in(const ModelClip *clip, Playback playback, float seconds)
{
    if (playback == PLAYBACK_ONCE || clip->seconds <= 0.0f) return seconds;
    if (playback == PLAYBACK_LOOP) return fmodf(seconds, clip->seconds);
    return clip->seconds - fabsf(fmodf(seconds, 2.0f * clip->seconds) - clip->seconds);
}

static bool blend_resting(const Scene *scene, const Actor *actor, const Model *model, Pose which,
                          float weight, NodePose *pose)
{
    const ActorDef *def = actor_def(scene->sim->defs, actor);
    const AnimationGroup *group = def->visuals.poses[which];
    const ModelClip *clip = clip_of(model, group);
    if (!clip) return false;
    float seconds = resting_seconds(scene, actor, def, group);
    /* Those that were placed together do not breathe together. */
    if (actor->thing != NONE && def->ai.is_enabled) seconds += 0.37f * (float)(actor->thing % 16);
    model_blend_clip(
        model, clip,
        moment_in(clip, group->playback == PLAYBACK_ONCE ? PLAYBACK_LOOP : group->playback, seconds), weight,
        pose);
    return true;
}

void pose_model(const Scene *scene, const Actor *actor, const Model *model, NodePose *pose)
{
    const ActorDef *def = actor_def(scene->sim->defs, actor);
    model_pose_at_rest(model, pose);
    float haste =
        glm_clamp_zo(2.0f * glms_vec2_norm(v3_xy(actor->velocity)) / glm_max(def->physics.run_speed, 0.01f));
    bool can_idle = blend_resting(scene, actor, model, POSE_IDLE, 1.0f, pose);
    blend_resting(scene, actor, model, POSE_DEFAULT, can_idle ? haste : 1.0f, pose);

    const AnimationGroup *group = actor->pose == POSE_DEFAULT ? NULL : def->visuals.poses[actor->pose];
    const ModelClip *clip = clip_of(model, group), *death = clip_of(model, def->visuals.poses[POSE_DEATH]);
    float seconds = scene_seconds_since(scene, actor->pose_tick);
    if (clip) {
        float left = is_held(actor, group) ? INFINITY : clip->seconds - seconds;
        model_blend_clip(model, clip, moment_in(clip, group->playback, seconds),
                         glm_clamp_zo(glm_min(seconds, left) / FADE_SECONDS), pose);
    } else if (actor->pose == POSE_RISE && death && seconds < def->rise_time) {
        model_blend_clip(model, death, death->seconds * (1.0f - seconds / def->rise_time), 1.0f, pose);
    }
}

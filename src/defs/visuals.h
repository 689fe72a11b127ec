/* visuals.h: how an actor is drawn. */
#pragma once
#include "defs/animation.h"

typedef enum {
    BILLBOARD_NONE,
    BILLBOARD_WORLD_UP_FACING,
    BILLBOARD_WORLD_UP_OPPOSING,
    BILLBOARD_FULL_OPPOSING,
} Billboard;

/* What an actor is doing, each shown by the animation group of that name. */
typedef enum {
    POSE_DEFAULT,
    POSE_IDLE,
    POSE_ATTACK,
    POSE_HURT,
    POSE_DEATH,
    POSE_GIB,
    POSE_MELEE,
    POSE_CAST,
    POSE_RISE,
    POSE_COUNT
} Pose;

typedef struct {
    vec3s vector;
    CellRange cells;
    Clip clip;
} DirectionDef;

typedef struct {
    const char *name;
    float seconds_per_frame;
    Playback playback;
    bool scales_by_speed;
    Ref frames, frame_name;
    const char *model_clip;
    ARRAY(DirectionDef) directions;
} AnimationGroup;

typedef struct {
    vec2s size, pivot;
    Billboard billboard;
    bool is_lit, is_rounded;
    Color tint;
    Sheet sheet;
    Ref model;
    float model_scale;
    const char *sprite; /* of a WAD; its pictures have their own sizes and pivots */
    ARRAY(AnimationGroup) groups;
    const AnimationGroup *poses[POSE_COUNT]; /* NULL where the XML has none */
} VisualsDef;

extern const FieldTable VISUALS_TABLE;

void visuals_compile(VisualsDef *visuals, DefCompiler compiler);

/* The clip for a view along `camera_to_actor`, given in the actor's own frame. NULL when the group is empty.
 */
const Clip *animation_group_clip(const AnimationGroup *group, vec3s camera_to_actor);

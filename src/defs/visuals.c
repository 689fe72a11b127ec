#include "defs/visuals.h"

static const char *const BILLBOARD_NAMES[] = {"None", "WorldUpFacing", "WorldUpOpposing", "FullOpposing",
                                              NULL};
static const char *const POSE_NAMES[POSE_COUNT + 1] = {[POSE_DEFAULT] = "Walk",
                                                       [POSE_IDLE] = "Idle",
                                                       [POSE_ATTACK] = "Attack",
                                                       [POSE_HURT] = "Hurt",
                                                       [POSE_DEATH] = "Death"};

typedef struct {
    CellRange cells;
} CellsElement;

#define RECORD CellsElement
static const Field CELLS_FIELDS[] = {CELL_RANGE_FIELDS};
static const FieldTable CELLS_TABLE = {FIELD_TABLE(CELLS_FIELDS), FIELD_ORIGIN(cells.origin)};
#undef RECORD

#define RECORD DirectionDef
static const Field DIRECTION_FIELDS[] = {
    FIELD("vector", vector, "1,0,0", "From the camera to the actor, which faces +X: -1,0,0 is its front."),
    CHILD("Animation", cells, CELLS_TABLE, "The frames seen from there."),
};
static const FieldTable DIRECTION_TABLE = {FIELD_TABLE(DIRECTION_FIELDS)};
#undef RECORD

#define RECORD AnimationGroup
static const Field GROUP_FIELDS[] = {
    FIELD("name", name, "",
          "Walk, Idle, Attack, Hurt or Death. Without Walk, the first group is the default."),
    SECONDS_PER_FRAME_FIELD,
    CHOICE("playbackMode", playback, PLAYBACK_NAMES, "What follows the last frame."),
    FIELD("scaleBySpeed", scales_by_speed, "false", "Multiplies the rate by speed / runSpeed."),
    LIST("Direction", directions, DIRECTION_TABLE, "The one nearest to the view is shown."),
};
static const FieldTable GROUP_TABLE = {FIELD_TABLE(GROUP_FIELDS)};
#undef RECORD

#define RECORD VisualsDef
static const Field VISUALS_FIELDS[] = {
    FIELD("size", size, "1,1", "Of one cell, in tiles.", WITHIN(0, 256)),
    FIELD("pivot", pivot, "0.5,0.5", "The point of the cell at the actor's position; 0,0 is bottom left.",
          WITHIN(-16, 16)),
    CHOICE(
        "billboardType", billboard, BILLBOARD_NAMES,
        "Faces the actor's yaw, the camera's position, or against the camera's heading; or lies parallel to the screen."),
    FIELD("renderLit", is_lit, "false", "Otherwise it is at full brightness."),
    FIELD("renderRounded", is_rounded, "false", "Lit as if it were a cylinder."),
    FIELD("tint", tint, "255,255,255", "Multiplies the sheet's colours."),
    SHEET_FIELDS,
    SHADER_FIELD,
    LIST("AnimationGroup", groups, GROUP_TABLE, "With none, cell 0 is shown.", .is_keyed = true),
};
const FieldTable VISUALS_TABLE = {FIELD_TABLE(VISUALS_FIELDS)};
#undef RECORD

static void add_still_group(VisualsDef *visuals, Arena *arena)
{
    AnimationGroup *group = arena_new(arena, AnimationGroup, 1);
    fields_reset(&GROUP_TABLE, group);
    group->directions.items = arena_new(arena, DirectionDef, 1);
    group->directions.count = 1;
    visuals->groups.items = group;
    visuals->groups.count = 1;
}

void visuals_compile(VisualsDef *visuals, DefCompiler compiler)
{
    if (!visuals->sheet.image.name) return;
    if (visuals->groups.count == 0) add_still_group(visuals, compiler.arena);

    array_each (AnimationGroup, group, &visuals->groups) {
        array_each (DirectionDef, direction, &group->directions) {
            direction->vector = glms_vec3_normalize(direction->vector);
            direction->clip =
                clip_from_cells(compiler, visuals->sheet, direction->cells, group->seconds_per_frame);
        }
        int pose = name_index(group->name, POSE_NAMES);
        if (pose != NONE && !visuals->poses[pose]) visuals->poses[pose] = group;
    }
    if (!visuals->poses[POSE_DEFAULT]) visuals->poses[POSE_DEFAULT] = visuals->groups.items;
}

const Clip *animation_group_clip(const AnimationGroup *group, vec3s camera_to_actor)
{
    const Clip *nearest = NULL;
    float best = -INFINITY;
    array_each (const DirectionDef, direction, &group->directions) {
        float agreement = glms_vec3_dot(direction->vector, camera_to_actor);
        if (agreement > best) best = agreement, nearest = &direction->clip;
    }
    return nearest;
}

#include "defs/visuals.h"

#include "base/trig.h"
#include "defs/lettered_frames.h"
#include "defs/named_frames.h"

static const char *const BILLBOARD_NAMES[] = {"None", "WorldUpFacing", "WorldUpOpposing", "FullOpposing",
                                              NULL};
static const char *const POSE_NAMES[POSE_COUNT + 1] = {
    [POSE_DEFAULT] = "Walk", [POSE_IDLE] = "Idle",   [POSE_ATTACK] = "Attack",
    [POSE_HURT] = "Hurt",    [POSE_DEATH] = "Death", [POSE_GIB] = "Gib",
    [POSE_MELEE] = "Melee",  [POSE_CAST] = "Cast",   [POSE_RISE] = "Rise"};

typedef struct {
    CellRange cells;
} CellsElement;

#define RECORD CellsElement
static const Field CELLS_FIELDS[] = {CELL_RANGE_FIELDS};
static const FieldTable CELLS_TABLE = {FIELD_TABLE(CELLS_FIELDS), FIELD_ORIGIN(cells.origin)};
#undef RECORD

#define RECORD DirectionDef
static const Field DIRECTION_FIELDS[] = {
    FIELD("vector", vector, "1,0,0", "From the camera to the actor, which faces +X: -1,0,0 is its front.",
          WITHIN(-1e4f, 1e4f)),
    CHILD("Animation", cells, CELLS_TABLE, "The frames seen from there."),
};
static const FieldTable DIRECTION_TABLE = {FIELD_TABLE(DIRECTION_FIELDS)};
#undef RECORD

#define RECORD AnimationGroup
static const Field GROUP_FIELDS[] = {
    FIELD(
        "name", name, "",
        "Walk, Idle, Attack, Melee, Cast, Hurt, Death, Gib or Rise. Without Walk, the first group is the default."),
    SECONDS_PER_FRAME_FIELD,
    FRAME_NAME_FIELD,
    LETTERED_FRAMES_FIELD,
    FIELD("clip", model_clip, NULL, "For a model: the name of its clip; by default the group's own."),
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
    FIELD("tint", tint, "255,255,255", "Multiplies the sheet's colours; an alpha makes it see-through."),
    SHEET_FIELDS,
    FRAME_FOLDER_FIELD,
    FIELD("sprite", sprite, NULL,
          "In place of a sheet: the four letters of a WAD's sprite, shown at its own size."),
    FIELD("model", model, NULL,
          "In place of a sheet: a glTF file. A metre is a tile, and its front is glTF's +Z.",
          .target = "model"),
    FIELD("modelScale", model_scale, "1", "Scales the model.", WITHIN(1e-5f, 1e4f)),
    SHADER_FIELD,
    LIST("AnimationGroup", groups, GROUP_TABLE,
         "With none, cell 0 is shown; a model plays its clips named Walk, Idle, Attack, Hurt and Death.",
         .is_keyed = true),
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

static void add_usual_groups(VisualsDef *visuals, Arena *arena)
{
    visuals->groups.count = POSE_DEATH + 1;
    visuals->groups.items = arena_new(arena, AnimationGroup, visuals->groups.count);
    for (int pose = 0; pose <= POSE_DEATH; pose++)
        visuals->groups.items[pose] =
            (AnimationGroup){POSE_NAMES[pose], .playback = pose <= POSE_IDLE ? PLAYBACK_LOOP : PLAYBACK_ONCE};
}

static bool show_the_same(const Clip *a, const Clip *b)
{
    for (int i = 0; i < a->count; i++)
        if (a->frames[i].picture != b->frames[i].picture ||
            a->frames[i].is_mirrored != b->frames[i].is_mirrored)
            return false;
    return true;
}

/* A sprite that looks the same from the back as from the front has one direction only. */
static void spell_out_group(AnimationGroup *group, const char *sprite, DefCompiler compiler)
{
    enum { FROM_BEHIND = 5 };
    Clip front = clip_from_letters(compiler, sprite, group->frames, 1),
         back = clip_from_letters(compiler, sprite, group->frames, FROM_BEHIND);
    group->directions.count = show_the_same(&front, &back) ? 1 : SPRITE_ROTATIONS;
    group->directions.items = arena_new(compiler.arena, DirectionDef, group->directions.count);
    for (int i = 0; i < group->directions.count; i++)
        group->directions.items[i] = (DirectionDef){
            trig_direction(180.0f + 45.0f * (float)i, 0.0f),
            .clip = i == 0                 ? front
                    : i + 1 == FROM_BEHIND ? back
                                           : clip_from_letters(compiler, sprite, group->frames, i + 1)};
}

static void name_group(AnimationGroup *group, const VisualsDef *visuals, DefCompiler compiler)
{
    PackedSheet packed = named_frames_of(compiler, &visuals->sheet);
    int directions = named_frames_directions(&packed, group->frame_name.name);
    group->directions.count = int_max(directions, 1);
    group->directions.items = arena_new(compiler.arena, DirectionDef, group->directions.count);
    for (int i = 0; i < group->directions.count; i++)
        group->directions.items[i] =
            (DirectionDef){trig_direction(180.0f + 360.0f * (float)i / (float)group->directions.count, 0.0f),
                           .clip = clip_from_names(compiler, &packed, &visuals->sheet, group->frame_name,
                                                   directions > 0 ? i : NONE, group->seconds_per_frame)};
}

void visuals_compile(VisualsDef *visuals, DefCompiler compiler)
{
    if (!sheet_is_given(&visuals->sheet) && !visuals->sprite && !visuals->model.name) return;
    if (visuals->groups.count == 0)
        (visuals->model.name ? add_usual_groups : add_still_group)(visuals, compiler.arena);

    array_each (AnimationGroup, group, &visuals->groups) {
        array_each (DirectionDef, direction, &group->directions) {
            direction->vector = glms_vec3_normalize(direction->vector);
            direction->clip =
                clip_from_cells(compiler, visuals->sheet, direction->cells, group->seconds_per_frame);
        }
        if (group->frames.name) spell_out_group(group, visuals->sprite, compiler);
        if (group->frame_name.name && sheet_is_given(&visuals->sheet)) name_group(group, visuals, compiler);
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

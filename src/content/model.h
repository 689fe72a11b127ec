/* model.h: a skinned glTF model in memory, in the game's axes: facing +X, with Z up. Only drawing reads one.
 */
#pragma once
#include "content/image.h"

#include <cglm/struct.h>

enum { MODEL_JOINT_LIMIT = 4096, MODEL_VERTEX_LIMIT = 1000000, JOINTS_PER_VERTEX = 4 };

/* Colours are linear. A mesh with no skin hangs wholly on a joint of its own. */
typedef struct {
    vec3s position, normal;
    vec2s uv;
    vec3s color, emission;
    float roughness, metalness;
    float weights[JOINTS_PER_VERTEX]; /* any zeros come last */
    int joints[JOINTS_PER_VERTEX];
} ModelVertex;

/* The triangles of one material. Either image may be absent. */
typedef struct {
    IntArray indices;
    Image picture, glow;
    bool is_metal, is_two_sided;
} ModelPart;

typedef struct {
    vec3s translation, scale;
    float rotation[4]; /* x, y, z, w */
} NodePose;

typedef struct {
    int parent; /* always an earlier node, or NONE */
    NodePose rest;
} ModelNode;

typedef struct {
    int node;
    mat4s from_mesh;
} ModelJoint;

typedef struct {
    float seconds, value[4];
} ModelKey;

typedef enum { TRACK_TRANSLATION, TRACK_SCALE, TRACK_ROTATION } TrackKind;

typedef struct {
    int node;
    TrackKind kind;
    int first_key, key_count;
} ModelTrack;

typedef struct {
    const char *name;
    float seconds;
    int first_track, track_count;
} ModelClip;

/* All zeros is no model. */
typedef struct {
    ARRAY(ModelVertex) vertices;
    ARRAY(ModelPart) parts;
    ARRAY(ModelNode) nodes;
    ARRAY(ModelJoint) joints;
    ARRAY(ModelClip) clips;
    ARRAY(ModelTrack) tracks;
    ARRAY(ModelKey) keys;
    Arena arena;
} Model;

/* False when the file is missing or, after an error, unusable; the model is then empty. Only the content
 * stack is read, whatever the file refers to. */
bool model_load(Model *model, Content *content, const char *path);
/* A plain box, to stand for a model that did not load. */
void model_make_stand_in(Model *model);
void model_free(Model *model);

/* NULL when there is none of that name. An exporter's "Armature|" before it is ignored. */
const ModelClip *model_find_clip(const Model *model, const char *name);

/* A pose has one entry for each node. */
void model_pose_at_rest(const Model *model, NodePose *pose);
/* Moves the pose towards that moment of the clip: all the way, with a weight of 1. */
void model_blend_clip(const Model *model, const ModelClip *clip, float seconds, float weight, NodePose *pose);
/* Fills one matrix for each joint. `nodes` is working space, one for each node. */
void model_place_joints(const Model *model, const NodePose *pose, mat4s placement, mat4s *nodes,
                        mat4s *joints);

/* Of the model at rest. */
typedef struct {
    vec3s low, high;
    float radius; /* round its upright axis */
} ModelBounds;

ModelBounds model_bounds(const Model *model);

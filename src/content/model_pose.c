#include "content/model.h"

#include <string.h>

const ModelClip *model_find_clip(const Model *model, const char *name)
{
    array_each (const ModelClip, clip, &model->clips) {
        const char *bar = strrchr(clip->name, '|');
        if (name_equals(clip->name, name) || (bar && name_equals(bar + 1, name))) return clip;
    }
    return NULL;
}

void model_pose_at_rest(const Model *model, NodePose *pose)
{
    for (int i = 0; i < model->nodes.count; i++) pose[i] = model->nodes.items[i].rest;
}

/* A rotation goes the short way round, and is left to be made unit when it is used. */
static void blend_values(float *values, const float *towards, float weight, TrackKind kind)
{
    int count = kind == TRACK_ROTATION ? 4 : 3;
    float agreement = 0.0f;
    for (int i = 0; kind == TRACK_ROTATION && i < count; i++) agreement += values[i] * towards[i];
    for (int i = 0; i < count; i++)
        values[i] = glm_lerp(values[i], agreement < 0.0f ? -towards[i] : towards[i], weight);
}

static ModelKey sample(const Model *model, const ModelTrack *track, float seconds)
{
    const ModelKey *keys = model->keys.items + track->first_key;
    int before = 0, after = track->key_count - 1;
    while (after - before > 1) {
        int middle = (before + after) / 2;
        *(keys[middle].seconds <= seconds ? &before : &after) = middle;
    }
    ModelKey key = keys[before];
    float span = keys[after].seconds - key.seconds;
    blend_values(key.value, keys[after].value,
                 span > 0.0f ? glm_clamp_zo((seconds - key.seconds) / span) : 0.0f, track->kind);
    return key;
}

void model_blend_clip(const Model *model, const ModelClip *clip, float seconds, float weight, NodePose *pose)
{
    for (int i = 0; i < clip->track_count; i++) {
        const ModelTrack *track = &model->tracks.items[clip->first_track + i];
        NodePose *node = &pose[track->node];
        float *values[] = {[TRACK_TRANSLATION] = node->translation.raw,
                           [TRACK_SCALE] = node->scale.raw,
                           [TRACK_ROTATION] = node->rotation};
        ModelKey key = sample(model, track, seconds);
        blend_values(values[track->kind], key.value, weight, track->kind);
    }
}

static mat4s matrix_of(NodePose pose)
{
    versors rotation = glms_quat_normalize(
        glms_quat_init(pose.rotation[0], pose.rotation[1], pose.rotation[2], pose.rotation[3]));
    mat4s matrix = glms_scale(glms_quat_mat4(rotation), pose.scale);
    matrix.col[3] = glms_vec4(pose.translation, 1.0f);
    return matrix;
}

void model_place_joints(const Model *model, const NodePose *pose, mat4s placement, mat4s *nodes,
                        mat4s *joints)
{
    /* glTF faces +Z, with Y up. */
    static const mat4s to_our_axes = {{{0, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 0, 1}}};
    placement = glms_mat4_mul(placement, to_our_axes);
    for (int i = 0; i < model->nodes.count; i++) {
        int parent = model->nodes.items[i].parent;
        nodes[i] = glms_mat4_mul(parent == NONE ? placement : nodes[parent], matrix_of(pose[i]));
    }
    for (int i = 0; i < model->joints.count; i++)
        joints[i] = glms_mat4_mul(nodes[model->joints.items[i].node], model->joints.items[i].from_mesh);
}

ModelBounds model_bounds(const Model *model)
{
    Arena arena = {0};
    NodePose *pose = arena_new(&arena, NodePose, model->nodes.count);
    mat4s *joints = arena_new(&arena, mat4s, model->joints.count);
    model_pose_at_rest(model, pose);
    model_place_joints(model, pose, glms_mat4_identity(), arena_new(&arena, mat4s, model->nodes.count),
                       joints);

    ModelBounds bounds = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    array_each (const ModelVertex, vertex, &model->vertices) {
        vec3s place = {0};
        for (int i = 0; i < JOINTS_PER_VERTEX; i++)
            place = v3_along(place, glms_mat4_mulv3(joints[vertex->joints[i]], vertex->position, 1.0f),
                             vertex->weights[i]);
        bounds = (ModelBounds){glms_vec3_minv(bounds.low, place), glms_vec3_maxv(bounds.high, place),
                               glm_max(bounds.radius, glms_vec2_norm(v3_xy(place)))};
    }
    arena_free(&arena);
    return bounds;
}

void model_make_stand_in(Model *model)
{
    static const int corners[] = {0, 1, 3, 0, 3, 2};
    *model = (Model){0};
    array_push(&model->nodes, (ModelNode){NONE, {.scale = {{1, 1, 1}}, .rotation = {0, 0, 0, 1}}});
    array_push(&model->joints, (ModelJoint){0, glms_mat4_identity()});
    array_push(&model->parts, (ModelPart){0});
    for (int face = 0; face < 6; face++)
        for (int i = 0; i < COUNT_OF(corners); i++) {
            int axis = face / 2;
            float side = face % 2 ? 1.0f : -1.0f;
            ModelVertex vertex = {
                .color = {{1, 0, 1}}, .emission = {{0.2f, 0, 0.2f}}, .roughness = 1.0f, .weights = {1}};
            vertex.normal.raw[axis] = side;
            vertex.position.raw[axis] = side / 4.0f;
            vertex.position.raw[(axis + 1) % 3] = corners[i] & 1 ? side / 4.0f : -side / 4.0f;
            vertex.position.raw[(axis + 2) % 3] = corners[i] & 2 ? 0.25f : -0.25f;
            vertex.position.y = (vertex.position.y + 0.25f) * 1.5f;
            array_push(&model->parts.items[0].indices, model->vertices.count);
            array_push(&model->vertices, vertex);
        }
}

void model_free(Model *model)
{
    array_each (ModelPart, part, &model->parts) {
        array_free(&part->indices);
        image_free(&part->picture);
        image_free(&part->glow);
    }
    array_free(&model->vertices);
    array_free(&model->parts);
    array_free(&model->nodes);
    array_free(&model->joints);
    array_free(&model->clips);
    array_free(&model->tracks);
    array_free(&model->keys);
    arena_free(&model->arena);
}

/* model_pass.h: draws the actors that are models: posed here, and skinned and instanced by OpenGL. */
#pragma once
#include "render/batch.h"
#include "render/model_store.h"

typedef struct {
    GlStream stream;
    GlTable table;
    BatchItems items;
    ARRAY(struct ModelInstance) instances, sorted;
    ARRAY(vec4s) rows; /* three for each joint of each actor */
    ARRAY(NodePose) pose;
    ARRAY(mat4s) nodes, joints;
} ModelPass;

ModelPass model_pass_create(void);
void model_pass_free(ModelPass *pass);

void model_pass_gather(ModelPass *pass, const Gathering *gathering, ModelStore *store);
/* Draws the items from `first` up to `end`. */
void model_pass_draw(const ModelPass *pass, Shaders *shaders, int first, int end);

/* pose.h: which frame of its animations an actor shows. It follows from the world alone. */
#pragma once
#include "content/model.h"
#include "render/scene.h"

/* NULL when the actor has nothing to show. */
const Frame *pose_frame(const Scene *scene, const Actor *actor);

/* Fills one entry for each of the model's nodes, with its clips blended. */
void pose_model(const Scene *scene, const Actor *actor, const Model *model, NodePose *pose);

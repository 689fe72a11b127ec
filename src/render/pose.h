/* pose.h: which frame of its animations an actor shows. It follows from the world alone. */
#pragma once
#include "render/scene.h"

/* NULL when the actor has nothing to show. */
const Frame *pose_frame(const Scene *scene, const Actor *actor);

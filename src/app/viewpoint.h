/* viewpoint.h: the first player's view of a world, between two ticks. */
#pragma once
#include "render/scene.h"

/* What the view remembers of earlier ticks. All zeros is a fresh start. */
typedef struct {
    ActorId actor;
    vec2s earlier_angles, angles;
    float earlier_eye, eye; /* heights */
    float lag;              /* by which the view trails the real eye up and down steps */
    bool was_grounded;
} Viewpoint;

/* Call once at the start, and after each tick. */
void viewpoint_follow(Viewpoint *viewpoint, const Sim *sim);
Scene viewpoint_scene(const Viewpoint *viewpoint, const Sim *sim, float blend);

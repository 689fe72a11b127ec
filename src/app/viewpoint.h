/* viewpoint.h: a player's view of a world, between two ticks. */
#pragma once
#include "app/sway.h"

/* What the view remembers of earlier ticks. All zeros is a fresh start, for the first player. */
typedef struct {
    int player;
    const Settings *settings; /* NULL for the defaults */
    ActorId actor;
    vec2s earlier_angles, angles;
    float earlier_eye, eye; /* heights */
    float lag;              /* by which the view trails the real eye up and down steps */
    bool was_grounded;
    Sway earlier_sway, sway;
} Viewpoint;

/* Call once at the start, and after each tick. */
void viewpoint_follow(Viewpoint *viewpoint, const Sim *sim);
/* `live_angles` are a yaw and pitch newer than the last tick's, or NULL. */
Scene viewpoint_scene(const Viewpoint *viewpoint, const Sim *sim, float blend, const vec2s *live_angles);

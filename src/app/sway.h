/* sway.h: how the view and the weapon in the hand answer to a player's movement. It is only for show. */
#pragma once
#include "render/scene.h"
#include "settings/settings.h"

/* All zeros is at rest. */
typedef struct {
    float dip, dip_speed;       /* downwards */
    float widening, roll, kick; /* degrees; the kick is upwards */
    HandPose hand;
    float stride, bob; /* the phase of the walk, and how high the view bobs with it */
    float tremor;      /* from 0 to 1, after a blow or a blast */
    float fall_speed;  /* at the last tick */
} Sway;

/* How hard the last tick's blows and blasts have shaken a player's actor, from 0 to 1. */
float sway_jolt(const Sim *sim, const Actor *actor);

/* One tick on. `turn` is the change of yaw and pitch in that tick. */
Sway sway_advance(Sway sway, const Sim *sim, const Actor *actor, vec2s turn);
void sway_apply(Scene *scene, Sway earlier, Sway latest, const ComfortSettings *comfort);

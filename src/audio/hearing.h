/* hearing.h: how loud a sound is in each ear, and whether the level is in its way. */
#pragma once
#include "base/trig.h"
#include "level/trace.h"

typedef struct {
    vec3s position;
    float yaw;
} Listener;

enum { LISTENER_LIMIT = 4 };

/* Those who share the speakers. */
typedef struct {
    Listener items[LISTENER_LIMIT];
    int count;
} Audience;

/* A sound is played once, as this one of them hears it. */
Listener hearing_nearest(const Audience *audience, vec3s source);

/* Each from 0 to 1. */
typedef struct {
    float left, right;
} Loudness;

Loudness hearing_loudness(Listener listener, vec3s source);

static inline float louder_ear(Loudness ears)
{
    return glm_max(ears.left, ears.right);
}

/* What is solid close to the source does not count: a door's own sound comes from inside it.
 * Nothing is hidden from a listener who is inside a wall, as a free camera can be. */
bool hearing_is_hidden(Terrain terrain, Listener listener, vec3s source);

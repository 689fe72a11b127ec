/* hearing.h: how loud a sound is in each ear. */
#pragma once
#include "base/trig.h"

typedef struct {
    vec3s position;
    float yaw;
} Listener;

/* Each from 0 to 1. */
typedef struct {
    float left, right;
} Loudness;

Loudness hearing_loudness(Listener listener, vec3s source);

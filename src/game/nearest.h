/* nearest.h: the few nearest of a series of actors, so that only those cost a ray. */
#pragma once
#include "game/world.h"

enum { NEAREST_LIMIT = 8 };

/* Nearest first. All zeros is none. */
typedef struct {
    Actor *actors[NEAREST_LIMIT];
    float distances[NEAREST_LIMIT];
    int count;
} Nearest;

static inline void nearest_consider(Nearest *nearest, Actor *actor, float distance)
{
    int at = nearest->count;
    if (at == NEAREST_LIMIT && distance >= nearest->distances[--at]) return;
    nearest->count = at + 1;
    for (; at > 0 && nearest->distances[at - 1] > distance; at--) {
        nearest->actors[at] = nearest->actors[at - 1];
        nearest->distances[at] = nearest->distances[at - 1];
    }
    nearest->actors[at] = actor;
    nearest->distances[at] = distance;
}

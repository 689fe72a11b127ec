/* flows.h: scrolling textures, and what the ground does to those on it: conveyors, wind, ice and mud. */
#pragma once
#include "game/sim.h"

typedef struct {
    vec2s carry; /* the velocity of the ground */
    vec2s force; /* tiles a second, each second */
    float grip, pace;
} Flow;

void flows_advance(Sim *sim);
Flow flows_at(Sim *sim, const Actor *actor, const ActorDef *def);

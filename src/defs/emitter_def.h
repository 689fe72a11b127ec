/* emitter_def.h: a kind of particle, and the mark that it may leave. The simulation never sees either. */
#pragma once
#include "defs/animation.h"

/* An emitter, and all that its `also` leads to. */
enum { EMITTER_CHAIN_LIMIT = 8 };

typedef enum { SPRAY_AHEAD, SPRAY_BEHIND, SPRAY_UP, SPRAY_DOWN } SprayWay;

typedef struct {
    Ref image;
    Range size;
    float reach;
    SprayWay way;
} DecalDef;

typedef struct {
    DefHeader header;
    Sheet sheet;
    int count;
    float per_second, per_tile;
    Range lifetime, speed;
    SprayWay way;
    float cone, radius, gravity, drag, bounce, stretch;
    float first_size, last_size, brightness;
    Color first_color, last_color;
    bool adds_light, has_decal, has_last_size, has_last_color;
    DecalDef decal;
    Ref also;
} EmitterDef;

extern const FieldTable EMITTER_TABLE;

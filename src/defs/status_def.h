/* status_def.h: something that an attack leaves on its victim for a while: burning, slowed, stunned. */
#pragma once
#include "defs/common.h"

typedef struct {
    DefHeader header;
    float seconds, respite, damage_per_second, speed;
    bool stuns;
    Color tint;
    Cues cues;
} StatusDef;

extern const FieldTable STATUS_TABLE;

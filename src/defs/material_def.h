/* material_def.h: what a breakable wall is made of, and a box of it in a map. */
#pragma once
#include "defs/common.h"

typedef struct {
    DefHeader header;
    float hardness, weight;
    Ref wall, top, inside;
    Cues cues;
} MaterialDef;

typedef struct {
    vec3s from, to;
    Ref material, wall, top;
    bool hangs, is_hollow;
    Origin origin;
} VolumeDef;

extern const FieldTable MATERIAL_TABLE, VOLUME_TABLE;

#define MATERIAL_FIELD(member) \
    FIELD("material", member, NULL, "What it breaks as; by default the config's.", .target = "material")

/* mode_def.h: a way to play: on which maps, as whom, and by what rules. Each family of rules is a child
 * element, and applies only when the mode has that element. */
#pragma once
#include "defs/common.h"

typedef struct {
    Ref map;
} ModeMap;

typedef struct {
    DefHeader header;
    const char *title, *description;
    ARRAY(ModeMap) maps;
    Ref player_actor;
    int bots;
} ModeDef;

extern const FieldTable MODE_TABLE;

bool mode_names_map(const ModeDef *mode, int map);

/* mode_def.h: a way to play: on which maps, as whom, and by what rules. Each family of rules is a child
 * element, and applies only when the mode has that element. */
#pragma once
#include "defs/descent_def.h"

typedef struct {
    Ref map;
} ModeMap;

typedef struct {
    const char *name;
    Color color;
} TeamDef;

typedef struct {
    const char *name;
} BotName;

typedef struct {
    bool has_teams;
    ARRAY(TeamDef) teams;
    ARRAY(BotName) bot_names;
    int score_limit;
    float time_limit, shield_seconds, item_seconds, weapon_seconds, power_seconds;
} ArenaDef;

typedef struct {
    DefHeader header;
    const char *title, *description;
    ARRAY(ModeMap) maps;
    Ref player_actor;
    int bots;
    bool has_arena;
    ArenaDef arena;
    bool has_descent;
    DescentDef descent;
} ModeDef;

extern const FieldTable MODE_TABLE;

static inline const char *mode_title(const ModeDef *mode)
{
    return mode->title ? mode->title : mode->header.name;
}

bool mode_names_map(const ModeDef *mode, int map);

/* config.h: GameConfig.xml, the settings of a whole game. Each layer of content is laid over the last. */
#pragma once
#include "defs/common.h"

typedef struct {
    Ref default_map, player_actor;
    Ref menu_music, game_music, click_sound;
    Ref health_icon, kills_icon;
    float music_volume, window_aspect, gravity;
} GameConfig;

extern const FieldTable CONFIG_TABLE;

/* config.h: GameConfig.xml, the settings of a whole game. Each layer of content is laid over the last. */
#pragma once
#include "defs/caption_def.h"
#include "defs/status_bar.h"

enum { SKILL_COUNT = 5, USUAL_SKILL = 3 };

typedef struct {
    int level;
    float damage_taken, ammo, enemy_speed, enemy_rest;
} SkillDef;

typedef struct {
    Ref default_map, player_actor, material;
    Ref menu_music, game_music, click_sound, move_sound;
    Ref title_map, menu_corner, menu_jewel;
    vec3s title_position;
    vec2s title_angles;
    bool has_title_position;
    Ref title_image, health_icon, kills_icon;
    float music_volume, window_aspect, gravity, knockback, pixel_aspect, hit_flash;
    bool allows_jumping;
    Ref doll_actor, armor_icon;
    ARRAY(SkillDef) skills;
    SkillDef skill_levels[SKILL_COUNT];
    StatusBar status_bar;
    CaptionDefs captions;
    Cues cues;
} GameConfig;

extern const FieldTable CONFIG_TABLE;

void config_compile(GameConfig *config, DefCompiler compiler);

/* weapon_def.h: a weapon: what one attack does, when, and how it looks in the hand. */
#pragma once
#include "defs/animation.h"

/* What rays and melee blows share. */
typedef struct {
    int count;
    float angle, range, impulse;
    Range damage;
} StrikeDef;

typedef struct {
    int count;
    float cone, speed;
    Ref actor;
} LaunchDef;

typedef struct {
    const char *name;
    Sheet sheet;
    CellRange cells;
    float seconds_per_frame;
    Playback playback;
    Clip clip;
} HudAnimation;

/* Sizes are in screen units, of which the window is 800 tall. */
typedef struct {
    Ref base, reticle, icon;
    vec2s reticle_size, sprite_size, sprite_pivot;
    ARRAY(HudAnimation) animations;
    const HudAnimation *idle, *attack; /* NULL where the XML has none */
} HudDef;

typedef struct {
    DefHeader header;
    float refire_time, wind_up_time, switch_time;
    StrikeDef rays, melee;
    LaunchDef projectiles;
    float reach; /* from how far AI uses it */
    LightDef flash;
    bool has_flash;
    HudDef hud;
    SoundDefs sounds;
} WeaponDef;

extern const FieldTable WEAPON_TABLE;

void weapon_def_compile(WeaponDef *def, DefCompiler compiler);

/* weapon_def.h: a weapon: what one attack does, when, and how it looks in the hand. */
#pragma once
#include "defs/visuals.h"

/* What rays and melee blows share. */
typedef struct {
    int count;
    float angle, range, impulse, carve_radius;
    Range damage;
} StrikeDef;

typedef struct {
    int count;
    float cone, speed, lift;
    Ref actor, goal;
} LaunchDef;

typedef enum { SPREAD_SHAPE_ROUND, SPREAD_SHAPE_FLAT, SPREAD_SHAPE_FAN } SpreadShape;
extern const char *const SPREAD_NAMES[];

typedef struct {
    Range damage;
    float range, impulse, lift, self_damage, carve_radius;
    bool is_at_target, ignores_height, spares_friends;
} BlastDef;

typedef struct {
    float speed, seconds, lift, impulse, carve_radius;
    Range damage;
} ChargeDef;

typedef struct {
    Ref actor;
    float weight;
} SummonChoice;

typedef struct {
    int count, limit;
    float distance;
    bool crushes;
    Ref effect;
    ARRAY(SummonChoice) choices;
} SummonsDef;

typedef struct {
    Ref material, effect;
    float distance, width, height, thickness;
} WallDef;

/* When AI uses a weapon. */
typedef struct {
    float reach, least_range, sure_range, doubt_range, least_chance;
    Range health;
    float cooldown, leading, breach_cost;
    bool needs_sight, spares_friends;
} UseDef;

typedef struct {
    const char *name;
    Sheet sheet;
    CellRange cells;
    Ref frames, frame_name;
    float seconds_per_frame;
    Playback playback;
    Clip clip;
} HudAnimation;

/* Sizes are in screen units, of which the window is 800 tall. */
typedef struct {
    Ref base, reticle, icon;
    vec2s reticle_size, sprite_size, sprite_pivot;
    const char *sprite; /* of a WAD; its pictures place themselves */
    ARRAY(HudAnimation) animations;
    const HudAnimation *idle, *attack, *flash, *reload; /* NULL where the XML has none */
} HudDef;

typedef struct {
    Ref mod;
} FittedMod;

typedef struct {
    DefHeader header;
    float refire_time, wind_up_time, switch_time;
    StrikeDef rays, melee;
    LaunchDef projectiles;
    BlastDef blast;
    ChargeDef charge;
    SummonsDef summons;
    WallDef wall;
    bool has_wall;
    UseDef use;
    SpreadShape spread;
    float vertical_cone, raise_range, hold_time, burst_time, boost;
    int burst_count, exact_shots, ammo_use, preference;
    bool is_sustained, is_loud, knocks_back, rays_seek, rays_land_together, reaches_edge;
    int magazine, ray_pierce, ray_jumps;
    float reload_time, ray_jump_range, push, recoil;
    bool is_fatal;
    Ref alternate, inflicts, effect;
    Ref ammo, boosted_by, ray_mark, target_mark;
    enum { SHOWN_AS_ATTACK, SHOWN_AS_MELEE, SHOWN_AS_CAST } shown_as;
    Pose pose;
    LightDef flash;
    bool has_flash;
    float damage_scale, aim_cone, spin_up, rest_boost;
    ARRAY(FittedMod) mods;
    HudDef hud;
    Cues cues;
} WeaponDef;

extern const FieldTable WEAPON_TABLE, HUD_TABLE;

void hud_def_compile(HudDef *hud, DefCompiler compiler);
void weapon_def_compile(WeaponDef *def, DefCompiler compiler);

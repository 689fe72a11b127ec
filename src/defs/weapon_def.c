#include "defs/weapon_def.h"

#define RECORD HudAnimation
static const Field HUD_ANIMATION_FIELDS[] = {
    FIELD("name", name, "", "Idle, which loops, or Attack, which plays once."),
    SHEET_FIELDS,
    CELL_RANGE_FIELDS,
    SECONDS_PER_FRAME_FIELD,
    CHOICE("playbackMode", playback, PLAYBACK_NAMES, "PingPong plays the frames there and back."),
    SHADER_FIELD,
};
static const FieldTable HUD_ANIMATION_TABLE = {FIELD_TABLE(HUD_ANIMATION_FIELDS), FIELD_ORIGIN(cells.origin)};
#undef RECORD

#define RECORD HudDef
static const Field HUD_FIELDS[] = {
    FIELD("baseTexture", base, NULL, "A status bar, which fills the bottom 15 %.", .target = "image"),
    FIELD("reticleTexture", reticle, NULL, "The crosshair.", .target = "image"),
    FIELD("iconTexture", icon, NULL, "Shown in the weapon's slot.", .target = "image"),
    FIELD("reticleSize", reticle_size, "1,1", "In screen units; the window is 800 tall.", WITHIN(0, 1e4f)),
    FIELD("spriteSize", sprite_size, "1,1", "Of the weapon, in screen units.", WITHIN(0, 1e4f)),
    FIELD("spritePivot", sprite_pivot, "0.5,0", "The point of the weapon at the bottom middle of the view.",
          WITHIN(-16, 16)),
    SHADER_FIELD,
    LIST("Animation", animations, HUD_ANIMATION_TABLE, "The weapon in the hand.", .is_keyed = true),
};
static const FieldTable HUD_TABLE = {FIELD_TABLE(HUD_FIELDS)};
#undef RECORD

#define RECORD WeaponDef
static const Field WEAPON_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("refireTime", refire_time, "0", "The least time from one attack to the next.", WITHIN(0, 3600)),
    FIELD("windUpTime", wind_up_time, "0", "From the start of an attack to its strike.", WITHIN(0, 3600)),
    FIELD("switchTime", switch_time, "0", "How long it takes to raise.", WITHIN(0, 60)),
    FIELD("rayCount", rays.count, "0", "Hit-scan rays per attack.", WITHIN(-1, 1000)),
    FIELD("rayCone", rays.angle, "0", "The full angle of their spread.", WITHIN(0, 360)),
    FIELD("rayRange", rays.range, "0", "How far they reach.", WITHIN(0, 1e6f)),
    FIELD("rayDamage", rays.damage, "0", "Per ray.", WITHIN(0, 1e6f)),
    FIELD("rayImpulse", rays.impulse, "0", "Speed that each gives its victim.", WITHIN(-1e4f, 1e4f)),
    FIELD("projectileCount", projectiles.count, "0", "Actors fired per attack.", WITHIN(-1, 1000)),
    FIELD("projectileActor", projectiles.actor, NULL, "What is fired; its Collision does the damage.",
          .target = "actor", .may_be_missing = true),
    FIELD("projectileCone", projectiles.cone, "0", "The full angle of their spread.", WITHIN(0, 360)),
    FIELD("projectileSpeed", projectiles.speed, "0", "Tiles a second.", WITHIN(0, 1e6f)),
    FIELD("meleeCount", melee.count, "0", "Blows per attack, on each enemy in reach.", WITHIN(-1, 1000)),
    FIELD("meleeArc", melee.angle, "0", "The full angle that they cover.", WITHIN(0, 360)),
    FIELD("meleeRange", melee.range, "0", "From centre to centre.", WITHIN(0, 64)),
    FIELD("meleeDamage", melee.damage, "0", "Per blow.", WITHIN(0, 1e6f)),
    FIELD("meleeImpulse", melee.impulse, "0", "Speed that each gives its victim.", WITHIN(-1e4f, 1e4f)),
    CHILD("Flash", flash, FLASH_TABLE, "The muzzle's light. Weapons that shoot have one by default.",
          FIELD_GIVEN(has_flash)),
    CHILD("HUD", hud, HUD_TABLE, "What its wielder sees."),
    SOUNDS_FIELD,
};
const FieldTable WEAPON_TABLE = {FIELD_TABLE(WEAPON_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

void weapon_def_compile(WeaponDef *def, DefCompiler compiler)
{
    array_each (HudAnimation, animation, &def->hud.animations) {
        animation->clip =
            clip_from_cells(compiler, animation->sheet, animation->cells, animation->seconds_per_frame);
        if (!def->hud.idle && name_equals(animation->name, "Idle")) def->hud.idle = animation;
        if (!def->hud.attack && name_equals(animation->name, "Attack")) def->hud.attack = animation;
    }
    sounds_compile(&def->sounds, compiler.diag);

    if (def->projectiles.actor.index == NONE) def->projectiles.count = 0;
    def->has_flash |= def->rays.count > 0 || def->projectiles.count > 0;

    /* A shot that takes longer than this to arrive is only a waste. */
    const float longest_flight_seconds = 2.0f;
    if (def->melee.count > 0) def->reach = def->melee.range;
    if (def->rays.count > 0) def->reach = glm_max(def->reach, def->rays.range);
    if (def->projectiles.count > 0)
        def->reach = glm_max(def->reach, def->projectiles.speed * longest_flight_seconds);
}

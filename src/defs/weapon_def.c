#include "defs/weapon_def.h"

#include "defs/lettered_frames.h"
#include "defs/material_def.h"
#include "defs/named_frames.h"

const char *const SPREAD_NAMES[] = {"round", "flat", "fan", NULL};
static const char *const SHOWN_AS_NAMES[] = {"Attack", "Melee", "Cast", NULL};

#define RECORD HudAnimation
static const Field HUD_ANIMATION_FIELDS[] = {
    FIELD("name", name, "",
          "Idle, which loops; Attack and Reload, which play once; or Flash, which is laid over each strike."),
    SHEET_FIELDS,
    FRAME_FOLDER_FIELD,
    CELL_RANGE_FIELDS,
    SECONDS_PER_FRAME_FIELD,
    FRAME_NAME_FIELD,
    LETTERED_FRAMES_FIELD,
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
    FIELD("sprite", sprite, NULL, "The four letters of a WAD's sprite, placed by its own offsets."),
    SHADER_FIELD,
    LIST("Animation", animations, HUD_ANIMATION_TABLE, "The weapon in the hand.", .is_keyed = true),
};
const FieldTable HUD_TABLE = {FIELD_TABLE(HUD_FIELDS)};
#undef RECORD

#define RECORD BlastDef
static const Field BLAST_FIELDS[] = {
    FIELD("damage", damage, "0", "At the centre. It falls evenly to nothing, and walls block it.",
          WITHIN(0, 1e6f)),
    FIELD("range", range, "0", "To a victim's edge.", WITHIN(0, 256)),
    FIELD("impulse", impulse, "0", "Speed given at the centre.", WITHIN(-1e4f, 1e4f)),
    FIELD("carveRadius", carve_radius, "0", "Of the hole that it makes in breakable walls.", WITHIN(0, 4)),
    FIELD("ignoresHeight", ignores_height, "false",
          "It reaches any distance up and down, as Doom's blasts do."),
    FIELD("sparesFriends", spares_friends, "false", "It leaves the faction that is to blame alone."),
    FIELD("isAtTarget", is_at_target, "false", "It bursts beside the wielder's target, if that is in sight."),
    FIELD("lift", lift, "0",
          "The upward speed that it gives a mass of 100: at the centre, or else to that target.",
          WITHIN(0, 100)),
    FIELD("selfDamage", self_damage, "1", "Scales the damage to whoever is to blame for it.", WITHIN(0, 100)),
};
static const FieldTable BLAST_TABLE = {FIELD_TABLE(BLAST_FIELDS)};
#undef RECORD

#define RECORD ChargeDef
static const Field CHARGE_FIELDS[] = {
    FIELD("speed", speed, "0", "At which the wielder flies until it hits something or flinches.",
          WITHIN(0, 1e4f)),
    FIELD("damage", damage, "0", "To an actor that it hits.", WITHIN(0, 1e6f)),
    FIELD("impulse", impulse, "0", "Speed given to that actor.", WITHIN(-1e4f, 1e4f)),
    FIELD("carveRadius", carve_radius, "0",
          "Half the width of the way that it smashes through breakable walls.", WITHIN(0, 2)),
    FIELD("seconds", seconds, "0", "After this it stops anyway; 0 for never.", WITHIN(0, 3600)),
    FIELD("lift", lift, "0", "Upward speed, which makes it a pounce.", WITHIN(0, 100)),
};
static const FieldTable CHARGE_TABLE = {FIELD_TABLE(CHARGE_FIELDS)};
#undef RECORD

#define RECORD SummonChoice
static const Field CHOICE_FIELDS[] = {
    FIELD("name", actor, NULL, "What may come.", .target = "actor"),
    FIELD("weight", weight, "1", "Its share of the chances.", WITHIN(0, 1e6f)),
};
static const FieldTable CHOICE_TABLE = {FIELD_TABLE(CHOICE_FIELDS)};
#undef RECORD

#define RECORD SummonsDef
static const Field SUMMONS_FIELDS[] = {
    FIELD("count", count, "1", "Spaced evenly round the wielder, from straight ahead. They share its target.",
          WITHIN(1, 64)),
    FIELD("distance", distance, "0", "From the wielder. One that has no room there does not come.",
          WITHIN(0, 64)),
    FIELD("limit", limit, "0", "None comes while this many of its kind live; 0 for no limit.",
          WITHIN(0, 1e5f)),
    FIELD("crushes", crushes, "false", "It kills whoever is in its place."),
    FIELD("effect", effect, NULL, "Spawned with each.", .target = "actor"),
    LIST("Actor", choices, CHOICE_TABLE, "One is drawn for each."),
};
static const FieldTable SUMMONS_TABLE = {FIELD_TABLE(SUMMONS_FIELDS)};
#undef RECORD

#define RECORD WallDef
static const Field WALL_FIELDS[] = {
    MATERIAL_FIELD(material),
    FIELD("distance", distance, "1.5", "From the wielder, who must see the ground there.", WITHIN(0, 64)),
    FIELD("width", width, "2", "Across the way that the wielder faces.", WITHIN(0.25f, 8)),
    FIELD("height", height, "1.25", "Above that ground.", WITHIN(0.25f, 8)),
    FIELD("thickness", thickness, "0.5", "At its foot.", WITHIN(0.25f, 2)),
    FIELD("effect", effect, NULL, "Spawned there as it rises.", .target = "actor"),
};
static const FieldTable WALL_TABLE = {FIELD_TABLE(WALL_FIELDS)};
#undef RECORD

#define RECORD UseDef
static const Field USE_FIELDS[] = {
    FIELD("range", reach, "0", "From how far; by default as far as the weapon reaches.", WITHIN(0, 4096)),
    FIELD("leastRange", least_range, "0", "And no nearer than this.", WITHIN(0, 4096)),
    FIELD("sureRange", sure_range, "0", "Within this it always shoots when it thinks to.",
          WITHIN(-4096, 4096)),
    FIELD("doubtRange", doubt_range, "1", "Over this much further, the chance falls to nothing.",
          WITHIN(0.01f, 4096)),
    FIELD("leastChance", least_chance, "1", "But no lower than this.", WITHIN(0, 1)),
    FIELD("health", health, "0~1", "The share of its health that it must have: its phase.", WITHIN(0, 1)),
    FIELD("cooldown", cooldown, "0",
          "Until it uses this, or any other weapon with a cooldown, again. Such weapons take turns.",
          WITHIN(0, 3600)),
    FIELD("leading", leading, "0", "At 1, projectiles go to where the target will be.", WITHIN(0, 2)),
    FIELD("sparesFriends", spares_friends, "false", "It holds fire while one of its faction is in the way."),
    FIELD(
        "breachCost", breach_cost, "0",
        "Unless 0, a hunter uses it on a breakable wall that would cost it a longer detour than this for each tile of thickness.",
        WITHIN(0, 1000)),
    FIELD("needsSight", needs_sight, "true", "It must see its target."),
};
static const FieldTable USE_TABLE = {FIELD_TABLE(USE_FIELDS)};
#undef RECORD

#define RECORD FittedMod
static const Field MOD_FIELDS[] = {FIELD("name", mod, NULL, "A GunModDefinition.", .target = "gun mod")};
static const FieldTable MOD_TABLE = {FIELD_TABLE(MOD_FIELDS)};
#undef RECORD

#define RECORD WeaponDef
static const Field WEAPON_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("refireTime", refire_time, "0", "The least time from one attack to the next.", WITHIN(0, 3600)),
    FIELD("windUpTime", wind_up_time, "0", "From the start of an attack to its strike.", WITHIN(0, 3600)),
    FIELD("switchTime", switch_time, "0", "How long it takes to raise.", WITHIN(0, 60),
          .aliases = {"switchWeaponTime"}),
    FIELD("altFire", alternate, NULL,
          "The weapon whose attack a player's second button makes. It shares the magazine.",
          .target = "weapon"),
    FIELD("magazine", magazine, "0", "Rounds between a player's reloads; 0 for no reloading.",
          WITHIN(-1, 1e6f), .aliases = {"capacity", "magSize"}),
    FIELD("reloadTime", reload_time, "1", "How long a reload takes.", WITHIN(-1, 3600),
          .aliases = {"reloadDuration"}),
    FIELD("recoil", recoil, "0", "How far each strike kicks a player's view up. The aim stays.",
          WITHIN(0, 45)),
    FIELD("push", push, "0", "Speed that each strike gives its wielder, backwards.", WITHIN(-1e4f, 1e4f)),
    FIELD("inflicts", inflicts, NULL, "A status for the victims of its rays, blows and blast.",
          .target = "status"),
    FIELD("effect", effect, NULL, "An actor spawned on the wielder at each strike.", .target = "actor"),
    FIELD("killsWielder", is_fatal, "false", "With an OnDeath, that makes a living bomb."),
    FIELD("holdTime", hold_time, "0", "How long AI stands still from the start of an attack.",
          WITHIN(0, 3600)),
    FIELD("burstCount", burst_count, "1", "Strikes per attack.", WITHIN(1, 1000)),
    FIELD("burstTime", burst_time, "0", "Between them.", WITHIN(0, 3600)),
    FIELD("isSustained", is_sustained, "false", "AI goes on striking until its target dies or hides."),
    FIELD("ammo", ammo, NULL, "The item that a player needs for it.", .target = "item"),
    FIELD("ammoUse", ammo_use, "1", "Per strike.", WITHIN(0, 1e6f)),
    FIELD("preference", preference, "0", "An empty weapon is put away for the one with the most.",
          WITHIN(-1000, 1000)),
    FIELD("boostedBy", boosted_by, NULL, "An item that makes it stronger.", .target = "item"),
    FIELD("boost", boost, "1", "Scales its damage then.", WITHIN(0, 1000)),
    FIELD("damageScale", damage_scale, "1",
          "Scales all its damage, that of its projectiles and their blasts too.", WITHIN(0, 1000)),
    FIELD("spinUp", spin_up, "0", "A player's rate of fire grows by this share, over 2 s of firing.",
          WITHIN(0, 10)),
    FIELD("restBoost", rest_boost, "0",
          "A player's damage grows by this share for each second of rest, up to 2.", WITHIN(0, 100)),
    FIELD("aimCone", aim_cone, "0", "Each shot turns to an enemy that is within this full angle of it.",
          WITHIN(0, 360)),
    FIELD("isLoud", is_loud, "true", "A player's attack with it wakes those who hear."),
    FIELD("knocksBack", knocks_back, "true", "Its damage pushes, by the config's knockback."),
    CHOICE("animation", shown_as, SHOWN_AS_NAMES, "The wielder's group that shows it."),
    FIELD("targetMark", target_mark, NULL, "An actor spawned on the target as the attack starts.",
          .target = "actor"),
    CHOICE("spread", spread, SPREAD_NAMES,
           "Evenly over a cone; sideways and mostly near the middle; or in a regular fan."),
    FIELD("verticalCone", vertical_cone, "0", "The full upward angle of a flat spread.", WITHIN(0, 180)),
    FIELD("exactShots", exact_shots, "0", "So many of a player's first shots have no spread.",
          WITHIN(0, 1000)),
    FIELD("raysSeek", rays_seek, "false", "Each ray tilts up or down to a victim, or is not fired."),
    FIELD("raysLandTogether", rays_land_together, "false",
          "A victim takes all its rays as one blow, so that they can gib it."),
    FIELD("rayMark", ray_mark, NULL, "Spawned where a ray ends, in place of BulletHit and BloodSplatter.",
          .target = "actor"),
    FIELD("rayCount", rays.count, "0", "Hit-scan rays per attack.", WITHIN(-1, 1000)),
    FIELD("rayCone", rays.angle, "0", "The full angle of their spread.", WITHIN(0, 360)),
    FIELD("rayRange", rays.range, "0", "How far they reach.", WITHIN(0, 1e6f)),
    FIELD("rayDamage", rays.damage, "0", "Per ray.", WITHIN(0, 1e6f)),
    FIELD("rayImpulse", rays.impulse, "0", "Speed that each gives its victim.", WITHIN(-1e4f, 1e4f)),
    FIELD("rayCarveRadius", rays.carve_radius, "0", "Of the hole that each makes in a breakable wall.",
          WITHIN(0, 4)),
    FIELD("rayPierce", ray_pierce, "0", "How many actors each passes through.", WITHIN(0, 1000)),
    FIELD("rayJumps", ray_jumps, "0",
          "How often each jumps on from its victim to the nearest enemy not yet hit.", WITHIN(0, 1000)),
    FIELD("rayJumpRange", ray_jump_range, "4", "The longest such jump.", WITHIN(0, 64)),
    FIELD("projectileCount", projectiles.count, "0", "Actors fired per attack.", WITHIN(-1, 1000)),
    FIELD("projectileActor", projectiles.actor, NULL, "What is fired; its Collision does the damage.",
          .target = "actor", .may_be_missing = true),
    FIELD("projectileCone", projectiles.cone, "0", "The full angle of their spread.", WITHIN(0, 360)),
    FIELD("projectileSpeed", projectiles.speed, "0", "Tiles a second.", WITHIN(0, 1e6f)),
    FIELD("projectileLift", projectiles.lift, "0",
          "Upward speed added to that, so that one that arcs carries further.", WITHIN(0, 100)),
    FIELD("projectileGoal", projectiles.goal, NULL,
          "Each flies to the next of the map's actors of this kind, and dies there.", .target = "actor"),
    FIELD("raiseRange", raise_range, "0", "It raises the nearest corpse within this.", WITHIN(0, 64)),
    FIELD("meleeReachesEdge", reaches_edge, "false", "meleeRange is to the victim's edge, not its centre."),
    FIELD("meleeCount", melee.count, "0", "Blows per attack, on each enemy in reach.", WITHIN(-1, 1000)),
    FIELD("meleeArc", melee.angle, "0", "The full angle that they cover.", WITHIN(0, 360)),
    FIELD("meleeRange", melee.range, "0", "From centre to centre.", WITHIN(0, 64)),
    FIELD("meleeDamage", melee.damage, "0", "Per blow.", WITHIN(0, 1e6f)),
    FIELD("meleeImpulse", melee.impulse, "0", "Speed that each gives its victim.", WITHIN(-1e4f, 1e4f)),
    FIELD("meleeCarveRadius", melee.carve_radius, "0", "Of the hole in a breakable wall that it is aimed at.",
          WITHIN(0, 4)),
    CHILD("Blast", blast, BLAST_TABLE, "An explosion round the wielder, who is not spared."),
    CHILD("Charge", charge, CHARGE_TABLE, "The wielder throws itself at its target."),
    CHILD("Summon", summons, SUMMONS_TABLE, "Brings other actors."),
    CHILD("Wall", wall, WALL_TABLE, "Raises a breakable wall.", FIELD_GIVEN(has_wall)),
    CHILD("Use", use, USE_TABLE, "When AI uses it."),
    CHILD("Flash", flash, FLASH_TABLE, "The muzzle's light. Weapons that shoot have one by default.",
          FIELD_GIVEN(has_flash)),
    LIST("Mod", mods, MOD_TABLE, "They make it modular, and fill its slots until a player finds others.",
         .wrapper = "Mods"),
    CHILD("HUD", hud, HUD_TABLE, "What its wielder sees."),
    CUES_FIELDS,
};
const FieldTable WEAPON_TABLE = {FIELD_TABLE(WEAPON_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

static float natural_reach(const WeaponDef *def)
{
    /* A shot that takes longer than this to arrive is only a waste. */
    const float longest_flight_seconds = 2.0f, usual_sight = 64.0f;
    if (def->summons.choices.count > 0 || def->blast.is_at_target) return usual_sight;
    float reach = glm_max(def->blast.range / 2.0f, def->charge.speed * longest_flight_seconds);
    if (def->melee.count > 0) reach = glm_max(reach, def->melee.range);
    if (def->rays.count > 0) reach = glm_max(reach, def->rays.range);
    return def->projectiles.count > 0 ? glm_max(reach, def->projectiles.speed * longest_flight_seconds)
                                      : reach;
}

void hud_def_compile(HudDef *hud, DefCompiler compiler)
{
    array_each (HudAnimation, animation, &hud->animations) {
        animation->clip =
            clip_from_cells(compiler, animation->sheet, animation->cells, animation->seconds_per_frame);
        if (animation->frames.name)
            animation->clip = clip_from_letters(compiler, hud->sprite, animation->frames, 1);
        if (animation->frame_name.name && sheet_is_given(&animation->sheet)) {
            PackedSheet packed = named_frames_of(compiler, &animation->sheet);
            animation->clip = clip_from_names(compiler, &packed, &animation->sheet, animation->frame_name,
                                              NONE, animation->seconds_per_frame);
        }
        if (!hud->flash && name_equals(animation->name, "Flash")) hud->flash = animation;
        if (!hud->reload && name_equals(animation->name, "Reload")) hud->reload = animation;
        if (!hud->idle && name_equals(animation->name, "Idle")) hud->idle = animation;
        if (!hud->attack && name_equals(animation->name, "Attack")) hud->attack = animation;
    }
}

void weapon_def_compile(WeaponDef *def, DefCompiler compiler)
{
    hud_def_compile(&def->hud, compiler);
    if (def->projectiles.actor.index == NONE) def->projectiles.count = 0;
    def->has_flash |= def->rays.count > 0 || def->projectiles.count > 0;

    def->pose = (Pose[]){POSE_ATTACK, POSE_MELEE, POSE_CAST}[def->shown_as];
    if (def->use.reach == 0.0f) def->use.reach = natural_reach(def);
}

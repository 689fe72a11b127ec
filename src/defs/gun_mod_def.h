/* gun_mod_def.h: a part for one slot of a modular weapon. */
#pragma once
#include "defs/hook_def.h"

typedef enum { SLOT_CORE, SLOT_PATTERN, SLOT_TRIGGER, SLOT_EFFECT, GUN_SLOT_COUNT } GunSlot;
extern const char *const GUN_SLOT_NAMES[];

typedef struct {
    DefHeader header;
    const char *title, *description;
    GunSlot slot;
    Ref weapon;
    Tuning tuning;
    Hooks hooks;
    Color color;
    bool has_color;
    HudDef hud;
    Cues cues;
} GunModDef;

extern const FieldTable GUN_MOD_TABLE;

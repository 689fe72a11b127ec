/* hook_def.h: what an item or a gun mod does when something happens to its holder. */
#pragma once
#include "defs/item_def.h"

typedef enum { HOOK_HIT, HOOK_KILL, HOOK_HURT, HOOK_LAND, HOOK_CLEAR } HookEvent;
typedef enum { HOOK_AT_OTHER, HOOK_AT_HOLDER } HookPlace;

typedef struct HookDef {
    HookEvent on;
    float chance, per_damage;
    Range health, other_health;
    Ref needs;

    Ref inflicts, spawn;
    HookPlace at;
    float height, recharge;
    PickupDef gift;
} HookDef;

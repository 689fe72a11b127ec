/* item_def.h: what a player can carry: ammunition, keys and timed powers; and the pickups that give them. */
#pragma once
#include "defs/tuning.h"

/* A lock holds a set of items in 64 bits. */
enum { ITEM_LIMIT = 64 };

/* See hook_def.h. */
typedef ARRAY(struct HookDef) Hooks;

typedef struct {
    DefHeader header;
    const char *title, *symbol;
    Color color;
    int limit, raised_limit, doom_key;
    Ref raised_by, icon;
    float seconds;
    bool is_kept, is_ammo;

    /* While any is held. */
    float damage_taken, least_light, enemy_aim_error;
    bool guards_from_floors, reveals_map;
    Color tint;
    bool has_tint;
    float speed;

    /* For each that is held. */
    const char *description;
    Tuning tuning;
    bool has_tuning;
    Hooks hooks;
} ItemDef;

typedef struct {
    Ref item;
    int amount;
} Gift;

typedef ARRAY(Gift) Gifts;

typedef struct {
    float health, health_limit, armor, armor_limit, absorption;
    Ref weapon;
    Gifts gifts;
    bool is_always_taken, is_treasure;
    const char *message;
    Ref gun_mod;
    bool is_chosen, is_exclusive;
} PickupDef;

extern const FieldTable ITEM_TABLE, GIFT_TABLE, PICKUP_TABLE, HOOK_TABLE;

static inline const char *item_title(const ItemDef *item)
{
    return item->title ? item->title : item->header.name;
}

/* It belongs to one map, and is neither spent nor timed. */
static inline bool item_is_key(const ItemDef *item)
{
    return !item->is_kept && !item->is_ammo && item->seconds == 0.0f;
}

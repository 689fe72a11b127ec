/* inventory.h: what a player carries: items, powers, armour and weapons. */
#pragma once
#include "game/sim.h"

/* What an actor of that kind starts with. */
Loadout inventory_of(const Defs *defs, const ActorDef *def);
/* What is left of it on entering the next map. */
Loadout inventory_carried_over(const Defs *defs, Loadout loadout);

/* For a power, the count is of ticks. */
int inventory_limit(const Defs *defs, const Loadout *loadout, int item);
/* Returns whether it added anything. */
bool inventory_give(const Defs *defs, Loadout *loadout, int item, int amount);
/* Does nothing when the gun mod is NONE. Returns whether that changed anything. */
bool inventory_fit(const Defs *defs, Loadout *loadout, int mod);
void inventory_run_down_powers(const Defs *defs, Loadout *loadout);

/* An item that the lock needs and the player lacks, or NONE when it opens. */
int inventory_missing_key(const Player *player, const Lock *lock);

/* All that the items held do to their holder, together. */
typedef struct {
    float damage_taken, least_light, enemy_aim_error;
    bool guards_from_floors;
    float speed;
} Boons;

Boons inventory_boons(const Defs *defs, const Loadout *loadout);

/* A power counts as one, however long it has left. */
static inline int inventory_copies(const Defs *defs, const Loadout *loadout, int item)
{
    return defs->items.items[item].seconds > 0.0f ? loadout->items[item] > 0 : loadout->items[item];
}

static inline bool inventory_has_ammo(const Loadout *loadout, const WeaponDef *weapon)
{
    return weapon->ammo.index == NONE || loadout->items[weapon->ammo.index] >= weapon->ammo_use;
}

static inline bool inventory_owns(const Loadout *loadout, int place)
{
    return loadout->weapons >> place & 1;
}

static inline const WeaponDef *inventory_weapon(const Defs *defs, const ActorDef *def, int place)
{
    return &defs->weapons.items[def->inventory.items[place].weapon.index];
}

#include "game/inventory.h"

Loadout inventory_of(const Defs *defs, const ActorDef *def)
{
    Loadout loadout = {0};
    for (int i = 0; i < def->inventory.count; i++)
        loadout.weapons |= (uint32_t)def->inventory.items[i].is_owned << i;
    array_each (const Gift, gift, &def->gifts) inventory_give(defs, &loadout, gift->item.index, gift->amount);
    return loadout;
}

Loadout inventory_carried_over(const Defs *defs, Loadout loadout)
{
    for (int i = 0; i < defs->items.count; i++)
        if (!defs->items.items[i].is_kept || defs->items.items[i].seconds > 0.0f) loadout.items[i] = 0;
    return loadout;
}

int inventory_limit(const Defs *defs, const Loadout *loadout, int item)
{
    const ItemDef *def = &defs->items.items[item];
    if (def->seconds > 0.0f) return ticks_in(def->seconds);
    return def->raised_by.index != NONE && loadout->items[def->raised_by.index] > 0 ? def->raised_limit
                                                                                    : def->limit;
}

bool inventory_give(const Defs *defs, Loadout *loadout, int item, int amount)
{
    if (item == NONE) return false;
    int before = loadout->items[item], limit = inventory_limit(defs, loadout, item);
    loadout->items[item] =
        defs->items.items[item].seconds > 0.0f ? limit : int_max(int_min(before + amount, limit), before);
    return loadout->items[item] > before;
}

bool inventory_fit(const Defs *defs, Loadout *loadout, int mod)
{
    if (mod == NONE || loadout->mods[defs->gun_mods.items[mod].slot] == mod + 1) return false;
    loadout->mods[defs->gun_mods.items[mod].slot] = mod + 1;
    return true;
}

void inventory_run_down_powers(const Defs *defs, Loadout *loadout)
{
    for (int i = 0; i < defs->items.count; i++)
        loadout->items[i] -= defs->items.items[i].seconds > 0.0f && loadout->items[i] > 0;
}

int inventory_missing_key(const Player *player, const Lock *lock)
{
    for (int part = 0; part < lock->part_count; part++) {
        int missing = NONE;
        bool has_any = false;
        for (int item = ITEM_LIMIT - 1; item >= 0; item--)
            if (lock->parts[part] >> item & 1) missing = item, has_any |= player->loadout.items[item] > 0;
        if (!has_any && missing != NONE) return missing;
    }
    return NONE;
}

Boons inventory_boons(const Defs *defs, const Loadout *loadout)
{
    Boons boons = {.damage_taken = 1.0f, .speed = 1.0f};
    for (int i = 0; i < defs->items.count; i++) {
        const ItemDef *item = &defs->items.items[i];
        if (loadout->items[i] <= 0) continue;
        boons =
            (Boons){boons.damage_taken * item->damage_taken, glm_max(boons.least_light, item->least_light),
                    glm_max(boons.enemy_aim_error, item->enemy_aim_error),
                    boons.guards_from_floors || item->guards_from_floors, boons.speed * item->speed};
    }
    return boons;
}

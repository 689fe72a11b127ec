#include "game/company.h"

#include <string.h>

bool company_is_present(const Sim *sim)
{
    int count = 0;
    array_each (const Player, player, &sim->world.players) count += player->seat.is_taken;
    return count > 1 && !sim_mode(sim)->has_arena;
}

void company_share_keys(Sim *sim)
{
    for (int item = 0; item < sim->defs->items.count; item++) {
        if (!item_is_key(&sim->defs->items.items[item])) continue;
        int most = 0;
        array_each (const Player, player, &sim->world.players)
            most = int_max(most, player->loadout.items[item]);
        array_each (Player, player, &sim->world.players)
            player->loadout.items[item] = player->seat.is_taken ? most : 0;
    }
}

void company_restore(const Sim *sim, Loadout *fresh, const Loadout *held)
{
    fresh->weapons |= held->weapons;
    memcpy(fresh->upgrades, held->upgrades, sizeof fresh->upgrades);
    fresh->upgrade_turns = held->upgrade_turns;
    for (int item = 0; item < sim->defs->items.count; item++)
        if (sim->defs->items.items[item].seconds == 0.0f)
            fresh->items[item] = int_max(fresh->items[item], held->items[item]);
}

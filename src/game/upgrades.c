#include "game/upgrades.h"

#include "game/strikes.h"
#include "game/waves.h"

enum { CHOOSING_TICKS = 6 * TICK_RATE };

static int count_known(const Defs *defs)
{
    return int_min(defs->upgrades.count, UPGRADE_LIMIT);
}

void upgrades_earn(Sim *sim)
{
    sim->world.siege.earned += sim->map->def->siege.offers > 0;
}

int upgrades_count_offers(const Player *player)
{
    int count = 0;
    while (count < MOST_UPGRADE_OFFERS && player->offers[count] != 0) count++;
    return count;
}

bool upgrades_are_awaited(const Sim *sim)
{
    array_each (const Player, player, &sim->world.players)
        if (player->seat.is_taken && player->loadout.upgrade_turns < sim->world.siege.earned) return true;
    return false;
}

static bool has_spell(const ActorDef *def, int weapon)
{
    array_each (const SpellItem, spell, &def->spells)
        if (spell->weapon.index == weapon) return true;
    return false;
}

static bool may_be_offered(const Sim *sim, const Player *player, const ActorDef *def, int index)
{
    const UpgradeDef *upgrade = &sim->defs->upgrades.items[index];
    const Actor *ward = waves_ward(sim);
    int needs = upgrade->needs.index;
    return player->loadout.upgrades[index] < upgrade->limit &&
           (needs == NONE || (needs < UPGRADE_LIMIT && player->loadout.upgrades[needs] > 0)) &&
           (upgrade->spell.index == NONE || has_spell(def, upgrade->spell.index)) &&
           (upgrade->mending == 0.0f || (ward && ward->health < actor_def(sim->defs, ward)->health));
}

static void draw_offers(Sim *sim, Player *player, const ActorDef *def)
{
    int pool[UPGRADE_LIMIT], count = 0;
    for (int i = 0; i < count_known(sim->defs); i++)
        if (may_be_offered(sim, player, def, i)) pool[count++] = i;
    if (count == 0) player->loadout.upgrade_turns++;
    for (int i = 0; i < sim->map->def->siege.offers && count > 0; i++) {
        int *drawn = &pool[random_below(&sim->world.random, count)];
        player->offers[i] = *drawn + 1;
        *drawn = pool[--count];
    }
    player->marked_offer = 0;
}

static void take(Sim *sim, Player *player, Actor *actor, int index)
{
    const UpgradeDef *upgrade = &sim->defs->upgrades.items[index];
    Actor *ward = waves_ward(sim);
    if (index < UPGRADE_LIMIT) player->loadout.upgrades[index]++;
    player->loadout.upgrade_turns++;
    for (int i = 0; i < MOST_UPGRADE_OFFERS; i++) player->offers[i] = 0;

    actor->health += upgrade->health;
    if (ward && actor_is(ward, ACTOR_ALIVE)) {
        float whole = actor_def(sim->defs, ward)->health;
        ward->health = glm_min(ward->health + upgrade->mending * whole, whole);
    }
    life_emit(sim, actor, &sim->defs->config.cues, CUE_SECRET);
    if (upgrade->casts.index == NONE) return;
    Strike strike = strike_by(sim, actor, &sim->defs->weapons.items[upgrade->casts.index]);
    strike.is_spell = true;
    strike_land(sim, &strike);
}

Command upgrades_choose(Sim *sim, Player *player, Actor *actor, Command command)
{
    if (player->offers[0] == 0 && player->loadout.upgrade_turns < sim->world.siege.earned)
        draw_offers(sim, player, actor_def(sim->defs, actor));
    int count = upgrades_count_offers(player);
    if (count == 0 || !sim->world.siege.is_resting) return command;

    const unsigned taken_over = BUTTON_NEXT_WEAPON | BUTTON_PREVIOUS_WEAPON | BUTTON_USE;
    unsigned pressed = command.buttons & ~player->spent_buttons & taken_over;
    player->spent_buttons |= pressed;
    player->marked_offer = (player->marked_offer + count + !!(pressed & BUTTON_NEXT_WEAPON) -
                            !!(pressed & BUTTON_PREVIOUS_WEAPON)) %
                           count;
    int choice = command.choice         ? command.choice
                 : pressed & BUTTON_USE ? player->marked_offer + 1
                                        : command.weapon;
    if (choice > 0 && choice <= count) {
        take(sim, player, actor, player->offers[choice - 1] - 1);
        command.weapon = 0;
        /* One who is owed several has time for each. */
        if (upgrades_are_awaited(sim))
            sim->world.siege.due_tick = int_max(sim->world.siege.due_tick, sim->world.tick + CHOOSING_TICKS);
    }
    return command;
}

const WeaponDef *upgrades_spell(const Defs *defs, const Loadout *loadout, int weapon)
{
    for (int i = count_known(defs) - 1; i >= 0; i--) {
        const UpgradeDef *upgrade = &defs->upgrades.items[i];
        if (loadout->upgrades[i] > 0 && upgrade->spell.index == weapon && upgrade->becomes.index != NONE)
            return &defs->weapons.items[upgrade->becomes.index];
    }
    return &defs->weapons.items[weapon];
}

float upgrades_cooldown_scale(const Defs *defs, const Loadout *loadout, int weapon)
{
    float scale = 1.0f;
    for (int i = 0; i < count_known(defs); i++) {
        const UpgradeDef *upgrade = &defs->upgrades.items[i];
        for (int times = 0;
             times < loadout->upgrades[i] && (!upgrade->spell.name || upgrade->spell.index == weapon);
             times++)
            scale *= upgrade->cooldown;
    }
    return glm_min(scale, 100.0f);
}

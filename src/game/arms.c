#include "game/arms.h"

#include "game/afflictions.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/weapon.h"

static bool is_reloading(const Player *player)
{
    return player->reload_tick != LONG_AGO;
}

void arms_take_up(Sim *sim, Player *player, Actor *actor, int place)
{
    if (place == actor->weapon_slot) return;
    int now = sim->world.tick;
    player->ready_ticks[actor->weapon_slot] = is_reloading(player) ? now : now - int_floor(-actor->cooldown);
    player->switch_tick = now;
    player->reload_tick = LONG_AGO;
    player->last_weapon_slot = actor->weapon_slot;
    actor->weapon_slot = place;
    weapon_cancel(actor);

    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    actor->cooldown = (float)int_max(ticks_in(weapon->switch_time), player->ready_ticks[place] - now);
    life_emit(sim, actor, &weapon->cues, CUE_EQUIP);
}

void arms_select_slot(Sim *sim, Player *player, Actor *actor, int slot)
{
    /* Going backwards reaches a slot's last, and so its best, weapon first. */
    const ActorDef *def = actor_def(sim->defs, actor);
    int count = def->inventory.count;
    if (count == 0) return;
    int start = def->inventory.items[actor->weapon_slot].slot == slot ? actor->weapon_slot : count;
    for (int i = 1; i <= count; i++) {
        int place = (start - i + count) % count;
        if (def->inventory.items[place].slot != slot || !inventory_owns(&player->loadout, place)) continue;
        arms_take_up(sim, player, actor, place);
        return;
    }
}

static bool can_use(const Sim *sim, const Player *player, const ActorDef *def, int place)
{
    return inventory_owns(&player->loadout, place) &&
           inventory_has_ammo(&player->loadout, inventory_weapon(sim->defs, def, place));
}

void arms_cycle(Sim *sim, Player *player, Actor *actor, int way)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    for (int i = 1, count = def->inventory.count; i < count; i++) {
        int place = (actor->weapon_slot + way * i + count) % count;
        if (!can_use(sim, player, def, place)) continue;
        arms_take_up(sim, player, actor, place);
        return;
    }
}

void arms_go_back(Sim *sim, Player *player, Actor *actor)
{
    int place = player->last_weapon_slot;
    if (place >= 0 && place < actor_def(sim->defs, actor)->inventory.count &&
        inventory_owns(&player->loadout, place))
        arms_take_up(sim, player, actor, place);
}

static bool can_alternate(const Sim *sim, const Player *player, const WeaponDef *weapon)
{
    return weapon->alternate.index != NONE &&
           inventory_has_ammo(&player->loadout, &sim->defs->weapons.items[weapon->alternate.index]);
}

void arms_replace_empty(Sim *sim, Player *player, Actor *actor, bool fires)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (def->inventory.count == 0 || !weapon_is_ready(actor) || can_use(sim, player, def, actor->weapon_slot))
        return;
    if (!fires &&
        (actor->attack_tick == LONG_AGO || can_alternate(sim, player, actor_weapon(sim->defs, actor))))
        return;
    int best = NONE;
    for (int place = 0; place < def->inventory.count; place++)
        if (can_use(sim, player, def, place) &&
            (best == NONE || inventory_weapon(sim->defs, def, place)->preference >
                                 inventory_weapon(sim->defs, def, best)->preference))
            best = place;
    if (best != NONE) arms_take_up(sim, player, actor, best);
}

bool arms_has_loaded(const Sim *sim, const Actor *actor, int rounds)
{
    int magazine = actor_weapon(sim->defs, actor)->magazine;
    return magazine <= 0 ||
           magazine - sim->world.players.items[actor->player - 1].spent_rounds[actor->weapon_slot] >=
               int_min(rounds, magazine);
}

/* The count of ammunition includes what is in the magazine. */
static int most_rounds(const Player *player, const WeaponDef *weapon)
{
    return weapon->ammo.index == NONE ? weapon->magazine
                                      : int_min(weapon->magazine, player->loadout.items[weapon->ammo.index]);
}

void arms_reload(Sim *sim, Player *player, Actor *actor)
{
    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    if (!weapon || is_reloading(player) ||
        most_rounds(player, weapon) <= weapon->magazine - player->spent_rounds[actor->weapon_slot])
        return;
    player->reload_tick = sim->world.tick;
    actor->cooldown = (float)int_max(ticks_in(weapon->reload_time), 1);
    life_emit(sim, actor, &weapon->cues, CUE_RELOAD);
}

/* The rounds go in last, so that a reload cannot go on in the holster. */
static void finish_reload(Player *player, const Actor *actor, const WeaponDef *weapon)
{
    player->spent_rounds[actor->weapon_slot] = weapon->magazine - most_rounds(player, weapon);
    player->reload_tick = LONG_AGO;
}

bool arms_pull_triggers(Sim *sim, Player *player, Actor *actor, Command command)
{
    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    if (!weapon || !weapon_is_ready(actor) || afflictions_stun(sim, actor)) return false;
    if (is_reloading(player)) finish_reload(player, actor, weapon);

    /* With too little left for the alternate, the second button makes the plain attack. */
    int triggers = command.buttons & (BUTTON_FIRE | (weapon->alternate.index != NONE ? BUTTON_ALT_FIRE : 0));
    bool alternates = triggers == BUTTON_ALT_FIRE && can_alternate(sim, player, weapon);
    const WeaponDef *attack = alternates ? &sim->defs->weapons.items[weapon->alternate.index] : weapon;
    if (!arms_has_loaded(sim, actor, attack->ammo_use)) arms_reload(sim, player, actor);
    if (!triggers || !weapon_is_ready(actor) || !inventory_has_ammo(&player->loadout, attack)) return false;
    actor_set(actor, ACTOR_ALT_FIRING, alternates);
    return true;
}

#include "game/guns.h"

#include "game/inventory.h"

enum { MOST_SHOTS = 36, MOST_BURST = 6, MOST_COPIES = 100 };

static const float SHORTEST_STRIKE = 4.0f * TICK_SECONDS;
/* Of the time from one attack to the next, what a burst takes. */
static const float BURST_SHARE = 0.4f;

const GunModDef *guns_mod(const Defs *defs, const WeaponDef *weapon, const Loadout *loadout, GunSlot slot)
{
    if (!weapon || weapon->mods.count == 0) return NULL;
    const GunModDef *mods = defs->gun_mods.items;
    if (loadout->mods[slot] > 0) return &mods[loadout->mods[slot] - 1];
    array_each (const FittedMod, own, &weapon->mods)
        if (own->mod.index != NONE && mods[own->mod.index].slot == slot) return &mods[own->mod.index];
    return NULL;
}

static void bound_count(WeaponDef *gun, int *count, int most)
{
    if (*count <= most) return;
    gun->damage_scale *= (float)*count / (float)most;
    *count = most;
}

static void bound(WeaponDef *gun)
{
    bound_count(gun, &gun->rays.count, MOST_SHOTS);
    bound_count(gun, &gun->projectiles.count, MOST_SHOTS);
    bound_count(gun, &gun->burst_count, MOST_BURST);
    float shortest = SHORTEST_STRIKE * (float)gun->burst_count * (1.0f + gun->spin_up);
    if (gun->refire_time < shortest) {
        gun->damage_scale *= gun->refire_time > 0.0f ? glm_min(shortest / gun->refire_time, 100.0f) : 1.0f;
        gun->refire_time = shortest;
    }
    gun->burst_time = BURST_SHARE * gun->refire_time / (float)gun->burst_count;
}

/* What is fired is the mod's; how it is held and drawn stays the frame's. */
static WeaponDef with_attack_of(const WeaponDef *attack, const WeaponDef *frame)
{
    WeaponDef gun = *attack;
    gun.header = frame->header;
    gun.hud = frame->hud;
    gun.mods = frame->mods;
    gun.alternate = frame->alternate;
    gun.switch_time = frame->switch_time;
    gun.ammo = frame->ammo;
    return gun;
}

WeaponDef guns_compose(const Defs *defs, const WeaponDef *weapon, const Loadout *loadout)
{
    WeaponDef gun = *weapon;
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, weapon, loadout, slot);
        if (mod && mod->weapon.index != NONE)
            gun = with_attack_of(&defs->weapons.items[mod->weapon.index], weapon);
    }
    for (GunSlot slot = 0; slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, weapon, loadout, slot);
        if (mod) tuning_apply(&mod->tuning, &gun);
        if (mod && mod->has_color) gun.flash.color = mod->color;
    }
    for (int item = 0; item < defs->items.count; item++)
        for (int i = 0; defs->items.items[item].has_tuning &&
                        i < int_min(inventory_copies(defs, loadout, item), MOST_COPIES);
             i++)
            tuning_apply(&defs->items.items[item].tuning, &gun);
    bound(&gun);
    return gun;
}

const WeaponDef *guns_fitted(const Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    if (!weapon || weapon->mods.count == 0 || !actor->player) return weapon;
    WeaponDef *gun = &sim->guns[actor->player - 1];
    *gun = guns_compose(sim->defs, weapon, &sim->world.players.items[actor->player - 1].loadout);
    return gun;
}

void guns_emit(Sim *sim, const Actor *actor, Event event)
{
    for (GunSlot slot = 0; actor->player && slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(sim->defs, actor_attack(sim->defs, actor),
                                        &sim->world.players.items[actor->player - 1].loadout, slot);
        if (!mod) continue;
        event.cues = &mod->cues;
        if (cues_has_any(event.cues)) sim_emit(sim, event);
    }
}

const WeaponDef *guns_find(const Defs *defs, const ActorDef *def)
{
    array_each (const InventoryItem, item, &def->inventory)
        if (defs->weapons.items[item->weapon.index].mods.count > 0)
            return &defs->weapons.items[item->weapon.index];
    return NULL;
}

static float shell_reach(const Defs *defs, const LaunchDef *launch, const ActorDef *shell)
{
    const float usual_muzzle_height = 0.6f, gravity = glm_max(defs->config.gravity, 0.01f);
    float fall =
        (launch->lift + sqrtf(launch->lift * launch->lift + 2.0f * gravity * usual_muzzle_height)) / gravity;
    float life = shell->lifetime > 0.0f ? shell->lifetime : 10.0f;
    return launch->speed * (shell->physics.arcs ? glm_min(fall, life) : life);
}

GunFigures guns_figures(const Defs *defs, const WeaponDef *weapon)
{
    GunFigures figures = {weapon->rays.count, range_middle(weapon->rays.damage), .reach = weapon->rays.range,
                          .cone = weapon->rays.angle};
    if (weapon->projectiles.count > 0) {
        const ActorDef *shell = &defs->actors.items[weapon->projectiles.actor.index];
        int blast = shell->death.weapon.index;
        figures = (GunFigures){
            weapon->projectiles.count,
            range_middle(shell->collision.damage) +
                (blast != NONE ? range_middle(defs->weapons.items[blast].blast.damage) : 0.0f),
            .reach = shell_reach(defs, &weapon->projectiles, shell), .cone = weapon->projectiles.cone};
    }
    figures.shots *= weapon->burst_count;
    figures.damage *= weapon->damage_scale;
    figures.rate = (1.0f + weapon->spin_up) / glm_max(weapon->refire_time, TICK_SECONDS);
    return figures;
}

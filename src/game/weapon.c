#include "game/weapon.h"

#include "game/arms.h"
#include "game/guns.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/noise.h"
#include "game/senses.h"
#include "game/strikes.h"
#include "game/tactics.h"

static const float SPIN_UP_SECONDS = 2.0f, LONGEST_REST = 2.0f;

static Loadout *loadout_of(const Sim *sim, const Actor *actor)
{
    return actor->player ? &sim->world.players.items[actor->player - 1].loadout : NULL;
}

static bool has_ammo(const Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    return !actor->player || (inventory_has_ammo(loadout_of(sim, actor), weapon) &&
                              arms_has_loaded(sim, actor, weapon->ammo_use));
}

static float refire_time_of(const Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    if (!actor->player) return weapon->refire_time * sim_skill(sim)->enemy_rest;
    float attacks = (float)sim_player_behind(sim, actor)->streak / (float)weapon->burst_count;
    return weapon->refire_time /
           (1.0f + weapon->spin_up * glm_min(attacks * weapon->refire_time / SPIN_UP_SECONDS, 1.0f));
}

static float rest_boost_of(const Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    float rest = (float)(sim->world.tick - actor->strike_tick) * TICK_SECONDS - weapon->refire_time;
    return 1.0f + weapon->rest_boost * glm_clamp(rest, 0.0f, LONGEST_REST);
}

static void emit_for_mods(Sim *sim, const Actor *actor, Cue cue)
{
    guns_emit(sim, actor,
              (Event){cue, world_id_of(&sim->world, actor), actor->position,
                      .aim = actor_aim(actor, actor->pitch)});
}

static void begin_attack(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    /* What is left of a tick carries over, so a held trigger keeps the exact rate. In 64ths, the sums are
     * exact. */
    actor->cooldown += (float)int_round(refire_time_of(sim, actor, weapon) * TICK_RATE * 64.0f) / 64.0f;
    actor->attack_tick = sim->world.tick;
    actor->strikes = 0;
    if (!actor->player)
        actor->rest_tick = sim->world.tick + ticks_in(glm_max(weapon->hold_time, weapon->wind_up_time)) + 1;
    actor_set(actor, ACTOR_ATTACKING, true);
    life_pose(sim, actor, weapon->pose);
    life_emit(sim, actor, &weapon->cues, CUE_WIND_UP);
    if (weapon->mods.count > 0) emit_for_mods(sim, actor, CUE_WIND_UP);

    const Actor *target = weapon->target_mark.index != NONE ? world_actor(&sim->world, actor->target) : NULL;
    if (target)
        life_spawn_soon(sim, (Spawn){weapon->target_mark.index, target->position, .target = actor->target});
}

static void strike(Sim *sim, Actor *actor, const WeaponDef *weapon)
{
    Strike strike = strike_by(sim, actor, weapon);
    Loadout *loadout = loadout_of(sim, actor);
    const Actor *target = world_actor(&sim->world, actor->target);
    if (target && weapon->use.leading > 0.0f) strike.facing = tactics_lead(actor, target, weapon);
    if (loadout) {
        if (weapon->ammo.index != NONE) loadout->items[weapon->ammo.index] -= weapon->ammo_use;
        sim->world.players.items[actor->player - 1].spent_rounds[actor->weapon_slot] +=
            actor_weapon(sim->defs, actor)->magazine > 0 ? weapon->ammo_use : 0;
        if (weapon->boosted_by.index != NONE && loadout->items[weapon->boosted_by.index] > 0)
            strike.boost *= weapon->boost;
        strike.boost *= rest_boost_of(sim, actor, weapon);
        if (weapon->mods.count > 0) emit_for_mods(sim, actor, CUE_FIRE);
        strike.is_exact = sim->world.players.items[actor->player - 1].streak++ < weapon->exact_shots;
        if (weapon->is_loud && !sim->is_rehearsal) noise_make(sim, actor);
    } else if (target && target->player) {
        float error = inventory_boons(sim->defs, loadout_of(sim, target)).enemy_aim_error;
        if (error > 0.0f && weapon->melee.count <= 0)
            strike.facing =
                trig_rotate(strike.facing, trig_heading(random_between(&sim->world.random, -error, error)));
    }
    strike_land(sim, &strike);
    actor->strike_tick = sim->world.tick;
    actor->strikes++;
    actor->strike_total++;
}

/* A monster's sustained fire lasts until its target dies or hides. */
static bool has_more_strikes(const Sim *sim, const Actor *actor, const WeaponDef *weapon)
{
    if (!actor_is(actor, ACTOR_ATTACKING) || !has_ammo(sim, actor, weapon)) return false;
    if (actor->strikes < weapon->burst_count) return true;
    const Actor *target = weapon->is_sustained ? world_actor(&sim->world, actor->target) : NULL;
    return target && actor_is(target, ACTOR_ALIVE) && senses_sees(sim, actor, target);
}

void weapon_operate(Sim *sim, Actor *actor, bool attacks)
{
    const WeaponDef *weapon = guns_fitted(sim, actor, actor_attack(sim->defs, actor));
    if (!weapon) return;
    if (attacks && weapon_is_ready(actor) && has_ammo(sim, actor, weapon)) begin_attack(sim, actor, weapon);
    actor->cooldown = actor->cooldown > 0.0f ? actor->cooldown - 1.0f : 0.0f;

    if (actor_is(actor, ACTOR_CHARGING) && weapon->charge.seconds > 0.0f &&
        sim->world.tick - actor->strike_tick >= ticks_in(weapon->charge.seconds))
        weapon_cancel(actor);

    int due = ticks_in(weapon->wind_up_time + weapon->burst_time * (float)actor->strikes);
    if (!actor_is(actor, ACTOR_ATTACKING) || sim->world.tick - actor->attack_tick < due) return;
    strike(sim, actor, weapon);
    actor_set(actor, ACTOR_ATTACKING, has_more_strikes(sim, actor, weapon));
}

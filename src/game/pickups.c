#include "game/pickups.h"

#include "collide/sweep.h"
#include "game/arms.h"
#include "game/contest.h"
#include "game/inventory.h"
#include "game/life.h"

static bool give_health(Actor *actor, const ActorDef *def, const PickupDef *pickup)
{
    float limit = pickup->health_limit > 0.0f ? pickup->health_limit : def->health;
    if (pickup->health <= 0.0f || actor->health >= limit) return false;
    actor->health = glm_min(actor->health + pickup->health, limit);
    return true;
}

static bool give_armor(Loadout *loadout, const PickupDef *pickup)
{
    if (pickup->armor <= 0.0f || loadout->armor >= pickup->armor_limit) return false;
    if (loadout->armor <= 0.0f || pickup->armor >= pickup->armor_limit)
        loadout->absorption = pickup->absorption;
    loadout->armor = glm_min(loadout->armor + pickup->armor, pickup->armor_limit);
    return true;
}

static bool give_weapon(Sim *sim, Player *player, Actor *actor, const PickupDef *pickup)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    for (int i = 0; i < def->inventory.count; i++) {
        if (def->inventory.items[i].weapon.index != pickup->weapon.index) continue;
        bool is_new = !inventory_owns(&player->loadout, i);
        player->loadout.weapons |= 1u << i;
        if (is_new) player->new_weapon_tick = sim->world.tick;
        if ((is_new || pickup->is_always_taken) && !player->keeps_weapon) arms_take_up(sim, player, actor, i);
        return is_new;
    }
    return false;
}

static bool give_items(const Sim *sim, Loadout *loadout, const PickupDef *pickup, bool was_dropped)
{
    bool has_given = false;
    array_each (const Gift, gift, &pickup->gifts) {
        if (gift->item.index == NONE) continue;
        float scale = sim->defs->items.items[gift->item.index].is_ammo
                          ? sim_skill(sim)->ammo * (was_dropped ? 0.5f : 1.0f)
                          : 1.0f;
        has_given |= inventory_give(sim->defs, loadout, gift->item.index,
                                    int_max(int_round((float)gift->amount * scale), 1));
    }
    return has_given;
}

bool pickups_give(Sim *sim, Player *player, const PickupDef *pickup, bool was_dropped)
{
    Actor *actor = &sim->world.actors.items[player->actor.slot];
    bool has_given = give_health(actor, actor_def(sim->defs, actor), pickup);
    has_given |= give_armor(&player->loadout, pickup);
    has_given |= give_items(sim, &player->loadout, pickup, was_dropped);
    has_given |= give_weapon(sim, player, actor, pickup);
    has_given |= inventory_fit(sim->defs, &player->loadout, pickup->gun_mod.index);
    return has_given;
}

bool pickups_can_take(const Sim *sim, const Actor *item)
{
    return actor_is(item, ACTOR_EXISTS) && actor_def(sim->defs, item)->is_pickup && !item->player;
}

bool pickups_take(Sim *sim, Player *player, Actor *item)
{
    const ActorDef *def = actor_def(sim->defs, item);
    Actor *actor = &sim->world.actors.items[player->actor.slot];
    if (!pickups_give(sim, player, &def->pickup, actor_is(item, ACTOR_DROPPED)) &&
        !def->pickup.is_always_taken)
        return false;

    sim->world.tally.treasures.found += def->pickup.is_treasure && !actor_is(item, ACTOR_DROPPED);
    player->pickup = (Notice){NOTICE_PICKUP, item->def, sim->world.tick};
    life_emit(sim, actor, &def->cues, CUE_PICKUP);
    if (sim_mode(sim)->has_arena) contest_note_taken(sim, item);
    life_remove(sim, item);
    return true;
}

void pickups_collect(Sim *sim, const Actor *toucher, Player *player)
{
    if (!actor_is(toucher, ACTOR_ALIVE) ||
        !actor_is(&sim->world.actors.items[player->actor.slot], ACTOR_ALIVE))
        return;
    Body body = actor_body(toucher, actor_def(sim->defs, toucher));
    body.radius += PICKUPS_REACH;
    vec2s step = glms_vec2_sub(v3_xy(toucher->previous), v3_xy(toucher->position));
    crowd_near_path(&sim->crowd, &sim->world, (Segment){v3_xy(toucher->previous), v3_xy(body.base)},
                    body.radius, &sim->runs, &sim->slots);
    array_each (const int, slot, &sim->slots) {
        Actor *item = &sim->world.actors.items[*slot];
        const ActorDef *def = actor_def(sim->defs, item);
        float above = item->position.z - body.base.z;
        if (!pickups_can_take(sim, item) || item == toucher || def->pickup.is_chosen || above > body.height ||
            above < -PICKUPS_REACH_DOWN)
            continue;
        Body other = actor_body(item, def);
        if (overlap_body(body, other).depth > 0.0f || sweep_body(body, step, other).hit)
            pickups_take(sim, player, item);
    }
}

#include "game/offers.h"

#include "game/guns.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/pickups.h"

/* One that is nearer than UNDERFOOT is faced from any angle. */
static const float LEAST_COSINE = 0.85f, UNDERFOOT = 0.5f, TALLEST_REACH = 1.2f;
static const float SPACING = 1.0f, RIVAL_RANGE = 4.5f;

static bool is_offer(const Sim *sim, const Actor *actor)
{
    return actor_is(actor, ACTOR_ALIVE) && pickups_can_take(sim, actor) &&
           actor_def(sim->defs, actor)->pickup.is_chosen;
}

Actor *offers_faced_by(const Sim *sim, const Actor *actor)
{
    Actor *best = NULL;
    float most = LEAST_COSINE;
    vec3s eye = actor_eye(actor, actor_def(sim->defs, actor));
    array_each (Actor, offer, &sim->world.actors) {
        vec3s offset = glms_vec3_sub(offer->position, actor->position);
        if (glms_vec2_norm2(v3_xy(offset)) > OFFER_REACH * OFFER_REACH || fabsf(offset.z) > TALLEST_REACH ||
            !is_offer(sim, offer))
            continue;
        float distance = glms_vec2_norm(v3_xy(offset));
        float cosine = glms_vec2_dot(v3_xy(offset), actor->facing) / (distance + 1e-6f);
        if (distance < UNDERFOOT) cosine = glm_max(cosine, LEAST_COSINE + 0.01f);
        if (cosine > most && level_sees(sim_terrain(sim), eye, actor_chest(sim->defs, offer)))
            most = cosine, best = offer;
    }
    return best;
}

Loadout offers_preview(const Defs *defs, const Loadout *loadout, const PickupDef *pickup)
{
    Loadout after = *loadout;
    inventory_fit(defs, &after, pickup->gun_mod.index);
    array_each (const Gift, gift, &pickup->gifts)
        inventory_give(defs, &after, gift->item.index, gift->amount);
    return after;
}

/* The kind of pickup that gives the mod which this one would put out, or NONE. */
static int pickup_of_replaced(const Sim *sim, const Player *player, const PickupDef *pickup)
{
    const Defs *defs = sim->defs;
    if (pickup->gun_mod.index == NONE) return NONE;
    const WeaponDef *gun = guns_find(defs, actor_def(defs, world_actor(&sim->world, player->actor)));
    const GunModDef *old =
        guns_mod(defs, gun, &player->loadout, defs->gun_mods.items[pickup->gun_mod.index].slot);
    for (int i = 0; old && i < defs->actors.count; i++)
        if (defs->actors.items[i].pickup.is_chosen &&
            defs->actors.items[i].pickup.gun_mod.index == old - defs->gun_mods.items)
            return i;
    return NONE;
}

bool offers_are_rivals(const Sim *sim, const Actor *offer, const Actor *other)
{
    return other != offer && is_offer(sim, other) && actor_def(sim->defs, offer)->pickup.is_exclusive &&
           actor_def(sim->defs, other)->pickup.is_exclusive &&
           glms_vec3_distance(offer->position, other->position) < RIVAL_RANGE;
}

void offers_take(Sim *sim, Player *player, Actor *offer)
{
    const PickupDef *pickup = &actor_def(sim->defs, offer)->pickup;
    Spawn replaced = {pickup_of_replaced(sim, player, pickup), offer->position};
    Actor taken = *offer;
    if (!pickups_take(sim, player, offer)) return;
    life_spawn_soon(sim, replaced);
    if (pickup->gun_mod.index != NONE) player->switch_tick = sim->world.tick;
    array_each (Actor, other, &sim->world.actors)
        if (offers_are_rivals(sim, &taken, other)) life_end(sim, other);
}

void offers_lay_out(Sim *sim, const Lot *lots, int count, vec2s middle, vec2s seen_along)
{
    for (int i = 0; i < count; i++) {
        vec2s place = v2_along(middle, v2_left(seen_along), SPACING * ((float)i - (float)(count - 1) / 2.0f));
        life_spawn_soon(sim, (Spawn){lots[i].actor.index, v2_with_z(place, FAR_BELOW)});
    }
}

#include "bots/supplies.h"

#include "bots/prizes.h"
#include "bots/travel.h"
#include "game/inventory.h"

enum { TICKS_BETWEEN_LOOKS = 15, PATIENCE_TICKS = TICK_RATE, SPURNING_TICKS = 8 * TICK_RATE };

static const float LONGEST_DETOUR = 40.0f, WEAPON_WORTH = 40.0f, POWER_WORTH = 12.0f, PASSING_SPEED = 2.0f;
/* In a fight, only what it needs badly or passes closely. */
static const float FIGHTING_SHARE = 0.3f;

/* Of a gift that would fill `gain` of a store that is `fill` full. What would spill is better left for later.
 */
static float refill_worth(float fill, float gain)
{
    float lack = glm_max(1.0f - fill, 0.0f), used = glm_min(gain, lack);
    return gain > 0.0f ? used / gain * lack * (8.0f + 150.0f * used * lack) : 0.0f;
}

static float gift_worth(const Self *self, const Gift *gift)
{
    const Loadout *loadout = &self->player->loadout;
    const ItemDef *item = &self->sim->defs->items.items[gift->item.index];
    if (!item->is_ammo)
        return item->seconds > 0.0f || loadout->items[gift->item.index] == 0 ? POWER_WORTH : 0.0f;
    bool has_use = false;
    for (int place = 0; place < self->def->inventory.count; place++)
        has_use |= inventory_owns(loadout, place) && self_weapon(self, place)->ammo.index == gift->item.index;
    float limit = (float)int_max(inventory_limit(self->sim->defs, loadout, gift->item.index), 1);
    return refill_worth((float)loadout->items[gift->item.index] / limit, (float)gift->amount / limit) *
           (has_use ? 1.5f : 0.4f);
}

float supplies_worth(const Self *self, const PickupDef *pickup)
{
    const Loadout *loadout = &self->player->loadout;
    float worth = 0.0f, full = self->def->health;
    if (!self->sim->world.rules.is_god_mode) {
        float limit = glm_max(pickup->health_limit, full), armor_limit = glm_max(pickup->armor_limit, 1.0f);
        worth +=
            refill_worth(self->actor->health / limit, pickup->health / limit) * (limit > full ? 0.7f : 2.5f);
        worth += refill_worth(loadout->armor / armor_limit, pickup->armor / armor_limit) * 0.5f;
    }
    for (int place = 0; place < self->def->inventory.count; place++)
        if (self->def->inventory.items[place].weapon.index == pickup->weapon.index &&
            !inventory_owns(loadout, place))
            worth += WEAPON_WORTH;
    array_each (const Gift, gift, &pickup->gifts)
        if (gift->item.index != NONE) worth += gift_worth(self, gift);
    return worth;
}

/* It knows what the map began with. Among other players, who take things too, it trusts only its eyes. */
static bool knows_of(const Self *self, const Actor *item)
{
    return (item->thing != NONE && self->sim->world.players.count == 1) ||
           self_sees(self, actor_chest(self->sim->defs, item));
}

static float longest_detour(const Memory *memory, const Self *self, const Actor *item)
{
    const PickupDef *pickup = &actor_def(self->sim->defs, item)->pickup;
    if (pickup->is_chosen) return memory->fight.is_engaged ? 0.0f : prizes_worth(self, item);
    float worth = supplies_worth(self, pickup);
    return glm_min(worth * (memory->fight.is_engaged ? FIGHTING_SHARE : 1.0f), LONGEST_DETOUR);
}

static const Actor *choose_supply(const Memory *memory, const Self *self)
{
    const World *world = &self->sim->world;
    const Actor *best = NULL;
    float most = 0.0f;
    array_each (const Actor, item, &world->actors) {
        if (!actor_is(item, ACTOR_ALIVE) || !actor_def(self->sim->defs, item)->is_pickup) continue;
        float distance = self_distance_to(self, item->position);
        if (distance > LONGEST_DETOUR ||
            self->now < count_of(&memory->spurned, (int)(item - world->actors.items)))
            continue;
        float longest = longest_detour(memory, self, item), appeal = sqrtf(longest) / (distance + 1.0f);
        if (distance < longest && appeal > most && knows_of(self, item)) most = appeal, best = item;
    }
    return best;
}

static void spurn(Memory *memory, const Self *self, int ticks)
{
    count_set(&memory->spurned, (int)memory->supply.slot, self->now + ticks);
    memory->supply = (ActorId){0};
}

static void set_out(Memory *memory, const Self *self, Detours *detours)
{
    const Actor *item = choose_supply(memory, self);
    if (!item) return;
    memory->supply = world_id_of(&self->sim->world, item);
    if (!detours_lay(detours, self, item->position, longest_detour(memory, self, item) + 2.0f,
                     &memory->detour))
        spurn(memory, self, SPURNING_TICKS);
}

bool supplies_gather(Memory *memory, const Self *self, Detours *detours, Forecast *forecast, Intent *intent)
{
    const World *world = &self->sim->world;
    Route *route = &memory->detour;
    if (!world_actor(world, memory->supply)) {
        bool looks = self_has_turn(self, TICKS_BETWEEN_LOOKS) || memory->supply.generation != 0;
        memory->supply = (ActorId){0};
        if (looks && actor_is(self->actor, ACTOR_GROUNDED) && self->now >= memory->fight.truce_tick)
            set_out(memory, self, detours);
    }
    const Actor *item = world_actor(world, memory->supply);
    if (!item) return false;

    Travel travel = route->leg < route->legs.count - 1 ? travel_follow_route(route, self, forecast, intent)
                                                       : TRAVEL_ARRIVED;
    if (travel == TRAVEL_ARRIVED)
        intent->velocity = travel_velocity(self, v3_xy(item->position), PASSING_SPEED);
    if (actor_def(self->sim->defs, item)->pickup.is_chosen && prizes_take(self, item, intent))
        travel = TRAVEL_ARRIVED;
    if (self->now - route->progress_tick > (travel == TRAVEL_ARRIVED ? 2 : 1) * PATIENCE_TICKS)
        spurn(memory, self, (memory->fight.is_engaged ? 1 : 20) * SPURNING_TICKS / 2);
    else if (travel == TRAVEL_CUT_OFF ||
             (memory->fight.is_engaged && self_has_turn(self, TICKS_BETWEEN_LOOKS) &&
              self_distance_to(self, item->position) > longest_detour(memory, self, item)))
        spurn(memory, self, PATIENCE_TICKS);
    return true;
}

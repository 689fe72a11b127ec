#include "bots/supplies.h"

#include "bots/travel.h"
#include "game/inventory.h"
#include "game/movers.h"

enum { TICKS_BETWEEN_LOOKS = 15, PATIENCE_TICKS = 3 * TICK_RATE };

static const float DETOUR_RANGE = 5.0f, PASSING_SPEED = 2.0f;

static bool is_wanted(const Self *self, const PickupDef *pickup)
{
    const Loadout *loadout = &self->player->loadout;
    if (pickup->health > 0.0f && self->actor->health < self->def->health) return true;
    if (pickup->armor > 0.0f && loadout->armor < pickup->armor_limit / 2.0f) return true;
    for (int place = 0; place < self->def->inventory.count; place++)
        if (self->def->inventory.items[place].weapon.index == pickup->weapon.index &&
            !inventory_owns(loadout, place))
            return true;
    array_each (const Gift, gift, &pickup->gifts)
        if (gift->item.index != NONE && self->sim->defs->items.items[gift->item.index].is_ammo &&
            loadout->items[gift->item.index] <
                inventory_limit(self->sim->defs, loadout, gift->item.index) * 3 / 4)
            return true;
    return false;
}

/* It must be able to come back, and must set nothing off. */
static bool is_easy_to_get(const Self *self, const Actor *item)
{
    Segment way = {v3_xy(self->actor->position), v3_xy(item->position)};
    NavWalk walk = nav_walk_straight(self->graph, &self->walker, self->actor->position, way.end);
    if (!walk.arrives || walk.is_awkward || walk.hurts || fabsf(walk.z - item->position.z) > 0.1f)
        return false;
    LineCrossings crossings = {0};
    level_crossings(&self->sim->map->level, way, &crossings);
    bool is_quiet = true;
    array_each (const LineCrossing, crossing, &crossings)
        is_quiet &= self->sim->map->machinery.lines.items[crossing->line].first_link == NONE;
    array_free(&crossings);
    return is_quiet;
}

/* What is moving will not wait, and at a brink it could not turn aside in time. */
static bool is_at_leisure(const Self *self)
{
    array_each (const Mover, mover, &self->sim->world.movers)
        if (!mover_action(self->sim, mover)->move.cycles && mover->wait_ticks != NONE) return false;
    return actor_is(self->actor, ACTOR_GROUNDED) && !travel_is_near_a_drop(self);
}

static ActorId choose_supply(const Memory *memory, const Self *self)
{
    const World *world = &self->sim->world;
    ActorId supply = {0};
    float nearest = DETOUR_RANGE;
    array_each (const Actor, item, &world->actors) {
        float distance = glms_vec3_distance(item->position, self->actor->position);
        if (distance >= nearest || !actor_is(item, ACTOR_EXISTS)) continue;
        const ActorDef *def = actor_def(self->sim->defs, item);
        ActorId id = world_id_of(world, item);
        if (def->is_pickup && count_of(&memory->spurned, (int)id.slot) == 0 &&
            is_wanted(self, &def->pickup) && is_easy_to_get(self, item))
            nearest = distance, supply = id;
    }
    return supply;
}

bool supplies_gather(Memory *memory, const Self *self, Intent *intent)
{
    const World *world = &self->sim->world;
    const Actor *item = world_actor(world, memory->supply);
    if (item && world->tick - memory->supply_tick > PATIENCE_TICKS) {
        count_up(&memory->spurned, (int)memory->supply.slot);
        item = NULL;
    }
    if (!item) {
        bool looks = world->tick % TICKS_BETWEEN_LOOKS == 0 || memory->supply.generation != 0;
        memory->supply = looks && is_at_leisure(self) ? choose_supply(memory, self) : (ActorId){0};
        memory->supply_tick = world->tick;
        item = world_actor(world, memory->supply);
    }
    if (item) intent->velocity = travel_velocity(self, v3_xy(item->position), PASSING_SPEED);
    return item != NULL;
}

#include "bots/errands.h"

#include "bots/combat.h"
#include "bots/deeds.h"
#include "bots/travel.h"

enum { BUMP_TICKS = TICK_RATE / 2 };

static const float WALK_IN_SPEED = 2.0f;

static bool has_just_crossed(const Self *self, const Site *site)
{
    LineCrossings crossings = {0};
    level_crossings(&self->sim->map->level,
                    (Segment){v3_xy(self->actor->previous), v3_xy(self->actor->position)}, &crossings);
    bool has_crossed = false;
    array_each (const LineCrossing, crossing, &crossings)
        has_crossed |= crossing->line == site->line && crossing->side == site->side;
    array_free(&crossings);
    return has_crossed;
}

bool errands_is_done(const Memory *memory, const Self *self, const Sites *sites)
{
    const World *world = &self->sim->world;
    const Site *site = sites_of_task(sites, memory->errand.task);
    const Actor *actor = world_actor(world, memory->errand.actor);
    if (site)
        return world->spent_triggers.items[site->trigger] ||
               (site->deed == DEED_CROSS && has_just_crossed(self, site));
    if (memory->errand.deed == DEED_KILL) return !actor || !actor_is(actor, ACTOR_ALIVE);
    if (memory->errand.deed == DEED_VISIT)
        return self_distance_to(self, memory->errand.aim) < self->def->collision.radius ||
               (memory->route.leg == memory->route.legs.count &&
                self->now - memory->arrival_tick > BUMP_TICKS);
    return memory->errand.deed == DEED_FETCH && !actor;
}

static ErrandState work_switch(Memory *memory, const Self *self, const Site *site, Intent *intent)
{
    Errand *errand = &memory->errand;
    if (!deeds_can_do(self, &self->walker, site, self->actor->position, errand)) return ERRAND_OUT_OF_REACH;
    intent->look = glms_vec3_sub(errand->aim, self_eye(self));
    intent->is_look_needed = true;
    if (errand->deed == DEED_USE) {
        intent->buttons = BUTTON_USE;
        return self->player->spent_buttons & BUTTON_USE ? ERRAND_DONE : ERRAND_GOING_ON;
    }
    intent->buttons = BUTTON_FIRE;
    intent->weapon = combat_ray_weapon(self);
    if (self->actor->cooldown > 0.0f && self->actor->attack_tick <= memory->arrival_tick)
        memory->route.progress_tick = self->sim->world.tick;
    bool has_fired =
        self->actor->attack_tick > memory->arrival_tick && !actor_is(self->actor, ACTOR_ATTACKING);
    return has_fired ? ERRAND_DONE : ERRAND_GOING_ON;
}

static ErrandState kill(Memory *memory, const Self *self, Intent *intent)
{
    const Actor *victim = world_actor(&self->sim->world, memory->errand.actor);
    vec3s chest = actor_chest(self->sim->defs, victim);
    if (!self_sees(self, chest) || !combat_can_reach(self, victim, glms_vec3_distance(self_eye(self), chest)))
        return ERRAND_OUT_OF_REACH;
    combat_insist(memory, self, victim);
    intent->look = glms_vec3_sub(chest, self_eye(self));
    memory->route.progress_tick = int_max(memory->route.progress_tick, victim->hurt_tick);
    return ERRAND_GOING_ON;
}

ErrandState errands_perform(Memory *memory, const Self *self, const Sites *sites, Intent *intent)
{
    const Errand *errand = &memory->errand;
    vec2s stand = self->graph->nodes.items[array_last(&memory->route.legs)->node].position;
    intent->velocity = travel_velocity(self, stand, 0.0f);
    if (errand->deed == DEED_KILL) return kill(memory, self, intent);
    if (errand->deed == DEED_USE || errand->deed == DEED_SHOOT)
        return work_switch(memory, self, sites_of_task(sites, errand->task), intent);

    intent->velocity = travel_velocity(self, v3_xy(errand->aim), WALK_IN_SPEED);
    if (errand->deed == DEED_BUMP && self->sim->world.tick - memory->arrival_tick > BUMP_TICKS)
        return ERRAND_DONE;
    return ERRAND_GOING_ON;
}

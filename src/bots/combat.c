#include "bots/combat.h"

#include "collide/sweep.h"
#include "game/inventory.h"

enum { TICKS_BETWEEN_LOOKS = 6, SHOTS_KEPT_FOR_SWITCHES = 6 };

static const float FIGHTING_RANGE = 10.0f, LONGEST_SHOT = 24.0f, BLOCKING_RANGE = 0.3f;

static const WeaponDef *weapon_at(const Self *self, int place)
{
    return &self->sim->defs->weapons.items[self->def->inventory.items[place].weapon.index];
}

static bool is_loaded(const Self *self, int place)
{
    return inventory_owns(&self->player->loadout, place) &&
           inventory_has_ammo(&self->player->loadout, weapon_at(self, place));
}

static bool is_kept_for_switches(const Self *self, const WeaponDef *weapon)
{
    return weapon->rays.count > 0 && weapon->ammo.index != NONE &&
           machinery_waits_for(&self->sim->map->machinery, ON_SHOOT) &&
           self->player->loadout.items[weapon->ammo.index] <= SHOTS_KEPT_FOR_SWITCHES;
}

/* The distances at which it hits, and does not hurt its owner. */
static Range range_of(const Defs *defs, const WeaponDef *weapon)
{
    if (weapon->rays.count > 0) return (Range){0.0f, glm_min(weapon->rays.range, LONGEST_SHOT)};
    if (weapon->projectiles.count == 0 || weapon->projectiles.actor.index == NONE)
        return (Range){0.0f, weapon->melee.count > 0 ? weapon->melee.range : 0.0f};
    int burst = defs->actors.items[weapon->projectiles.actor.index].death.weapon.index;
    return (Range){burst != NONE ? 1.5f * defs->weapons.items[burst].blast.range : 0.0f, LONGEST_SHOT};
}

static int choose_weapon(const Self *self, const Actor *victim, float distance)
{
    float radius = actor_def(self->sim->defs, victim)->collision.radius;
    int best = NONE;
    for (int place = 0; place < self->def->inventory.count; place++) {
        const WeaponDef *weapon = weapon_at(self, place);
        Range range = range_of(self->sim->defs, weapon);
        if (!is_loaded(self, place) || is_kept_for_switches(self, weapon) || distance < range.low ||
            distance - radius > range.high)
            continue;
        if (best == NONE || weapon->preference > weapon_at(self, best)->preference) best = place;
    }
    return best;
}

int combat_ray_weapon(const Self *self)
{
    for (int place = 0; place < self->def->inventory.count; place++)
        if (is_loaded(self, place) && weapon_at(self, place)->rays.count > 0 &&
            weapon_at(self, place)->rays.range >= FIGHTING_RANGE)
            return place;
    return NONE;
}

bool combat_can_reach(const Self *self, const Actor *victim, float distance)
{
    return choose_weapon(self, victim, distance) != NONE;
}

vec3s combat_aim_point(const Self *self, const Actor *victim)
{
    return v3_along(victim->position, v3(0, 0, 1),
                    actor_def(self->sim->defs, victim)->collision.height * 0.6f);
}

bool combat_attack(const Self *self, const Actor *victim, Intent *intent)
{
    vec3s eye = self_eye(self), chest = combat_aim_point(self, victim);
    int weapon = choose_weapon(self, victim, glms_vec3_distance(eye, chest));
    if (weapon == NONE || !level_sees(self->walker.terrain, eye, chest)) return false;
    intent->look = glms_vec3_sub(chest, eye);
    intent->weapon = weapon;
    intent->buttons |= BUTTON_FIRE;
    return true;
}

static bool is_in_the_way(const Self *self, const Actor *other, vec2s velocity)
{
    const ActorDef *def = actor_def(self->sim->defs, other);
    Body own = actor_body(self->actor, self->def), body = actor_body(other, def);
    own.base.z -= self->walker.step_height;
    own.height += 2.0f * self->walker.step_height;
    return def->collision.with_actors && body_heights_overlap(own, body) &&
           sweep_body(own, glms_vec2_scale_as(velocity, BLOCKING_RANGE), body).hit;
}

static ActorId choose_foe(const Self *self, vec2s velocity)
{
    const World *world = &self->sim->world;
    ActorId foe = {0};
    float nearest = FIGHTING_RANGE;
    array_each (const Actor, other, &world->actors) {
        float distance = glms_vec3_distance(other->position, self->actor->position);
        if (distance > FIGHTING_RANGE || !actor_is(other, ACTOR_ALIVE) || other == self->actor) continue;
        const ActorDef *def = actor_def(self->sim->defs, other);
        if (!def->is_shootable || def->is_doll || actor_is(other, ACTOR_FIRED)) continue;
        if (is_in_the_way(self, other, velocity)) return world_id_of(world, other);
        if (distance < nearest && factions_are_enemies(def->faction, self->def->faction) &&
            level_sees(self->walker.terrain, self_eye(self), combat_aim_point(self, other)))
            nearest = distance, foe = world_id_of(world, other);
    }
    return foe;
}

bool combat_defend(Memory *memory, const Self *self, Intent *intent)
{
    if (self->sim->world.tick % TICKS_BETWEEN_LOOKS == 0) memory->foe = choose_foe(self, intent->velocity);
    const Actor *foe = world_actor(&self->sim->world, memory->foe);
    return foe && actor_is(foe, ACTOR_ALIVE) && combat_attack(self, foe, intent) &&
           is_in_the_way(self, foe, intent->velocity);
}

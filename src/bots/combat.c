#include "bots/combat.h"

#include "bots/attacks.h"
#include "bots/casting.h"
#include "bots/watch.h"
#include "game/inventory.h"
#include "game/waves.h"

enum {
    SHOTS_KEPT_FOR_SWITCHES = 6,
    TICKS_BETWEEN_SLIPS = 3 * WATCH_TICKS,
    LOST_TICKS = TICK_RATE,
    INSISTING_TICKS = 3 * TICK_RATE,
    FRUITLESS_TICKS = 7 * TICK_RATE / 2,
    IGNORING_TICKS = 12 * TICK_RATE,
    LONGEST_FIGHT_TICKS = 90 * TICK_RATE,
    TRUCE_TICKS = 10 * TICK_RATE
};

static const float SWITCH_RANGE = 10.0f, WAKING_RANGE = 14.0f, FIGHTING_RANGE = 20.0f, CLOSING_RANGE = 8.0f;
static const float LEAST_ECONOMY = 0.2f, LOYALTY = 1.4f, LONGEST_BRAWL = 8.0f, LONGEST_DUEL = 25.0f;

typedef struct {
    int place;
    bool alternates;
    float worth;
} Choice;

static bool is_loaded(const Self *self, int place, const WeaponDef *attack)
{
    return inventory_owns(&self->player->loadout, place) &&
           inventory_has_ammo(&self->player->loadout, attack);
}

static bool is_kept_for_switches(const Self *self, const WeaponDef *weapon)
{
    return weapon->rays.count > 0 && weapon->ammo.index != NONE &&
           self->player->loadout.items[weapon->ammo.index] <= SHOTS_KEPT_FOR_SWITCHES &&
           machinery_waits_for(&self->sim->map->machinery, ON_SHOOT);
}

static float seconds_for_each(const WeaponDef *weapon, const WeaponDef *attack)
{
    return glm_max(attack->refire_time, TICK_SECONDS) +
           (weapon->magazine > 0 ? weapon->reload_time * (float)attack->ammo_use / (float)weapon->magazine
                                 : 0.0f);
}

/* Damage a second, less for wasting ammunition, and the more so the less of it there is. */
static float worth_of(const Memory *memory, const Self *self, int place, const WeaponDef *attack,
                      const Actor *foe, float distance)
{
    const Loadout *loadout = &self->player->loadout;
    if (!attack || !is_loaded(self, place, attack) || is_kept_for_switches(self, attack)) return 0.0f;
    Appraisal appraisal = attacks_appraise(memory, self, attack, foe, distance);
    float worth = appraisal.damage / seconds_for_each(self_weapon(self, place), attack);
    if (attack->ammo.index == NONE) return worth;
    float plenty =
        glm_min(2.0f * (float)loadout->items[attack->ammo.index] /
                    (float)int_max(inventory_limit(self->sim->defs, loadout, attack->ammo.index), 1),
                1.0f);
    /* A trigger-happy alternate spends the same rounds for less. */
    float yield = attack == self_weapon(self, place) ? 1.0f : 0.75f;
    if (appraisal.economy < LEAST_ECONOMY * (1.5f - plenty) && distance > WAKING_RANGE / 2.0f) return 0.0f;
    return worth * yield * glm_lerp(appraisal.economy * 0.8f, 0.4f + 0.6f * appraisal.economy, plenty);
}

static Choice choose_attack(const Memory *memory, const Self *self, const Actor *foe, float distance)
{
    Choice best = {NONE};
    for (int i = 0; i < 2 * self->def->inventory.count; i++) {
        Choice choice = {i / 2, i % 2};
        choice.worth = worth_of(memory, self, choice.place,
                                self_attack(self, choice.place, choice.alternates), foe, distance) *
                       (choice.place == self->actor->weapon_slot ? LOYALTY : 1.0f);
        /* Blows are a last resort, since they keep it within reach. */
        if (self_weapon(self, choice.place)->melee.count > 0) choice.worth /= 4.0f;
        if (choice.worth > best.worth) best = choice;
    }
    return best;
}

/* With nothing that reaches, the weapon that it would use nearer. */
static Choice choose_attack_or_close_in(const Memory *memory, const Self *self, const Actor *foe)
{
    float distance = self_distance_to(self, foe->position);
    float contact = self->def->collision.radius + actor_def(self->sim->defs, foe)->collision.radius;
    float distances[] = {distance, distance / 2.0f, CLOSING_RANGE / 2.0f, contact};
    Choice choice = {NONE};
    for (int i = 0; i < COUNT_OF(distances) && choice.place == NONE; i++)
        choice = choose_attack(memory, self, foe, distances[i]);
    return choice;
}

bool combat_can_reach(const Self *self, const Actor *victim, float distance)
{
    return choose_attack(NULL, self, victim, distance).place != NONE;
}

int combat_ray_weapon(const Self *self)
{
    for (int place = 0; place < self->def->inventory.count; place++) {
        const WeaponDef *weapon = self_weapon(self, place);
        if (is_loaded(self, place, weapon) && weapon->rays.count > 0 && weapon->rays.range >= SWITCH_RANGE)
            return place;
    }
    return NONE;
}

static bool is_awake(const Actor *actor)
{
    return actor->player || actor->target.generation != 0;
}

/* First come those that are near, cannot be dodged, bring others, or are nearly dead. */
static float urgency_of(const Memory *memory, const Self *self, const Glimpse *seen, const Actor *enemy)
{
    const ActorDef *def = actor_def(self->sim->defs, enemy);
    float distance = self_distance_to(self, enemy->position), menace = 1.0f;
    array_each (const InventoryItem, item, &def->inventory) {
        const WeaponDef *weapon = &self->sim->defs->weapons.items[item->weapon.index];
        if (weapon->rays.count > 0) menace = glm_max(menace, actor_is(enemy, ACTOR_ATTACKING) ? 4.0f : 2.5f);
        if (weapon->raise_range > 0.0f || weapon->blast.is_at_target) menace = 5.0f;
        if (weapon->summons.choices.count > 0) menace = glm_max(menace, 2.0f);
    }
    const Actor *ward = waves_ward(self->sim);
    if (ward) distance = glm_min(distance, glms_vec3_distance(enemy->position, ward->position));
    if (!is_awake(enemy) && !ward) menace /= 3.0f;
    if (self->now < seen->ignored_tick) menace /= 10.0f;
    if (actor_id_equals(seen->actor, memory->fight.foe)) menace *= LOYALTY;
    return menace / ((distance + 1.0f) * sqrtf(sqrtf(glm_max(enemy->health, 1.0f))));
}

static Glimpse *choose_foe(const Memory *memory, const Self *self)
{
    Glimpse *best = NULL;
    float most = 0.0f;
    array_each (Glimpse, seen, &memory->glimpses) {
        const Actor *enemy = watch_enemy(self, seen);
        if (!enemy) continue;
        float distance = self_distance_to(self, enemy->position);
        if (distance > (self->now < seen->ignored_tick               ? CLOSING_RANGE
                        : is_awake(enemy) || waves_are_on(self->sim) ? INFINITY
                                                                     : WAKING_RANGE))
            continue;
        float urgency = urgency_of(memory, self, seen, enemy);
        if (urgency > most) most = urgency, best = seen;
    }
    Glimpse *blocker = watch_find(memory, memory->fight.blocker);
    bool is_pressed = best && self_distance_to(self, best->position) < CLOSING_RANGE / 2.0f;
    return watch_actor(self, blocker) && !is_pressed ? blocker : best;
}

static bool is_worth_stopping_for(const Memory *memory, const Self *self, const Glimpse *seen,
                                  const Actor *foe, float worth)
{
    const Fight *fight = &memory->fight;
    if (fight->weapon == NONE || self->now < seen->ignored_tick) return false;
    if (actor_id_equals(seen->actor, fight->blocker)) return true;
    const WeaponDef *weapon = self_weapon(self, fight->weapon);
    float distance = self_distance_to(self, foe->position);
    if (self->now < fight->truce_tick || distance > FIGHTING_RANGE) return false;
    if (weapon->melee.count == 0) return foe->health < LONGEST_DUEL * worth;
    NavWalker walker = self_on_foot(self);
    return distance < CLOSING_RANGE &&
           foe->health * weapon->refire_time < LONGEST_BRAWL * range_middle(weapon->melee.damage) &&
           nav_walk_straight(self->graph, &walker, self->actor->position,
                             glms_vec2_lerp(v3_xy(self->actor->position), v3_xy(foe->position), 0.7f))
               .arrives;
}

/* A fight in which nothing lands, or that has no end, is given up for a while. */
static void keep_fight_short(Fight *fight, const Self *self, Glimpse *seen)
{
    if (self->now - int_max(fight->start_tick, self->player->hit_tick) > FRUITLESS_TICKS) {
        seen->ignored_tick = self->now + IGNORING_TICKS;
        fight->is_engaged = false;
        fight->blocker = (ActorId){0};
    }
    if (self->now - fight->start_tick <= LONGEST_FIGHT_TICKS) return;
    fight->truce_tick = self->now + TRUCE_TICKS;
    fight->is_engaged = false;
}

static void let_aim_slip(Memory *memory, const Self *self, const Actor *foe)
{
    float most = self->talent.aim_error * (glms_vec3_norm2(foe->velocity) > 1.0f ? 1.0f : 0.5f);
    memory->fight.aim_error.x = random_between(&memory->random, -most, most);
    memory->fight.aim_error.y = random_between(&memory->random, -most, most) / 2.0f;
}

void combat_review(Memory *memory, const Self *self)
{
    Fight *fight = &memory->fight;
    /* What was in its way has probably moved. */
    if (self->now >= fight->blocker_tick && !actor_id_equals(fight->blocker, memory->errand.actor))
        fight->blocker = (ActorId){0};
    Glimpse *seen = choose_foe(memory, self);
    if (!seen) {
        /* It gives one that has only just gone the time to come back. */
        const Glimpse *last = watch_find(memory, fight->foe);
        fight->is_engaged &= last && self->now - last->known_tick < LOST_TICKS &&
                             self->now - int_max(fight->start_tick, self->player->hit_tick) < 2 * LOST_TICKS;
        return;
    }
    const Actor *foe = watch_actor(self, seen);
    if (!actor_id_equals(fight->foe, seen->actor) || self_has_turn(self, TICKS_BETWEEN_SLIPS))
        let_aim_slip(memory, self, foe);
    Choice choice = choose_attack_or_close_in(memory, self, foe);
    fight->foe = seen->actor;
    fight->weapon = choice.place;
    fight->alternates = choice.alternates;
    if (choice.place != NONE)
        fight->band = attacks_band(self, self_attack(self, choice.place, choice.alternates), foe);

    int tally = self->sim->world.tally.monsters.found;
    if (!fight->is_engaged || tally != fight->tally) fight->start_tick = self->now;
    fight->tally = tally;
    fight->is_engaged = is_worth_stopping_for(memory, self, seen, foe, choice.worth);
    keep_fight_short(fight, self, seen);
}

void combat_insist(Memory *memory, const Self *self, const Actor *victim)
{
    memory->fight.blocker = world_id_of(&self->sim->world, victim);
    memory->fight.blocker_tick = self->now + INSISTING_TICKS;
}

static vec3s with_error(vec3s way, vec2s error)
{
    return trig_direction(trig_yaw_of(v3_xy(way)) + error.x, trig_pitch_of(way) + error.y);
}

bool combat_attack(const Memory *memory, const Self *self, Intent *intent)
{
    const Fight *fight = &memory->fight;
    const Actor *foe = watch_actor(self, watch_find(memory, fight->foe));
    if (!foe || !self_sees(self, actor_chest(self->sim->defs, foe))) return false;
    bool is_armed = fight->weapon >= 0 && fight->weapon < self->def->inventory.count;
    const WeaponDef *attack = is_armed ? self_attack(self, fight->weapon, fight->alternates) : NULL;
    if (is_armed) intent->weapon = fight->weapon;

    int spell = casting_choose(memory, self, foe);
    if (spell != NONE) attack = spells_known(self->sim, self->player, spell);
    if (!attack) return false;
    vec3s way = attacks_aim(self, attack, foe);
    intent->look = with_error(way, fight->aim_error);
    if (spell != NONE) {
        intent->buttons |= (unsigned)BUTTON_SPELL_1 << spell;
    } else if (worth_of(memory, self, fight->weapon, attack, foe, self_distance_to(self, foe->position)) >
                   0.0f &&
               attacks_is_clear(memory, self, attack, foe, way)) {
        intent->buttons |= fight->alternates ? BUTTON_ALT_FIRE : BUTTON_FIRE;
    }
    return true;
}

void combat_keep_watch(const Memory *memory, const Self *self, Intent *intent)
{
    if (glms_vec3_norm2(intent->look) > 0.0f) return;
    array_each (const Glimpse, seen, &memory->glimpses) {
        if (seen->kind != SEEN_ENEMY || self->now - seen->known_tick > LOST_TICKS ||
            self->now < seen->ignored_tick)
            continue;
        if (self_distance_to(self, seen->position) < WAKING_RANGE)
            intent->look = glms_vec3_sub(seen->position, self->actor->position);
        return;
    }
    if (self->now - self->actor->attack_tick > 2 * LOST_TICKS && intent->weapon == NONE &&
        self->def->inventory.count > 0 && self_weapon(self, self->actor->weapon_slot)->melee.count > 0)
        intent->weapon = combat_ray_weapon(self);
    if (self->player->spent_rounds[self->actor->weapon_slot] > 0 && self_has_turn(self, TICK_RATE / 2))
        intent->buttons |= BUTTON_RELOAD;
}

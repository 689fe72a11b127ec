#include "game/tactics.h"

#include "game/senses.h"
#include "game/strikes.h"
#include "game/weapon.h"

void tactics_aim(const Sim *sim, Actor *actor, const Actor *target)
{
    Body body = actor_body(target, actor_def(sim->defs, target));
    vec3s chest = v2_with_z(v3_xy(body.base), glm_min(body.base.z + body.height * 0.7f, target->ceiling));
    actor->pitch = trig_pitch_of(glms_vec3_sub(chest, actor_eye(actor, actor_def(sim->defs, actor))));
}

/* It makes up its mind only now and then, and is the less keen the further away its target is. */
static bool feels_like_shooting(Sim *sim, Actor *actor, const WeaponDef *weapon, float distance)
{
    const AiDef *ai = &actor_def(sim->defs, actor)->ai;
    if (actor_is(actor, ACTOR_VENGEFUL)) return true;
    if (sim->world.tick < actor->decision_tick) return false;
    if (ai->decision_time.high > 0.0f)
        actor->decision_tick = sim->world.tick + ticks_in(random_in(&sim->world.random, ai->decision_time));

    const UseDef *use = &weapon->use;
    if (use->least_chance >= 1.0f) return true;
    float chance = glm_max(1.0f - (distance - use->sure_range) / use->doubt_range, use->least_chance);
    return random_between(&sim->world.random, 0.0f, 1.0f) < chance;
}

static bool sees_target(const Sim *sim, Actor *actor, const Actor *target, bool must_look)
{
    if (!must_look && !actor_is(actor, ACTOR_SEES_TARGET) && !is_turn_to_look(sim, actor, IDLE_LOOK_TICKS))
        return false;
    actor_set(actor, ACTOR_SEES_TARGET, senses_sees(sim, actor, target));
    return actor_is(actor, ACTOR_SEES_TARGET);
}

static bool would_use(Sim *sim, Actor *actor, const Actor *target, const WeaponDef *weapon, float distance,
                      bool is_aligned)
{
    if (weapon->raise_range > 0.0f)
        return is_turn_to_look(sim, actor, IDLE_LOOK_TICKS) && strike_find_corpse(sim, actor, weapon);
    const ActorDef *def = actor_def(sim->defs, actor);
    float reach =
        weapon->use.reach + (weapon->reaches_edge ? actor_def(sim->defs, target)->collision.radius : 0.0f);
    if (!is_aligned || distance > reach || distance < weapon->use.least_range) return false;

    bool is_melee = weapon->melee.count > 0 && weapon->use.reach <= weapon->melee.range;
    if (!is_melee && !feels_like_shooting(sim, actor, weapon, distance)) return false;
    actor_set(actor, ACTOR_VENGEFUL, false);
    return !weapon->use.needs_sight ||
           sees_target(sim, actor, target, !is_melee && def->ai.decision_time.high > 0.0f);
}

bool tactics_attacks(Sim *sim, Actor *actor, const Actor *target, float distance, bool is_aligned)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!weapon_is_ready(actor)) return false;
    for (int place = 0; place < def->inventory.count; place++) {
        const WeaponDef *weapon = &sim->defs->weapons.items[def->inventory.items[place].weapon.index];
        if (!would_use(sim, actor, target, weapon, distance, is_aligned)) continue;
        actor->weapon_slot = place;
        actor->decision_tick += ticks_in(weapon->hold_time);
        actor->detour_tick = 0;
        tactics_aim(sim, actor, target);
        return true;
    }
    return false;
}

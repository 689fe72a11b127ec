/* What a blow does to an actor. */
#include "game/afflictions.h"
#include "game/ai.h"
#include "game/contest.h"
#include "game/hooks.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/sides.h"
#include "game/waves.h"
#include "game/weapon.h"

/* More than this goes through any power: it is another body arriving on the same spot. */
static const float IRRESISTIBLE_DAMAGE = 1000.0f;
static const float FASTEST_KNOCKBACK = 16.0f;

static void shove(const Sim *sim, Actor *victim, const ActorDef *def, Blow blow)
{
    if (!def->physics.is_simulated) return;
    vec3s impulse =
        v3_along(glms_vec3_scale(blow.impulse, glm_min(USUAL_MASS / def->mass, 1.0f)), blow.direction,
                 glm_min(blow.damage * sim->defs->config.knockback / def->mass, FASTEST_KNOCKBACK));
    /* Nothing would bring back a walker that passes through floors. */
    if (!def->physics.is_flying && (actor_is(victim, ACTOR_GROUNDED) || !def->collision.with_world))
        impulse.z = 0.0f;
    victim->velocity = glms_vec3_add(victim->velocity, impulse);
}

/* Returns what gets past the skill, powers and armour. */
static float soften(Sim *sim, Player *player, Blow blow)
{
    if (sim->world.rules.is_god_mode || (sim_mode(sim)->has_arena && contest_shields(sim, player)))
        return 0.0f;
    Loadout *loadout = &player->loadout;
    float damage = blow.damage * (sim_mode(sim)->has_arena ? 1.0f : sim_skill(sim)->damage_taken);
    if (blow.damage < IRRESISTIBLE_DAMAGE) damage *= inventory_boons(sim->defs, loadout).damage_taken;
    if (damage <= 0.0f) return 0.0f;

    player->damage_taken += damage;
    float absorbed = glm_min(damage * loadout->absorption, loadout->armor);
    loadout->armor -= absorbed;
    player->hurt_tick = sim->world.tick;
    player->hurt_damage = damage - absorbed;
    player->hurt_direction = v3_xy(blow.direction);
    return damage - absorbed;
}

static void credit_attacker(Sim *sim, const Actor *attacker, const Actor *victim, Blow blow)
{
    Player *player = attacker && attacker->player ? sim_player_behind(sim, attacker) : NULL;
    if (!player || attacker == victim || actor_is(victim, ACTOR_FIRED)) return;
    if (!blow.is_lingering) player->hit_tick = sim->world.tick;
    if (victim->health <= 0.0f) player->kills += sides_are_enemies(sim, attacker, victim);
}

static void flinch(Sim *sim, Actor *victim, const ActorDef *def)
{
    if (def->pain_chance < 1.0f && random_between(&sim->world.random, 0.0f, 1.0f) >= def->pain_chance) return;
    if (def->pain_time > 0.0f && !victim->player && !afflictions_stun(sim, victim)) {
        weapon_cancel(victim);
        victim->rest_tick = sim->world.tick + ticks_in(def->pain_time);
        victim->cooldown = glm_min(victim->cooldown, (float)ticks_in(def->pain_time));
        actor_set(victim, ACTOR_VENGEFUL, true);
    }
    /* A wind-up that goes on stays in view, since it is the player's only warning. */
    if (!actor_is(victim, ACTOR_ATTACKING)) life_pose(sim, victim, POSE_HURT);
    life_emit(sim, victim, &def->cues, CUE_HURT);
}

static bool is_staggered(const Actor *victim, const ActorDef *def, float damage)
{
    float lost = def->health - victim->health, every = def->ai.stagger_damage;
    return every > 0.0f && !victim->player && floorf(lost / every) != floorf((lost - damage) / every);
}

static bool spares(const Sim *sim, const Actor *attacker, const Actor *victim, Blow blow)
{
    return sides_are_allied(&sim->world, attacker, victim) ||
           (blow.link >= LINK_HOOKED && attacker == victim) ||
           (victim == waves_ward(sim) && sides_are_friends(sim, attacker, victim));
}

void life_hurt(Sim *sim, Actor *victim, Blow blow)
{
    const ActorDef *def = actor_def(sim->defs, victim);
    if (!actor_is(victim, ACTOR_ALIVE) || !def->is_shootable) return;
    Actor *attacker = world_actor(&sim->world, blow.attacker);
    if (attacker && spares(sim, attacker, victim, blow)) return;
    shove(sim, victim, def, blow);
    Player *player = sim_player_behind(sim, victim);
    if (player) {
        victim = &sim->world.actors.items[player->actor.slot];
        def = actor_def(sim->defs, victim);
        if (!actor_is(victim, ACTOR_ALIVE)) return;
        blow.damage = soften(sim, player, blow);
    }
    if (blow.damage <= 0.0f) return;

    victim->health -= blow.damage;
    if (!blow.is_lingering) victim->hurt_tick = sim->world.tick;
    credit_attacker(sim, attacker, victim, blow);
    hooks_note_blow(sim, attacker, victim, blow);
    if (victim->health <= 0.0f) {
        /* What its death sets off is the killer's doing. */
        if (!actor_is(victim, ACTOR_FIRED)) victim->target = blow.attacker;
        life_end(sim, victim);
        return;
    }
    if (blow.is_lingering) return;
    flinch(sim, victim, def);
    if (is_staggered(victim, def, blow.damage)) afflict_with_stun(sim, victim, def->ai.stagger_seconds);
    if (attacker && attacker != victim && def->ai.is_enabled && !victim->player)
        ai_resent(sim, victim, attacker);
}

#include "bots/threats.h"

#include "bots/attacks.h"
#include "game/inventory.h"

/* Each costs a ray for every course. */
enum { MOST_GUNNERS = 3 };

static const float NEAR_MISS = 0.45f, ELBOW_ROOM = 2.0f, CHASER_RANGE = 9.0f, LAST_MOMENT = 0.25f;
/* The share of a blow that it costs to be just within a chaser's reach, for each point of a course. */
static const float CHASER_SHARE = 0.2f;

static void add(Threats *threats, Threat threat)
{
    if (threats->count < COUNT_OF(threats->items)) threats->items[threats->count++] = threat;
}

static void add_missile(Threats *threats, const Self *self, const Actor *missile)
{
    const ActorDef *def = actor_def(self->sim->defs, missile);
    const BlastDef *blast = attacks_death_blast(self->sim->defs, def);
    add(threats, (Threat){THREAT_MISSILE, missile->position, v3_xy(missile->velocity),
                          .reach = self->def->collision.radius + def->collision.radius +
                                   (blast ? blast->range / 4.0f : 0.0f),
                          .damage = range_middle(def->collision.damage) +
                                    (blast ? range_middle(blast->damage) : 0.0f)});
}

static void add_attack(Threats *threats, const Self *self, const Actor *enemy, const WeaponDef *weapon)
{
    float delay =
        glm_max(weapon->wind_up_time - (float)(self->now - enemy->attack_tick) * TICK_SECONDS, 0.0f);
    if (weapon->charge.speed > 0.0f && delay < LAST_MOMENT)
        add(threats, (Threat){THREAT_MISSILE, enemy->position,
                              glms_vec2_scale(enemy->facing, weapon->charge.speed), delay,
                              .reach = self->def->collision.radius +
                                       actor_def(self->sim->defs, enemy)->collision.radius,
                              .damage = range_middle(weapon->charge.damage)});
    float sure_damage = (float)weapon->rays.count * range_middle(weapon->rays.damage) +
                        (weapon->blast.is_at_target ? range_middle(weapon->blast.damage) : 0.0f);
    if (sure_damage == 0.0f || enemy->player || threats->gunners == MOST_GUNNERS) return;
    threats->gunners++;
    add(threats, (Threat){THREAT_GUNNER, actor_eye(enemy, actor_def(self->sim->defs, enemy)), .delay = delay,
                          .damage = sure_damage});
}

static void add_chaser(Threats *threats, const Self *self, const Actor *enemy)
{
    const Defs *defs = self->sim->defs;
    const ActorDef *def = actor_def(defs, enemy);
    bool is_coming = enemy->target.generation != 0 && !actor_is(enemy, ACTOR_ATTACKING);
    Threat threat = {
        THREAT_CHASER, enemy->position,
        .speed = is_coming ? glm_max(glms_vec3_norm(enemy->velocity), def->physics.run_speed / 2.0f) : 0.0f,
        .reach = self->def->collision.radius + def->collision.radius, .damage = 2.0f};
    for (int place = 0; place < def->inventory.count; place++) {
        const WeaponDef *weapon = inventory_weapon(defs, def, place);
        if (enemy->player && place != enemy->weapon_slot) continue;
        if (weapon->melee.count > 0) threat.reach = glm_max(threat.reach, weapon->melee.range);
        threat.damage =
            glm_max(threat.damage, (float)weapon->melee.count * range_middle(weapon->melee.damage));
        threat.damage = glm_max(threat.damage, range_middle(weapon->charge.damage) / 2.0f);
    }
    const BlastDef *blast = attacks_death_blast(defs, def);
    if (blast) {
        threat.reach = glm_max(threat.reach, 0.7f * blast->range);
        threat.damage = glm_max(threat.damage, range_middle(blast->damage) / 2.0f);
    }
    add(threats, threat);
}

void threats_list(Threats *threats, const Memory *memory, const Self *self)
{
    threats->count = threats->gunners = 0;
    if (self->sim->world.rules.is_god_mode) return;
    array_each (const Glimpse, seen, &memory->glimpses) {
        const Actor *actor = watch_actor(self, seen);
        if (actor && seen->kind == SEEN_MISSILE) add_missile(threats, self, actor);
        if (!actor || seen->kind != SEEN_ENEMY) continue;
        if (actor_is(actor, ACTOR_ATTACKING | ACTOR_CHARGING))
            add_attack(threats, self, actor, actor_attack(self->sim->defs, actor));
        /* To strike a blow it has to stand near, so then it minds only its foe's own. */
        bool is_brawling = actor_id_equals(seen->actor, memory->fight.foe) && memory->fight.band.low == 0.0f;
        if (self_distance_to(self, actor->position) < CHASER_RANGE &&
            (!is_brawling || actor_is(actor, ACTOR_ATTACKING)))
            add_chaser(threats, self, actor);
    }
}

static vec2s offset_from_missile(const Threat *threat, const Course *course, int point)
{
    float flown = glm_max((float)point * COURSE_STEP_SECONDS - threat->delay, 0.0f);
    return glms_vec2_sub(course->points[point], v2_along(v3_xy(threat->position), threat->velocity, flown));
}

static float missile_harm(const Threat *threat, const Course *course)
{
    float worst = 0.0f;
    for (int i = 1; i < COURSE_POINTS; i++) {
        vec2s from = offset_from_missile(threat, course, i - 1),
              step = glms_vec2_sub(offset_from_missile(threat, course, i), from);
        float fraction = glm_clamp(-glms_vec2_dot(from, step) / (glms_vec2_norm2(step) + 1e-6f), 0.0f, 1.0f);
        float gap = glms_vec2_norm(v2_along(from, step, fraction)) - threat->reach;
        /* There is still time to avoid a later hit. */
        worst = glm_max(worst, glm_clamp(1.0f - gap / NEAR_MISS, 0.0f, 1.5f) * (1.1f - 0.15f * (float)i));
    }
    return worst * threat->damage;
}

static float chaser_harm(const Threat *threat, const Course *course)
{
    float harm = 0.0f;
    for (int i = 1; i < COURSE_POINTS; i++) {
        float gap = glms_vec2_distance(course->points[i], v3_xy(threat->position)) - threat->reach -
                    threat->speed * (float)i * COURSE_STEP_SECONDS * 0.7f;
        float closeness = glm_clamp(1.0f - gap / ELBOW_ROOM, 0.0f, 2.0f);
        harm += closeness * closeness;
    }
    return harm * CHASER_SHARE * threat->damage;
}

static float gunner_harm(const Threat *threat, const Self *self, const Course *course)
{
    int point = int_clamp(int_floor(threat->delay / COURSE_STEP_SECONDS), 1, COURSE_POINTS - 1);
    return level_sees(self->walker.terrain, threat->position,
                      v2_with_z(course->points[point], self_eye(self).z))
               ? threat->damage / 2.0f
               : 0.0f;
}

float threats_harm(const Threats *threats, const Self *self, const Course *course)
{
    float harm = 0.0f;
    for (const Threat *threat = threats->items; threat < threats->items + threats->count; threat++)
        harm += threat->kind == THREAT_MISSILE  ? missile_harm(threat, course)
                : threat->kind == THREAT_CHASER ? chaser_harm(threat, course)
                                                : gunner_harm(threat, self, course);
    return harm;
}

#include "bots/attacks.h"

#include "bots/watch.h"
#include "collide/ray.h"

static const float LONGEST_SHOT = 24.0f, LONGEST_FLIGHT = 1.5f, LONGEST_LEAD = 0.8f;
static const float FIGHTING_BAND_LOW = 3.0f, FIGHTING_BAND_HIGH = 12.0f;
static const float BLAST_MARGIN = 0.6f, SHOT_CLEARANCE = 0.1f;
/* Of a target's sideways travel during a shot's flight, the part that leading does not foresee. */
static const float WAYWARDNESS = 0.3f;

const BlastDef *attacks_death_blast(const Defs *defs, const ActorDef *def)
{
    const BlastDef *blast =
        def->death.weapon.index != NONE ? &defs->weapons.items[def->death.weapon.index].blast : NULL;
    return blast && blast->range > 0.0f ? blast : NULL;
}

static bool fires_shells(const WeaponDef *weapon)
{
    return weapon->projectiles.count > 0 && weapon->projectiles.actor.index != NONE;
}

static const ActorDef *shell_of(const Defs *defs, const WeaponDef *weapon)
{
    return fires_shells(weapon) ? &defs->actors.items[weapon->projectiles.actor.index] : NULL;
}

static float safe_distance(const Self *self, const BlastDef *blast)
{
    return blast && !blast->spares_friends && blast->self_damage > 0.0f
               ? blast->range + self->def->collision.radius + BLAST_MARGIN
               : 0.0f;
}

static float nearest_safe_burst(const Self *self, const WeaponDef *weapon)
{
    const ActorDef *shell = shell_of(self->sim->defs, weapon);
    return shell ? safe_distance(self, attacks_death_blast(self->sim->defs, shell)) : 0.0f;
}

/* How far a shot strays to one side, for each tile. */
static float stray_of(const Self *self, const WeaponDef *weapon, float cone)
{
    float degrees =
        cone * (weapon->spread == SPREAD_SHAPE_FLAT ? 0.3f : 0.5f) + self->talent.aim_error / 2.0f;
    return glm_rad(degrees);
}

static float share_on_target(const WeaponDef *weapon, const CollisionDef *body, float stray)
{
    float across = glm_min(body->radius / (stray + 1e-6f), 1.0f);
    return weapon->spread == SPREAD_SHAPE_FLAT || weapon->spread == SPREAD_SHAPE_FAN
               ? across
               : across * glm_min(0.6f * body->height / (stray + 1e-6f), 1.0f);
}

static void add_victim(Appraisal *appraisal, const Actor *victim, float damage)
{
    appraisal->damage += glm_min(damage, victim->health);
    appraisal->victims += damage > 0.0f;
}

static void add_blast(Appraisal *appraisal, const Memory *memory, const Self *self, const BlastDef *blast,
                      vec3s centre, const Actor *counted)
{
    if (!memory) return;
    array_each (const Glimpse, seen, &memory->glimpses) {
        const Actor *other = watch_enemy(self, seen);
        if (!other || other == counted) continue;
        const ActorDef *def = actor_def(self->sim->defs, other);
        float share =
            1.0f -
            glm_max(glms_vec3_distance(other->position, centre) - def->collision.radius, 0.0f) / blast->range;
        if (share > 0.0f && !def->is_blast_proof)
            add_victim(appraisal, other, range_middle(blast->damage) * share);
    }
}

/* Adds up to `most` of the other enemies that are within `reach` of a line from the bot through the foe. */
static void add_lined_up(Appraisal *appraisal, const Memory *memory, const Self *self, const Actor *foe,
                         float damage, int most, float reach)
{
    if (!memory) return;
    vec2s along = glms_vec2_normalize(self_way_to(self, v3_xy(foe->position)));
    array_each (const Glimpse, seen, &memory->glimpses) {
        const Actor *other = watch_enemy(self, seen);
        if (!other || other == foe || most <= 0) continue;
        vec2s way = self_way_to(self, v3_xy(other->position));
        if (glms_vec2_dot(way, along) < 0.0f ||
            fabsf(glms_vec2_cross(along, way)) > reach + actor_def(self->sim->defs, other)->collision.radius)
            continue;
        add_victim(appraisal, other, damage);
        most--;
    }
}

static float appraise_rays(Appraisal *appraisal, const Memory *memory, const Self *self,
                           const WeaponDef *weapon, const Actor *foe, float distance)
{
    const CollisionDef *body = &actor_def(self->sim->defs, foe)->collision;
    float full = (float)weapon->rays.count * range_middle(weapon->rays.damage);
    if (distance - body->radius > glm_min(weapon->rays.range, LONGEST_SHOT)) return full;
    float stray = distance * stray_of(self, weapon, weapon->rays.angle);
    float share = share_on_target(weapon, body, stray);
    add_victim(appraisal, foe, full * share);
    add_lined_up(appraisal, memory, self, foe, full * share, weapon->ray_pierce, 0.0f);
    add_lined_up(appraisal, memory, self, foe, full * share, weapon->ray_jumps,
                 weapon->ray_jump_range / 2.0f);
    add_lined_up(appraisal, memory, self, foe, full * (1.0f - share) / 5.0f, 3, stray);
    return full;
}

static float appraise_shells(Appraisal *appraisal, const Memory *memory, const Self *self,
                             const WeaponDef *weapon, const Actor *foe, float distance)
{
    const ActorDef *shell = shell_of(self->sim->defs, weapon), *def = actor_def(self->sim->defs, foe);
    const BlastDef *blast = attacks_death_blast(self->sim->defs, shell);
    float count = (float)weapon->projectiles.count,
          flight = distance / glm_max(weapon->projectiles.speed, 0.1f);
    float direct = count * range_middle(shell->collision.damage),
          burst = blast ? count * range_middle(blast->damage) : 0.0f;
    float longest = shell->physics.arcs ? LONGEST_FLIGHT / 2.0f : LONGEST_FLIGHT;
    if (distance > LONGEST_SHOT || flight > longest || distance < nearest_safe_burst(self, weapon))
        return direct + burst;

    vec2s along = glms_vec2_normalize(self_way_to(self, v3_xy(foe->position)));
    float stray = distance * stray_of(self, weapon, weapon->projectiles.cone) +
                  flight * WAYWARDNESS * fabsf(glms_vec2_cross(along, v3_xy(foe->velocity)));
    float share = share_on_target(weapon, &def->collision, glm_max(stray - shell->collision.radius, 0.0f));
    add_victim(appraisal, foe,
               direct * share + (def->is_blast_proof ? 0.0f : burst * (share + (1.0f - share) / 3.0f)));
    if (blast) add_blast(appraisal, memory, self, blast, foe->position, foe);
    add_lined_up(appraisal, memory, self, foe, direct * (1.0f - share) / 5.0f, 3, stray);
    return direct + burst;
}

static float melee_reach(const WeaponDef *weapon, const ActorDef *foe)
{
    return weapon->melee.range + (weapon->reaches_edge ? foe->collision.radius : 0.0f);
}

Appraisal attacks_appraise(const Memory *memory, const Self *self, const WeaponDef *weapon, const Actor *foe,
                           float distance)
{
    Appraisal appraisal = {0};
    float full = 0.0f;
    if (weapon->rays.count > 0) full += appraise_rays(&appraisal, memory, self, weapon, foe, distance);
    if (fires_shells(weapon)) full += appraise_shells(&appraisal, memory, self, weapon, foe, distance);
    if (weapon->melee.count > 0 && distance <= melee_reach(weapon, actor_def(self->sim->defs, foe))) {
        float blow = (float)weapon->melee.count * range_middle(weapon->melee.damage);
        add_victim(&appraisal, foe, blow);
        full += blow;
    }
    if (weapon->blast.range > 0.0f && !weapon->blast.is_at_target &&
        safe_distance(self, &weapon->blast) == 0.0f) {
        add_blast(&appraisal, memory, self, &weapon->blast, self->actor->position, NULL);
        full += range_middle(weapon->blast.damage);
    }
    appraisal.economy = glm_min(appraisal.damage / (full + 1e-6f), 1.0f);
    appraisal.damage *= (float)int_max(weapon->burst_count, 1);
    return appraisal;
}

Range attacks_band(const Self *self, const WeaponDef *weapon, const Actor *foe)
{
    const ActorDef *def = actor_def(self->sim->defs, foe);
    bool has_shells = fires_shells(weapon);
    if (weapon->rays.count == 0 && !has_shells) return (Range){0.0f, 0.8f * melee_reach(weapon, def)};
    float furthest =
        has_shells ? weapon->projectiles.speed * LONGEST_FLIGHT / 3.0f : 0.8f * weapon->rays.range;
    float stray = stray_of(self, weapon, has_shells ? weapon->projectiles.cone : weapon->rays.angle);
    float high = glm_min(
        glm_clamp(1.3f * def->collision.radius / stray, FIGHTING_BAND_LOW, FIGHTING_BAND_HIGH), furthest);
    float low = glm_max(glm_min(FIGHTING_BAND_LOW, 0.7f * high),
                        1.2f * glm_max(nearest_safe_burst(self, weapon),
                                       safe_distance(self, attacks_death_blast(self->sim->defs, def))));
    return (Range){low, glm_max(high, 1.3f * low)};
}

vec3s attacks_aim(const Self *self, const WeaponDef *weapon, const Actor *foe)
{
    const ActorDef *shell = shell_of(self->sim->defs, weapon);
    vec3s straight = glms_vec3_sub(actor_chest(self->sim->defs, foe), self_eye(self)), way = straight;
    if (!shell) return straight;
    /* Each round comes nearer to where the two paths meet. */
    for (int i = 0; i < 3; i++) {
        float flight =
            glm_min(glms_vec3_norm(way) / glm_max(weapon->projectiles.speed, 0.1f), LONGEST_FLIGHT);
        way = v3_along(straight, v2_with_z(v3_xy(foe->velocity), 0.0f), glm_min(flight, LONGEST_LEAD));
        way.z += flight * ((shell->physics.arcs ? self->sim->defs->config.gravity * flight / 2.0f : 0.0f) -
                           weapon->projectiles.lift);
    }
    return way;
}

/* A shell is wider than a line of sight, so it may catch a corner that the eye clears. */
static bool has_room_for_shell(const Self *self, const ActorDef *shell, vec3s way, float length)
{
    vec3s eye = self_eye(self), end = v3_along(eye, way, length);
    float margin = shell->collision.radius + SHOT_CLEARANCE;
    vec3s aside = v2_with_z(v2_left(glms_vec2_normalize(v3_xy(way))), 0.0f),
          sag = v3(0, 0, -shell->collision.height / 2.0f - SHOT_CLEARANCE);
    return self_sees(self, v3_along(end, aside, margin)) && self_sees(self, v3_along(end, aside, -margin)) &&
           self_sees(self, glms_vec3_add(end, sag)) &&
           level_sees(self->walker.terrain,
                      v3_along(eye, aside, glm_min(margin, 0.9f * self->def->collision.radius)), end) &&
           level_sees(self->walker.terrain,
                      v3_along(eye, aside, -glm_min(margin, 0.9f * self->def->collision.radius)), end);
}

bool attacks_is_clear(const Memory *memory, const Self *self, const WeaponDef *weapon, const Actor *foe,
                      vec3s way)
{
    const Defs *defs = self->sim->defs;
    const ActorDef *shell = shell_of(defs, weapon);
    float distance = self_distance_to(self, foe->position), safe = nearest_safe_burst(self, weapon);
    Ray ray = {self_eye(self), glms_vec3_normalize(way), distance};
    if (distance < safe || (shell && !has_room_for_shell(self, shell, ray.direction,
                                                         glm_min(glm_max(safe, 1.0f), 0.8f * distance))))
        return false;
    array_each (const Glimpse, seen, &memory->glimpses) {
        const Actor *other = seen->kind != SEEN_MISSILE ? watch_actor(self, seen) : NULL;
        if (!other) continue;
        const ActorDef *def = actor_def(defs, other);
        RayHit hit =
            ray_disc(ray, v3_xy(other->position),
                     def->collision.radius + (shell ? shell->collision.radius : 0.0f) + SHOT_CLEARANCE);
        bool is_keg = seen->kind == SEEN_OBSTACLE && def->is_shootable && !self->sim->world.rules.is_god_mode;
        if (hit.hit &&
            (hit.distance < safe - BLAST_MARGIN ||
             (is_keg && hit.distance < safe_distance(self, attacks_death_blast(defs, def)) - BLAST_MARGIN)))
            return false;
    }
    return true;
}

#include "render/effects.h"

#include "game/guns.h"
#include "level/footing.h"
#include "level/grid.h"
#include "level/topology.h"

enum { MOST_WAITING = 1 << 17, RAY_TICKS = 2 * TICK_RATE, MOST_RAYS = 256 };
static const float FURTHEST_EVENT = 48.0f, FURTHEST_STREAM = 24.0f;

/* One occasion for an emitter: particles spread evenly from one point to another. */
typedef struct {
    Effects *effects;
    const Sim *sim;
    vec3s from, to, ahead;
    float seconds; /* for which it has been running; 0 for an event */
    float density;
} Occasion;

static vec3s way_of(SprayWay way, vec3s ahead)
{
    return way == SPRAY_AHEAD    ? ahead
           : way == SPRAY_BEHIND ? glms_vec3_negate(ahead)
                                 : v3(0, 0, way == SPRAY_UP ? 1 : -1);
}

static vec3s any_perpendicular(vec3s axis, float degrees)
{
    vec3s first =
        glms_vec3_normalize(glms_vec3_cross(axis, fabsf(axis.z) > 0.9f ? v3(1, 0, 0) : v3(0, 0, 1)));
    vec2s turn = trig_heading(degrees);
    return v3_along(glms_vec3_scale(first, turn.x), glms_vec3_cross(axis, first), turn.y);
}

/* Evenly over the cone. */
static vec3s spray(Random *random, vec3s axis, float cone)
{
    float along = random_between(random, trig_heading(cone / 2.0f).x, 1.0f);
    vec3s aside = any_perpendicular(axis, random_between(random, 0.0f, 360.0f));
    return v3_along(glms_vec3_scale(axis, along), aside, sqrtf(glm_max(1.0f - along * along, 0.0f)));
}

static void add_particles(const Occasion *occasion, const EmitterDef *def)
{
    Effects *effects = occasion->effects;
    Random *random = &effects->random;
    const Sim *sim = occasion->sim;
    float wanted = (occasion->seconds > 0.0f ? def->per_second * occasion->seconds : (float)def->count) +
                   def->per_tile * glms_vec3_distance(occasion->from, occasion->to);
    int count = int_min(int_floor(wanted * occasion->density + random_between(random, 0.0f, 0.999f)),
                        MOST_WAITING - effects->newborn.count);
    int sector = count > 0 ? level_sector_at(&sim->map->level, v3_xy(occasion->from)) : NONE;
    float floor = sector == NONE ? -1e4f
                                 : terrain_gap_at(sim_terrain(sim), sector,
                                                  v3_along(occasion->from, v3(0, 0, 1), GRID_MARGIN))
                                       .floor;
    /* A long path passes over other floors than its first. */
    if (glms_vec3_distance(occasion->from, occasion->to) > 1.0f) floor = -1e4f;

    for (int i = 0; i < count; i++) {
        float along = ((float)i + random_between(random, 0.0f, 1.0f)) / (float)count;
        vec3s scatter = spray(random, v3(0, 0, 1), 360.0f),
              way = spray(random, way_of(def->way, occasion->ahead), def->cone);
        Particle particle = {v3_along(glms_vec3_lerp(occasion->from, occasion->to, along), scatter,
                                      def->radius * cbrtf(random_between(random, 0.0f, 1.0f)))};
        particle.time = particle.birth =
            (float)(sim->world.tick - 1) * TICK_SECONDS + along * occasion->seconds;
        particle.velocity = glms_vec3_scale(way, random_in(random, def->speed));
        particle.floor = floor;
        particle.lifetime = random_in(random, def->lifetime);
        particle.emitter = (float)(def - sim->defs->emitters.items);
        array_push(&effects->newborn, particle);
    }
}

/* A mark on a door or a lift goes up and down with it. */
static void fasten(Decal *decal, Terrain terrain, LevelHit hit)
{
    decal->sector =
        level_sector_at(terrain.level, v3_xy(v3_along(hit.ray.point, hit.ray.normal, GRID_MARGIN)));
    if (hit.line != NONE && decal->sector != NONE)
        decal->sector = line_other_sector(&terrain.level->lines.items[hit.line], decal->sector);
    if (decal->sector == NONE) return;
    SectorState state = terrain.sectors[decal->sector];
    bool is_floor = hit.ray.point.z <= state.floor + GRID_MARGIN;
    decal->plane = is_floor ? PLANE_FLOOR : PLANE_CEILING;
    decal->height = is_floor ? state.floor : state.ceiling;
    if (!is_floor && hit.ray.point.z < state.ceiling - GRID_MARGIN) decal->sector = NONE;
}

static void add_decal(const Occasion *occasion, const DecalDef *def)
{
    Effects *effects = occasion->effects;
    Terrain terrain = sim_terrain(occasion->sim);
    LevelHit hit = level_trace(terrain, (Ray){occasion->to, way_of(def->way, occasion->ahead), def->reach});
    if (!hit.ray.hit) hit = level_trace(terrain, (Ray){occasion->to, v3(0, 0, -1), def->reach});
    if (!hit.ray.hit || hit.is_sky || hit.ray.distance == 0.0f || def->image.index == NONE) return;

    /* Quarter turns keep its texels square with the wall's. */
    vec3s across = any_perpendicular(hit.ray.normal, 90.0f * (float)random_below(&effects->random, 4));
    Decal decal = {def->image.index, hit.ray.point, hit.ray.normal,
                   glms_vec3_scale(across, random_in(&effects->random, def->size) / 2.0f)};
    fasten(&decal, terrain, hit);
    if (effects->decals.count < DECAL_LIMIT) array_push(&effects->decals, decal);
    effects->decals.items[effects->next_decal] = decal;
    effects->next_decal = (effects->next_decal + 1) % DECAL_LIMIT;
}

static void emit(Occasion occasion, const Emission *emission)
{
    vec3s offset = v3_along(v3(0, 0, emission->height), occasion.ahead, emission->forward);
    if (emission->cue != CUE_RAY) occasion.to = glms_vec3_add(occasion.to, offset);
    occasion.from = glms_vec3_add(occasion.from, offset);
    for (int index = emission->emitter.index; index != NONE;) {
        const EmitterDef *def = &occasion.sim->defs->emitters.items[index];
        add_particles(&occasion, def);
        if (def->has_decal && occasion.seconds == 0.0f) add_decal(&occasion, &def->decal);
        index = def->also.index;
    }
}

static void emit_for_cue(Occasion occasion, const Cues *cues, Cue cue)
{
    array_each (const Emission, emission, &cues->emissions)
        if (emission->cue == (int)cue) emit(occasion, emission);
}

/* With nobody to draw them, the dead would pile up. */
static void forget_the_old(Effects *effects, int tick)
{
    int kept = 0;
    array_each (const Particle, particle, &effects->newborn)
        if (particle->birth + particle->lifetime > (float)(tick - 1) * TICK_SECONDS)
            effects->newborn.items[kept++] = *particle;
    effects->newborn.count = kept;

    kept = 0;
    array_each (const RayMark, ray, &effects->rays)
        if (tick - ray->tick < RAY_TICKS && effects->rays.items + effects->rays.count - ray < MOST_RAYS)
            effects->rays.items[kept++] = *ray;
    effects->rays.count = kept;
}

/* A gun's mods trail from its shots. */
static void emit_for_mods(Occasion occasion, const Actor *shot)
{
    const Sim *sim = occasion.sim;
    const Actor *owner = shot->link == LINK_HAND ? world_actor(&sim->world, shot->owner) : NULL;
    for (GunSlot slot = 0; owner && owner->player && slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(sim->defs, actor_weapon(sim->defs, owner),
                                        &sim_player_behind(sim, owner)->loadout, slot);
        if (mod) emit_for_cue(occasion, &mod->cues, CUE_ALIVE);
    }
}

static bool is_near(Eyes eyes, vec3s point, float reach)
{
    array_each (const vec3s, eye, &eyes)
        if (glms_vec3_distance(point, *eye) <= reach) return true;
    return false;
}

void effects_follow(Effects *effects, const Sim *sim, Eyes eyes, float density)
{
    forget_the_old(effects, sim->world.tick);
    array_each (const Event, event, &sim->events) {
        vec3s end = event->cue == CUE_RAY ? event->end : event->position;
        if (event->cue == CUE_RAY)
            array_push(&effects->rays, (RayMark){event->position, end, sim->world.tick});
        if (!is_near(eyes, event->position, FURTHEST_EVENT) && !is_near(eyes, end, FURTHEST_EVENT)) continue;
        vec3s ahead = glms_vec3_norm2(event->aim) > 0.0f ? event->aim : v3(0, 0, 1);
        emit_for_cue((Occasion){effects, sim, event->position, end, ahead, 0.0f, density}, event->cues,
                     event->cue);
    }
    array_each (const Actor, actor, &sim->world.actors) {
        const Cues *cues = &actor_def(sim->defs, actor)->cues;
        if ((cues->emissions.count == 0 && !actor_is(actor, ACTOR_FIRED)) || !actor_is(actor, ACTOR_ALIVE) ||
            !is_near(eyes, actor->position, FURTHEST_STREAM))
            continue;
        Occasion occasion = {
            effects,      sim,    actor->previous, actor->position, actor_aim(actor, actor->pitch),
            TICK_SECONDS, density};
        emit_for_cue(occasion, cues, CUE_ALIVE);
        emit_for_mods(occasion, actor);
    }
}

void effects_free(Effects *effects)
{
    array_free(&effects->newborn);
    array_free(&effects->decals);
    array_free(&effects->rays);
    *effects = (Effects){0};
}

#include "bots/footwork.h"

#include "bots/threats.h"
#include "collide/sweep.h"

enum { WAY_COUNT = 12 };

static const float STRIDE = 0.7f, LONGEST_STEP = 4 * STRIDE, OPEN_SPACE = 7.0f, BUMPING_RANGE = 0.6f;
/* Costs are in points of health. */
static const float BEARABLE_HARM = 2.5f, RANGE_COST = 0.8f, BLIND_COST = 3.0f, CORNER_COST = 3.0f,
                   TURN_COST = 0.8f, STRAFE_WORTH = 1.2f, TRAVEL_WORTH = 5.0f;

bool footwork_is_in_hazard(const Self *self)
{
    const World *world = &self->sim->world;
    int sector = self->actor->sector;
    return sector != NONE && self->walker.hazard_cost > 0.0f &&
           world->plays.items[sector].hazard.damage > 0.0f &&
           self->actor->position.z <= world->sectors.items[sector].floor;
}

float footwork_room(const Self *self, vec2s way, float most)
{
    NavWalker walker = self_on_foot(self);
    vec3s at = self->actor->position;
    /* In the air, it judges by the floor below. */
    at.z = nav_walk_straight(self->graph, &walker, at, v3_xy(at)).z;
    float room = 0.0f;
    while (room < most) {
        float stride = glm_min(room == 0.0f ? STRIDE / 2.0f : STRIDE, most - room);
        vec2s next = v2_along(v3_xy(at), way, stride);
        NavWalk walk = nav_walk_straight(self->graph, &walker, at, next);
        if (!walk.arrives || (walk.hurts && walker.hazard_cost > 0.0f) ||
            walk.z < at.z - 2.0f * walker.step_height || (walk.is_awkward && (room > 0.0f || walk.z < at.z)))
            break;
        at = v2_with_z(next, walk.z);
        room += stride + 1e-4f;
    }
    return room;
}

/* The first body that it would meet, or NULL. Cuts the length short at it. */
static const Actor *meet_body(const Memory *memory, const Self *self, vec2s way, float *length)
{
    const Actor *met = NULL;
    Body own = actor_body(self->actor, self->def);
    array_each (const Glimpse, seen, &memory->glimpses) {
        const Actor *other = seen->kind != SEEN_MISSILE ? watch_actor(self, seen) : NULL;
        if (!other) continue;
        const ActorDef *def = actor_def(self->sim->defs, other);
        Body body = actor_body(other, def);
        body.base.z -= self->def->physics.step_height;
        body.height += 2.0f * self->def->physics.step_height;
        if (!def->collision.with_actors || !body_heights_overlap(own, body)) continue;
        Contact contact = sweep_body(own, glms_vec2_scale(way, *length), body);
        if (contact.hit) *length *= contact.fraction, met = other;
    }
    return met;
}

static float free_length(const Memory *memory, const Self *self, vec2s way, float most)
{
    meet_body(memory, self, way, &most);
    return footwork_room(self, way, most);
}

/* Its present velocity fades as fast as it can steer. */
static Course course_along(const Self *self, vec2s way, float length)
{
    const PhysicsDef *physics = &self->def->physics;
    Course course;
    for (int i = 0; i < COURSE_POINTS; i++) {
        float seconds = (float)i * COURSE_STEP_SECONDS,
              lag = seconds / (1.0f + (physics->drag + 2.0f) * seconds);
        vec2s drifted = v2_along(v3_xy(self->actor->position), v3_xy(self->actor->velocity), lag);
        course.points[i] = v2_along(drifted, way, glm_min(physics->run_speed * (seconds - lag), length));
    }
    return course;
}

/* How badly the end of a course suits fighting the foe. */
static float stance_cost(const Memory *memory, const Self *self, vec2s way, float length,
                         const Course *course)
{
    const Glimpse *seen = watch_find(memory, memory->fight.foe);
    const Actor *foe = world_actor(&self->sim->world, memory->fight.foe);
    if (!seen || !foe) return 0.0f;
    vec2s spot = course->points[2], to_foe = self_way_to(self, v3_xy(seen->position));
    Range band = memory->fight.band;
    float distance = glms_vec2_distance(spot, v3_xy(seen->position));
    float cost = RANGE_COST * (glm_max(distance - band.high, 0.0f) * (band.low == 0.0f ? 3.0f : 1.0f) +
                               2.0f * glm_max(band.low - distance, 0.0f));
    vec3s chest =
        glms_vec3_add(seen->position, glms_vec3_sub(actor_chest(self->sim->defs, foe), foe->position));
    if (!level_sees(self->walker.terrain, v2_with_z(spot, self_eye(self).z), chest)) cost += BLIND_COST;
    return cost -
           STRAFE_WORTH * fabsf(glms_vec2_cross(glms_vec2_normalize(to_foe), way)) * length / LONGEST_STEP;
}

/* Among chasers, a way that soon ends is a trap, and so is standing still. */
static float corner_cost(const Self *self, const Threats *threats, vec2s way, float length)
{
    float chasers = 0.0f;
    for (int i = 0; i < threats->count; i++) chasers += threats->items[i].speed > 0.0f ? 1.0f : 0.0f;
    if (chasers == 0.0f) return 0.0f;
    if (length >= LONGEST_STEP) {
        LevelHit hit =
            level_trace(self->walker.terrain, (Ray){self_eye(self), v2_with_z(way, 0.0f), OPEN_SPACE});
        length = hit.ray.hit ? hit.ray.distance : OPEN_SPACE;
    }
    return CORNER_COST * sqrtf(chasers) * (1.0f - length / OPEN_SPACE);
}

bool footwork_choose(Memory *memory, const Self *self, vec2s wanted)
{
    Threats threats;
    threats_list(&threats, memory, self);
    bool travels = glms_vec2_norm2(wanted) > 0.0f;
    vec2s heading = glms_vec2_normalize(wanted), drift = glms_vec2_normalize(v3_xy(self->actor->velocity));
    Course course = course_along(self, heading, travels ? LONGEST_STEP : 0.0f);
    float least = threats_harm(&threats, self, &course);
    if (!memory->fight.is_engaged && least < BEARABLE_HARM) return false;
    least += travels ? -TRAVEL_WORTH
                     : stance_cost(memory, self, heading, 0.0f, &course) +
                           corner_cost(self, &threats, heading, 0.0f);

    bool has_footing = !travels;
    memory->fight.footing = v3_xy(self->actor->position);
    float twist = random_between(&memory->random, 0.0f, 360.0f / WAY_COUNT);
    for (int i = 0; i < WAY_COUNT; i++) {
        vec2s way = trig_heading(twist + (float)i * (360.0f / WAY_COUNT));
        float length = free_length(memory, self, way, LONGEST_STEP);
        if (length < STRIDE / 4.0f) continue;
        course = course_along(self, way, length);
        float cost = threats_harm(&threats, self, &course) -
                     TURN_COST * glms_vec2_dot(way, drift) * length / LONGEST_STEP;
        cost += travels ? TRAVEL_WORTH * (0.2f - glms_vec2_dot(way, heading) * length / LONGEST_STEP)
                        : stance_cost(memory, self, way, length, &course) +
                              corner_cost(self, &threats, way, length);
        if (cost >= least) continue;
        least = cost;
        has_footing = true;
        memory->fight.footing = v2_along(v3_xy(self->actor->position), way, length);
    }
    return has_footing;
}

const Actor *footwork_avoid_bodies(const Memory *memory, const Self *self, vec2s *velocity)
{
    static const float TURNS[] = {35.0f, 65.0f, 95.0f};
    vec2s way = glms_vec2_normalize(*velocity);
    float length = glm_min(BUMPING_RANGE, glms_vec2_norm(*velocity) / 5.0f);
    const Actor *met = length > 0.0f ? meet_body(memory, self, way, &length) : NULL;
    /* Routes go round what can neither move nor die. */
    if (!met || !actor_def(self->sim->defs, met)->is_shootable) return NULL;
    float side = glms_vec2_cross(way, self_way_to(self, v3_xy(met->position))) > 0.0f ? -1.0f : 1.0f;
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        vec2s turned = trig_rotate(way, trig_heading(side * TURNS[i]));
        if (free_length(memory, self, turned, BUMPING_RANGE) < BUMPING_RANGE) continue;
        *velocity = glms_vec2_scale(turned, glms_vec2_norm(*velocity));
        return NULL;
    }
    return met;
}

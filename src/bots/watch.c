#include "bots/watch.h"

#include "bots/attacks.h"
#include "game/sides.h"

/* A look costs at most this many rays, however large the crowd. */
enum { MOST_CANDIDATES = 64, MEMORY_TICKS = 4 * TICK_RATE, ECHO_TICKS = TICK_RATE / 2 };

static const float SIGHT_RANGE = 32.0f, MISSILE_RANGE = 12.0f, OBSTACLE_RANGE = 3.0f;
static const float TOUCH_RANGE = 1.5f, FOOTSTEP_RANGE = 7.0f, GUNFIRE_RANGE = 24.0f;
static const float EDGE_OF_VIEW = 0.57f; /* the cosine of 55 degrees */

typedef struct {
    const Actor *actor;
    SeenKind kind;
    float distance;
} Candidate;

/* Nearest first. */
typedef struct {
    Candidate items[MOST_CANDIDATES];
    int count;
} Candidates;

static bool could_hurt(const Self *self, const Actor *missile, const ActorDef *def)
{
    const Actor *owner = world_actor(&self->sim->world, missile->owner);
    return (def->collision.damage.high > 0.0f || attacks_death_blast(self->sim->defs, def)) &&
           (!owner || sides_are_enemies(self->sim, owner, self->actor));
}

/* False for what is of no concern. */
static bool classify(const Self *self, ActorId wanted, const Actor *other, float distance, SeenKind *kind)
{
    const ActorDef *def = actor_def(self->sim->defs, other);
    if (actor_is(other, ACTOR_FIRED)) {
        *kind = SEEN_MISSILE;
        return distance < MISSILE_RANGE && could_hurt(self, other, def);
    }
    if (def->is_pickup || other == self->actor) return false;
    *kind = def->is_shootable && !def->is_doll && sides_are_enemies(self->sim, self->actor, other)
                ? SEEN_ENEMY
                : SEEN_OBSTACLE;
    return *kind == SEEN_ENEMY || actor_id_equals(wanted, world_id_of(&self->sim->world, other)) ||
           (distance < OBSTACLE_RANGE + def->collision.radius && def->collision.with_actors &&
            !sides_are_allied(&self->sim->world, self->actor, other));
}

static void keep_if_near(Candidates *nearest, Candidate candidate)
{
    int at = nearest->count;
    if (at == MOST_CANDIDATES && candidate.distance >= nearest->items[--at].distance) return;
    nearest->count = at + 1;
    for (; at > 0 && nearest->items[at - 1].distance > candidate.distance; at--)
        nearest->items[at] = nearest->items[at - 1];
    nearest->items[at] = candidate;
}

static void list_candidates(const Self *self, ActorId wanted, Candidates *nearest)
{
    nearest->count = 0;
    array_each (const Actor, other, &self->sim->world.actors) {
        float squared = glms_vec3_distance2(other->position, self->actor->position);
        if (!actor_is(other, ACTOR_ALIVE) || squared > SIGHT_RANGE * SIGHT_RANGE) continue;
        Candidate candidate = {other, .distance = sqrtf(squared)};
        if (classify(self, wanted, other, candidate.distance, &candidate.kind))
            keep_if_near(nearest, candidate);
    }
}

static bool is_heard(const Self *self, Candidate candidate)
{
    const Actor *other = candidate.actor;
    if (candidate.kind == SEEN_OBSTACLE) return true;
    if (actor_is(other, ACTOR_ATTACKING | ACTOR_CHARGING) || self->now - other->strike_tick < ECHO_TICKS)
        return candidate.distance < GUNFIRE_RANGE;
    bool moves = candidate.kind == SEEN_ENEMY && glms_vec3_norm2(other->velocity) > 1.0f;
    return candidate.distance < (moves ? FOOTSTEP_RANGE : TOUCH_RANGE);
}

static bool is_in_view(const Self *self, const Actor *other)
{
    vec2s way = self_way_to(self, v3_xy(other->position));
    return glms_vec2_dot(way, self->actor->facing) >= EDGE_OF_VIEW * glms_vec2_norm(way);
}

/* One that it has just seen, it keeps half an eye on. False when it knows nothing of the candidate. */
static bool notice(const Memory *memory, const Self *self, Candidate candidate, Glimpse *seen)
{
    ActorId id = world_id_of(&self->sim->world, candidate.actor);
    const Glimpse *known = watch_find(memory, id);
    bool hears = is_heard(self, candidate), was_in_sight = known && known->is_in_sight;
    *seen = known ? *known : (Glimpse){id, candidate.kind, .known_tick = LONG_AGO};
    seen->is_in_sight = (hears || was_in_sight || is_in_view(self, candidate.actor)) &&
                        self_sees(self, actor_chest(self->sim->defs, candidate.actor));
    if (seen->is_in_sight && !was_in_sight && candidate.kind != SEEN_OBSTACLE)
        seen->ready_tick =
            self->now + self->talent.reaction_ticks / (known || candidate.kind == SEEN_MISSILE ? 2 : 1);
    if (seen->is_in_sight || hears) {
        seen->position = candidate.actor->position;
        seen->known_tick = self->now;
    }
    return self->now - seen->known_tick < MEMORY_TICKS || self->now < seen->ignored_tick;
}

void watch_look_round(Memory *memory, const Self *self)
{
    Candidates nearest;
    Glimpse fresh[WATCH_LIMIT];
    int count = 0;
    list_candidates(self, memory->fight.blocker, &nearest);
    for (int i = 0; i < nearest.count && count < WATCH_LIMIT; i++)
        count += notice(memory, self, nearest.items[i], &fresh[count]);
    memory->glimpses.count = 0;
    for (int i = 0; i < count; i++) array_push(&memory->glimpses, fresh[i]);
}

const Actor *watch_actor(const Self *self, const Glimpse *seen)
{
    const Actor *actor = seen && seen->is_in_sight && self->now >= seen->ready_tick
                             ? world_actor(&self->sim->world, seen->actor)
                             : NULL;
    return actor && actor_is(actor, ACTOR_ALIVE) ? actor : NULL;
}

const Actor *watch_enemy(const Self *self, const Glimpse *seen)
{
    return seen->kind == SEEN_ENEMY ? watch_actor(self, seen) : NULL;
}

Glimpse *watch_find(const Memory *memory, ActorId actor)
{
    array_each (Glimpse, seen, &memory->glimpses)
        if (actor_id_equals(seen->actor, actor)) return seen;
    return NULL;
}

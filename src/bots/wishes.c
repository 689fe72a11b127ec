#include "bots/wishes.h"

#include "bots/guarding.h"
#include "bots/prizes.h"
#include "bots/supplies.h"
#include "game/sides.h"
#include "game/waves.h"

enum { DRAWS = 6, SHORTEST_WISH_TICKS = 2 * TICK_RATE, LONGEST_WISH_TICKS = 25 * TICK_RATE };

static const float FOLLOWING_RANGE = 4.0f, SAME_PLACE = 5.0f, SHORTEST_TRIP = 3.0f, FIT_TO_HUNT = 0.4f;

static const Actor *find_leader(const Self *self)
{
    const World *world = &self->sim->world;
    for (int i = 0; i < world->players.count && self->player->seat.is_bot && !sim_mode(self->sim)->has_arena;
         i++)
        if (world_has_player(world, i) && !world->players.items[i].seat.is_bot)
            return world_player_actor(world, i);
    return NULL;
}

bool wishes_apply(const Self *self)
{
    return prizes_find_fight(self, &(vec3s){0}) || sim_mode(self->sim)->has_arena ||
           !self->sim->map->machinery.has_exit || find_leader(self);
}

/* The nearest enemy that it has heard, or lost from sight. */
static const Glimpse *find_quarry(const Memory *memory, const Self *self)
{
    if (self->actor->health < FIT_TO_HUNT * self->def->health) return NULL;
    array_each (const Glimpse, seen, &memory->glimpses)
        if (seen->kind == SEEN_ENEMY && self->now >= seen->ignored_tick &&
            self_distance_to(self, seen->position) > SHORTEST_TRIP)
            return seen;
    return NULL;
}

/* The best of a few places where something began, so that bots spread over the whole map. */
static bool choose_haunt(Memory *memory, const Self *self)
{
    const Map *map = self->sim->map;
    const Things *starts = sides_starts(self->sim);
    float most = 0.0f;
    for (int i = 0; i < DRAWS; i++) {
        int draw = random_below(&memory->random, map->things.count + starts->count);
        const Thing *thing =
            draw < starts->count ? &starts->items[draw] : &map->things.items[draw - starts->count];
        const ActorDef *def = &self->sim->defs->actors.items[thing->actor];
        vec3s place = map_place_of(map, thing);
        float distance = self_distance_to(self, place);
        if (distance < SHORTEST_TRIP || (draw >= starts->count && !def->is_pickup && !def->ai.is_enabled))
            continue;
        float appeal = (4.0f + (def->is_pickup ? supplies_worth(self, &def->pickup) : 0.0f)) *
                       random_between(&memory->random, 0.2f, 1.0f) / (distance + 20.0f);
        if (appeal > most) most = appeal, memory->wish = place;
    }
    return most > 0.0f;
}

void wishes_choose(Memory *memory, const Self *self)
{
    const Actor *leader = find_leader(self);
    const Glimpse *quarry = random_below(&memory->random, 4) > 0 ? find_quarry(memory, self) : NULL;
    memory->wish_tick = self->now;
    memory->has_wish = true;
    if (!leader && prizes_find_fight(self, &memory->wish)) return;
    if (waves_ward(self->sim)) {
        memory->wish = guarding_post(self);
    } else if (leader) {
        memory->wish = leader->position;
        memory->has_wish = self_distance_to(self, leader->position) > FOLLOWING_RANGE;
    } else if (quarry) {
        memory->wish = quarry->position;
    } else {
        memory->has_wish = choose_haunt(memory, self);
    }
}

bool wishes_is_stale(const Memory *memory, const Self *self)
{
    int age = self->now - memory->wish_tick;
    if (waves_ward(self->sim)) return age > SHORTEST_WISH_TICKS / 2;
    const Actor *leader = find_leader(self);
    if (leader && self_distance_to(self, leader->position) < FOLLOWING_RANGE / 2.0f) return true;
    vec3s fight;
    if (!leader && prizes_find_fight(self, &fight))
        return age > SHORTEST_WISH_TICKS && glms_vec3_distance(fight, memory->wish) > SHORTEST_TRIP;
    const Glimpse *quarry = find_quarry(memory, self);
    const vec3s *better = leader ? &leader->position : quarry ? &quarry->position : NULL;
    return age > LONGEST_WISH_TICKS ||
           (age > SHORTEST_WISH_TICKS && better && glms_vec3_distance(*better, memory->wish) > SAME_PLACE);
}

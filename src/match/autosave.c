#include "match/autosave.h"

enum { CALM_TICKS = TICK_RATE / 2, HEALING_TICKS = 3 * TICK_RATE };

/* Later in a map, a player this hurt would rather go back further. */
static const float LEAST_HEALTH = 0.25f, SHOT_REACH = 8.0f;

static bool is_on_safe_ground(const World *world, const Actor *actor)
{
    if (!actor_is(actor, ACTOR_GROUNDED) || actor->sector == NONE) return false;
    const SectorPlay *play = &world->plays.items[actor->sector];
    bool is_on_the_floor = actor->position.z <= world->sectors.items[actor->sector].floor;
    return !play->moving_planes && !(is_on_the_floor && play->hazard.damage > 0.0f);
}

static bool is_threatened(const World *world, const Actor *actor)
{
    ActorId id = world_id_of(world, actor);
    array_each (const Actor, other, &world->actors) {
        if (!actor_is(other, ACTOR_ALIVE)) continue;
        if (actor_is(other, ACTOR_FIRED)
                ? glms_vec3_distance(other->position, actor->position) < SHOT_REACH
                : actor_is(other, ACTOR_SEES_TARGET) && actor_id_equals(other->target, id))
            return true;
    }
    return false;
}

static bool is_player_safe(const Sim *sim, int player, bool is_early)
{
    const World *world = &sim->world;
    const Actor *actor = world_player_actor(world, player);
    return actor_is(actor, ACTOR_ALIVE) && !actor_is(actor, ACTOR_AFFLICTED) &&
           world->tick - world->players.items[player].hurt_tick >= HEALING_TICKS &&
           is_on_safe_ground(world, actor) &&
           (is_early || (actor->health >= LEAST_HEALTH * actor_def(sim->defs, actor)->health &&
                         !is_threatened(world, actor)));
}

static bool are_all_safe(const Match *match, bool is_early)
{
    const World *world = &match->sim.world;
    for (int i = 0; i <= match->setup.partners; i++)
        if (!world_has_player(world, i) || !is_player_safe(&match->sim, i, is_early)) return false;
    return world->outcome == OUTCOME_PLAYING;
}

bool autosave_is_due(Autosaver *autosaver, const Match *match)
{
    bool is_first_in_map = autosaver->maps_entered != match->maps_entered;
    if (!is_first_in_map && match->ticks_played - autosaver->ticks_played < AUTOSAVE_TICKS) return false;
    bool is_early = is_first_in_map && match->sim.world.tick <= 2 * CALM_TICKS;
    autosaver->calm_ticks = are_all_safe(match, is_early) ? autosaver->calm_ticks + 1 : 0;
    if (autosaver->calm_ticks < CALM_TICKS) return false;
    autosave_put_off(autosaver, match);
    return true;
}

void autosave_put_off(Autosaver *autosaver, const Match *match)
{
    *autosaver = (Autosaver){match->maps_entered, match->ticks_played};
}

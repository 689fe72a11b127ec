#include "game/ways.h"

#include "game/ai.h"
#include "game/lures.h"
#include "game/senses.h"

enum { PLAN_TICKS = 12, PLANS_PER_TICK = 24, PLANS_PER_SEARCH_LOOK = 4, FURTHEST_LOOK_AHEAD = 8 };

static const float FURTHEST_DASH = 12.0f, NODE_REACHED = 0.3f, BLIND_STEP = 1.0f;
static const float STUCK_SECONDS = 1.2f, STUCK_WITHIN = 0.25f, QUEUING_PACE = 0.9f;

static void head_for(WayAhead *way, const Walker *walker, int node, bool breaches)
{
    way->kind = breaches ? AHEAD_BREACH : AHEAD_ROUND;
    way->node = node;
    way->point = nav_node_position(walker->graph, &walker->rules, node);
}

/* NONE at the goal, or where the way has been shut since the map was made. For a teleport, it is the node
 * beyond the line. */
static NavStep step_down(const Lure *lure, const Walker *walker, int node)
{
    int link = heat_at(&lure->heat, node).link;
    if (link == NONE) return (NavStep){NONE};
    NavStep step = nav_step(walker->graph, &walker->rules, node, link);
    if (step.teleports) step.node = walker->graph->links.items[link].to;
    return step;
}

static bool is_shortcut(const Walker *walker, const Actor *actor, int node)
{
    vec3s there = nav_node_position(walker->graph, &walker->rules, node);
    NavWalk walk = walker_go_straight(walker, actor->position, v3_xy(there));
    return walk_is_plain(walk) && fabsf(walk.z - there.z) < walker->rules.height / 2.0f;
}

/* False when the map leads nowhere from here. */
static bool plan_round(WayAhead *way, const Lure *lure, const Walker *walker, const Actor *actor, int node)
{
    int ahead[FURTHEST_LOOK_AHEAD], count = 0;
    for (NavStep step = {node}; count < FURTHEST_LOOK_AHEAD && !step.teleports; ahead[count++] = step.node) {
        step = step_down(lure, walker, step.node);
        if (step.breaches && count < 2) {
            head_for(way, walker, step.node, true);
            return true;
        }
        if (step.node == NONE || step.breaches) break;
    }
    if (count == 0) return false;
    while (count > 1 && !is_shortcut(walker, actor, ahead[count - 1])) count /= 2;
    /* A way among voxels may run beside its nodes, and is found by sliding along them. */
    bool can_go_on =
        count > 1 || step_down(lure, walker, node).is_rough ||
        walker_go_straight(walker, actor->position, walker->graph->nodes.items[ahead[0]].position).arrives;
    head_for(way, walker, can_go_on ? ahead[count - 1] : node, false);
    return true;
}

static NavWalk walk_towards(const Walker *walker, const Actor *actor, const Actor *target, float length)
{
    vec2s from = v3_xy(actor->position);
    vec2s heading = glms_vec2_normalize(glms_vec2_sub(v3_xy(target->position), from));
    return walker_go_straight(walker, actor->position, v2_along(from, heading, glm_max(length, 0.0f)));
}

static bool can_dash(const Sim *sim, const Walker *walker, const Actor *actor, const Actor *target)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    float gap = glms_vec2_distance(v3_xy(actor->position), v3_xy(target->position)) - def->collision.radius -
                actor_def(sim->defs, target)->collision.radius;
    if (gap > FURTHEST_DASH) return false;
    NavWalk walk = walk_towards(walker, actor, target, gap);
    if (!walk_is_plain(walk)) return false;
    bool is_level = fabsf(walk.z - target->position.z) <= def->physics.step_height;
    /* The walk stops short of the target, so only sight tells of a thin wall between the two. */
    return (is_level || def->physics.is_flying || !actor_is(target, ACTOR_GROUNDED)) &&
           level_sees(sim_terrain(sim), actor_eye(actor, def), senses_head_of(sim, target));
}

static void plan(Sim *sim, WayAhead *way, const Actor *actor)
{
    const Actor *target = world_actor(&sim->world, way->target);
    Walker walker = walker_of(sim, actor->def, target != NULL);
    way->due_tick = sim->world.tick + PLAN_TICKS;
    way->kind = AHEAD_STRAIGHT;
    if (target && can_dash(sim, &walker, actor, target)) return;

    way->lure = lures_find(sim, actor);
    if (way->lure != NONE) {
        Lure *lure = &sim->world.lures.items[way->lure];
        int node = walker_node_at(&walker, actor->position);
        lure_note_follower(&sim->world, lure, node);
        if (!target) lure_note_seen(sim, lure, &walker, actor, node);
        if (plan_round(way, lure, &walker, actor, node)) return;
    }
    bool can_come_nearer = target && walk_is_plain(walk_towards(&walker, actor, target, BLIND_STEP));
    way->kind = can_come_nearer ? AHEAD_BLIND : AHEAD_SHUT;
}

/* The graph knows nothing of what can be broken or moved, such as a keg that stands by a wall. One that waits
 * its turn in a crowd is not stuck. */
static void wriggle_free(Sim *sim, WayAhead *way, Actor *actor)
{
    bool is_trying =
        glms_vec2_norm2(v3_xy(sim_forces(sim, actor)->wish)) > 0.0f && actor->pace > QUEUING_PACE;
    if (is_trying && glms_vec2_distance(v3_xy(actor->position), way->anchor) < STUCK_WITHIN) {
        if (sim->world.tick - way->free_tick < ticks_in(STUCK_SECONDS)) return;
        ai_take_detour(sim, actor);
    }
    way->anchor = v3_xy(actor->position);
    way->free_tick = sim->world.tick;
}

void ways_advance(Sim *sim)
{
    World *world = &sim->world;
    for (int i = 0, plans = 0; i < world->ways.count && plans < PLANS_PER_TICK; i++) {
        if (++world->way_turn >= world->ways.count) world->way_turn = 0;
        WayAhead *way = &world->ways.items[world->way_turn];
        Actor *actor = &world->actors.items[world->way_turn];
        if (way->followed_tick != world->tick || world->tick < way->due_tick ||
            !actor_is(actor, ACTOR_ALIVE) || !actor_id_equals(way->target, actor->target))
            continue;
        plan(sim, way, actor);
        if (way->kind != AHEAD_BREACH) wriggle_free(sim, way, actor);
        plans += way->target.generation != 0 ? 1 : PLANS_PER_SEARCH_LOOK;
    }
}

const WayAhead *ways_peek(const World *world, const Actor *actor)
{
    int slot = (int)(actor - world->actors.items);
    const WayAhead *way = slot < world->ways.count ? &world->ways.items[slot] : NULL;
    return way && way->generation == actor->generation && way->followed_tick == world->tick - 1 ? way : NULL;
}

/* Between plans, which a great crowd gets seldom, it goes from node to node. */
static void keep_going(Sim *sim, WayAhead *way, const Actor *actor)
{
    Lure *lure = &sim->world.lures.items[way->lure];
    if (lure->def == NONE || !actor_id_equals(lure->target, way->target)) {
        way->kind = AHEAD_SHUT;
        way->lure = NONE;
        return;
    }
    lure->wanted_tick = sim->world.tick;
    if (way->kind != AHEAD_ROUND ||
        glms_vec2_distance2(v3_xy(actor->position), v3_xy(way->point)) > NODE_REACHED * NODE_REACHED)
        return;
    Walker walker = walker_of(sim, actor->def, way->target.generation != 0);
    NavStep next = step_down(lure, &walker, way->node);
    if (next.node != NONE)
        head_for(way, &walker, next.node, next.breaches);
    else
        way->kind = AHEAD_SHUT;
}

const WayAhead *ways_follow(Sim *sim, const Actor *actor)
{
    World *world = &sim->world;
    int slot = (int)(actor - world->actors.items);
    while (world->ways.count <= slot) array_push(&world->ways, (WayAhead){.followed_tick = LONG_AGO});
    WayAhead *way = &world->ways.items[slot];
    if (!ways_peek(world, actor) || !actor_id_equals(way->target, actor->target) ||
        actor_is(actor, ACTOR_TELEPORTED))
        *way = (WayAhead){actor->generation, actor->target,      .lure = NONE,
                          .node = NONE,      .kind = AHEAD_SHUT, .free_tick = world->tick};
    way->followed_tick = world->tick;
    if (way->lure != NONE) keep_going(sim, way, actor);
    return way;
}

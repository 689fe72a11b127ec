#include "game/routes.h"

#include "game/walkers.h"
#include "game/waves.h"

/* Only the start of a path is smoothed, and it is found again now and then, since doors move and actors are
 * shoved. */
enum {
    MOST_VISITS = 1200,
    MOST_VISITS_TO_WARD = 8000,
    NOTICE_TICKS = TICK_RATE / 2,
    SMOOTHED_NODES = 24,
    PATH_TICKS = 3 * TICK_RATE,
    RETRY_TICKS = TICK_RATE
};

static const float POINT_REACHED = 0.4f;

void routes_enlist(Sim *sim, const Actor *actor)
{
    const char *group = sim->map->things.items[actor->thing].group_name;
    const MapDef *map = sim->map->def;
    for (int i = 0; group && i < map->routes.count; i++) {
        const RouteDef *route = &map->routes.items[i];
        if (!name_equals(route->group, group) || route->waypoints.count == 0) continue;
        walker_of(sim, actor->def, false);
        array_push(&sim->world.marches,
                   (March){world_id_of(&sim->world, actor), i, .followed_tick = LONG_AGO});
        return;
    }
}

void routes_enlist_against_ward(Sim *sim, const Actor *actor)
{
    World *world = &sim->world;
    int kept = 0;
    array_each (March, march, &world->marches) {
        const Actor *marcher = world_actor(world, march->actor);
        if (march->route != NONE ? marcher != NULL : marcher && actor_is(marcher, ACTOR_ALIVE))
            world->marches.items[kept++] = *march;
        else
            array_free(&march->curve);
    }
    array_resize(&world->marches, kept + 1);
    ActorId id = world_id_of(world, actor);
    for (; kept > 0 && world->marches.items[kept - 1].actor.slot > id.slot; kept--)
        world->marches.items[kept] = world->marches.items[kept - 1];
    world->marches.items[kept] = (March){id, NONE, .followed_tick = LONG_AGO};
}

void routes_note_change(World *world)
{
    array_each (March, march, &world->marches)
        if (march->route == NONE) march->due_tick = int_min(march->due_tick, world->tick + NOTICE_TICKS);
}

static int compare_slots(const void *id, const void *march)
{
    return (int)((const ActorId *)id)->slot - (int)((const March *)march)->actor.slot;
}

March *routes_march_of(const World *world, const Actor *actor)
{
    if (world->marches.count == 0) return NULL;
    ActorId id = world_id_of(world, actor);
    March *march =
        bsearch(&id, world->marches.items, (size_t)world->marches.count, sizeof(March), compare_slots);
    return march && march->actor.generation == id.generation ? march : NULL;
}

static const RouteDef *route_of(const Sim *sim, const March *march)
{
    return &sim->map->def->routes.items[march->route];
}

static void drop_curve(March *march, int due_tick)
{
    march->curve.count = 0;
    march->ends_at_wall = false;
    march->due_tick = due_tick;
}

static void move_on(const Sim *sim, March *march, int wait_ticks)
{
    const RouteDef *route = route_of(sim, march);
    march->waypoint++;
    if (route->loops) march->waypoint %= route->waypoints.count;
    drop_curve(march, sim->world.tick + wait_ticks);
}

static bool has_reached(const Actor *actor, NavPoint point)
{
    return !point.teleports &&
           glms_vec2_distance(v3_xy(actor->position), v3_xy(point.position)) < POINT_REACHED;
}

const NavPoint *routes_follow(Sim *sim, March *march, const Actor *actor)
{
    int now = sim->world.tick;
    if (march->followed_tick != now - 1 || actor_is(actor, ACTOR_TELEPORTED)) drop_curve(march, now);
    march->followed_tick = now;
    if (march->curve.count == 0) return NULL;

    while (march->point < march->curve.count && has_reached(actor, march->curve.items[march->point]))
        march->point++;
    if (march->point < march->curve.count) return &march->curve.items[march->point];
    if (march->ends_at_wall) return NULL;
    if (march->ends_at_waypoint)
        move_on(sim, march, ticks_in(route_of(sim, march)->waypoints.items[march->waypoint].wait));
    else
        drop_curve(march, now);
    return NULL;
}

/* Empty when there is none. One that makes for the ward opens doors and breaks walls, as a hunter does. */
static void search(Sim *sim, const March *march, const Actor *actor, const Walker *walker)
{
    const Actor *ward = waves_ward(sim);
    sim->path.count = 0;
    if (march->route == NONE && !ward) return;
    vec3s goal = march->route == NONE ? ward->position
                                      : route_of(sim, march)->waypoints.items[march->waypoint].position;
    nav_find_path(&sim->search, walker->graph, &walker->rules, walker_node_at(walker, actor->position),
                  walker_node_at(walker, goal), march->route == NONE ? MOST_VISITS_TO_WARD : MOST_VISITS,
                  &sim->path);
}

static void find_path(Sim *sim, March *march, const Actor *actor)
{
    Walker walker = walker_with_memo(sim, actor->def, march->route == NONE);
    NavPath *path = &sim->path;
    search(sim, march, actor, &walker);
    if (path->count == 0) {
        if (march->route != NONE) move_on(sim, march, RETRY_TICKS);
        drop_curve(march, sim->world.tick + RETRY_TICKS);
        return;
    }
    march->ends_at_waypoint = path->count <= SMOOTHED_NODES && march->route != NONE;
    march->ends_at_wall = false;
    path->count = int_min(path->count, SMOOTHED_NODES);
    for (int i = 1; i < path->count; i++) {
        if (!path->items[i].breaches) continue;
        march->ends_at_wall = true;
        march->beyond = path->items[i].position;
        path->count = i;
    }
    nav_straighten(walker.graph, &walker.rules, path);
    nav_smooth(walker.graph, &walker.rules, path, &march->curve);
    march->point = 0;
    march->due_tick = sim->world.tick + PATH_TICKS;
}

bool routes_advance(Sim *sim)
{
    March *neediest = NULL;
    array_each (March, march, &sim->world.marches)
        if (march->followed_tick == sim->world.tick && march->due_tick <= sim->world.tick &&
            (march->route == NONE || march->waypoint < route_of(sim, march)->waypoints.count) &&
            (!neediest || march->due_tick < neediest->due_tick))
            neediest = march;
    if (neediest) find_path(sim, neediest, world_actor(&sim->world, neediest->actor));
    return neediest != NULL;
}

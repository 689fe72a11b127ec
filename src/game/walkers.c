#include "game/walkers.h"

#include "game/inventory.h"

static const float HAZARD_COST = 20.0f, WALL_SLACK = 0.01f;

/* A graph's radius is rounded up, which would bar one that is nearly a tile wide from every doorway of a
 * tile. */
static float graph_radius(float radius)
{
    const float half_a_tile = 0.5f, next_narrower = 0.4375f;
    return radius < half_a_tile ? glm_min(radius, next_narrower) : radius;
}

static const NavGraph *build_graph(Sim *sim, int def)
{
    const CollisionDef *body = &sim->defs->actors.items[def].collision;
    while (sim->kind_graphs.count <= def) array_push(&sim->kind_graphs, NULL);
    if (!sim->kind_graphs.items[def])
        sim->kind_graphs.items[def] =
            nav_graph_for(&sim->graphs, sim->map, sim->defs, graph_radius(body->radius), body->shape);
    return sim->kind_graphs.items[def];
}

Walker walker_of(Sim *sim, int def, bool has_target)
{
    const ActorDef *kind = &sim->defs->actors.items[def];
    NavWalker rules = {sim_terrain(sim),
                       kind->collision.height,
                       INFINITY,
                       .blocked_by = LINE_BLOCKS_BODIES | LINE_BLOCKS_MONSTERS,
                       .skill = sim->world.rules.skill,
                       .opens_doors = has_target,
                       .spent_triggers = sim->world.spent_triggers.items};
    if (has_target && kind->breaching_weapon != NONE)
        rules.breach_cost = inventory_weapon(sim->defs, kind, kind->breaching_weapon)->use.breach_cost;
    if (!kind->physics.is_flying) {
        rules.step_height = kind->physics.step_height;
        rules.furthest_drop = has_target ? kind->physics.furthest_drop : kind->physics.step_height;
        rules.blocked_by |= LINE_BLOCKS_WALKERS;
        rules.hazard_cost = HAZARD_COST;
    }
    return (Walker){build_graph(sim, def), rules, kind->collision.radius};
}

Walker walker_with_memo(Sim *sim, int def, bool has_target)
{
    Walker walker = walker_of(sim, def, has_target);
    int index = 2 * def + has_target;
    while (sim->memos.count <= index) array_push(&sim->memos, (NavMemo){0});
    memo_lend(&sim->memos.items[index], walker.graph, &walker.rules);
    return walker;
}

static void add_kind(IntArray *kinds, int def)
{
    if (def != NONE && !int_array_has(kinds, def)) array_push(kinds, def);
}

void walker_prepare(Sim *sim, int def)
{
    IntArray *kinds = &sim->slots;
    kinds->count = 0;
    add_kind(kinds, def);
    for (int i = 0; i < kinds->count; i++) {
        const ActorDef *kind = &sim->defs->actors.items[kinds->items[i]];
        if (ai_finds_ways(&kind->ai)) build_graph(sim, kinds->items[i]);
        add_kind(kinds, kind->brood.index);
        array_each (const InventoryItem, item, &kind->inventory)
            array_each (const SummonChoice, choice,
                        &sim->defs->weapons.items[item->weapon.index].summons.choices)
                add_kind(kinds, choice->actor.index);
    }
}

bool walkers_are_alike(const ActorDef *a, const ActorDef *b)
{
    return (a == b || (a->breaching_weapon == NONE && b->breaching_weapon == NONE)) &&
           a->collision.radius == b->collision.radius && a->collision.height == b->collision.height &&
           a->collision.shape == b->collision.shape && a->physics.is_flying == b->physics.is_flying &&
           a->physics.step_height == b->physics.step_height &&
           a->physics.furthest_drop == b->physics.furthest_drop;
}

/* By the graph's own width, one who brushes a wall is inside it, and can go nowhere. */
static NavGraph slimmed(const Walker *walker)
{
    NavGraph view = *walker->graph;
    view.footprint.radius = glm_max(walker->radius - WALL_SLACK, WALL_SLACK);
    return view;
}

int walker_node_at(const Walker *walker, vec3s position)
{
    NavGraph view = slimmed(walker);
    return nav_node_at(&view, &walker->rules, position);
}

NavWalk walker_go_straight(const Walker *walker, vec3s from, vec2s to)
{
    NavGraph view = slimmed(walker);
    NavWalk walk = nav_walk_straight(&view, &walker->rules, from, to);
    walk.hurts &= walker->rules.hazard_cost > 0.0f;
    return walk;
}

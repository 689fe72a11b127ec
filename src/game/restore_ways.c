#include "game/restore_ways.h"

#include "game/routes.h"
#include "game/walkers.h"
#include "game/waves.h"
#include "game/ways.h"

static bool sheet_fits(const HeatSheet *sheet, const NavGraph *graph)
{
    if (sheet->cells.count > graph->nodes.count - sheet->first_node) return false;
    for (int i = 0; i < sheet->cells.count; i++) {
        int link = sheet->cells.items[i].link;
        const NavNode *node = &graph->nodes.items[sheet->first_node + i];
        if (link != NONE && (link < node->first_link || link >= node->end_link)) return false;
    }
    return true;
}

static bool lure_fits(Sim *sim, const Lure *lure)
{
    if (lure->def == NONE) return true;
    if (!ai_finds_ways(&sim->defs->actors.items[lure->def].ai)) return false;
    const NavGraph *graph = walker_of(sim, lure->def, false).graph;
    array_each (const NavVisit, visit, &lure->heat.frontier)
        if (!heat_cell(&lure->heat.draft, visit->node)) return false;
    return sheet_fits(&lure->heat.finished, graph) && sheet_fits(&lure->heat.draft, graph) &&
           (lure->seen_ticks.count == 0 || lure->seen_ticks.count == graph->nodes.count);
}

static bool way_fits(const Sim *sim, const WayAhead *way, const Actor *actor)
{
    const World *world = &sim->world;
    if (way->followed_tick >= world->tick) return false;
    if (!ways_peek(world, actor) || way->lure == NONE) return true;
    if (way->lure >= world->lures.count) return false;
    const Lure *lure = &world->lures.items[way->lure];
    return lure->def == NONE || !actor_id_equals(lure->target, way->target) ||
           walkers_are_alike(&sim->defs->actors.items[lure->def], actor_def(sim->defs, actor));
}

static bool march_fits(const Sim *sim, const March *march)
{
    int waypoints = march->route == NONE ? !march->ends_at_waypoint
                                         : sim->map->def->routes.items[march->route].waypoints.count;
    return march->followed_tick < sim->world.tick && march->actor.slot < (uint32_t)sim->world.actors.count &&
           march->waypoint + (march->curve.count > 0) <= waypoints;
}

static void restore_marches(Sim *sim, const Translation *translation)
{
    World *world = &sim->world;
    bool all_fit = translation_mapping(translation, "route")->is_same &&
                   translation_mapping(translation, "thing")->is_same;
    array_each (const March, march, &world->marches) all_fit &= march_fits(sim, march);
    if (all_fit) return;

    array_each (March, march, &world->marches) array_free(&march->curve);
    world->marches.count = 0;
    array_each (const Actor, actor, &world->actors)
        if (actor_is(actor, ACTOR_ALIVE) && actor->thing != NONE &&
            actor_def(sim->defs, actor)->ai.is_enabled)
            routes_enlist(sim, actor);
    array_each (const Actor, actor, &world->actors)
        if (waves_have_sent(actor) && waves_ward(sim)) routes_enlist_against_ward(sim, actor);
}

void restore_ways(Sim *sim, const Translation *translation)
{
    World *world = &sim->world;
    bool all_fit = world->ways.count <= world->actors.count;
    array_each (const Lure, lure, &world->lures) all_fit = all_fit && lure_fits(sim, lure);
    for (int i = 0; all_fit && i < world->ways.count; i++)
        all_fit = way_fits(sim, &world->ways.items[i], &world->actors.items[i]);
    if (!all_fit) {
        array_each (Lure, lure, &world->lures) world_drop_lure(lure);
        world->lures.count = world->ways.count = 0;
    }
    restore_marches(sim, translation);
}

/* walkers.h: how a kind of actor looks to navigation, and the graphs that are kept for each kind. */
#pragma once
#include "game/sim.h"

/* Good for one tick. */
typedef struct {
    const NavGraph *graph;
    NavWalker rules;
    float radius; /* its own, where the graph's is rounded */
} Walker;

/* Builds the graph if need be. One with no target opens no door, and takes no drop that it could not climb.
 */
Walker walker_of(Sim *sim, int def, bool has_target);
/* The same for a search, with the steps that its kind has tried before. It lasts until the next call. */
Walker walker_with_memo(Sim *sim, int def, bool has_target);
/* Builds the graphs that a kind, and whatever it summons, will want, so that no fight has to wait for one. */
void walker_prepare(Sim *sim, int def);
/* Whether every way that suits one suits the other. */
bool walkers_are_alike(const ActorDef *a, const ActorDef *b);

int walker_node_at(const Walker *walker, vec3s position);
NavWalk walker_go_straight(const Walker *walker, vec3s from, vec2s to);

/* NULL until it is built. */
static inline const NavGraph *walker_graph(const Sim *sim, int def)
{
    return def < sim->kind_graphs.count ? sim->kind_graphs.items[def] : NULL;
}

static inline bool walk_is_plain(NavWalk walk)
{
    return walk.arrives && !walk.is_awkward && !walk.hurts;
}

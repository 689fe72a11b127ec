/* lures.h: the heat maps that crowds share: one for each target and kind of body, and one for each kind that
 * searches the map. They take turns to spread, a slice a tick. */
#pragma once
#include "game/walkers.h"

/* The index of the one that leads the actor to its target or, with none, on a search. It is added if need be,
 * and is NONE when there are too many. It lasts while its `wanted_tick` is kept up. */
int lures_find(Sim *sim, const Actor *actor);

/* A follower stands at the node, which may be NONE, so the next map should reach that far. */
void lure_note_follower(const World *world, Lure *lure, int node);
/* A searcher looks round from the node. */
void lure_note_seen(Sim *sim, Lure *lure, const Walker *walker, const Actor *searcher, int node);

/* Call it after the movers have moved. */
void lures_advance(Sim *sim, bool may_spread);

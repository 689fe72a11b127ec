/* leaps.h: running off one ledge to land on another, which the graph has no links for. */
#pragma once
#include "bots/search.h"

/* It jumps just after running off the ledge, if the rules let it. */
static inline bool leaps_with_a_jump(const Self *self)
{
    return self->can_jump && self->def->physics.ledge_time >= TICK_SECONDS;
}

/* Whether steering straight for the node, from where and how fast it starts, ends with standing there. */
bool leaps_would_land(const Self *self, const NavWalker *walker, vec3s from, vec3s velocity, int node);

/* Sets the search's `leaps`, from the nodes that it has visited since the last call to those it has not
 * reached. False when the tick's effort ran out first. */
bool leaps_find(Search *search);

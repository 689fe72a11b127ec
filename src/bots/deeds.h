/* deeds.h: whether an errand can be done from a place. */
#pragma once
#include "bots/sites.h"

/* `site` is that of the errand, or NULL for one on an actor. Sets the errand's aim to suit. The walker's
 * heights may be a forecast. */
bool deeds_can_do(const Self *self, const NavWalker *walker, const Site *site, vec3s from, Errand *errand);

/* The items that taking or killing the actor would bring, as bits. */
uint64_t deeds_items_from(const Defs *defs, const Actor *actor);

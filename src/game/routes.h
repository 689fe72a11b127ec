/* routes.h: actors that walk a map's route, or march on its ward, while they have no target, by A* and a
 * spline. */
#pragma once
#include "game/sim.h"

/* Puts an actor that the map has just placed on its group's route, if there is one. */
void routes_enlist(Sim *sim, const Actor *actor);

void routes_enlist_against_ward(Sim *sim, const Actor *actor);

/* NULL for an actor with no route. */
March *routes_march_of(const World *world, const Actor *actor);
/* Ask every tick. Returns the point to head for, or NULL while it stands. */
const NavPoint *routes_follow(Sim *sim, March *march, const Actor *actor);

/* Each that marches on the ward looks for its way again. */
void routes_note_change(World *world);

/* Finds a path for one of those that need it. Returns whether any did. */
bool routes_advance(Sim *sim);

/* floor.h: generates a tile map from a map's <Floor>. The same definitions and seed always give the same one.
 */
#pragma once
#include "maps/source.h"

/* Fills in the source's grid, things and chambers. Each room that the floor could have drawn is checked, and
 * a faulty one is left out, after an error. False, after an error, when too few are left. */
bool floor_generate(MapSource *source, const Defs *defs, uint64_t seed, Diagnostics *diag);

/* Adds the kinds of a group of the floor's foes, which together cost about so much. */
void floor_draw_foes(const FloorDef *floor, float budget, Random *random, IntArray *kinds);

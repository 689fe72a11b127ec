/* loose_ends.h: warns of a compiled map's triggers that can never do anything. */
#pragma once
#include "maps/map.h"

void loose_ends_report(const Map *map, const Defs *defs, Diagnostics *diag);

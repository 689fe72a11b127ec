/* sector_level.h: turns a sector map's polygons into sectors and lines. It stops early once past the limit on
 * lines. */
#pragma once
#include "maps/map.h"

/* Finds the pieces and regions of a source whose outlines have been read. False, after an error, past a
 * limit. */
bool sector_level_arrange(MapSource *source, Diagnostics *diag);

void sector_level_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag);

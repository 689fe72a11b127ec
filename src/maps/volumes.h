/* volumes.h: a map's breakable parts, from its tiles and its <Volume>s. */
#pragma once
#include "maps/map.h"

/* Needs the level's grid. False, after an error, past a limit. */
bool volumes_build(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag);

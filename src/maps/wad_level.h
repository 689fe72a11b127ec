/* wad_level.h: turns a WAD's map into a level, its machinery and its things. */
#pragma once
#include "maps/doom_units.h"
#include "maps/map.h"

/* Sectors and lines keep their numbers. */
void wad_level_build(Map *map, const WadMap *wad, const Defs *defs);

/* The parts, for wad_level_build. */
/* False when some thing is of an unknown type. */
bool wad_things_place(Map *map, const WadMap *wad, const Defs *defs);
void wad_specials_apply(Map *map, const WadMap *wad, const Defs *defs);
/* Tells the player, through the map's notices, what the map needs that is not supported. */
void wad_needs_report(Map *map, const WadMap *wad, bool has_unknown_things);

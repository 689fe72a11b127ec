/* wad_setups.h: what a WAD's always-on lines set up: scrollers, conveyors, wind, ice, and borrowed looks. */
#pragma once
#include "maps/wad_level.h"

void wad_setup_apply(Map *map, const WadMap *wad, int line, const SetupDef *def);

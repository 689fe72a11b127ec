/* wad_setups.h: what a WAD's always-on lines set up: scrollers, conveyors, wind, ice, and borrowed looks. */
#pragma once
#include "maps/wad_level.h"

typedef struct {
    Map *map;
    const WadMap *wad;
    TagIndex sectors, lines;
    int effect_count;
} WadSetups;

WadSetups wad_setups_begin(Map *map, const WadMap *wad);
/* Every such line may name every sector, so past a limit on their effects the rest do nothing, after a
 * warning. */
void wad_setups_apply(WadSetups *setups, int line, const SetupDef *def);
void wad_setups_end(WadSetups *setups);

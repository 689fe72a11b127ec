/* map.h: a map that is ready to play. Read-only once compiled. */
#pragma once
#include "level/level.h"
#include "maps/source.h"

typedef struct {
    const MapDef *def;
    Level level;
    Things things;
    Things starts; /* for players; there is at least one */
} Map;

/* Each is false, after an error, when the map cannot be played, and then leaves nothing to free. */
bool map_compile(Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag);
bool map_load(Map *map, const MapDef *def, const Defs *defs, Content *content);

void map_free(Map *map);

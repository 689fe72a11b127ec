/* map.h: a map that is ready to play. Read-only once compiled. */
#pragma once
#include "maps/machinery.h"
#include "maps/source.h"

typedef struct {
    const MapDef *def;
    Level level;
    Machinery machinery;
    const char *sky;             /* its panorama's path, or NULL */
    ARRAY(const char *) notices; /* what will not work in it, for the player */
    ARRAY(Int2) wall_fabrics;    /* each weapon that raises a wall, and the fabric of that */
    Things things;
    Things starts;       /* for players; there is at least one */
    Things arena_starts; /* take their place in the Arena, if there are any */
    TileGrid tiles;      /* that map_load made it from, if any; a save carries them */
    Chambers chambers;
} Map;

/* Each is false, after an error, when the map cannot be played, and then leaves nothing to free. */
bool map_compile(Map *map, const MapSource *source, const Defs *defs, Content *content);
bool map_load(Map *map, const MapDef *def, const Defs *defs, Content *content);
bool map_load_seeded(Map *map, const MapDef *def, const Defs *defs, Content *content, uint64_t seed);

void map_free(Map *map);

/* For those who build a map: each keeps the level and the machinery in step, and returns the new index. */
int map_add_sector(Map *map, Sector sector);
int map_add_line(Map *map, Line line);

/* The thing of that kind whose group is the tag, or else the first in a sector with the tag; or NULL. */
const Thing *map_find_spot(const Map *map, int actor, int tag);
/* Where it stands. Its own height may be far below the floor, to mean on it. */
vec3s map_place_of(const Map *map, const Thing *thing);

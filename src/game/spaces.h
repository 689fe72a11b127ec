/* spaces.h: what the world's indices lead into. A row of a field table names a space with `indexes` or `per`.
 * Each member of a space has a key that it keeps when others come and go, so a save can find it again.
 *
 *   each kind of definition   by its noun: "actor", "item", "status" and so on
 *   "place"                   in the inventory of the mode's player
 *   "player"                  of the world
 *   parts of the map          as listed in spaces.c: "sector", "line", "trigger", "thing", "picture" ... */
#pragma once
#include "game/sim.h"

typedef struct {
    const char *name;
    ARRAY(uint32_t) keys;
    ARRAY(const char *) names; /* of definitions, for telling the player which are gone */
    bool is_shape;             /* what `is_of_the_map` depends on */
} Space;

/* The text is borrowed from the definitions. */
typedef ARRAY(Space) Spaces;

extern const FieldTable SPACE_TABLE;

/* It reads nothing of the world but its count of players. */
Spaces spaces_list(const Sim *sim, const ModeDef *mode);
void spaces_free(Spaces *spaces);
/* NULL when there is none of that name. */
const Space *spaces_find(const Spaces *spaces, const char *name);

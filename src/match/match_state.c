/* What a save keeps of a match, apart from its map and how it was set up. */
#include "match/match.h"

#define RECORD Belongings
static const Field BELONGINGS_FIELDS[] = {STATE(has_any), STATE(health), STATE(weapon_slot),
                                          STATE_WITH(kills, NOT_NEGATIVE),
                                          CHILD("loadout", loadout, LOADOUT_TABLE, NULL)};
static const FieldTable BELONGINGS_TABLE = {FIELD_TABLE(BELONGINGS_FIELDS)};
#undef RECORD

#define RECORD Match
static const Field MATCH_FIELDS[] = {
    STATE_WITH(maps_entered, WITHIN(1, 1e9f)),
    STATE_WITH(ticks_played, NOT_NEGATIVE),
    CHILD("on_entering", on_entering, BELONGINGS_TABLE, NULL),
    CHILD("bots", bots, BOTS_TABLE, NULL, .is_of_the_map = true),
    CHILD("explored", explored, EXPLORED_TABLE, NULL),
    CHILD("world", sim.world, WORLD_TABLE, NULL),
};
const FieldTable MATCH_TABLE = {FIELD_TABLE(MATCH_FIELDS)};
#undef RECORD

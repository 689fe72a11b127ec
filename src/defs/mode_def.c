#include "defs/mode_def.h"

#define RECORD ModeMap
static const Field MAP_FIELDS[] = {FIELD("name", map, NULL, "The map.", .target = "map")};
static const FieldTable MODE_MAP_TABLE = {FIELD_TABLE(MAP_FIELDS)};
#undef RECORD

#define RECORD ModeDef
static const Field MODE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "What the menu calls it; by default its name.", .is_personal = true),
    FIELD("description", description, "", "A line about it, for the menu."),
    FIELD("playerActor", player_actor, NULL, "What players are, in place of the config's.",
          .target = "actor"),
    FIELD("bots", bots, "0", "How many bots join, unless --bots says.", WITHIN(0, 31)),
    LIST("Map", maps, MODE_MAP_TABLE,
         "Its maps, in order. A mode with none has those that no other mode names.", .is_keyed = true),
};
const FieldTable MODE_TABLE = {FIELD_TABLE(MODE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

bool mode_names_map(const ModeDef *mode, int map)
{
    array_each (const ModeMap, entry, &mode->maps)
        if (entry->map.index == map) return true;
    return false;
}

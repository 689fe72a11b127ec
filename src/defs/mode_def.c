#include "defs/mode_def.h"

#define RECORD ModeMap
static const Field MAP_FIELDS[] = {FIELD("name", map, NULL, "The map.", .target = "map")};
static const FieldTable MODE_MAP_TABLE = {FIELD_TABLE(MAP_FIELDS)};
#undef RECORD

#define RECORD TeamDef
static const Field TEAM_FIELDS[] = {
    FIELD("name", name, "", "What the scoreboard calls it."),
    FIELD("color", color, "255,255,255", "Of its players, and of their names.")};
static const FieldTable TEAM_TABLE = {FIELD_TABLE(TEAM_FIELDS)};
#undef RECORD

#define RECORD BotName
static const Field BOT_NAME_FIELDS[] = {FIELD("name", name, "", "What a bot in this seat is called.")};
static const FieldTable BOT_NAME_TABLE = {FIELD_TABLE(BOT_NAME_FIELDS)};
#undef RECORD

#define RECORD ArenaDef
static const Field ARENA_FIELDS[] = {
    FIELD("hasTeams", has_teams, "true", "Otherwise, or with no Team, it is all against all."),
    FIELD("scoreLimit", score_limit, "0", "The score that wins; 0 for none.", WITHIN(0, 1e6f)),
    FIELD("timeLimit", time_limit, "0", "Seconds until the leader wins; 0 for no limit.", WITHIN(0, 1e6f)),
    FIELD("shieldTime", shield_seconds, "2",
          "A player cannot be hurt for this long after appearing, or until attacking.", WITHIN(0, 3600)),
    FIELD("itemTime", item_seconds, "20", "Seconds until a pickup comes back; 0 for never.", WITHIN(0, 3600)),
    FIELD("weaponTime", weapon_seconds, "5", "The same for a weapon.", WITHIN(0, 3600)),
    FIELD("powerTime", power_seconds, "90", "The same for a power.", WITHIN(0, 3600)),
    LIST("Team", teams, TEAM_TABLE, "One who joins goes to the smallest.", .is_keyed = true),
    LIST("Bot", bot_names, BOT_NAME_TABLE, "One for each seat, in order.", .wrapper = "Bots"),
};
static const FieldTable ARENA_TABLE = {FIELD_TABLE(ARENA_FIELDS)};
#undef RECORD

#define RECORD ModeDef
static const Field MODE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "What the menu calls it; by default its name.", .is_personal = true),
    FIELD("description", description, "", "A line about it, for the menu."),
    FIELD("playerActor", player_actor, NULL, "What players are, in place of the config's.",
          .target = "actor"),
    FIELD("bots", bots, "0", "How many bots join, unless --bots says.", WITHIN(0, 31)),
    CHILD("Arena", arena, ARENA_TABLE, "Players fight each other, with no monsters and no exits.",
          FIELD_GIVEN(has_arena)),
    LIST("Map", maps, MODE_MAP_TABLE,
         "Its maps, in order. A mode with none has those that no other mode names.", .is_keyed = true),
    CHILD("Descent", descent, DESCENT_TABLE, "Its maps are one run, with one life, through generated floors.",
          FIELD_GIVEN(has_descent)),
};
const FieldTable MODE_TABLE = {FIELD_TABLE(MODE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

bool mode_names_map(const ModeDef *mode, int map)
{
    array_each (const ModeMap, entry, &mode->maps)
        if (entry->map.index == map) return true;
    return false;
}

#include "defs/wave_def.h"

#define RECORD WaveMember
static const Field MEMBER_FIELDS[] = {
    FIELD("name", actor, NULL, "What comes.", .target = "actor", .may_be_missing = true),
    FIELD("num", count, "1", "How many.", WITHIN(0, 100000), .aliases = {"count"}),
};
static const FieldTable MEMBER_TABLE = {FIELD_TABLE(MEMBER_FIELDS)};
#undef RECORD

#define RECORD WaveDef
static const Field WAVE_FIELDS[] = {
    IGNORED("index", "Waves come in the order written."),
    FIELD("gates", gates, "32", "How many of the map's gates it comes from, drawn by chance.", WITHIN(1, 32)),
    FIELD("interval", interval, "0", "Seconds from one member to the next.", WITHIN(0, 3600)),
    FIELD("seconds", seconds, "0", "After this the next comes, beaten or not; 0 to wait for it.",
          WITHIN(0, 3600)),
    LIST("Actor", members, MEMBER_TABLE, "They come mixed."),
};
const FieldTable WAVE_TABLE = {FIELD_TABLE(WAVE_FIELDS)};
#undef RECORD

#define RECORD UpgradeDef
static const Field UPGRADE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "What the player is told it is; by default the name.", .is_personal = true),
    FIELD("description", description, "", "A few words on what it does."),
    FIELD("icon", icon, NULL, "By default its spell's.", .target = "image"),
    FIELD("limit", limit, "1", "How often it can be taken.", WITHIN(1, 255)),
    FIELD("needs", needs, NULL, "It is offered only after that one has been taken.", .target = "upgrade"),
    FIELD("spell", spell, NULL, "The one of the player's Spells that it changes; by default all.",
          .target = "weapon"),
    FIELD("becomes", becomes, NULL, "What is cast in that spell's place. The later upgrade counts.",
          .target = "weapon"),
    FIELD("cooldown", cooldown, "1", "Scales the cooldown, each time it is taken.", WITHIN(0.1f, 10)),
    FIELD("health", health, "0", "Given to the player at once, past the usual limit.", WITHIN(0, 1e6f)),
    FIELD("mends", mending, "0", "The share of the ward's health that it gives back.", WITHIN(0, 1)),
    FIELD("casts", casts, NULL, "Cast once, on taking it.", .target = "weapon"),
};
const FieldTable UPGRADE_TABLE = {FIELD_TABLE(UPGRADE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

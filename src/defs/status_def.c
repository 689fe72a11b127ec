#include "defs/status_def.h"

#define RECORD StatusDef
static const Field STATUS_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("seconds", seconds, "1", "How long it lasts. A second dose starts the time again.",
          WITHIN(0, 3600)),
    FIELD("respite", respite, "0",
          "Unless 0, a second dose does nothing until this long after the first ends.", WITHIN(0, 3600)),
    FIELD("damagePerSecond", damage_per_second, "0", "It causes no flinch.", WITHIN(0, 1e6f)),
    FIELD("speed", speed, "1", "Scales the victim's top speed.", WITHIN(0, 10)),
    FIELD("stuns", stuns, "false", "The victim neither moves nor attacks."),
    FIELD("tint", tint, "255,255,255", "Multiplies the victim's colours."),
    CUES_FIELDS,
};
const FieldTable STATUS_TABLE = {FIELD_TABLE(STATUS_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

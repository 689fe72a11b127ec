#include "defs/hook_def.h"

static const char *const EVENT_NAMES[] = {"hit", "kill", "hurt", "land", "clear", NULL};
static const char *const PLACE_NAMES[] = {"other", "holder", NULL};

#define RECORD HookDef
static const Field HOOK_FIELDS[] = {
    CHOICE("on", on, EVENT_NAMES,
           "Its holder hits or kills an enemy, is hurt, lands from a jump or a fall, or clears an arena."),
    FIELD("chance", chance, "1", "For each copy held. Past 1 in all, it acts as so many at once.",
          WITHIN(0, 100)),
    FIELD("perDamage", per_damage, "0", "Unless 0, the chance is for a blow of this size, and grows with it.",
          WITHIN(0, 1e6f)),
    FIELD("health", health, "0~100", "The share of its health that the holder must have.", WITHIN(0, 100)),
    FIELD("otherHealth", other_health, "0~100", "The same for the other: the victim, or the attacker.",
          WITHIN(0, 100)),
    FIELD("needs", needs, NULL, "A status that the other must have.", .target = "status"),
    FIELD("inflicts", inflicts, NULL, "A status for the other.", .target = "status"),
    FIELD("spawns", spawn, NULL,
          "An actor that the holder fires, facing the nearest enemy; usually an effect with an OnDeath.",
          .target = "actor"),
    CHOICE("at", at, PLACE_NAMES, "On whom it is spawned. With no other, it is on the holder."),
    FIELD("height", height, "0.6", "How far up that body, as a share.", WITHIN(0, 4)),
    FIELD("recharge", recharge, "0", "Seconds taken off each spell's cooldown.", WITHIN(0, 3600)),
    CHILD("Gives", gift, PICKUP_TABLE, "What the holder gets, as from a pickup."),
};
const FieldTable HOOK_TABLE = {FIELD_TABLE(HOOK_FIELDS)};
#undef RECORD

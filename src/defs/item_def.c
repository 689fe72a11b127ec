#include "defs/item_def.h"

#define RECORD ItemDef
static const Field ITEM_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "What the player is told it is; by default the name."),
    FIELD("description", description, NULL, "A line about it, which also puts it in the HUD's row of items."),
    FIELD("icon", icon, NULL, "Shown while it is held.", .target = "image"),
    FIELD("symbol", symbol, NULL,
          "A character that stands for a key with no icon, such as ▲; by default its first letter."),
    FIELD("color", color, "255,255,255", "Of a key's symbol, and of its doors on the map."),
    FIELD("limit", limit, "1", "The most that a player can carry.", WITHIN(1, 1e6f)),
    FIELD("raisedBy", raised_by, NULL, "An item that raises the limit.", .target = "item"),
    FIELD("raisedLimit", raised_limit, "1", "The limit with that item.", WITHIN(1, 1e6f)),
    FIELD("isAmmo", is_ammo, "false", "Skill scales how much a pickup gives, and a dropped one gives half."),
    FIELD("isKept", is_kept, "true", "It is carried to the next map."),
    FIELD("seconds", seconds, "0", "Makes it a power that runs out after this long.", WITHIN(0, 1e6f)),
    FIELD("damageTaken", damage_taken, "1", "Scales the damage that its holder takes.", WITHIN(0, 100)),
    FIELD("speed", speed, "1", "Scales its holder's top speed.", WITHIN(0.1f, 4)),
    FIELD("guardsFromFloors", guards_from_floors, "false", "Damaging floors spare its holder."),
    FIELD("revealsMap", reveals_map, "false", "Its holder's automap shows what has not been seen, in grey."),
    FIELD("leastLight", least_light, "0", "No sector looks darker than this to its holder.", WITHIN(0, 4)),
    FIELD("enemyAimError", enemy_aim_error, "0", "Degrees by which enemies may miss its holder.",
          WITHIN(0, 180)),
    FIELD("tint", tint, NULL, "Laid over its holder's view; give it an alpha.", FIELD_GIVEN(has_tint)),
    FIELD("doomKey", doom_key, "0",
          "For numbered locks in WADs: 1 to 3 are the red, blue and yellow cards, and 4 to 6 the skulls.",
          WITHIN(0, 6)),
    CHILD("Tuning", tuning, TUNING_TABLE, "What each one held does to a modular weapon.",
          FIELD_GIVEN(has_tuning)),
    LIST("Hook", hooks, HOOK_TABLE, "What it does when something happens to its holder."),
};
const FieldTable ITEM_TABLE = {FIELD_TABLE(ITEM_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

#define RECORD Gift
static const Field GIFT_FIELDS[] = {
    FIELD("name", item, NULL, "An ItemDefinition.", .target = "item"),
    FIELD("amount", amount, "1", "How many.", WITHIN(1, 1e6f)),
};
const FieldTable GIFT_TABLE = {FIELD_TABLE(GIFT_FIELDS)};
#undef RECORD

#define RECORD PickupDef
static const Field PICKUP_FIELDS[] = {
    FIELD("health", health, "0", "Added to the player's.", WITHIN(0, 1e6f)),
    FIELD("healthLimit", health_limit, "0", "Up to this; by default the health that the player starts with.",
          WITHIN(0, 1e6f)),
    FIELD("armor", armor, "0", "Added to the player's.", WITHIN(0, 1e6f)),
    FIELD("armorLimit", armor_limit, "100", "Up to this.", WITHIN(0, 1e6f)),
    FIELD("absorption", absorption, "0.5",
          "The share of each hit that the armour takes. A mere top-up keeps the old share.", WITHIN(0, 1)),
    FIELD("weapon", weapon, NULL, "One of the player's Inventory, which is then owned.", .target = "weapon"),
    FIELD("gunMod", gun_mod, NULL, "Fitted to the player's modular weapon.", .target = "gun mod"),
    FIELD("isChosen", is_chosen, "false", "It shows what it would do, and is taken with the use key."),
    FIELD("isExclusive", is_exclusive, "false",
          "Choosing it withdraws others of this sort within 4.5 tiles."),
    FIELD("isAlwaysTaken", is_always_taken, "false", "Otherwise it stays when it would add nothing."),
    FIELD("isTreasure", is_treasure, "false", "It counts in the tally."),
    FIELD("message", message, NULL, "Shown to the player."),
    LIST("Item", gifts, GIFT_TABLE, "Ammunition, a key or a power."),
};
const FieldTable PICKUP_TABLE = {FIELD_TABLE(PICKUP_FIELDS)};
#undef RECORD

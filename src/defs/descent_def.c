#include "defs/descent_def.h"

static const char *const MARK_NAMES[] = {"none", "door", "foe", "heart", NULL};
const char *const ROOM_ROLE_NAMES[] = {"hall", "arena", "start", "end", "vault", "lair", NULL};

#define RECORD RoomGlyph
static const Field GLYPH_FIELDS[] = {
    FIELD("symbol", symbol, "", "One character, not a space. Case matters."),
    FIELD("tile", tile, NULL, "The tile that it stands for.", .target = "tile"),
    FIELD("actor", actor, NULL, "Spawned on each such tile.", .target = "actor"),
    FIELD("offset", offset, "0,0", "Of that actor, from the tile's centre. It turns with the room.",
          WITHIN(-1, 1)),
    FIELD("chance", chance, "1", "That the actor is there.", WITHIN(0, 1)),
    CHOICE(
        "mark", mark, MARK_NAMES,
        "Half of a door; where an enemy may come; or part of where players start, prizes lie and the compass points."),
};
static const FieldTable GLYPH_TABLE = {FIELD_TABLE(GLYPH_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD ThemeDef
static const Field THEME_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("rock", rock, NULL, "The solid tile between its rooms.", .target = "tile"),
    FIELD("passage", passage, NULL, "The tile of the passages that leave them.", .target = "tile"),
    FIELD("jamb", jamb, NULL, "The tile on each side of a door; by default the room's.", .target = "tile"),
    FIELD("lamp", lamp, NULL, "An actor for the middle of each passage.", .target = "actor"),
    FIELD("gate", gate, NULL, "The tile in the doors of an arena that must be cleared.", .target = "tile"),
    FIELD("optionalGate", optional_gate, NULL, "And in those of one that need not be.", .target = "tile"),
    LIST("Glyph", legend, GLYPH_TABLE, "What the characters of its rooms mean.", .wrapper = "Legend"),
};
const FieldTable THEME_TABLE = {FIELD_TABLE(THEME_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

#define RECORD RoomDef
static const Field ROOM_FIELDS[] = {
    DEF_HEADER_FIELDS,
    CHOICE("role", role, ROOM_ROLE_NAMES,
           "Its part in a floor. A vault holds a gun mod, and a lair the boss."),
    FIELD("theme", theme, NULL, "The only one that it suits; by default it suits all.", .target = "theme"),
    FIELD("weight", weight, "1", "Its share of the chances.", WITHIN(0, 1e6f)),
    LIST("Glyph", legend, GLYPH_TABLE, "Characters of its own, which outrank the theme's.",
         .wrapper = "Legend"),
    FIELD("Rows", rows, NULL, "A line of glyphs for each row, walls included."),
};
const FieldTable ROOM_TABLE = {FIELD_TABLE(ROOM_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

#define RECORD Lot
static const Field LOT_FIELDS[] = {
    FIELD("actor", actor, NULL, "What may be drawn.", .target = "actor"),
    FIELD("weight", weight, "1", "Its share of the chances; 0 takes an inherited one out.", WITHIN(0, 1e6f)),
    FIELD("cost", cost, "1", "How much of a budget an enemy uses up.", WITHIN(0.25f, 1e3f)),
};
static const FieldTable LOT_TABLE = {FIELD_TABLE(LOT_FIELDS)};
#undef RECORD

#define RECORD FloorTheme
static const Field FLOOR_THEME_FIELDS[] = {FIELD("name", theme, NULL, "The theme.", .target = "theme")};
static const FieldTable FLOOR_THEME_TABLE = {FIELD_TABLE(FLOOR_THEME_FIELDS)};
#undef RECORD

#define RECORD FloorDef
static const Field FLOOR_FIELDS[] = {
    FIELD("depth", depth, "1", "Its number, which also sets it apart from the seed's other floors.",
          WITHIN(1, 1000)),
    FIELD("arenas", arenas, "2", "On the way to its end.", WITHIN(0, 6)),
    FIELD("optionalArenas", optional_arenas, "1", "Off that way.", WITHIN(0, 6)),
    FIELD("vaults", vaults, "1", "Likewise.", WITHIN(0, 6)),
    FIELD("loops", loops, "1", "Second ways round, none of which avoids a required arena.", WITHIN(0, 6)),
    FIELD("waves", waves, "2", "In each arena. An optional one has one more.", WITHIN(1, 100)),
    FIELD("waveBudget", wave_budget, "6", "What the enemies of a wave may cost.", WITHIN(0, 250)),
    FIELD("hallBudget", hall_budget, "3", "And those of a hall.", WITHIN(0, 250)),
    FIELD("toughness", toughness, "1", "Scales the health of its foes.", WITHIN(0.01f, 1000)),
    FIELD("ferocity", ferocity, "1", "Scales the damage that they and the boss do.", WITHIN(0.01f, 1000)),
    FIELD("gifts", gifts, "0", "Gun mods that lie at the start.", WITHIN(0, 5)),
    FIELD("boss", boss, NULL, "It ends in a lair, where this comes in place of waves.", .target = "actor"),
    LIST("Theme", themes, FLOOR_THEME_TABLE, "Each room is of one of these."),
    LIST("Foe", foes, LOT_TABLE, "Each wave or hall has two or three of these kinds.", .wrapper = "Foes",
         .is_keyed = true),
};
const FieldTable FLOOR_TABLE = {FIELD_TABLE(FLOOR_FIELDS)};
#undef RECORD

#define RECORD DescentDef
static const Field DESCENT_FIELDS[] = {
    FIELD("choices", choices, "3", "How many items a cleared arena offers.", WITHIN(0, 5)),
    FIELD("ration", ration, NULL, "An actor that it also leaves.", .target = "actor"),
    FIELD("modChance", mod_chance, "0.03", "That a foe drops a gun mod, for each point of its cost.",
          WITHIN(0, 1)),
    FIELD("supplyChance", supply_chance, "0.1", "Likewise for a supply.", WITHIN(0, 1)),
    FIELD("stragglers", stragglers, "1", "The next wave comes when no more than so many are left.",
          WITHIN(0, 100)),
    FIELD("omen", omen, NULL, "An effect that shows where an enemy is about to arrive.", .target = "actor"),
    FIELD("warningTime", warning_time, "0.9", "How long before.", WITHIN(0, 60)),
    FIELD("arrival", arrival, NULL, "An effect that comes with it.", .target = "actor"),
    FIELD("patience", patience, "25",
          "After so long with no death, an arena's enemies are brought back to its marks.", WITHIN(1, 3600)),
    FIELD("compassImage", compass, NULL, "The compass's face.", .target = "image"),
    FIELD("needleImage", needle, NULL, "Its needle, which points up, and is of the same size.",
          .target = "image"),
    LIST("Mod", mods, LOT_TABLE, "Pickups of gun mods.", .wrapper = "Mods", .is_keyed = true),
    LIST("Item", items, LOT_TABLE, "Pickups that arenas pay.", .wrapper = "Items", .is_keyed = true),
    LIST("Supply", supplies, LOT_TABLE, "Pickups that foes drop.", .wrapper = "Supplies", .is_keyed = true),
};
const FieldTable DESCENT_TABLE = {FIELD_TABLE(DESCENT_FIELDS)};
#undef RECORD

static float weight_left(const Lot *lot, const Lot *drawn, int count)
{
    for (int i = 0; i < count; i++)
        if (drawn[i].actor.index == lot->actor.index) return 0.0f;
    return lot->actor.index == NONE ? 0.0f : lot->weight;
}

int lots_draw(const Lots *lots, Random *random, int count, Lot *drawn)
{
    for (int i = 0; i < count; i++) {
        const Lot *chosen = NULL;
        float total = 0.0f;
        array_each (const Lot, lot, lots)
            if (random_prefers(random, weight_left(lot, drawn, i), &total)) chosen = lot;
        if (!chosen) return i;
        drawn[i] = *chosen;
    }
    return count;
}

#include "defs/action_def.h"

const char *const SHIMMER_NAMES[] = {"none", "blink", "strobe", "glow", "fire", NULL};

static const char *const PLANE_NAMES[] = {"floor", "ceiling", "both", NULL};
static const char *const WAY_NAMES[] = {"either", "up", "down", NULL};
static const char *const HEIGHT_NAMES[] = {
    "start",           "zero",           "floor",         "ceiling",
    "lowestFloor",     "highestFloor",   "nextFloorUp",   "nextFloorDown",
    "lowestCeiling",   "highestCeiling", "nextCeilingUp", "nextCeilingDown",
    "shortestTexture", "triggerFloor",   "outerFloor",    NULL};
static const char *const SPREAD_NAMES[] = {"none", "sameFloor", "anyFloor", "ring", NULL};
static const char *const BLOCKED_NAMES[] = {"wait", "reverse", "crush", NULL};
static const char *const CHANGE_NAMES[] = {"none", "texture", "textureAndClear", "textureAndHazard", NULL};
static const char *const MODEL_NAMES[] = {"trigger", "neighbour", NULL};
static const char *const LIGHT_GOAL_NAMES[] = {"keep", "level", "brightest", "darkest", NULL};
static const char *const ARRIVAL_NAMES[] = {"spot", "moving", "line", "lineReversed", NULL};
static const char *const EXIT_NAMES[] = {"none", "normal", "secret", NULL};
static const char *const SETUP_NAMES[] = {"scrollFloor",     "scrollCeiling", "carry",       "wind",
                                          "current",         "pushFromThing", "scrollWalls", "scrollOwnWall",
                                          "scrollByOffsets", "friction",      "floorLight",  "ceilingLight",
                                          "drawnHeights",    "sky",           "opacity",     NULL};
static const char *const DRIVE_NAMES[] = {"steady", "displacement", "acceleration", NULL};
static const char *const GENERAL_NAMES[] = {"none", "floor",  "ceiling", "door",
                                            "lift", "stairs", "crusher", NULL};
static const char *const EVENT_NAMES[] = {"use",  "cross", "shoot", "bump",      "start",
                                          "lock", "clear", "death", "lastDeath", NULL};
static const char *const ACTIVATOR_NAMES[] = {"players", "monsters", "anyone", NULL};

#define RECORD MoveDef
static const Field MOVE_FIELDS[] = {
    CHOICE("plane", plane, PLANE_NAMES, "What moves. With both, the heights are the floor's."),
    CHOICE("to", to, HEIGHT_NAMES, "Where it goes. Lowest, highest and next are among its neighbours."),
    FIELD("offset", offset, "0", "Added to that height.", WITHIN(-1024, 1024)),
    CHOICE("way", way, WAY_NAMES, "Where the height lies the other way, it jumps there."),
    FIELD("speed", speed, "1", "Tiles a second; 0 for at once.", WITHIN(0, 1e4f)),
    FIELD("returns", returns, "false", "It waits, and then goes back."),
    CHOICE("backTo", back_to, HEIGHT_NAMES, "Where it goes back to."),
    FIELD("wait", wait, "0", "At each end; -1 until it is triggered again.", WITHIN(-1, 1e6f)),
    FIELD("cycles", cycles, "false", "It goes to and fro until it is stopped."),
    FIELD("isReversible", is_reversible, "false", "Triggering it while it is under way turns it round."),
    FIELD("stair", stair, "0", "Each further sector, counted from the trigger, goes this much further.",
          WITHIN(-64, 64)),
    CHOICE(
        "spread", spread, SPREAD_NAMES,
        "Stairs may go on from the front to the back of each line; ring moves the sector round the target instead."),
    CHOICE("whenBlocked", when_blocked, BLOCKED_NAMES, "What it does when an actor is in the way."),
    FIELD("crushDamage", crush_damage, "87.5", "Each second, to whoever it crushes.", WITHIN(0, 1e6f)),
    FIELD("crushSpeed", crush_speed, "1", "Scales its speed while it crushes.", WITHIN(0, 1)),
    CHOICE("change", change, CHANGE_NAMES,
           "Takes another sector's texture, and clears its own hazard or takes that too."),
    CHOICE("changeFrom", model, MODEL_NAMES,
           "The trigger's own sector, at the start; or a neighbour at its new height, on arriving."),
};
static const FieldTable MOVE_TABLE = {FIELD_TABLE(MOVE_FIELDS)};
#undef RECORD

#define RECORD SetLightDef
static const Field SET_LIGHT_FIELDS[] = {
    CHOICE("to", to, LIGHT_GOAL_NAMES, "The level given, or that of a neighbour."),
    FIELD("level", level, "1", "The new light.", WITHIN(0, 4)),
    SHIMMER_FIELDS(shimmer),
};
static const FieldTable SET_LIGHT_TABLE = {FIELD_TABLE(SET_LIGHT_FIELDS)};
#undef RECORD

#define RECORD TeleportDef
static const Field TELEPORT_FIELDS[] = {
    CHOICE("arrival", arrival, ARRIVAL_NAMES,
           "At rest on the spot; on the spot and still moving; or out of another line with the tag."),
    FIELD("spot", spot, NULL,
          "The kind of actor that marks the place: in the target sector, or in the group of that name.",
          .target = "actor"),
    FIELD("effect", effect, NULL, "Spawned at both ends.", .target = "actor"),
    FIELD("pause", pause, "0", "How long the traveller then stands still.", WITHIN(0, 60)),
};
static const FieldTable TELEPORT_TABLE = {FIELD_TABLE(TELEPORT_FIELDS)};
#undef RECORD

#define RECORD SetupDef
static const Field SETUP_FIELDS[] = {
    CHOICE("effect", kind, SETUP_NAMES, "What the line gives to all that has its tag."),
    FIELD("amount", amount, "1", "Scales the line's length; or the speed of its own wall, or an opacity.",
          WITHIN(-1000, 1000)),
    CHOICE("drive", drive, DRIVE_NAMES, "Steady, or by the change in height of the line's front sector."),
    FIELD("thing", thing, NULL, "The kind of actor that pushes.", .target = "actor"),
};
static const FieldTable SETUP_TABLE = {FIELD_TABLE(SETUP_FIELDS)};
#undef RECORD

#define KEY_HELP "Items that the player needs: all of those parted by spaces, and any of those joined by |."

#define RECORD ActionDef
static const Field ACTION_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("stops", stops, "false", "Halts the targets' endless moves until they are triggered again."),
    FIELD("isHidden", is_hidden, "false", "The automap does not mark its triggers."),
    CHOICE("exit", exit, EXIT_NAMES, "Wins the map."),
    FIELD("key", key, NULL, KEY_HELP),
    FIELD("message", message, NULL,
          "Shown to the player. {use}, or any other name of Bindings in braces, becomes the player's key."),
    FIELD("music", music, NULL, "Plays from then on, in place of the map's.", .target = "sound",
          .may_be_missing = true),
    FIELD("also", also, NULL, "Another action, done to the same targets.", .target = "action"),
    FIELD(
        "doomLines", doom_lines, NULL,
        "Doom line specials, such as W1:4 SRm:63. W is crossed, S used, G shot, D a door used, A always on; 1 once, R repeats; m monsters too, M only.",
        .is_personal = true),
    FIELD("hexenLine", hexen_line, "0", "A Hexen-format line special.", WITHIN(0, 255), .is_personal = true),
    FIELD(
        "hexenArguments", hexen_arguments, "tag",
        "What its arguments mean, in order: tag, speed, wait, lock or skip. The first tag that is not 0 counts."),
    CHOICE("doomGeneralized", generalized, GENERAL_NAMES,
           "Boom's generalised lines of that kind start from this action.", .is_personal = true),
    CHILD("Move", move, MOVE_TABLE, "Moves the targets' floors or ceilings.", FIELD_GIVEN(has_move)),
    CHILD("SetLight", light, SET_LIGHT_TABLE, "Changes the targets' light.", FIELD_GIVEN(has_light)),
    CHILD("Teleport", teleport, TELEPORT_TABLE, "Sends whoever set it off to the target.",
          FIELD_GIVEN(has_teleport)),
    LIST("Always", setups, SETUP_TABLE, "For a WAD's always-on lines."),
    CUES_FIELDS,
};
const FieldTable ACTION_TABLE = {FIELD_TABLE(ACTION_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

#define RECORD TriggerDef
static const Field TRIGGER_FIELDS[] = {
    CHOICE(
        "on", on, EVENT_NAMES,
        "What sets it off. A tile or sector is crossed by entering it; lastDeath waits for the last of a group or kind; lock and clear are for the arenas of a Floor."),
    FIELD("action", action, NULL, "What happens.", .target = "action"),
    FIELD("doomLine", doom_line, "0", "Or else the action of this Doom line special.", WITHIN(0, 65535)),
    FIELD(
        "target", target, NULL,
        "The tag of the sectors that it happens to; by default the trigger's own, or the one behind its line."),
    FIELD("repeats", repeats, "false", "Otherwise it works once."),
    CHOICE("by", by, ACTIVATOR_NAMES, "Who may set it off."),
    FIELD("key", key, NULL, KEY_HELP),
    FIELD("delay", delay, "0", "Before it happens.", WITHIN(0, 1e6f)),
    FIELD("heights", heights, NULL, "Only from this range of heights, for a room above another.",
          WITHIN(-1024, 1024), FIELD_GIVEN(has_heights)),
    FIELD("group", group, NULL, "For a map's death trigger: the group of spawns."),
    FIELD("actor", actor, NULL, "Or else their kind.", .target = "actor"),
};
const FieldTable TRIGGER_TABLE = {FIELD_TABLE(TRIGGER_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

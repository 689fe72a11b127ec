/* action_def.h: something that can happen in a map, and the triggers that make it happen. Doors, lifts,
 * crushers and stairs are all one Move with different values. */
#pragma once
#include "defs/common.h"

typedef enum { PLANE_FLOOR, PLANE_CEILING, PLANE_BOTH } Plane;
typedef enum { WAY_EITHER, WAY_UP, WAY_DOWN } Way;

/* Those named for neighbours are of the sectors that share a line with the one that moves. */
typedef enum {
    HEIGHT_START,
    HEIGHT_ZERO,
    HEIGHT_FLOOR,
    HEIGHT_CEILING,
    HEIGHT_LOWEST_FLOOR,
    HEIGHT_HIGHEST_FLOOR,
    HEIGHT_NEXT_FLOOR_UP,
    HEIGHT_NEXT_FLOOR_DOWN,
    HEIGHT_LOWEST_CEILING,
    HEIGHT_HIGHEST_CEILING,
    HEIGHT_NEXT_CEILING_UP,
    HEIGHT_NEXT_CEILING_DOWN,
    HEIGHT_SHORTEST_TEXTURE,
    HEIGHT_TRIGGER_FLOOR,
    HEIGHT_OUTER_FLOOR,
} Height;

typedef enum { SPREAD_NONE, SPREAD_SAME_FLOOR, SPREAD_ANY_FLOOR, SPREAD_RING } Spread;
typedef enum { BLOCKED_WAIT, BLOCKED_REVERSE, BLOCKED_CRUSH } WhenBlocked;
typedef enum { CHANGE_NONE, CHANGE_TEXTURE, CHANGE_TEXTURE_AND_CLEAR, CHANGE_TEXTURE_AND_HAZARD } Change;
typedef enum { MODEL_TRIGGER, MODEL_NEIGHBOUR } ChangeModel;

typedef struct {
    Plane plane;
    Way way;
    Height to, back_to;
    float offset, speed, wait, stair;
    bool returns, cycles, is_reversible;
    Spread spread;
    WhenBlocked when_blocked;
    float crush_damage, crush_speed;
    Change change;
    ChangeModel model;
} MoveDef;

typedef enum { SHIMMER_NONE, SHIMMER_BLINK, SHIMMER_STROBE, SHIMMER_GLOW, SHIMMER_FIRE } ShimmerKind;
extern const char *const SHIMMER_NAMES[];

/* How a sector's light moves between its own level and a darker one. */
typedef struct {
    ShimmerKind kind;
    float seconds;
    bool is_in_step;
} Shimmer;

// clang-format off
#define SHIMMER_FIELDS(shimmer) \
    CHOICE("lightEffect", shimmer.kind, SHIMMER_NAMES, "How the light moves between its level and the darkest neighbour's."), \
    FIELD("lightPeriod", shimmer.seconds, "1", "How long one cycle of it takes.", WITHIN(0.02f, 3600)), \
    FIELD("lightInStep", shimmer.is_in_step, "false", "All such sectors keep time together.")
// clang-format on

typedef enum { LIGHT_KEEP, LIGHT_LEVEL, LIGHT_BRIGHTEST, LIGHT_DARKEST } LightGoal;

typedef struct {
    LightGoal to;
    float level;
    Shimmer shimmer;
} SetLightDef;

typedef enum { ARRIVAL_AT_SPOT, ARRIVAL_MOVING, ARRIVAL_AT_LINE, ARRIVAL_AT_LINE_REVERSED } Arrival;

typedef struct {
    Arrival arrival;
    Ref spot, effect;
    float pause;
} TeleportDef;

typedef enum { EXIT_NONE, EXIT_NORMAL, EXIT_SECRET } Exit;

/* What a WAD's line sets up as the map starts. */
typedef enum {
    SETUP_SCROLL_FLOOR,
    SETUP_SCROLL_CEILING,
    SETUP_CARRY,
    SETUP_WIND,
    SETUP_CURRENT,
    SETUP_PUSH_FROM_THING,
    SETUP_SCROLL_WALLS,
    SETUP_SCROLL_OWN_WALL,
    SETUP_SCROLL_BY_OFFSETS,
    SETUP_FRICTION,
    SETUP_FLOOR_LIGHT,
    SETUP_CEILING_LIGHT,
    SETUP_DRAWN_HEIGHTS,
    SETUP_SKY,
    SETUP_OPACITY,
} SetupKind;

typedef enum { DRIVE_STEADY, DRIVE_DISPLACEMENT, DRIVE_ACCELERATION } Drive;

typedef struct {
    SetupKind kind;
    Drive drive;
    float amount;
    Ref thing;
} SetupDef;

enum { LOCK_PART_LIMIT = 6, ACTION_CHAIN_LIMIT = 16 };

/* Each part is a set of items, as bits, of which the player needs any one. */
typedef struct {
    uint64_t parts[LOCK_PART_LIMIT];
    int part_count;
} Lock;

typedef enum {
    GENERAL_NONE,
    GENERAL_FLOOR,
    GENERAL_CEILING,
    GENERAL_DOOR,
    GENERAL_LIFT,
    GENERAL_STAIRS,
    GENERAL_CRUSHER,
    GENERAL_KIND_COUNT,
} GeneralizedKind;

typedef struct {
    DefHeader header;
    bool has_move, has_light, has_teleport, stops, is_hidden;
    MoveDef move;
    SetLightDef light;
    TeleportDef teleport;
    Exit exit;
    Ref also, key;
    Lock lock;
    const char *message;
    Ref music;
    Cues cues;

    /* How WADs ask for it. */
    Ref doom_lines;
    int hexen_line;
    const char *hexen_arguments;
    GeneralizedKind generalized;
    ARRAY(SetupDef) setups;
} ActionDef;

typedef enum {
    ON_USE,
    ON_CROSS,
    ON_SHOOT,
    ON_BUMP,
    ON_START,
    ON_LOCK,
    ON_CLEAR,
    ON_DEATH,
    ON_LAST_DEATH,
    ON_COUNT
} TriggerEvent;
typedef enum { BY_PLAYERS, BY_MONSTERS, BY_ANYONE } Activator;

typedef struct {
    TriggerEvent on;
    Activator by;
    Ref action, actor, key;
    Ref target, group;
    int doom_line;
    bool repeats, has_heights;
    float delay;
    Range heights;
    Lock lock;
    Origin origin;
} TriggerDef;

typedef ARRAY(TriggerDef) TriggerDefs;

extern const FieldTable ACTION_TABLE, TRIGGER_TABLE;

#define TRIGGERS_FIELD(help) LIST("Trigger", triggers, TRIGGER_TABLE, help)

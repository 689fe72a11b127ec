/* descent_def.h: what floors are generated from, and the rules of a run through them. */
#pragma once
#include "defs/common.h"

typedef enum { MARK_NONE, MARK_DOOR, MARK_FOE, MARK_HEART } RoomMark;

typedef struct {
    const char *symbol;
    Ref tile, actor;
    vec2s offset;
    float chance;
    RoomMark mark;
    Origin origin;
} RoomGlyph;

typedef ARRAY(RoomGlyph) RoomLegend;

/* What one of the game's places is built of. */
typedef struct {
    DefHeader header;
    Ref rock, passage, jamb, lamp, gate, optional_gate;
    RoomLegend legend;
} ThemeDef;

typedef enum { ROOM_HALL, ROOM_ARENA, ROOM_START, ROOM_END, ROOM_VAULT, ROOM_LAIR, ROOM_ROLE_COUNT } RoomRole;
extern const char *const ROOM_ROLE_NAMES[];

typedef struct {
    DefHeader header;
    RoomRole role;
    Ref theme;
    float weight;
    RoomLegend legend;
    TextBlock rows;
} RoomDef;

/* One row of a table that actors are drawn from. */
typedef struct {
    Ref actor;
    float weight, cost;
} Lot;

typedef ARRAY(Lot) Lots;

typedef struct {
    Ref theme;
} FloorTheme;

typedef struct {
    int depth, arenas, optional_arenas, vaults, loops, waves, gifts;
    float wave_budget, hall_budget, toughness, ferocity;
    Ref boss;
    ARRAY(FloorTheme) themes;
    Lots foes;
} FloorDef;

typedef struct {
    Lots mods, items, supplies;
    int choices, stragglers;
    float mod_chance, supply_chance, warning_time, patience;
    Ref omen, arrival, ration, compass, needle;
} DescentDef;

extern const FieldTable THEME_TABLE, ROOM_TABLE, FLOOR_TABLE, DESCENT_TABLE;

/* Sets `drawn` to up to `count` different lots, by their weights. Returns how many. */
int lots_draw(const Lots *lots, Random *random, int count, Lot *drawn);

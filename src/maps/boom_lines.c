#include "maps/boom_lines.h"

#include "maps/doom_units.h"

enum {
    FIRST_CRUSHER = 0x2f80,
    FIRST_STAIRS = 0x3000,
    FIRST_LIFT = 0x3400,
    FIRST_LOCKED_DOOR = 0x3800,
    FIRST_DOOR = 0x3c00,
    FIRST_CEILING = 0x4000,
    FIRST_FLOOR = 0x6000,
    END_OF_LINES = 0x8000
};
enum { KEY_COLORS = 3 };

static int bits(int special, int first, int count)
{
    return special >> first & ((1 << count) - 1);
}

static uint64_t items_of(const Defs *defs, unsigned keys)
{
    uint64_t items = 0;
    for (int i = 0; i < int_min(defs->items.count, ITEM_LIMIT); i++)
        if (keys << 1 >> defs->items.items[i].doom_key & 1) items |= (uint64_t)1 << i;
    return items;
}

Lock boom_lock(const Defs *defs, unsigned keys, bool needs_all, bool is_either)
{
    if (is_either) keys = (keys | keys >> KEY_COLORS) & ((1 << KEY_COLORS) - 1);
    unsigned spread = is_either ? 1 + (1 << KEY_COLORS) : 1;
    if (!needs_all) return (Lock){{items_of(defs, keys * spread)}, 1};

    Lock lock = {0};
    for (unsigned key = 1; key <= keys; key <<= 1)
        if (keys & key) lock.parts[lock.part_count++] = items_of(defs, key * spread);
    return lock;
}

/* Returns whether monsters may set it off. */
static bool decode_plane(int special, MoveDef *move, bool is_floor)
{
    static const Height floors[] = {HEIGHT_HIGHEST_FLOOR,  HEIGHT_LOWEST_FLOOR, HEIGHT_NEXT_FLOOR_UP,
                                    HEIGHT_LOWEST_CEILING, HEIGHT_CEILING,      HEIGHT_SHORTEST_TEXTURE,
                                    HEIGHT_START,          HEIGHT_START};
    static const Height ceilings[] = {HEIGHT_HIGHEST_CEILING, HEIGHT_LOWEST_CEILING, HEIGHT_NEXT_CEILING_UP,
                                      HEIGHT_HIGHEST_FLOOR,   HEIGHT_FLOOR,          HEIGHT_SHORTEST_TEXTURE,
                                      HEIGHT_START,           HEIGHT_START};
    static const Change changes[] = {CHANGE_NONE, CHANGE_TEXTURE_AND_CLEAR, CHANGE_TEXTURE,
                                     CHANGE_TEXTURE_AND_HAZARD};
    static const float offsets[] = {0, 0, 0, 0, 0, 0, 24, 32};

    bool rises = bits(special, 6, 1);
    move->way = rises ? WAY_UP : WAY_DOWN;
    move->to = (is_floor ? floors : ceilings)[bits(special, 7, 3)];
    if (!rises && move->to == HEIGHT_NEXT_FLOOR_UP) move->to = HEIGHT_NEXT_FLOOR_DOWN;
    if (!rises && move->to == HEIGHT_NEXT_CEILING_UP) move->to = HEIGHT_NEXT_CEILING_DOWN;
    move->offset = offsets[bits(special, 7, 3)] * (rises ? TILES_PER_UNIT : -TILES_PER_UNIT);
    move->change = changes[bits(special, 10, 2)];
    move->model = bits(special, 5, 1) ? MODEL_NEIGHBOUR : MODEL_TRIGGER;
    move->when_blocked = bits(special, 12, 1) ? BLOCKED_CRUSH : BLOCKED_WAIT;
    return move->change == CHANGE_NONE && bits(special, 5, 1);
}

/* It starts from a door that opens, waits and closes. */
static bool decode_door(int special, ActionDef *action)
{
    enum { CYCLES, OPENS, CLOSES_AND_REOPENS, CLOSES };
    static const float waits[] = {1, 4.3f, 8.6f, 30};
    MoveDef *move = &action->move;
    int kind = bits(special, 5, 2);
    move->wait = waits[bits(special, 8, 2)];
    move->returns = kind == CYCLES || kind == CLOSES_AND_REOPENS;
    if (kind >= CLOSES_AND_REOPENS) {
        move->to = HEIGHT_FLOOR;
        move->back_to = HEIGHT_START;
        move->offset = 0.0f;
        move->way = WAY_DOWN;
        if (kind == CLOSES) move->when_blocked = BLOCKED_WAIT;
    }
    return bits(special, 7, 1);
}

static bool decode_locked_door(int special, ActionDef *action, const Defs *defs)
{
    enum { ANY = 0, ALL = 7 };
    int which = bits(special, 6, 3);
    action->move.returns = !bits(special, 5, 1);
    action->lock = boom_lock(defs, which == ANY || which == ALL ? ALL_DOOM_KEYS : 1u << (which - 1),
                             which != ANY, bits(special, 9, 1));
    return false;
}

static bool decode_lift(int special, MoveDef *move)
{
    static const Height heights[] = {HEIGHT_LOWEST_FLOOR, HEIGHT_NEXT_FLOOR_DOWN, HEIGHT_LOWEST_CEILING,
                                     HEIGHT_LOWEST_FLOOR};
    static const float waits[] = {1, 3, 4.7f, 10};
    move->wait = waits[bits(special, 6, 2)];
    move->to = heights[bits(special, 8, 2)];
    move->cycles = bits(special, 8, 2) == 3;
    if (move->cycles) move->back_to = HEIGHT_HIGHEST_FLOOR;
    return bits(special, 5, 1);
}

static bool decode_stairs(int special, MoveDef *move)
{
    static const float steps[] = {4, 8, 16, 24}, speeds[] = {0.25f, 0.5f, 2, 4};
    move->way = bits(special, 8, 1) ? WAY_UP : WAY_DOWN;
    move->stair = move->offset =
        steps[bits(special, 6, 2)] * (move->way == WAY_UP ? TILES_PER_UNIT : -TILES_PER_UNIT);
    move->speed = speeds[bits(special, 3, 2)] * UNIT_A_TIC;
    move->spread = bits(special, 9, 1) ? SPREAD_ANY_FLOOR : SPREAD_SAME_FLOOR;
    return bits(special, 5, 1);
}

static bool decode_crusher(int special, ActionDef *action)
{
    if (bits(special, 6, 1)) action->cues.sounds.count = 0;
    if (bits(special, 3, 2) >= 2) action->move.crush_speed = 1.0f;
    return bits(special, 5, 1);
}

static GeneralizedKind kind_of(int special)
{
    if (special < FIRST_CRUSHER || special >= END_OF_LINES) return GENERAL_NONE;
    if (special >= FIRST_CEILING) return special >= FIRST_FLOOR ? GENERAL_FLOOR : GENERAL_CEILING;
    if (special >= FIRST_LIFT) return special >= FIRST_LOCKED_DOOR ? GENERAL_DOOR : GENERAL_LIFT;
    return special >= FIRST_STAIRS ? GENERAL_STAIRS : GENERAL_CRUSHER;
}

static bool decode(int special, GeneralizedKind kind, const Defs *defs, ActionDef *action)
{
    action->move.speed =
        (float)((kind == GENERAL_DOOR || kind == GENERAL_LIFT ? 2 : 1) << bits(special, 3, 2)) * UNIT_A_TIC;
    switch (kind) {
    case GENERAL_DOOR:
        return special >= FIRST_DOOR ? decode_door(special, action)
                                     : decode_locked_door(special, action, defs);
    case GENERAL_LIFT: return decode_lift(special, &action->move);
    case GENERAL_STAIRS: return decode_stairs(special, &action->move);
    case GENERAL_CRUSHER: return decode_crusher(special, action);
    default: return decode_plane(special, &action->move, kind == GENERAL_FLOOR);
    }
}

bool boom_line_decode(int special, const Defs *defs, ActionDef *action, DoomLine *line)
{
    static const DoomHow hows[] = {DOOM_WALK, DOOM_SWITCH, DOOM_GUN, DOOM_DOOR};
    GeneralizedKind kind = kind_of(special);
    int index = kind == GENERAL_NONE ? NONE : defs_find_doom_number(defs, DOOM_GENERALIZED, (int)kind);
    if (index == NONE) return false;
    *action = defs->actions.items[index];
    bool allows_monsters = decode(special, kind, defs, action);
    *line = (DoomLine){index, hows[bits(special, 1, 2)], bits(special, 0, 1),
                       allows_monsters ? BY_ANYONE : BY_PLAYERS};
    action->move.is_reversible = kind == GENERAL_DOOR && line->how == DOOM_DOOR && action->move.returns &&
                                 action->move.way != WAY_DOWN;
    return true;
}

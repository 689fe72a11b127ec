/* prefab.h: a room's rows, read with one theme's legend and checked, and turned any of eight ways. */
#pragma once
#include "maps/source.h"

enum { PREFAB_SIDE_LIMIT = 32, PREFAB_TURN_COUNT = 8, DOOR_WIDTH = 2 };

typedef struct {
    int room, theme; /* their definitions */
    Int2 size;
    const RoomGlyph **glyphs; /* by row from the bottom, before it is turned */
    Int2 written_size;
    int turn;
} Prefab;

/* False, after an error, unless it has a door on each side and all its marks can be reached on foot. */
bool prefab_read(Prefab *prefab, int room, int theme, const Defs *defs, Arena *arena, Diagnostics *diag);

/* Of an unturned one. Bit 0 mirrors x, bit 1 mirrors y, and bit 2 swaps them. */
Prefab prefab_turned(Prefab prefab, int turn);
const RoomGlyph *prefab_glyph(const Prefab *prefab, Int2 square);
/* Where the glyph's actor stands. */
vec2s prefab_actor_place(const Prefab *prefab, Int2 square);
/* The lower square of the door on a side, as tile_beside counts them. */
Int2 prefab_door(const Prefab *prefab, int side);

/* The square so far along a side from another. */
static inline Int2 side_along(Int2 square, int side, int distance)
{
    return side < 2 ? (Int2){square.x, square.y + distance} : (Int2){square.x + distance, square.y};
}

#include "maps/floor_layout.h"

#include "maps/source.h"

/* A main way with no bend in the right place has no room for a loop, so several are tried. */
enum { ATTEMPTS = 24 };

static const float TURN_WEIGHT = 1.5f, HALL_CHANCE = 0.7f;

static int cell_at(const FloorLayout *layout, Int2 at)
{
    for (int i = 0; i < layout->count; i++)
        if (layout->cells[i].at.x == at.x && layout->cells[i].at.y == at.y) return i;
    return NONE;
}

static int cell_beside(const FloorLayout *layout, int cell, int side)
{
    return cell_at(layout, tile_beside(layout->cells[cell].at, side));
}

static void join(FloorLayout *layout, int cell, int side)
{
    int other = layout->cells[cell].joined[side] = cell_beside(layout, cell, side);
    layout->cells[other].joined[side ^ 1] = cell;
}

static int add_cell(FloorLayout *layout, int from, int side, RoomRole role, int stage)
{
    layout->cells[layout->count] = (LayoutCell){tile_beside(layout->cells[from].at, side), role,
                                                .stage = stage, .joined = {NONE, NONE, NONE, NONE}};
    layout->count++;
    join(layout, from, side);
    return layout->count - 1;
}

/* A required arena belongs to the stage before it, and to that after. The last room has one door. */
static bool may_open_onto(const LayoutCell *cell, int stage)
{
    if (cell->role == ROOM_END || cell->role == ROOM_LAIR || cell->role == ROOM_VAULT) return false;
    return cell->stage == stage ||
           (cell->role == ROOM_ARENA && cell->is_required && cell->stage + 1 == stage);
}

static int stage_after(const LayoutCell *cell)
{
    return cell->stage + (cell->role == ROOM_ARENA && cell->is_required);
}

/* It never goes against `onward`, so the cell that way is always free. */
static void extend_main_way(FloorLayout *layout, Random *random, int onward, RoomRole role)
{
    int last = layout->count - 1, chosen = onward;
    float total = 0.0f;
    for (int side = 0; side < TILE_SIDE_COUNT; side++)
        if (side != (onward ^ 1) && cell_beside(layout, last, side) == NONE &&
            random_prefers(random, layout->cells[last].joined[side ^ 1] == NONE ? TURN_WEIGHT : 1.0f, &total))
            chosen = side;
    int cell = add_cell(layout, last, chosen, role, stage_after(&layout->cells[last]));
    layout->cells[cell].is_required = role != ROOM_HALL;
}

static void lay_main_way(FloorLayout *layout, const FloorDef *floor, Random *random)
{
    *layout =
        (FloorLayout){{{.role = ROOM_START, .is_required = true, .joined = {NONE, NONE, NONE, NONE}}}, 1};
    int onward = random_below(random, TILE_SIDE_COUNT);
    for (int i = 0; i < floor->arenas; i++) {
        extend_main_way(layout, random, onward, ROOM_HALL);
        extend_main_way(layout, random, onward, ROOM_ARENA);
    }
    if (random_between(random, 0.0f, 1.0f) < HALL_CHANCE) extend_main_way(layout, random, onward, ROOM_HALL);
    extend_main_way(layout, random, onward, floor->boss.index != NONE ? ROOM_LAIR : ROOM_END);
}

/* The side of a new cell beside `from` on which a second room could be joined to it, or NONE. */
static int closing_side(const FloorLayout *layout, int from, int side, int stage)
{
    Int2 at = tile_beside(layout->cells[from].at, side);
    for (int second = 0; second < TILE_SIDE_COUNT; second++) {
        int other = cell_at(layout, tile_beside(at, second));
        if (other != NONE && other != from && may_open_onto(&layout->cells[other], stage)) return second;
    }
    return NONE;
}

/* False when there is no place for it. */
static bool add_side_room(FloorLayout *layout, Random *random, RoomRole role, bool closes_loop)
{
    int from = NONE, side = 0;
    float total = 0.0f;
    for (int i = 0; i < layout->count * TILE_SIDE_COUNT; i++) {
        int cell = i / TILE_SIDE_COUNT, way = i % TILE_SIDE_COUNT, stage = stage_after(&layout->cells[cell]);
        if (may_open_onto(&layout->cells[cell], stage) && cell_beside(layout, cell, way) == NONE &&
            (!closes_loop || closing_side(layout, cell, way, stage) != NONE) &&
            random_prefers(random, 1.0f, &total))
            from = cell, side = way;
    }
    if (from == NONE) return false;
    int stage = stage_after(&layout->cells[from]), second = closing_side(layout, from, side, stage);
    int cell = add_cell(layout, from, side, role, stage);
    if (closes_loop) join(layout, cell, second);
    return true;
}

static void move_to_the_origin(FloorLayout *layout)
{
    Int2 least = {0, 0};
    for (LayoutCell *cell = layout->cells; cell < layout->cells + layout->count; cell++)
        least = (Int2){int_min(least.x, cell->at.x), int_min(least.y, cell->at.y)};
    for (LayoutCell *cell = layout->cells; cell < layout->cells + layout->count; cell++)
        cell->at = (Int2){cell->at.x - least.x, cell->at.y - least.y};
}

FloorLayout floor_layout_draw(const FloorDef *floor, Random *random)
{
    FloorLayout layout;
    for (int attempt = 0; attempt == 0 || (attempt < ATTEMPTS && layout.loops < floor->loops); attempt++) {
        lay_main_way(&layout, floor, random);
        while (layout.loops < floor->loops && add_side_room(&layout, random, ROOM_HALL, true)) layout.loops++;
    }
    for (int i = 0; i < floor->optional_arenas; i++) add_side_room(&layout, random, ROOM_ARENA, false);
    for (int i = 0; i < floor->vaults; i++) add_side_room(&layout, random, ROOM_VAULT, false);
    move_to_the_origin(&layout);
    return layout;
}

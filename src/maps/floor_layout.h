/* floor_layout.h: which cells of a grid a floor's rooms take, what each is for, and which are joined. */
#pragma once
#include "defs/descent_def.h"

/* More than the limits of a FloorDef can ask for. */
enum { LAYOUT_CELL_LIMIT = 48 };

typedef struct {
    Int2 at; /* its column and row, from 0 */
    RoomRole role;
    bool is_required;
    int stage;     /* how many required arenas lie between it and the start */
    int joined[4]; /* for each side, as tile_beside counts them, the cell that a passage leads to, or NONE */
} LayoutCell;

/* The first cell is the start. */
typedef struct {
    LayoutCell cells[LAYOUT_CELL_LIMIT];
    int count, loops;
} FloorLayout;

FloorLayout floor_layout_draw(const FloorDef *floor, Random *random);

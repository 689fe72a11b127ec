/* columns.h: reads tall columns of voxels, quickly when they are near each other. */
#pragma once
#include "voxel/voxels.h"

enum { COLUMN_HEIGHT = 64, COLUMN_CHUNKS = COLUMN_HEIGHT / VOXELS_PER_TILE + 1 };

/* Good until the voxels change. */
typedef struct {
    const Voxels *voxels;
    int bottom; /* the height of each column's first bit */
    Int2 tile;
    bool is_void;
    const uint16_t *stack[COLUMN_CHUNKS];
} ColumnReader;

static inline ColumnReader column_reader(const Voxels *voxels, int bottom)
{
    return (ColumnReader){voxels, bottom, {INT32_MIN, INT32_MIN}, true};
}

static inline uint64_t column_read(ColumnReader *reader, int x, int y)
{
    if (x >> 4 != reader->tile.x || y >> 4 != reader->tile.y) {
        reader->tile = (Int2){x >> 4, y >> 4};
        reader->is_void = true;
        for (int i = 0; i < COLUMN_CHUNKS; i++) {
            Int3 place = {x >> 4, y >> 4, (reader->bottom >> 4) + i};
            const Brick *brick = voxels_brick(reader->voxels, voxels_find(reader->voxels, place));
            reader->stack[i] = brick->solid;
            reader->is_void &= brick_is_void(brick);
        }
    }
    if (reader->is_void) return 0;
    int column = column_holding((Int3){x, y}), skipped = reader->bottom & 15;
    uint64_t bits = 0;
    for (int i = 1; i < COLUMN_CHUNKS; i++) bits |= (uint64_t)reader->stack[i][column] << 16 * (i - 1);
    return bits << (16 - skipped) | (uint64_t)(reader->stack[0][column] >> skipped);
}

/* The bits below that one, which may be out of range. */
static inline uint64_t bits_below(int bit)
{
    return bit <= 0 ? 0 : bit >= COLUMN_HEIGHT ? UINT64_MAX : (UINT64_C(1) << bit) - 1;
}

/* Just above the highest bit that is set; 0 when none is. */
static inline int bits_top(uint64_t bits)
{
    return bits ? COLUMN_HEIGHT - __builtin_clzll(bits) : 0;
}

/* Where the lowest run of so many clear bits starts. All beyond the column is clear. */
static inline int bits_first_gap(uint64_t bits, int length)
{
    int start = 0;
    while (bits & bits_below(start + length) & ~bits_below(start))
        start = bits_top(bits & bits_below(start + length));
    return start;
}

/* blocks.h: a level cut up for drawing, a square block of tiles at a time.
 *
 * A block's lines split it into convex pieces of floor, in a tree that gives their order from any viewpoint.
 * Small pieces let each be lit by only the lights that reach it. A piece's sector is whatever collision finds
 * there, so even a sector that is not closed looks as it feels. A block is cut when it is first asked for. */
#pragma once
#include "level/level.h"

enum { BLOCK_TILES = 4 };

/* The part of a line that lies in one block. It runs the same way as the line. */
typedef struct {
    Segment segment;
    int line;
    bool faces_block[2]; /* false for a side that looks out from the block's very edge */
} WallPiece;

/* Either a split, with its walls on the dividing line, or a leaf, with an anticlockwise outline. */
typedef struct {
    bool is_leaf;
    Segment divider;
    int children[2]; /* FRONT and BACK; NONE where there is only solid */
    int sector;
    int first, count; /* in `walls` or in `corners` */
} BlockNode;

typedef struct {
    const Level *level;
    Int2 size;
    int *roots;
    ARRAY(BlockNode) nodes;
    ARRAY(WallPiece) walls;
    ARRAY(vec2s) corners;
} Blocks;

Blocks blocks_create(const Level *level);
void blocks_free(Blocks *blocks);

/* The block's first node, or NONE when it is all solid. This may move the arrays. */
int blocks_root(Blocks *blocks, Int2 block);

static inline vec2s blocks_corner(const Blocks *blocks, Int2 block)
{
    Int2 origin = blocks->level->grid.origin;
    return v2((float)(origin.x + block.x * BLOCK_TILES), (float)(origin.y + block.y * BLOCK_TILES));
}

#include "render/blocks.h"

#include "level/grid.h"

#include <limits.h>

enum { NOT_CUT = -2, DEEPEST_SPLIT = 512, DIVIDERS_TRIED = 12 };

/* A point this close to a dividing line is on it. */
static const float ON_LINE = 1.0f / 4096.0f;

typedef ARRAY(vec2s) Corners;
typedef ARRAY(WallPiece) WallPieces;

/* Distances from a line, positive behind it. Doubles keep a long line exact within one small block. */
typedef struct {
    double x, y, normal_x, normal_y;
} Ruler;

static Ruler ruler_of(Segment segment)
{
    double dx = (double)segment.end.x - segment.start.x, dy = (double)segment.end.y - segment.start.y;
    double length = sqrt(dx * dx + dy * dy);
    return (Ruler){segment.start.x, segment.start.y, -dy / length, dx / length};
}

static float depth_behind(Ruler ruler, vec2s point)
{
    float depth = (float)((point.x - ruler.x) * ruler.normal_x + (point.y - ruler.y) * ruler.normal_y);
    return fabsf(depth) < ON_LINE ? 0.0f : depth;
}

static vec2s crossing(vec2s a, float a_depth, vec2s b, float b_depth)
{
    return v2_along(a, glms_vec2_sub(b, a), a_depth / (a_depth - b_depth));
}

static void split_outline(const Corners *outline, Ruler ruler, Corners halves[2])
{
    for (int i = 0; i < outline->count; i++) {
        vec2s a = outline->items[i], b = outline->items[(i + 1) % outline->count];
        float a_depth = depth_behind(ruler, a), b_depth = depth_behind(ruler, b);
        if (a_depth <= 0.0f) array_push(&halves[FRONT], a);
        if (a_depth >= 0.0f) array_push(&halves[BACK], a);
        for (int side = FRONT; side <= BACK && a_depth * b_depth < 0.0f; side++)
            array_push(&halves[side], crossing(a, a_depth, b, b_depth));
    }
}

/* False when the wall lies along the ruler, and so belongs to neither half. */
static bool split_wall(WallPiece wall, Ruler ruler, WallPieces halves[2])
{
    float start = depth_behind(ruler, wall.segment.start), end = depth_behind(ruler, wall.segment.end);
    if (start == 0.0f && end == 0.0f) return false;
    if (start * end < 0.0f) {
        WallPiece first = wall;
        first.segment.end = wall.segment.start = crossing(wall.segment.start, start, wall.segment.end, end);
        array_push(&halves[start > 0.0f ? BACK : FRONT], first);
        start = 0.0f;
    }
    array_push(&halves[start + end > 0.0f ? BACK : FRONT], wall);
    return true;
}

/* The line that cuts the fewest walls, and of those the one that parts them most evenly. */
static Segment choose_divider(const Level *level, const WallPieces *walls)
{
    Segment best = {0};
    int lowest_cost = INT_MAX;
    for (int i = 0; i < walls->count; i += walls->count / DIVIDERS_TRIED + 1) {
        Segment divider = level->lines.items[walls->items[i].line].segment;
        Ruler ruler = ruler_of(divider);
        int cuts = 0, imbalance = 0;
        array_each (const WallPiece, wall, walls) {
            float start = depth_behind(ruler, wall->segment.start),
                  end = depth_behind(ruler, wall->segment.end);
            cuts += start * end < 0.0f;
            imbalance += (start + end > 0.0f) - (start + end < 0.0f);
        }
        int cost = 6 * cuts + abs(imbalance);
        if (cost < lowest_cost) lowest_cost = cost, best = divider;
    }
    return best;
}

static int add_leaf(Blocks *blocks, const Corners *outline)
{
    if (outline->count < 3) return NONE;
    vec2s spread = {0};
    array_each (const vec2s, corner, outline)
        spread = glms_vec2_add(spread, glms_vec2_sub(*corner, outline->items[0]));
    int sector =
        level_sector_at(blocks->level, v2_along(outline->items[0], spread, 1.0f / (float)outline->count));
    if (sector == NONE) return NONE;

    array_push(&blocks->nodes, (BlockNode){.is_leaf = true,
                                           .sector = sector,
                                           .first = blocks->corners.count,
                                           .count = outline->count});
    array_each (const vec2s, corner, outline) array_push(&blocks->corners, *corner);
    return blocks->nodes.count - 1;
}

static int add_node(Blocks *blocks, const Corners *outline, const WallPieces *walls, int depth)
{
    if (walls->count == 0) return add_leaf(blocks, outline);
    BlockNode node = {.divider = choose_divider(blocks->level, walls), .first = blocks->walls.count};
    Ruler ruler = ruler_of(node.divider);

    Corners outlines[2] = {0};
    WallPieces halves[2] = {0};
    split_outline(outline, ruler, outlines);
    array_each (const WallPiece, wall, walls)
        if (depth == DEEPEST_SPLIT || !split_wall(*wall, ruler, halves)) array_push(&blocks->walls, *wall);
    node.count = blocks->walls.count - node.first;

    for (int side = FRONT; side <= BACK; side++) {
        node.children[side] = add_node(blocks, &outlines[side], &halves[side], depth + 1);
        array_free(&outlines[side]);
        array_free(&halves[side]);
    }
    array_push(&blocks->nodes, node);
    return blocks->nodes.count - 1;
}

/* False when nothing of the line is in the square. */
static bool clip_to_square(WallPiece *wall, const vec2s square[4])
{
    Segment *segment = &wall->segment;
    for (int i = 0; i < 4; i++) {
        Segment edge = {square[i], square[(i + 1) % 4]};
        Ruler inwards = ruler_of(edge);
        float start = depth_behind(inwards, segment->start), end = depth_behind(inwards, segment->end);
        if (start == 0.0f && end == 0.0f) {
            bool runs_with_edge = glms_vec2_dot(glms_vec2_sub(segment->end, segment->start),
                                                glms_vec2_sub(edge.end, edge.start)) > 0.0f;
            wall->faces_block[runs_with_edge ? FRONT : BACK] = false;
        } else if (start <= 0.0f && end <= 0.0f) {
            return false;
        } else if (start * end < 0.0f) {
            vec2s point = crossing(segment->start, start, segment->end, end);
            *(start < 0.0f ? &segment->start : &segment->end) = point;
        }
    }
    return glms_vec2_distance(segment->start, segment->end) > ON_LINE;
}

static WallPieces walls_in(const Blocks *blocks, Int2 block, const vec2s square[4])
{
    const LevelGrid *grid = &blocks->level->grid;
    Int2 low = {block.x * BLOCK_TILES, block.y * BLOCK_TILES};
    IntArray lines = {0};
    for (int y = low.y; y < int_min(low.y + BLOCK_TILES, grid->size.y); y++) {
        LineRun run = grid_lines_in_row(grid, y, low.x, int_min(low.x + BLOCK_TILES, grid->size.x) - 1);
        for (const int *index = run.first; index < run.end; index++) array_push(&lines, *index);
    }
    array_sort(&lines, int_compare);

    WallPieces walls = {0};
    for (int i = 0; i < lines.count; i++) {
        WallPiece wall = {blocks->level->lines.items[lines.items[i]].segment, lines.items[i], {true, true}};
        if ((i == 0 || lines.items[i] != lines.items[i - 1]) && clip_to_square(&wall, square))
            array_push(&walls, wall);
    }
    array_free(&lines);
    return walls;
}

int blocks_root(Blocks *blocks, Int2 block)
{
    int *root = &blocks->roots[block.y * blocks->size.x + block.x];
    if (*root != NOT_CUT) return *root;
    vec2s low = blocks_corner(blocks, block), high = glms_vec2_adds(low, BLOCK_TILES);
    vec2s square[] = {low, v2(high.x, low.y), high, v2(low.x, high.y)};
    WallPieces walls = walls_in(blocks, block, square);
    *root = add_node(blocks, &(Corners){square, 4, 4}, &walls, 0);
    array_free(&walls);
    return *root;
}

Blocks blocks_create(const Level *level)
{
    Int2 tiles = level->grid.size;
    Blocks blocks = {
        .level = level,
        .size = {(tiles.x + BLOCK_TILES - 1) / BLOCK_TILES, (tiles.y + BLOCK_TILES - 1) / BLOCK_TILES}};
    blocks.roots = memory_new((size_t)blocks.size.x * (size_t)blocks.size.y, sizeof(int));
    for (int i = 0; i < blocks.size.x * blocks.size.y; i++) blocks.roots[i] = NOT_CUT;
    return blocks;
}

void blocks_free(Blocks *blocks)
{
    free(blocks->roots);
    array_free(&blocks->nodes);
    array_free(&blocks->walls);
    array_free(&blocks->corners);
    *blocks = (Blocks){0};
}

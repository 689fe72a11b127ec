/* tile_edges.h: for a level whose lines all lie between tiles, as a tile map's do, the line on each edge. A
 * ray there needs no geometry: it crosses a line wherever the next tile is of another sector. */
#pragma once
#include "level/grid.h"

typedef enum { EDGE_WEST, EDGE_SOUTH, EDGE_COUNT } TileEdge;

/* level_build_grid calls this. It leaves the grid's `edge_lines` NULL for any other level. */
void tile_edges_find(Level *level);

/* A ray's way over the tiles. It steps in integers, so it neither strays nor branches. */
typedef struct {
    int tile, steps_left;
    int ends[EDGE_COUNT];    /* the TileMarks of the sides by which it leaves a tile */
    int strides[EDGE_COUNT]; /* to the next tile, over an edge of each kind */
    int64_t lead;            /* negative while it will meet an edge along x sooner than one along y */
    int64_t gains[EDGE_COUNT];
    int crossed[EDGE_COUNT]; /* how many edges of each kind */
    vec2s first_edge, speed; /* how far off and how fast, along each axis */
} EdgeWalk;

typedef struct {
    float distance;
    int line, beyond;
    vec2s normal;
} EdgeCrossing;

/* False when the level has no such edges, or the ray starts on one or in a wall. */
static inline bool edge_walk_start(EdgeWalk *walk, const LevelGrid *grid, vec2s origin, vec2s direction,
                                   float range)
{
    const float unit = 0x1p40f;
    if (!grid->edge_lines) return false;
    Int2 tile = grid_tile_at(grid, origin);
    vec2s within =
        v2(origin.x - (float)(tile.x + grid->origin.x), origin.y - (float)(tile.y + grid->origin.y));
    vec2s speed = v2(fabsf(direction.x), fabsf(direction.y));
    if (!grid_contains(grid, tile) || within.x * within.y == 0.0f || !(speed.x + speed.y < 2.0f))
        return false;

    Int2 is_rising = {direction.x > 0.0f, direction.y > 0.0f};
    vec2s first = v2(fabsf((float)is_rising.x - within.x), fabsf((float)is_rising.y - within.y));
    /* Through a corner it passes to the left, as it does a vertex. */
    int64_t lead = (int64_t)((first.x * speed.y - first.y * speed.x) * unit) - (is_rising.x != is_rising.y);
    *walk = (EdgeWalk){tile.y * grid->size.x + tile.x,
                       (int)((speed.x + speed.y) * glm_clamp(range, 0.0f, 2.0f * LEVEL_SIDE_LIMIT)) + 2,
                       {TILE_ENDS_WEST << is_rising.x, TILE_ENDS_SOUTH << is_rising.y},
                       {2 * is_rising.x - 1, (2 * is_rising.y - 1) * grid->size.x},
                       lead,
                       {(int64_t)(speed.y * unit), -(int64_t)(speed.x * unit)},
                       .first_edge = first,
                       .speed = speed};
    return !(grid->marks[walk->tile] & TILE_IS_SOLID);
}

/* Goes on to the next line, which may be a little out of range; false when there is none. The walk must end
 * at the first line that has no sector behind it. */
static inline bool edge_walk_next(EdgeWalk *walk, const LevelGrid *grid, EdgeCrossing *crossing)
{
    int before, end;
    int64_t along_x;
    do {
        if (walk->steps_left-- == 0) return false;
        before = walk->tile;
        along_x = -(int64_t)(walk->lead < 0);
        end = (walk->ends[EDGE_WEST] & (int)along_x) | (walk->ends[EDGE_SOUTH] & ~(int)along_x);
        walk->lead += (walk->gains[EDGE_WEST] & along_x) | (walk->gains[EDGE_SOUTH] & ~along_x);
        walk->tile += (walk->strides[EDGE_WEST] & (int)along_x) | (walk->strides[EDGE_SOUTH] & ~(int)along_x);
        walk->crossed[EDGE_WEST] -= (int)along_x;
        walk->crossed[EDGE_SOUTH] += 1 + (int)along_x;
    } while (!(grid->marks[before] & end));

    int edge = EDGE_SOUTH + (int)along_x;
    float distances[EDGE_COUNT] = {
        (walk->first_edge.x + (float)(walk->crossed[EDGE_WEST] - 1)) / walk->speed.x,
        (walk->first_edge.y + (float)(walk->crossed[EDGE_SOUTH] - 1)) / walk->speed.y};
    Int2 normal = {(end == TILE_ENDS_WEST) - (end == TILE_ENDS_EAST),
                   (end == TILE_ENDS_SOUTH) - (end == TILE_ENDS_NORTH)};
    *crossing =
        (EdgeCrossing){distances[edge], grid->edge_lines[int_max(before, walk->tile) * EDGE_COUNT + edge],
                       grid->marks[walk->tile] & TILE_IS_SOLID ? NONE : grid->sector[walk->tile],
                       v2((float)normal.x, (float)normal.y)};
    return true;
}

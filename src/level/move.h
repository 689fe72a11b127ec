/* move.h: the one move: a body swept through a level and its voxels, and past other bodies, at any speed.
 *
 * It slides along walls and bodies, walks up and down steps, and is held between floor and ceiling. It stands
 * on the highest floor that its footprint touches. A body too tall for where it is counts as just fitting.
 * It never steps onto a slab that is over its head. */
#pragma once
#include "level/grid.h"
#include "level/outcrop.h"

/* Bodies stop this far short of what they meet, so that rounding never leaves them inside it. */
#define MOVE_SKIN (1.0f / 1024.0f)

typedef struct {
    /* What moves. level_move updates these. */
    Body body;
    vec3s velocity; /* loses the part that points into whatever is met */
    bool is_grounded;

    /* How it moves. */
    float step_height;
    float furthest_drop; /* a higher ledge is a wall to it; 0 for none */
    unsigned blocked_by; /* LineFlags */
    bool stops_at_contact;
    bool ignores_level;
    const Body *obstacles;
    int obstacle_count;

    /* What the move found. */
    int sector;
    Gap gap;             /* under and over the whole footprint, obstacles included */
    bool touched;        /* something stopped or turned it; the floor counts */
    int obstacle;        /* the first one touched, or NONE */
    int line;            /* the last one that it ran into, or NONE */
    vec2s normal;        /* of the last line, obstacle or voxel that it ran into */
    bool met_voxels;     /* from the side */
    bool is_buried;      /* it is inside them */
    bool is_in_the_open; /* no line, obstacle or voxel was near */
} Motion;

/* A body whose centre is in no sector stays where it is. */
void level_move(Terrain terrain, Motion *motion, vec3s displacement);

/* Whether a body could be there: inside a sector, and clear of the lines and voxels that would stop a walker.
 */
bool level_has_room(Terrain terrain, Body body, float step_height);

/* Whether no line or voxel is near enough for the body to meet in that displacement. */
static inline bool level_is_open(Terrain terrain, Body body, vec3s displacement)
{
    const LevelGrid *grid = &terrain.level->grid;
    float across = glm_max(fabsf(displacement.x), fabsf(displacement.y));
    return !grid_has_lines_near(grid, v3_xy(body.base), body.radius + across) &&
           !(terrain.voxels && outcrop_is_near(terrain.voxels, body, glm_max(across, fabsf(displacement.z))));
}

/* outcrop.h: the voxels round a body for one stride of a move, seen as steps, ceilings and walls. */
#pragma once
#include "collide/sweep.h"
#include "level/level.h"
#include "voxel/columns.h"

enum { OUTCROP_SIDE = 48, OUTCROP_EDGE_LIMIT = 768 };

/* To voxels, no body is wider than the first. A stride may rise or fall by the second. */
#define OUTCROP_WIDEST_RADIUS 1.0f
#define OUTCROP_STEEPEST_STRIDE 0.5f

typedef struct {
    bool is_near; /* otherwise nothing below is set */
    Int3 corner;
    Int2 size;
    uint64_t columns[OUTCROP_SIDE][OUTCROP_SIDE];
    uint64_t walls[OUTCROP_SIDE]; /* per row, a bit for each column that blocks */
    Segment edges[OUTCROP_EDGE_LIMIT];
    int edge_count;
} Outcrop;

/* How a body stands: its base, the highest that it can step, its own height, and the lowest thing over it. */
typedef struct {
    float feet, knee, height, ceiling;
} Stance;

/* Whether there may be voxels within `reach` of the body's side, top or base. The voxels may be NULL. */
bool outcrop_is_near(const Voxels *voxels, Body body, float reach);
void outcrop_gather(Outcrop *outcrop, const Voxels *voxels, Body body, float reach);

/* Under and over the footprint, of the columns that the body fits in. */
Gap outcrop_gap(const Outcrop *outcrop, Body body, Stance stance);

/* Sets the walls and their edges. Returns whether any other column is a step up. */
bool outcrop_find_walls(Outcrop *outcrop, Stance stance);
Contact outcrop_sweep(const Outcrop *outcrop, Body body, vec2s displacement);
Overlap outcrop_overlap(const Outcrop *outcrop, Body body);
/* Whether the body's axis is in a wall. */
bool outcrop_buries(const Outcrop *outcrop, Body body);

/* The columns within `reach` of the footprint, at the height of its base. */
static inline VoxelBox footprint_box(Body body, float reach)
{
    float radius = glm_min(body.radius, OUTCROP_WIDEST_RADIUS) + reach;
    vec3s half = v3(radius, radius, 0);
    return voxel_box_round(voxel_box_of(voxel_at(glms_vec3_sub(body.base, half))),
                           voxel_box_of(voxel_at(glms_vec3_add(body.base, half))));
}

static inline bool footprint_covers(Body body, int x, int y)
{
    float radius = glm_clamp(body.radius, 1e-3f, OUTCROP_WIDEST_RADIUS);
    vec2s apart = glms_vec2_sub(v3_xy(voxel_centre((Int3){x, y})), v3_xy(body.base));
    apart = v2(glm_max(fabsf(apart.x) - VOXEL_SIZE / 2.0f, 0.0f),
               glm_max(fabsf(apart.y) - VOXEL_SIZE / 2.0f, 0.0f));
    return body.shape == SHAPE_BOX ? glm_max(apart.x, apart.y) < radius
                                   : glms_vec2_norm2(apart) < radius * radius;
}

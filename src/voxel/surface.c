#include "voxel/surface.h"

#include "voxel/net.h"

#include <string.h>

enum { WAY_COUNT = 6 }; /* that a face may look: two along each axis, the negative first */

typedef struct {
    ChunkSurface *surface;
    Net net;
    int fabric;
    uint16_t own[CHUNK_COLUMNS]; /* the solid voxels of that fabric */
} Mesher;

/* A rectangle of faces: the corner that it starts at, and its extent along the two axes after its own. */
static void rectangle_corners(int way, Int3 voxel, Int2 size, Int3 corners[4])
{
    int axis = way / 2, is_positive = way % 2;
    for (int i = 0; i < 4; i++) {
        int turn = is_positive ? i : 3 - i, at[3] = {voxel.x, voxel.y, voxel.z};
        at[axis] += is_positive;
        at[(axis + 1) % 3] += turn == 1 || turn == 2 ? size.x : 0;
        at[(axis + 2) % 3] += turn >= 2 ? size.y : 0;
        corners[i] = (Int3){at[0], at[1], at[2]};
    }
}

static void add_facet(Mesher *mesher, vec3s a, vec3s b, vec3s c, bool is_inside)
{
    if (glms_vec3_eqv(a, b) || glms_vec3_eqv(b, c) || glms_vec3_eqv(c, a)) return;
    vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    normal = glms_vec3_scale(normal, 1.0f / glm_max(glms_vec3_norm(normal), 1e-12f));
    array_push(&mesher->surface->facets,
               (SurfaceFacet){{a, b, c}, normal, (uint8_t)mesher->fabric, is_inside});
}

/* False, and adds nothing, when it is untouched and none of its corners has moved. */
static bool add_rough_face(Mesher *mesher, int way, Int3 voxel, bool is_inside)
{
    Int3 corners[4];
    rectangle_corners(way, voxel, (Int2){1, 1}, corners);
    bool has_moved = false;
    for (int i = 0; i < 4; i++) has_moved |= net_has_moved(&mesher->net, corners[i]);
    if (!has_moved) return false;
    vec3s at[4];
    for (int i = 0; i < 4; i++) at[i] = net_corner(&mesher->net, corners[i]);
    add_facet(mesher, at[0], at[1], at[2], is_inside);
    add_facet(mesher, at[0], at[2], at[3], is_inside);
    return true;
}

static void add_panel(Mesher *mesher, int way, int slice, Int2 start, Int2 size)
{
    int axis = way / 2, at[3];
    at[axis] = slice, at[(axis + 1) % 3] = start.x, at[(axis + 2) % 3] = start.y;
    Int3 corners[4];
    rectangle_corners(way, (Int3){at[0], at[1], at[2]}, size, corners);
    SurfacePanel panel = {.fabric = mesher->fabric};
    panel.normal.raw[axis] = way % 2 ? 1.0f : -1.0f;
    for (int i = 0; i < 4; i++) panel.corners[i] = voxel_corner(int3_add(mesher->net.origin, corners[i]));
    array_push(&mesher->surface->panels, panel);
}

/* Each takes the first run of a row, and as many rows after it as have all of that run. */
static void add_panels(Mesher *mesher, int way, int slice, uint16_t rows[VOXELS_PER_TILE])
{
    for (int row = 0; row < VOXELS_PER_TILE; row++)
        while (rows[row]) {
            unsigned bits = rows[row], run = bits & ~(bits + (bits & -bits));
            int end = row;
            for (; end < VOXELS_PER_TILE && (rows[end] & run) == run; end++) rows[end] &= (uint16_t)~run;
            add_panel(mesher, way, slice, (Int2){__builtin_ctz(run), row},
                      (Int2){__builtin_popcount(run), end - row});
        }
}

/* What lies that way from each voxel of a column. */
static inline unsigned beyond(const uint32_t plane[NET_SPAN][NET_SPAN], int x, int y, int way)
{
    static const Int3 steps[WAY_COUNT] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                          {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
    return plane[y + 1 + steps[way].y][x + 1 + steps[way].x] >> (1 + steps[way].z);
}

static void add_faces(Mesher *mesher, int way, bool are_inside)
{
    const Net *net = &mesher->net;
    uint16_t flat[VOXELS_PER_TILE][VOXELS_PER_TILE] = {0};
    unsigned flat_slices = 0;
    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        if (!mesher->own[column]) continue;
        int x = column % VOXELS_PER_TILE, y = column / VOXELS_PER_TILE, axis = way / 2;
        unsigned cut = beyond(net->rough, x, y, way) | net->rough[y + 1][x + 1] >> 1;
        for (unsigned faces =
                 mesher->own[column] & ~beyond(net->solid, x, y, way) & (are_inside ? cut : ~cut);
             faces; faces &= faces - 1) {
            int at[3] = {x, y, __builtin_ctz(faces)};
            if (net->is_rough && add_rough_face(mesher, way, (Int3){x, y, at[2]}, are_inside)) continue;
            flat[at[axis]][at[(axis + 2) % 3]] |= (uint16_t)(1U << at[(axis + 1) % 3]);
            flat_slices |= 1U << at[axis];
        }
    }
    for (; flat_slices; flat_slices &= flat_slices - 1)
        add_panels(mesher, way, __builtin_ctz(flat_slices), flat[__builtin_ctz(flat_slices)]);
}

/* Moves the voxels that are of the same fabric as one of them from `left` to the mesher. */
static void take_fabric(Mesher *mesher, const Voxels *voxels, int chunk, int first_column, uint16_t *left)
{
    Int3 first = column_foot((Int3){0}, first_column);
    mesher->fabric =
        voxels_fabric(voxels, chunk, (Int3){first.x, first.y, __builtin_ctz(left[first_column])});
    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        unsigned bits = 0;
        for (Int3 at = column_foot((Int3){0}, column); left[column] && at.z < VOXELS_PER_TILE;
             at.z += GRAIN_SIDE)
            if (voxels_fabric(voxels, chunk, at) == mesher->fabric) bits |= 15U << at.z;
        mesher->own[column] = (uint16_t)(left[column] & bits);
        left[column] &= (uint16_t)~bits;
    }
}

void surface_build(ChunkSurface *surface, const Voxels *voxels, int chunk)
{
    surface->panels.count = surface->facets.count = 0;
    uint16_t left[CHUNK_COLUMNS];
    memcpy(left, voxels_brick(voxels, chunk)->solid, sizeof left);
    if (memcmp(left, UNTOUCHED_AIR.solid, sizeof left) == 0) return;

    Mesher mesher;
    mesher.surface = surface;
    net_weave(&mesher.net, voxels, voxels->chunks.items[chunk].place);
    for (int column = 0; column < CHUNK_COLUMNS; column++)
        while (left[column]) {
            take_fabric(&mesher, voxels, chunk, column, left);
            for (int way = 0; way < WAY_COUNT; way++) add_faces(&mesher, way, false);
            for (int way = 0; mesher.net.is_rough && way < WAY_COUNT; way++) add_faces(&mesher, way, true);
        }
}

void surface_free(ChunkSurface *surface)
{
    array_free(&surface->panels);
    array_free(&surface->facets);
}

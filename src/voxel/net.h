/* net.h: where the corners of one chunk's voxels go, to make a smooth surface of them. See surface.h. */
#pragma once
#include "voxel/voxels.h"

enum { NET_SPAN = VOXELS_PER_TILE + 2, NET_CORNERS = VOXELS_PER_TILE + 1 };
enum { NET_UNITS = 64 }; /* to a voxel */

typedef struct {
    int16_t at[3];
} NetPoint;

typedef struct {
    Int3 origin; /* the chunk's first voxel */
    /* Its columns and those round it, by y and x, each from one voxel below it to one above. */
    uint32_t solid[NET_SPAN][NET_SPAN], rough[NET_SPAN][NET_SPAN];
    bool is_rough;
    uint32_t moved[NET_CORNERS][NET_CORNERS];
    NetPoint points[NET_CORNERS][NET_CORNERS][NET_CORNERS]; /* of the corners that have moved */
} Net;

void net_weave(Net *net, const Voxels *voxels, Int3 place);

/* Corners count from the chunk's, up to 16. */
static inline bool net_has_moved(const Net *net, Int3 corner)
{
    return net->moved[corner.y][corner.x] >> corner.z & 1;
}

static inline vec3s net_corner(const Net *net, Int3 corner)
{
    if (!net_has_moved(net, corner)) return voxel_corner(int3_add(net->origin, corner));
    const int16_t *at = net->points[corner.y][corner.x][corner.z].at;
    return v3_along(voxel_corner(net->origin), v3(at[0], at[1], at[2]), VOXEL_SIZE / NET_UNITS);
}

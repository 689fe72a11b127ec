/* carve.h: takes voxels away. All is in integers, so it is the same everywhere. */
#pragma once
#include "voxel/voxels.h"

/* A ragged ball, or an upright capsule, in voxels. */
typedef struct {
    Int3 centre;
    int radius;          /* in sixteenths of a voxel, for a hardness of 1 */
    int stretch;         /* of its axis, both up and down */
    bool spares_footing; /* it takes nothing below its axis */
} Cut;

typedef struct {
    int count;
    int fabric; /* of one of them */
    VoxelBox box;
} Carved;

/* With no fabrics, all is of hardness 1. */
Carved carve_cut(Voxels *voxels, Cut cut, const Fabric *fabrics, int fabric_count);
/* A crack one voxel wide, right across the voxels. */
Carved carve_crack(Voxels *voxels, Int3 through, Int3 normal);

/* quarry.h: voxels for tests, on a flat floor at height 0, and slow, plain ways of judging them. */
#pragma once
#include "voxel/carve.h"
#include "voxel/islands.h"

/* Fabric 0 is plain, 1 is twice as hard, and 2 hangs. The ceiling is at QUARRY_CEILING. */
enum { QUARRY_PLAIN, QUARRY_HARD, QUARRY_HANGING, QUARRY_FABRICS };
enum { QUARRY_CEILING = 40 };

extern const Bedrock QUARRY;

/* Pillars, beams and things that hang, round the origin. All of it is held up. */
Voxels quarry_build(Random *random);
/* Round one of the solid voxels, if it finds any. */
Cut quarry_draw_cut(const Voxels *voxels, Random *random);

/* By a flood fill, a voxel at a time. */
int quarry_count_unsupported(const Voxels *voxels);

/* settle.h: turns a fallen piece back into standing voxels. */
#pragma once
#include "voxel/islands.h"
#include "voxel/placing.h"

/* Adds the piece where it lies, as rubble. What would be inside something else is heaped on top, and what is
 * left unsupported drops until it is not. Returns a box round all that changed. */
VoxelBox settle_piece(IslandSearch *search, Voxels *voxels, const Voxels *piece, const Placing *placing,
                      const Bedrock *bedrock);

/* The least box round where a box of a piece's voxels is. */
VoxelBox placing_box(const Placing *placing, VoxelBox own);

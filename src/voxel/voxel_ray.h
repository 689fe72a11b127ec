/* voxel_ray.h: rays against voxels, on the terms of collide/ray.h. */
#pragma once
#include "collide/ray.h"
#include "voxel/placing.h"
#include "voxel/voxels.h"

RayHit ray_voxels(Ray ray, const Voxels *voxels);
RayHit ray_placed_voxels(Ray ray, const Voxels *voxels, const Placing *placing);

/* Narrows the distances to those at which the ray is in the box. False when none is left. */
bool voxel_box_clip(VoxelBox box, Ray ray, float *enter, float *leave);

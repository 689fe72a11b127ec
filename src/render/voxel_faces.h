/* voxel_faces.h: adds the voxels in sight to a view's faces, nearest first, and notes what they hide. */
#pragma once
#include "render/batch.h"
#include "render/occluders.h"
#include "render/skins.h"

/* Working space. All zeros is ready. */
typedef struct {
    ARRAY(struct ChunkInSight) chunks;
    Occluders occluders;
} VoxelFaces;

void voxel_faces_add(VoxelFaces *working, Faces *faces, const Gathering *gathering, Skins *skins,
                     Gallery *textures, bool has_pieces);
void voxel_faces_free(VoxelFaces *working);

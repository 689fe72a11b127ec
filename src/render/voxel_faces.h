/* voxel_faces.h: adds the voxels that are in sight to a view's faces. */
#pragma once
#include "render/batch.h"
#include "render/skins.h"

void voxel_faces_add(Faces *faces, const Gathering *gathering, Skins *skins, Gallery *textures,
                     bool has_pieces);

/* voxel_faces.h: adds the voxels that are in sight to a view's faces. */
#pragma once
#include "render/skins.h"

void voxel_faces_add(Faces *faces, const Sight *sight, const Scene *scene, Skins *skins, Gallery *textures,
                     bool has_pieces);

/* merging.h: joins distant floors, and ceilings, into fewer faces. A face is small so that it can choose its
 * own lights, but far off it is a sliver, and without a GPU costs far more than its pixels do. */
#pragma once
#include "render/faces.h"
#include "render/lights.h"

/* Only faces that no point or spot light reaches are joined, so the picture stays the same. */
void merge_far_faces(Faces *faces, const Lights *lights, vec3s eye);

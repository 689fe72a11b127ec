/* surface.h: the closed surface of a set of voxels, a chunk at a time.
 *
 * It is a surface net: each corner between solid and empty voxels is drawn towards the faces round it, and
 * near corners are welded. A corner never leaves the plane of an untouched face, so a wall keeps its flat
 * sides and sharp edges. Corners on a chunk's side depend only on what both chunks see, so the two always
 * meet. */
#pragma once
#include "voxel/voxels.h"

/* Corners are in tiles, and anticlockwise from outside. */
typedef struct {
    vec3s corners[4], normal;
    int fabric;
} SurfacePanel; /* an untouched rectangle */

typedef struct {
    vec3s corners[3], normal;
    uint8_t fabric;
    bool is_inside; /* it was laid bare by a cut, or is of rubble */
} SurfaceFacet;

/* All zeros is none. Facets of one fabric and side lie together. */
typedef struct {
    ARRAY(SurfacePanel) panels;
    ARRAY(SurfaceFacet) facets;
} ChunkSurface;

/* Replaces the surface. It stays right for as long as the chunk's stamp is the same. */
void surface_build(ChunkSurface *surface, const Voxels *voxels, int chunk);
void surface_free(ChunkSurface *surface);

/* occlusion.h: a coarse depth buffer of what the level and near sprites surely hide. Without a GPU even a
 * hidden pixel takes time, and most of a crowd is hidden by its first rows. Points are as view_project gives
 * them. Where there is no occlusion, nothing is hidden. */
#pragma once
#include "base/array.h"
#include "render/camera.h"

#include <stdint.h>

enum { OCCLUSION_CELL = 4 /* pixels a side */, OCCLUSION_OPEN = INT16_MAX };

typedef struct {
    Int2 pixels, size;
    vec2s cells_per_unit; /* of clip space */
    ARRAY(int16_t) depths;
} Occlusion;

/* For a picture of that many pixels. coverage_cull then gives every cell its first depth. */
void occlusion_begin(Occlusion *occlusion, Int2 pixels);
void occlusion_free(Occlusion *occlusion);

/* As a cell holds it. */
int16_t occlusion_depth(float tiles);

static inline int16_t *occlusion_row(const Occlusion *occlusion, int y)
{
    return &occlusion->depths.items[(size_t)y * (size_t)occlusion->size.x];
}

/* Notes a solid quad that stands about upright in the picture: the ends of its top, then of its bottom. */
void occlusion_cover(Occlusion *occlusion, const vec3s corners[4]);

/* Whether nothing between these points can show, even were it `margin` nearer. */
bool occlusion_hides(const Occlusion *occlusion, const vec3s *points, int count, float margin);
/* The same for a box in the world. */
bool occlusion_hides_box(const Occlusion *occlusion, const View *view, vec3s centre, vec3s half_size);

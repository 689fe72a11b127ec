/* occlusion.h: a coarse depth buffer of what the level, voxels and near sprites hide. Without a GPU
 * even a hidden pixel takes time, and most of a crowd is hidden by its first rows. Points are as view_project
 * gives them. Where there is no occlusion, nothing is hidden. */
#pragma once
#include "base/array.h"
#include "render/outline.h"

#include <stdint.h>

enum { OCCLUSION_CELL = 4 /* pixels a side */, OCCLUSION_OPEN = INT16_MAX, OCCLUSION_STEPS_PER_TILE = 32 };

/* What comes nearer than this is neither hidden nor counted as hiding. */
#define OCCLUSION_NEAREST 0.05f

typedef struct {
    Int2 pixels, size;
    vec2s cells_per_unit; /* of clip space */
    ARRAY(int16_t) depths;
} Occlusion;

/* For a picture of that many pixels. coverage_cull then gives every cell its first depth. */
void occlusion_begin(Occlusion *occlusion, Int2 pixels);
void occlusion_free(Occlusion *occlusion);

/* As a cell holds it. */
static inline int16_t occlusion_depth(float tiles)
{
    return (int16_t)glm_clamp(tiles * OCCLUSION_STEPS_PER_TILE, 0.0f, OCCLUSION_OPEN - 1);
}

/* In cells, from the bottom left. */
static inline vec2s occlusion_place(const Occlusion *occlusion, vec3s point)
{
    return v2((point.x / point.z + 1.0f) * occlusion->cells_per_unit.x,
              (point.y / point.z + 1.0f) * occlusion->cells_per_unit.y);
}

static inline int16_t *occlusion_row(const Occlusion *occlusion, int y)
{
    return &occlusion->depths.items[(size_t)y * (size_t)occlusion->size.x];
}

/* Notes a solid quad that stands about upright in the picture: the ends of its top, then of its bottom. */
void occlusion_cover(Occlusion *occlusion, const vec3s corners[4]);

/* Whether nothing between these points can show, even were it `margin` nearer. */
bool occlusion_hides(const Occlusion *occlusion, const vec3s *points, int count, float margin);
bool occlusion_hides_imprint(const Occlusion *occlusion, const Imprint *imprint);
/* The same for a box in the world. */
bool occlusion_hides_box(const Occlusion *occlusion, const View *view, vec3s centre, vec3s half_size);

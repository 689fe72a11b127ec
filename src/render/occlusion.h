/* occlusion.h: a coarse depth buffer of what near sprites surely hide. Without a GPU even a hidden pixel
 * takes time, and most of a crowd is hidden by its first rows. Points are as view_project gives them. */
#pragma once
#include "base/array.h"
#include "base/vec.h"

#include <stdint.h>

typedef struct {
    vec2s cells_per_unit; /* of clip space */
    Int2 size;
    ARRAY(int16_t) depths; /* empty until something is covered */
} Occlusion;

/* Forgets all, for a picture of that many pixels. */
void occlusion_begin(Occlusion *occlusion, Int2 pixels);
void occlusion_free(Occlusion *occlusion);

/* Notes a solid quad that stands about upright in the picture: the ends of its top, then of its bottom. */
void occlusion_cover(Occlusion *occlusion, const vec3s corners[4]);

/* Whether nothing between these points can show, even were it `margin` nearer. */
bool occlusion_hides(const Occlusion *occlusion, const vec3s *points, int count, float margin);

static inline bool occlusion_is_blank(const Occlusion *occlusion)
{
    return !occlusion || occlusion->depths.count == 0;
}

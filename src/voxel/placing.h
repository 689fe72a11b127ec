/* placing.h: where a set of voxels that has moved and turned is now. */
#pragma once
#include "base/vec.h"

typedef struct {
    vec3s pivot;    /* among the voxels, in tiles */
    vec3s position; /* of the pivot, in the world */
    vec3s axes[3];  /* the voxels' own, in the world */
} Placing;

static inline Placing placing_moved(vec3s pivot, vec3s position)
{
    return (Placing){pivot, position, {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}};
}

static inline vec3s placing_turn(const Placing *placing, vec3s own)
{
    return v3_along(v3_along(glms_vec3_scale(placing->axes[0], own.x), placing->axes[1], own.y),
                    placing->axes[2], own.z);
}

static inline vec3s placing_turn_back(const Placing *placing, vec3s way)
{
    return v3(glms_vec3_dot(way, placing->axes[0]), glms_vec3_dot(way, placing->axes[1]),
              glms_vec3_dot(way, placing->axes[2]));
}

static inline vec3s placing_to_world(const Placing *placing, vec3s own)
{
    return glms_vec3_add(placing->position, placing_turn(placing, glms_vec3_sub(own, placing->pivot)));
}

static inline vec3s placing_to_own(const Placing *placing, vec3s point)
{
    return glms_vec3_add(placing->pivot, placing_turn_back(placing, glms_vec3_sub(point, placing->position)));
}

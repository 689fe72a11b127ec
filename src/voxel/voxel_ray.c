#include "voxel/voxel_ray.h"

static const float STILL = 1e-12f;

bool voxel_box_clip(VoxelBox box, Ray ray, float *enter, float *leave)
{
    vec3s low = voxel_corner(box.low), high = voxel_corner(box.high);
    for (int axis = 0; axis < 3; axis++) {
        float origin = ray.origin.raw[axis], way = ray.direction.raw[axis];
        if (fabsf(way) <= STILL) {
            if (origin < low.raw[axis] || origin >= high.raw[axis]) return false;
            continue;
        }
        float first = (low.raw[axis] - origin) / way, second = (high.raw[axis] - origin) / way;
        *enter = glm_max(*enter, glm_min(first, second));
        *leave = glm_min(*leave, glm_max(first, second));
    }
    return *enter <= *leave;
}

/* A ray in voxels' units, and the voxel that it has come to. */
typedef struct {
    vec3s origin, way;
    vec3s inverse; /* of the way */
    int voxel[3];
    float distance;
    int axis; /* along which it entered, or NONE */
} March;

/* On a boundary, it is in the voxel that it is heading into. */
static int voxel_along(const March *march, int axis)
{
    float at = march->origin.raw[axis] + march->way.raw[axis] * march->distance;
    return march->way.raw[axis] < 0.0f ? -int_floor(-at) - 1 : int_floor(at);
}

/* Leaves the cube of that side which holds its voxel. Each step crosses one face, so no seam leaks. */
static void leave_cube(March *march, int side)
{
    float nearest = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float way = march->way.raw[axis];
        if (fabsf(way) <= STILL) continue;
        float distance =
            ((float)((march->voxel[axis] & -side) + (way > 0.0f ? side : 0)) - march->origin.raw[axis]) *
            march->inverse.raw[axis];
        if (distance < nearest) nearest = distance, march->axis = axis;
    }
    march->distance = glm_max(march->distance, nearest);
    for (int axis = 0; axis < 3; axis++) {
        int low = march->voxel[axis] & -side;
        if (axis == march->axis)
            march->voxel[axis] = march->way.raw[axis] > 0.0f ? low + side : low - 1;
        else if (side > 1)
            march->voxel[axis] = int_clamp(voxel_along(march, axis), low, low + side - 1);
    }
}

RayHit ray_voxels(Ray ray, const Voxels *voxels)
{
    /* Starting a voxel outside the bounds, it meets their faces as it does any other. */
    float enter = 0.0f, leave = glm_min(ray.range, 1e6f);
    if (voxels->chunks.count == 0 || !voxel_box_clip(voxel_box_grown(voxels->bounds, 1), ray, &enter, &leave))
        return (RayHit){0};
    March march = {glms_vec3_scale(ray.origin, VOXELS_PER_TILE),
                   glms_vec3_scale(ray.direction, VOXELS_PER_TILE), .distance = enter, .axis = NONE};
    for (int axis = 0; axis < 3; axis++) {
        march.voxel[axis] = voxel_along(&march, axis);
        march.inverse.raw[axis] = fabsf(march.way.raw[axis]) > STILL ? 1.0f / march.way.raw[axis] : 0.0f;
    }

    Int3 place = {INT32_MIN};
    const Brick *brick = &UNTOUCHED_AIR;
    while (march.distance <= leave) {
        Int3 voxel = {march.voxel[0], march.voxel[1], march.voxel[2]};
        if (!int3_equals(place, chunk_holding(voxel))) {
            place = chunk_holding(voxel);
            brick = voxels_brick(voxels, voxels_find(voxels, place));
        }
        if (brick->solid[column_holding(voxel)] >> (voxel.z & 15) & 1) {
            vec3s normal = march.axis == NONE ? glms_vec3_negate(ray.direction) : v3(0, 0, 0);
            if (march.axis != NONE) normal.raw[march.axis] = march.way.raw[march.axis] > 0.0f ? -1.0f : 1.0f;
            return ray_hit_at(ray, march.distance, normal);
        }
        leave_cube(&march, brick_is_void(brick) ? VOXELS_PER_TILE : 1);
    }
    return (RayHit){0};
}

RayHit ray_placed_voxels(Ray ray, const Voxels *voxels, const Placing *placing)
{
    RayHit hit = ray_voxels(
        (Ray){placing_to_own(placing, ray.origin), placing_turn_back(placing, ray.direction), ray.range},
        voxels);
    return hit.hit ? ray_hit_at(ray, hit.distance, placing_turn(placing, hit.normal)) : hit;
}

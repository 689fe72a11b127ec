/* ray.h: rays against single shapes. Pure and deterministic. World units, z up.
 *
 * Each query gives the first contact within the ray's range. A ray that starts inside hits at distance 0,
 * with the normal pointing back along it. One that starts on the surface and leaves misses. A miss is all
 * zeros. */
#pragma once
#include "collide/shapes.h"

typedef struct {
    vec3s origin, direction; /* a unit direction */
    float range;
} Ray;

typedef struct {
    bool hit;
    float distance;
    vec3s point, normal;
} RayHit;

/* The disc is seen from above: it stands for a column with no top or bottom. */
RayHit ray_disc(Ray ray, vec2s centre, float radius);
RayHit ray_cylinder(Ray ray, vec3s base, float radius, float height);
RayHit ray_box(Ray ray, vec3s low, vec3s high);
RayHit ray_body(Ray ray, Body body);

static inline RayHit ray_hit_at(Ray ray, float distance, vec3s normal)
{
    return (RayHit){true, distance, v3_along(ray.origin, ray.direction, distance), normal};
}

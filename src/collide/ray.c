#include "collide/ray.h"

#include "collide/span.h"

static RayHit first_contact(Ray ray, Span span)
{
    if (!span_is_reached(span, ray.range)) return (RayHit){0};
    if (span.enter < 0.0f) return ray_hit_at(ray, 0.0f, glms_vec3_negate(ray.direction));
    return ray_hit_at(ray, span.enter, span.normal);
}

static Span span_of_column(Ray ray, vec2s centre, float radius)
{
    Span span = span_everywhere();
    span_in_circle(&span, glms_vec2_sub(v3_xy(ray.origin), centre), v3_xy(ray.direction), radius);
    return span;
}

RayHit ray_disc(Ray ray, vec2s centre, float radius)
{
    return first_contact(ray, span_of_column(ray, centre, radius));
}

RayHit ray_cylinder(Ray ray, vec3s base, float radius, float height)
{
    Span span = span_of_column(ray, v3_xy(base), radius);
    span_between(&span, ray.origin.z, ray.direction.z, base.z, base.z + height, v3(0, 0, 1));
    return first_contact(ray, span);
}

RayHit ray_box(Ray ray, vec3s low, vec3s high)
{
    Span span = span_everywhere();
    span_between(&span, ray.origin.x, ray.direction.x, low.x, high.x, v3(1, 0, 0));
    span_between(&span, ray.origin.y, ray.direction.y, low.y, high.y, v3(0, 1, 0));
    span_between(&span, ray.origin.z, ray.direction.z, low.z, high.z, v3(0, 0, 1));
    return first_contact(ray, span);
}

RayHit ray_body(Ray ray, Body body)
{
    if (body.shape == SHAPE_CYLINDER) return ray_cylinder(ray, body.base, body.radius, body.height);
    return ray_box(ray, glms_vec3_sub(body.base, v3(body.radius, body.radius, 0)),
                   glms_vec3_add(body.base, v3(body.radius, body.radius, body.height)));
}

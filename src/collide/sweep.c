/* Each sweep moves a point against the other shape grown by the body's footprint. */
#include "collide/sweep.h"

#include "collide/span.h"

static const vec3s X_AXIS = {{1, 0, 0}}, Y_AXIS = {{0, 1, 0}};

/* A square with rounded corners: a disc, a box, or the sum of any two of them. */
typedef struct {
    float half_side, rounding;
} RoundedSquare;

static RoundedSquare sum_of_footprints(Body a, Body b)
{
    float half_side = (a.shape == SHAPE_BOX ? a.radius : 0.0f) + (b.shape == SHAPE_BOX ? b.radius : 0.0f);
    float rounding = (a.shape == SHAPE_BOX ? 0.0f : a.radius) + (b.shape == SHAPE_BOX ? 0.0f : b.radius);
    return (RoundedSquare){half_side, rounding};
}

/* The unit direction of a wall. A wall of no length counts as running along X. */
static vec2s direction_of(Segment wall)
{
    vec2s along = glms_vec2_sub(wall.end, wall.start);
    float length = glms_vec2_norm(along);
    return length > 0.0f ? glms_vec2_divs(along, length) : v2(1, 0);
}

/* How far a box reaches from its centre along a unit axis. */
static float box_reach(Body box, vec2s axis)
{
    return box.radius * (fabsf(axis.x) + fabsf(axis.y));
}

static void keep_shallower(Overlap *overlap, float position, float low, float high, vec2s axis)
{
    if (high - position < overlap->depth) *overlap = (Overlap){high - position, axis};
    if (position - low < overlap->depth) *overlap = (Overlap){position - low, glms_vec2_negate(axis)};
}

Overlap overlap_segment(Body body, Segment wall)
{
    /* Measuring from the body keeps the precision that large coordinates would lose. */
    vec2s a = glms_vec2_sub(wall.start, v3_xy(body.base)), b = glms_vec2_sub(wall.end, v3_xy(body.base));
    vec2s along = direction_of(wall), front = glms_vec2_negate(v2_left(along));
    float ahead = -glms_vec2_dot(a, front);
    if (body.shape == SHAPE_CYLINDER) {
        /* The wall's own normal is exact. One drawn from the nearest point would lean on a long wall. */
        if (glms_vec2_dot(a, along) < 0.0f && glms_vec2_dot(b, along) > 0.0f)
            return (Overlap){body.radius - fabsf(ahead), ahead >= 0.0f ? front : glms_vec2_negate(front)};
        vec2s end = glms_vec2_dot(a, along) >= 0.0f ? a : b;
        float distance = glms_vec2_norm(end);
        return (Overlap){body.radius - distance, distance > 1e-6f ? glms_vec2_divs(end, -distance) : front};
    }
    float reach = box_reach(body, front), r = body.radius;
    Overlap overlap = {.depth = INFINITY};
    keep_shallower(&overlap, ahead, -reach, reach, front);
    keep_shallower(&overlap, 0.0f, glm_min(a.x, b.x) - r, glm_max(a.x, b.x) + r, v2(1, 0));
    keep_shallower(&overlap, 0.0f, glm_min(a.y, b.y) - r, glm_max(a.y, b.y) + r, v2(0, 1));
    return overlap;
}

Overlap overlap_body(Body body, Body other)
{
    RoundedSquare sum = sum_of_footprints(body, other);
    vec2s offset = glms_vec2_sub(v3_xy(body.base), v3_xy(other.base));
    vec2s outside = glms_vec2_sub(offset, glms_vec2_clamp(offset, -sum.half_side, sum.half_side));
    float distance = glms_vec2_norm(outside);
    if (distance > 1e-6f) return (Overlap){sum.rounding - distance, glms_vec2_divs(outside, distance)};

    float reach = sum.half_side + sum.rounding;
    Overlap overlap = {.depth = INFINITY};
    keep_shallower(&overlap, offset.x, -reach, reach, v2(1, 0));
    keep_shallower(&overlap, offset.y, -reach, reach, v2(0, 1));
    return overlap;
}

static Contact contact_while_overlapping(Overlap overlap, vec2s displacement)
{
    bool goes_deeper = glms_vec2_dot(displacement, overlap.normal) < 0.0f;
    return goes_deeper ? (Contact){true, 0.0f, overlap.normal} : (Contact){0};
}

static void keep_earlier(Contact *contact, Span span)
{
    if (!span_is_reached(span, contact->hit ? contact->fraction : 1.0f)) return;
    *contact = (Contact){true, glm_max(span.enter, 0.0f), v3_xy(span.normal)};
}

static void meet_circle(Contact *contact, vec2s offset, vec2s displacement, float radius)
{
    /* The square of the distance falls by at most twice this. */
    float closing = -glms_vec2_dot(offset, displacement);
    if (!(closing > 0.0f) || 0.99f * glms_vec2_norm2(offset) - 2.0f * closing > radius * radius) return;
    Span span = span_everywhere();
    span_in_circle(&span, offset, displacement, radius);
    keep_earlier(contact, span);
}

static void span_along(Span *span, vec2s offset, vec2s displacement, vec2s axis, float low, float high)
{
    span_between(span, glms_vec2_dot(offset, axis), glms_vec2_dot(displacement, axis), low, high,
                 v2_with_z(axis, 0));
}

Contact sweep_segment(Body body, vec2s displacement, Segment wall)
{
    Overlap overlap = overlap_segment(body, wall);
    if (overlap.depth >= 0.0f) return contact_while_overlapping(overlap, displacement);
    /* Both shapes are convex, so a body that is not closing on the wall now never will. */
    if (glms_vec2_dot(displacement, overlap.normal) >= 0.0f) return (Contact){0};

    vec2s offset = glms_vec2_sub(v3_xy(body.base), wall.start), end = glms_vec2_sub(wall.end, wall.start);
    vec2s along = direction_of(wall), across = v2_left(along);
    float r = body.radius;
    Contact contact = {0};
    Span span = span_everywhere();
    if (body.shape == SHAPE_BOX) {
        span_along(&span, offset, displacement, across, -box_reach(body, across), box_reach(body, across));
        span_between(&span, offset.x, displacement.x, glm_min(0, end.x) - r, glm_max(0, end.x) + r, X_AXIS);
        span_between(&span, offset.y, displacement.y, glm_min(0, end.y) - r, glm_max(0, end.y) + r, Y_AXIS);
    } else {
        meet_circle(&contact, offset, displacement, r);
        meet_circle(&contact, glms_vec2_sub(v3_xy(body.base), wall.end), displacement, r);
        span_along(&span, offset, displacement, across, -r, r);
        span_along(&span, offset, displacement, along, 0.0f, glms_vec2_dot(end, along));
    }
    keep_earlier(&contact, span);
    return contact;
}

static void meet_rectangle(Contact *contact, vec2s offset, vec2s displacement, float half_x, float half_y)
{
    Span span = span_everywhere();
    span_between(&span, offset.x, displacement.x, -half_x, half_x, X_AXIS);
    span_between(&span, offset.y, displacement.y, -half_y, half_y, Y_AXIS);
    keep_earlier(contact, span);
}

Contact sweep_body(Body body, vec2s displacement, Body other)
{
    Overlap overlap = overlap_body(body, other);
    if (overlap.depth >= 0.0f) return contact_while_overlapping(overlap, displacement);
    if (glms_vec2_dot(displacement, overlap.normal) >= 0.0f) return (Contact){0};

    RoundedSquare sum = sum_of_footprints(body, other);
    vec2s offset = glms_vec2_sub(v3_xy(body.base), v3_xy(other.base));
    float side = sum.half_side;
    Contact contact = {0};
    if (side == 0.0f) {
        meet_circle(&contact, offset, displacement, sum.rounding);
        return contact;
    }
    for (int i = 0; i < 4 && sum.rounding > 0.0f; i++) {
        vec2s corner = v2(i & 1 ? side : -side, i & 2 ? side : -side);
        meet_circle(&contact, glms_vec2_sub(offset, corner), displacement, sum.rounding);
    }
    meet_rectangle(&contact, offset, displacement, side + sum.rounding, side);
    meet_rectangle(&contact, offset, displacement, side, side + sum.rounding);
    return contact;
}

#include "nav/path.h"

/* Keeps straightening linear in the length of the path. */
enum { FURTHEST_SHORTCUT = 12 };
/* How many times a spline's tangents are halved before it gives way to a straight line. */
enum { MOST_TIGHTENINGS = 3 };

static const float CURVE_SPACING = 0.25f, SAME_HEIGHT = 1e-3f;

static bool is_plain_walk(NavWalk walk, const NavWalker *walker)
{
    return walk.arrives && !walk.is_awkward && !(walk.hurts && walker->hazard_cost > 0.0f);
}

static bool is_shortcut(const NavGraph *graph, const NavWalker *walker, NavPoint from, NavPoint to)
{
    if (from.teleports || to.teleports) return false;
    NavWalk walk = nav_walk_straight(graph, walker, from.position, v3_xy(to.position));
    return is_plain_walk(walk, walker) && fabsf(walk.z - to.position.z) < SAME_HEIGHT;
}

void nav_straighten(const NavGraph *graph, const NavWalker *walker, NavPath *path)
{
    NavPoint *points = path->items;
    int kept = int_min(path->count, 1);
    for (int i = 1, last = 0; i < path->count; i++) {
        if (i + 1 < path->count && i - last < FURTHEST_SHORTCUT && !points[i].teleports &&
            is_shortcut(graph, walker, points[kept - 1], points[i + 1]))
            continue;
        points[kept++] = points[i];
        last = i;
    }
    path->count = kept;
}

/* Catmull-Rom's tangent, scaled to a span's length so that a short span beside a long one does not loop. */
static vec2s tangent_at(const NavPath *path, int index, float length)
{
    int before = index > 0 && !path->items[index - 1].teleports ? index - 1 : index;
    int after = int_min(index + 1, path->count - 1);
    vec2s from = v3_xy(path->items[before].position), at = v3_xy(path->items[index].position),
          to = v3_xy(path->items[after].position);
    float around = glms_vec2_distance(from, at) + glms_vec2_distance(at, to);
    return around > 0.0f ? glms_vec2_scale(glms_vec2_sub(to, from), length / around) : v2(0, 0);
}

static vec2s hermite(Segment span, const vec2s *tangents, float t)
{
    vec2s point = glms_vec2_lerp(span.start, span.end, t * t * (3.0f - 2.0f * t));
    return v2_along(v2_along(point, tangents[0], t * (1.0f - t) * (1.0f - t)), tangents[1],
                    t * t * (t - 1.0f));
}

/* Adds the points between the span's ends; or none, and returns false, if they cannot be walked. */
static bool add_span(const NavGraph *graph, const NavWalker *walker, const NavPath *path, int index,
                     float slack, NavPath *curve)
{
    vec3s at = path->items[index].position, end = path->items[index + 1].position;
    Segment span = {v3_xy(at), v3_xy(end)};
    float length = glms_vec2_distance(span.start, span.end);
    vec2s tangents[2] = {tangent_at(path, index, length * slack),
                         tangent_at(path, index + 1, length * slack)};
    int first = curve->count, count = int_floor(length / CURVE_SPACING) + 1;
    for (int i = 1; i <= count; i++) {
        vec2s next = i < count ? hermite(span, tangents, (float)i / (float)count) : span.end;
        NavWalk walk = nav_walk_straight(graph, walker, at, next);
        if (!is_plain_walk(walk, walker) || (i == count && fabsf(walk.z - end.z) >= SAME_HEIGHT)) {
            curve->count = first;
            return false;
        }
        at = v2_with_z(next, walk.z);
        if (i < count) array_push(curve, (NavPoint){at});
    }
    return true;
}

void nav_smooth(const NavGraph *graph, const NavWalker *walker, const NavPath *path, NavPath *curve)
{
    curve->count = 0;
    for (int i = 0; i < path->count; i++) {
        array_push(curve, path->items[i]);
        if (i + 1 == path->count || path->items[i].teleports || path->items[i + 1].teleports) continue;
        for (int halvings = 0; halvings < MOST_TIGHTENINGS; halvings++)
            if (add_span(graph, walker, path, i, 1.0f / (float)(1 << halvings), curve)) break;
    }
}

#include "render/polygon.h"

#include "base/array.h"

static void cut_once(Polygon *polygon, Boundary boundary)
{
    float insides[COUNT_OF(polygon->corners)];
    bool is_inside = true, is_outside = true;
    for (int i = 0; i < polygon->count; i++) {
        insides[i] = glms_vec3_dot(polygon->corners[i].position, boundary.by_position) +
                     glms_vec2_dot(polygon->corners[i].uv, boundary.by_uv) + boundary.offset;
        is_inside &= insides[i] >= 0.0f;
        is_outside &= insides[i] < 0.0f;
    }
    if (is_outside) polygon->count = 0;
    if (is_inside || is_outside) return;

    FaceCorner kept[2 * COUNT_OF(polygon->corners)];
    int count = 0;
    for (int i = 0, last = polygon->count - 1; i < polygon->count; last = i++) {
        FaceCorner a = polygon->corners[last], b = polygon->corners[i];
        if (insides[last] * insides[i] < 0.0f) {
            float share = insides[last] / (insides[last] - insides[i]);
            kept[count++] = (FaceCorner){v3_along(a.position, glms_vec3_sub(b.position, a.position), share),
                                         v2_along(a.uv, glms_vec2_sub(b.uv, a.uv), share)};
        }
        if (insides[i] >= 0.0f) kept[count++] = b;
    }
    /* Rounding can make a sliver cross the boundary more than twice. */
    polygon->count = int_min(count, COUNT_OF(polygon->corners));
    for (int i = 0; i < polygon->count; i++) polygon->corners[i] = kept[i];
}

void polygon_cut(Polygon *polygon, const Boundary boundaries[POLYGON_CUT_LIMIT])
{
    for (int i = 0; i < POLYGON_CUT_LIMIT && polygon->count > 0; i++) cut_once(polygon, boundaries[i]);
}

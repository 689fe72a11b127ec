#include "render/outline.h"

bool outline_project(Outline *outline, const View *view, const vec3s *corners, size_t stride, int count)
{
    if (count > POLYGON_CORNER_LIMIT) return false;
    outline->count = count;
    for (int i = 0; i < count; i++) {
        const vec3s *corner = (const vec3s *)((const char *)corners + stride * (size_t)i);
        outline->corners[i] = view_project(view, glms_vec3_sub(*corner, view->eye));
    }
    return true;
}

static PixelRect bounds_of(const Outline *outline, Int2 size)
{
    static const Boundary sides[POLYGON_CUT_LIMIT] = {
        {{{1, 0, 1}}}, {{{-1, 0, 1}}}, {{{0, 1, 1}}}, {{{0, -1, 1}}}};
    Polygon within;
    within.count = outline->count;
    bool is_in_view = true;
    for (int i = 0; i < outline->count; i++) {
        vec3s corner = outline->corners[i];
        within.corners[i] = (FaceCorner){corner};
        is_in_view &= glm_max(fabsf(corner.x), fabsf(corner.y)) <= corner.z;
    }
    if (!is_in_view) polygon_cut(&within, sides);

    vec2s low = v2(1, 1), high = v2(-1, -1), half_size = v2((float)size.x / 2.0f, (float)size.y / 2.0f);
    for (const FaceCorner *corner = within.corners; corner < within.corners + within.count; corner++) {
        vec2s point = glms_vec2_divs(v3_xy(corner->position), glm_max(corner->position.z, 1e-6f));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    low = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(low, -1.0f, 1.0f), 1.0f), half_size);
    high = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(high, -1.0f, 1.0f), 1.0f), half_size);
    Int2 corner = {int_floor(low.x), int_floor(low.y)};
    return (PixelRect){corner.x, corner.y, -int_floor(-high.x) - corner.x, -int_floor(-high.y) - corner.y};
}

Imprint outline_imprint(const Outline *outline, Int2 size)
{
    PixelRect bounds = bounds_of(outline, size);
    Imprint imprint = {bounds, bounds, INFINITY};
    for (int i = 0; i < outline->count; i++)
        imprint.nearest = glm_min(imprint.nearest, outline->corners[i].z);
    return imprint;
}

Imprint imprint_of(const View *view, Int2 size, const vec3s *corners, size_t stride, int count)
{
    Outline outline;
    PixelRect whole = {0, 0, size.x, size.y};
    return outline_project(&outline, view, corners, stride, count) ? outline_imprint(&outline, size)
                                                                   : (Imprint){whole, whole};
}

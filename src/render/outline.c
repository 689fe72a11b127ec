#include "render/outline.h"

bool outline_project(Outline *outline, const View *view, const vec3s *corners, size_t stride, int count)
{
    if (count > OUTLINE_CORNER_LIMIT) return false;
    outline->count = count;
    for (int i = 0; i < count; i++) {
        const vec3s *corner = (const vec3s *)((const char *)corners + stride * (size_t)i);
        outline->corners[i] = view_project(view, glms_vec3_sub(*corner, view->eye));
    }
    return true;
}

static void cut_at_side(const Outline *whole, int axis, float side, Outline *kept)
{
    kept->count = 0;
    for (int i = 0, last = whole->count - 1; i < whole->count; last = i++) {
        vec3s a = whole->corners[last], b = whole->corners[i];
        float a_inside = a.z - side * a.raw[axis], b_inside = b.z - side * b.raw[axis];
        if (a_inside * b_inside < 0.0f && kept->count < COUNT_OF(kept->corners))
            kept->corners[kept->count++] = v3_along(a, glms_vec3_sub(b, a), a_inside / (a_inside - b_inside));
        if (b_inside >= 0.0f && kept->count < COUNT_OF(kept->corners)) kept->corners[kept->count++] = b;
    }
}

static bool is_within_picture(const Outline *outline)
{
    bool is_within = true;
    for (const vec3s *corner = outline->corners; corner < outline->corners + outline->count; corner++)
        is_within &= glm_max(fabsf(corner->x), fabsf(corner->y)) <= corner->z;
    return is_within;
}

PixelRect outline_bounds(const Outline *outline, Int2 size)
{
    Outline half, cut;
    for (int axis = is_within_picture(outline) ? 2 : 0; axis < 2; axis++, outline = &cut) {
        cut_at_side(outline, axis, 1.0f, &half);
        cut_at_side(&half, axis, -1.0f, &cut);
    }
    vec2s low = v2(1, 1), high = v2(-1, -1), half_size = v2((float)size.x / 2.0f, (float)size.y / 2.0f);
    for (int i = 0; i < outline->count; i++) {
        vec2s point = glms_vec2_divs(v3_xy(outline->corners[i]), glm_max(outline->corners[i].z, 1e-6f));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    low = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(low, -1.0f, 1.0f), 1.0f), half_size);
    high = glms_vec2_mul(glms_vec2_adds(glms_vec2_clamp(high, -1.0f, 1.0f), 1.0f), half_size);
    Int2 corner = {int_floor(low.x), int_floor(low.y)};
    return (PixelRect){corner.x, corner.y, -int_floor(-high.x) - corner.x, -int_floor(-high.y) - corner.y};
}
